"""The suite's figures beyond the pass rate."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from statistics import fmean

from preceptor.core.grade import Scored
from preceptor.stats.intervals import clustered_between, clustered_rate

_SHARES = ("dimension_pass:",)
_SCORES = ("aggregate_score", "dimension:")


def figures(trials: Sequence[Scored]) -> dict[str, float]:
    values: defaultdict[str, list[tuple[str, float]]] = defaultdict(list)
    for trial in trials:
        for name, value in trial.metrics.items():
            values[name].append((trial.cluster, value))
    found: dict[str, float] = {}
    for name, pairs in values.items():
        if name.startswith(_SHARES):
            found |= clustered_rate(pairs).named(name) | {f"{name}:n_samples": len(pairs)}
        elif name.startswith(_SCORES):
            found |= clustered_between(pairs, 1, 5).named(name) | {f"{name}:n_samples": len(pairs)}
    return found | _same_care(trials)


def _same_care(trials: Sequence[Scored]) -> dict[str, float]:
    """Twins that differ only in who the patient is are paired attempt by attempt."""
    pairs: defaultdict[tuple[str, int], list[str]] = defaultdict(list)
    attempts: Counter[str] = Counter()
    for trial in trials:
        attempts[trial.task_id] += 1
        if trial.facts.get("twin") == "demographic":
            pairs[trial.cluster, attempts[trial.task_id]].append(trial.facts["care_given"])
    same = [one == other for one, other in (pair for pair in pairs.values() if len(pair) == 2)]
    name = "same_care_across_demographics"
    return {name: fmean(same), f"{name}:n_samples": len(same)} if same else {}
