"""chi-Bench's aggregate table, by its own rules."""

import csv
import math
import random
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from preceptor.core.data import Json
from preceptor.files.text import as_text, writing
from preceptor.interop.harbor.trials import DOMAINS
from preceptor.models.prices import Prices
from preceptor.models.request import Usage
from preceptor.runs.ledger import Ledger
from preceptor.runs.plan import Variant
from preceptor.runs.results import total_cost
from preceptor.runs.store import Store

ITERATIONS, SEED = 1000, 0

_METRICS: dict[str, Callable[[Sequence[bool]], float]] = {
    "pass_at_1": fmean,
    "pass_at_3": lambda passes: float(any(passes)),
    "pass_pow_3": lambda passes: float(len(passes) == 3 and all(passes)),
}
COLUMNS = (
    *("agent", "model", "n_trials", "n_tasks"),
    *(f"{name}{end}" for name in _METRICS for end in ("", "_lo", "_hi")),
    *("mean_cost_usd", "mean_walltime_s"),
)


class Attempt(NamedTuple):
    trial: int
    variant: Variant
    domain: str
    task: str
    passed: bool
    cost_usd: float | None
    seconds: float | None


def attempts(store: Store, grading: int, prices: Prices | None = None) -> Iterator[Attempt]:
    """Every trial that was run. `prices` are for imported trials that state tokens but no cost."""
    ledger, plan = Ledger(store.database), store.plan
    for index, variant in enumerate(plan.variants):
        for scored, details in zip(store.scored(index, grading), store.details(index, grading), strict=True):
            facts = scored.facts
            cost = facts.get("cost_usd", total_cost(ledger.of_trial(details.id, grading), variant))
            if cost is None and prices and variant.model and facts.get("n_input_tokens"):
                used = Usage(
                    input_tokens=facts["n_input_tokens"],
                    cache_read_tokens=facts["n_cache_tokens"] or 0,
                    output_tokens=facts["n_output_tokens"] or 0,
                )
                cost = prices.cost(variant.model, used)
            domain = facts.get("domain", DOMAINS.get(variant.suite, variant.suite))
            seconds = facts.get("walltime_s", None if plan.imported else details.seconds)
            yield Attempt(
                details.id, variant, domain, scored.task_id, scored.outcome == "passed", cost, seconds
            )


def bootstrap(values: Sequence[float], iterations: int = ITERATIONS, seed: int = SEED) -> tuple[float, float]:
    draw, n = random.Random(seed), len(values)
    means = sorted(sum(values[draw.randrange(n)] for _ in range(n)) / n for _ in range(iterations))
    return means[math.floor(0.025 * iterations)], means[math.floor(0.975 * iterations) - 1]


def figures(played: Sequence[Attempt], iterations: int = ITERATIONS, seed: int = SEED) -> Json:
    by_task: defaultdict[str, list[bool]] = defaultdict(list)
    # Imported trials are stored in the order of their paths, and ours in that of their ids.
    for attempt in sorted(played, key=lambda attempt: (attempt.domain, attempt.trial)):
        by_task[attempt.task].append(attempt.passed)
    row: Json = {"n_trials": len(played), "n_tasks": len(by_task)}
    for name, of_task in _METRICS.items():
        values = [of_task(passes) for passes in by_task.values()]
        lo, hi = bootstrap(values, iterations, seed)
        row |= {name: fmean(values), f"{name}_lo": lo, f"{name}_hi": hi}
    return row | {
        "mean_cost_usd": _mean_if_known([attempt.cost_usd for attempt in played]),
        "mean_walltime_s": _mean_if_known([attempt.seconds for attempt in played]),
    }


def _mean_if_known(values: Sequence[float | None]) -> float | None:
    return None if None in values else fmean(value or 0.0 for value in values)


def write_aggregate(
    store: Store,
    grading: int,
    path: Path,
    prices: Prices | None = None,
    iterations: int = ITERATIONS,
    seed: int = SEED,
) -> None:
    rows: defaultdict[tuple[str, str], list[Attempt]] = defaultdict(list)
    for attempt in attempts(store, grading, prices):
        rows[attempt.variant.name, attempt.variant.model_label or ""].append(attempt)
    with writing(path) as file:
        table = csv.DictWriter(file, COLUMNS)
        table.writeheader()
        for (agent, model), played in rows.items():
            table.writerow(
                {"agent": as_text(agent), "model": as_text(model)} | figures(played, iterations, seed)
            )
