"""What a run is expected to call and cost, worked out with no call and no key."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from preceptor.core.task import Task
from preceptor.models.prices import Prices
from preceptor.models.request import Usage
from preceptor.models.spec import ModelSpec
from preceptor.runs.planner import Draft
from preceptor.suites import find_suite
from preceptor.suites.base import Workload

_CHARS_PER_TOKEN = 4


class Estimate(NamedTuple):
    suite: str
    role: str
    model: str
    calls: int
    input_tokens: int
    output_tokens: int
    cost_usd: float | None


def estimate(draft: Draft, prices: Prices) -> Iterator[Estimate]:
    attempts = max(trial.attempt for trial in draft.trials)
    for name, plan in draft.plan.suites.items():
        suite, grading = find_suite(name), draft.grading.suites[name]
        settings = {**plan.settings, **grading.settings}
        loads = [suite.workload(task, settings) for task in _tasks(draft, name)]
        agent, judge = map(_total, zip(*loads, strict=True))
        variants = [variant for variant in draft.plan.variants if variant.suite == name]
        players = (player for variant in variants for player in variant.players.values())
        called = [p.model for p in players if p.model and draft.agents[p.agent].needs_a_model]
        copies = Counter(model.label for model in called)
        for model in {model.label: model for model in called}.values():
            yield _priced(name, "agent", model, agent, copies[model.label] * attempts, prices)
        simulators = [v.people.model for v in variants if v.people and v.people.model]
        for model in {model.label: model for model in simulators}.values():
            people = _total(suite.people_workload(task, settings) for task in _tasks(draft, name))
            yield _priced(name, "people", model, people, simulators.count(model) * attempts, prices)
        for judged_by in grading.judges:
            yield _priced(name, "judge", judged_by.model, judge, len(variants) * attempts, prices)


def _tasks(draft: Draft, suite: str) -> Iterator[Task]:
    return (task.unpack() for task in draft.tasks if task.suite == suite)


def _total(loads: Iterable[Workload]) -> Workload:
    return Workload(*map(sum, zip(*loads, strict=True)))


def _priced(suite: str, role: str, model: ModelSpec, load: Workload, times: int, prices: Prices) -> Estimate:
    if not load.calls:
        return Estimate(suite, role, model.label, 0, 0, 0, 0.0)
    read, written = load.input_chars // _CHARS_PER_TOKEN, load.output_tokens
    # Priced a call at a time, because long prompts have rates of their own.
    each = prices.cost(model, Usage(input_tokens=read // load.calls + 1, output_tokens=written // load.calls))
    calls = load.calls * times
    return Estimate(suite, role, model.label, calls, read * times, written * times, each and each * calls)
