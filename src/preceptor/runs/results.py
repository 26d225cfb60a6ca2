"""A run's figures: one result for each suite, agent variant and model."""

from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import fmean, median
from typing import Self

from pydantic import Field

from preceptor.core.data import Frozen, Json
from preceptor.core.errors import InputError
from preceptor.core.grade import OUTCOMES
from preceptor.runs.breakdowns import Share, Tally
from preceptor.runs.ledger import Ledger, Spending
from preceptor.runs.plan import Variant
from preceptor.runs.store import Store
from preceptor.suites import find_suite

SUMMARY_FORMAT = 1
# The conditions that belong to an agent, and not to the test that it was put to.
PER_AGENT = ("sees_key", "sandbox", "system_prompt", "agent_version", "tools", "timeout_minutes", "tool_map")


class Result(Frozen):
    suite: str
    agent: str
    model: str | None
    n_tasks: int
    n_trials: int
    n_pending: int  # planned but not yet run
    n_truncated: int
    n_partly_graded: int  # failed by code, and lacking a judge's verdict
    outcomes: dict[str, int]
    score: float | None
    score_name: str
    metrics: dict[str, int | float]
    cost_usd: float | None
    usage: dict[str, Spending]
    conditions: dict[str, str]
    per_trial: dict[str, float] = Field(default_factory=dict)  # seconds, tool calls, tokens and cost
    breakdowns: dict[str, list[Share]] = Field(default_factory=dict)

    @property
    def interval(self) -> tuple[float, float] | None:
        lo, hi = (self.metrics.get(f"{self.score_name}_{end}") for end in ("lo", "hi"))
        return None if lo is None or hi is None else (lo, hi)

    @property
    def is_complete(self) -> bool:
        return not (self.n_pending or self.outcomes["ungraded"] or self.outcomes["error"])


class Results(Frozen):
    format: int = SUMMARY_FORMAT
    grading: int
    results: list[Result]

    @classmethod
    def of(cls, store: Store, grading: int | None = None) -> Self:
        number = choose_grading(store, grading)
        planned = store.count_trials()
        return cls(grading=number, results=[_result(store, index, number, n) for index, n in planned.items()])

    @property
    def is_complete(self) -> bool:
        return all(result.is_complete for result in self.results)

    def as_json(self) -> Json:
        return self.model_dump(mode="json")


def choose_grading(store: Store, grading: int | None) -> int:
    if grading is None:
        return store.current_grading
    if grading not in store.gradings():
        raise InputError(f"This run has no grading {grading}. `preceptor status` lists those that it has.")
    return grading


def total_cost(usage: Mapping[str, Spending], variant: Variant) -> float | None:
    """None if a price is unknown, or if the agent makes its own calls."""
    costs = [spending.cost_usd for spending in usage.values()]
    return sum((cost or 0.0 for cost in costs), 0.0) if variant.metered and None not in costs else None


def _per_trial(
    details: Sequence[tuple[float, int]], usage: Mapping[str, Spending], cost: float | None
) -> dict[str, float]:
    if not details:
        return {}
    seconds, calls = zip(*details, strict=True)
    tokens = sum(spent.input_tokens + spent.output_tokens for spent in usage.values())
    means = {
        "seconds": fmean(seconds),
        "median_seconds": median(seconds),
        "tool_calls": fmean(calls),
        "tokens": tokens / len(calls),
    }
    return means | ({} if cost is None else {"cost_usd": cost / len(calls)})


def _result(store: Store, index: int, number: int, planned: int) -> Result:
    plan = store.plan
    variant = plan.variants[index]
    grading = store.gradings()[number].suites[variant.suite]
    trials = list(store.scored(index, number))
    suite = find_suite(variant.suite)
    summary = suite.summarize(trials, grading.settings)
    tally, details = Tally(suite, trials), []
    for trial, detail in zip(trials, store.details(index, number), strict=True):
        tally.add(trial, detail)
        details.append((detail.seconds, detail.tool_calls))
    outcomes = Counter(trial.outcome for trial in trials)
    usage = Ledger(store.database).by_role(index, number)
    stated = summary.metrics.get("mean_cost_usd") if plan.imported else None
    cost = total_cost(usage, variant) if stated is None else stated * len(trials)
    conditions = {**plan.suites[variant.suite].conditions, **grading.conditions, **variant.conditions}
    if variant.people:
        conditions["people"] = variant.people.label
    if variant.system_file:
        conditions["system_prompt"] = variant.system_file
    agents = [player.agent for player in variant.players.values()]
    if any(agent.startswith("py:") or agent == "served" for agent in agents):
        conditions["sandbox"] = "none"
    if set(agents) == {"oracle"}:
        conditions["sees_key"] = "yes, so it is not ranked"
    return Result(
        suite=variant.suite,
        agent=variant.name,
        model=variant.model_label,
        n_tasks=len({trial.task_id for trial in trials}),
        n_trials=len(trials),
        n_pending=planned - len(trials),
        n_truncated=sum(trial.truncated for trial in trials),
        n_partly_graded=sum(trial.has_gaps for trial in trials),
        outcomes={outcome: outcomes[outcome] for outcome in OUTCOMES},
        score=summary.metrics.get(summary.headline),
        score_name=summary.headline,
        metrics=dict(sorted(summary.metrics.items())),
        cost_usd=cost,
        usage=usage,
        conditions=conditions,
        per_trial=_per_trial(details, usage, cost),
        breakdowns=tally.breakdowns(),
    )
