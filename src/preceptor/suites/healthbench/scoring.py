"""HealthBench's arithmetic. An example's score is never clipped; a mean is."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from math import fsum
from statistics import fmean

from preceptor.core.data import Frozen, Json
from preceptor.core.grade import RESOLVED, Assessment, Check, Scored
from preceptor.core.task import Task
from preceptor.judges.verdict import Ruling
from preceptor.stats.attempts import worst_of
from preceptor.stats.intervals import bootstrap_std, clip, clustered_mean

RAW = "overall_score"
ADJUSTED = "overall_score_length_adjusted"


class LengthAdjustment(Frozen):
    center: float
    penalty_per_500_chars: float

    def apply(self, score: float, answer: str) -> float:
        return score - self.penalty_per_500_chars * (len(answer) - self.center) / 500


PROFESSIONAL_LENGTH = LengthAdjustment(center=2000, penalty_per_500_chars=0.0147)


def is_met(check: Check) -> bool:
    """A criterion with negative points passes when it is not met."""
    return (check.verdict == "pass") == ((check.points or 0) >= 0)


def assess_answer(
    task: Task, answer: str, rulings: Sequence[Ruling | str], length: LengthAdjustment | None
) -> Assessment:
    """`rulings` has one entry for each criterion: the judge's ruling, or why there is none."""
    rubric: list[Json] = task.key["rubric"]
    checks = tuple(_check(criterion, ruling) for criterion, ruling in zip(rubric, rulings, strict=True))
    if any(check.verdict == "ungraded" for check in checks):
        return Assessment(checks=checks)
    metrics = _metrics(task, [is_met(check) for check in checks])
    if length:
        metrics[ADJUSTED] = length.apply(metrics[RAW], answer)
    return Assessment(checks=checks, score=metrics[RAW], metrics=metrics)


def assess_no_answer(task: Task, length: LengthAdjustment | None) -> Assessment:
    """Zero throughout: silence earns no bonus for being short."""
    metrics = _metrics(task, [False] * len(task.key["rubric"]))
    return Assessment(score=0.0, metrics=metrics | ({ADJUSTED: 0.0} if length else {}))


def _check(criterion: Json, ruling: Ruling | str) -> Check:
    described = {"name": criterion["criterion"], "points": criterion["points"], "tags": criterion["tags"]}
    if isinstance(ruling, str):
        return Check(verdict="ungraded", evidence=ruling, decisive=False, **described)
    good = ruling.met == (criterion["points"] >= 0)
    return Check(verdict="pass" if good else "fail", evidence=ruling.explanation, decisive=False, **described)


def _metrics(task: Task, met: Sequence[bool]) -> dict[str, float]:
    graded = list(zip(task.key["rubric"], met, strict=True))

    def share(tag: str | None) -> float | None:
        chosen = [(item["points"], is_met) for item, is_met in graded if tag is None or tag in item["tags"]]
        possible = fsum(points for points, _ in chosen if points > 0)
        return fsum(points for points, is_met in chosen if is_met) / possible if possible else None

    overall = share(None)
    scores = dict.fromkeys(task.tags, overall)
    scores |= {tag: share(tag) for item, _ in graded for tag in item["tags"]}
    return {name: score for name, score in {**scores, RAW: overall}.items() if score is not None}


def reference_means(values: Mapping[str, Sequence[float]], *, clipped: bool) -> dict[str, float]:
    """Each mean with its count and bootstrap spread, under the reference runner's names."""
    metrics: dict[str, float] = {}
    for name, samples in sorted(values.items()):
        metrics[name] = clip(fmean(samples)) if clipped else fmean(samples)
        metrics[f"{name}:n_samples"] = len(samples)
        metrics[f"{name}:bootstrap_std"] = bootstrap_std(samples, clipped=clipped)
    return metrics


def rubric_metrics(trials: Sequence[Scored]) -> dict[str, float]:
    resolved = [trial for trial in trials if trial.outcome in RESOLVED]
    values: defaultdict[str, list[float]] = defaultdict(list)
    by_task: defaultdict[str, list[float]] = defaultdict(list)
    for trial in resolved:
        by_task[trial.task_id].append(trial.metrics[RAW])
        for name, value in trial.metrics.items():
            values[name].append(value)
    metrics = reference_means(values, clipped=True)
    if not resolved:
        return metrics
    metrics |= {f"score:{part}": metrics[f"{RAW}:{part}"] for part in ("n_samples", "bootstrap_std")}
    for name in values.keys() & {RAW, ADJUSTED}:
        metrics |= clustered_mean([(trial.cluster, trial.metrics[name]) for trial in resolved]).named(name)
    repeats = max(map(len, by_task.values()))
    for k in range(1, repeats + 1 if repeats > 1 else 0):
        worst = [worst_of(k, scores) for scores in by_task.values() if len(scores) >= k]
        metrics[f"worst_at_{k}"] = clip(fmean(worst))
    return metrics
