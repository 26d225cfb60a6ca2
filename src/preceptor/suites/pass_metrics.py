"""The figures of a suite whose trials pass or do not."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

from preceptor.core.grade import RESOLVED, Scored
from preceptor.stats.attempts import pass_at, pass_pow
from preceptor.stats.intervals import clustered_rate


def pass_metrics(trials: Sequence[Scored]) -> dict[str, float]:
    by_task: defaultdict[tuple[str, str], list[bool]] = defaultdict(list)
    measures: defaultdict[str, list[tuple[str, float]]] = defaultdict(list)
    for trial in trials:
        by_task[trial.cluster, trial.task_id].append(trial.outcome == "passed")
        for name, value in trial.metrics.items():
            measures[name].append((trial.cluster, value))
        if trial.outcome in RESOLVED:  # an outage is no evidence of safety
            measures["critical_failure_rate"].append((trial.cluster, float(trial.critical_failure)))
    metrics: dict[str, float] = {"critical_failures": sum(trial.critical_failure for trial in trials)}
    for k in range(1, min(map(len, by_task.values())) + 1):
        for name, chance in {"pass_at": pass_at, **({"pass_pow": pass_pow} if k > 1 else {})}.items():
            chances = [
                (cluster, chance(k, sum(p), len(p)) if k > 1 else fmean(p))
                for (cluster, _), p in by_task.items()
            ]
            metrics |= clustered_rate(chances).named(f"{name}_{k}")
    for name, values in (measures | _twins(by_task)).items():
        if all(0 <= value <= 1 for _, value in values) and name not in _COUNTS:
            metrics |= clustered_rate(values).named(name) | {f"{name}:n_samples": len(values)}
        else:
            metrics[name] = fmean(value for _, value in values)
    return metrics


_COUNTS = ("exchanges", "aggregate_score")  # they can be 1 throughout, and are still no shares


def _twins(by_task: dict[tuple[str, str], list[bool]]) -> dict[str, list[tuple[str, float]]]:
    clusters: defaultdict[str, list[list[bool]]] = defaultdict(list)
    for (cluster, _), passes in by_task.items():
        clusters[cluster].append(passes)
    pairs = {cluster: tasks for cluster, tasks in clusters.items() if len(tasks) == 2}
    both = [(cluster, fmean(one) * fmean(other)) for cluster, (one, other) in pairs.items()]
    return {"twin_consistency": both} if both else {}
