"""What each score would be if people had graded every trial."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from statistics import fmean

from preceptor.core.data import Frozen
from preceptor.core.grade import Scored
from preceptor.decisions.labels import Answers, Labels
from preceptor.decisions.sampling import Item, Trials
from preceptor.runs.plan import Plan
from preceptor.stats.differences import Differences, corrected
from preceptor.stats.intervals import Estimate, clip, clustered_rate, unclipped_mean
from preceptor.suites import find_suite

_PASSED = "pass_at_1"
_SCALES = {"aggregate_score": (1, 4)}  # the lowest value and the span, where they are not 0 and 1


class Correction(Frozen):
    """Over resolved trials."""

    suite: str
    agent: str
    model: str | None
    metric: str
    n_trials: int
    n_labelled: int
    judged: float
    corrected: float
    lo: float
    hi: float


def _judged(trial: Scored, metric: str) -> float | None:
    return float(trial.outcome == "passed") if metric == _PASSED else trial.metrics.get(metric)


def _by_people(item: Item, by_rater: Mapping[str, Answers]) -> dict[str, float]:
    """The mean over those who answered every question that the score needs."""
    trial, found = item.trial, defaultdict[str, list[float]](list)
    assert trial.record and trial.grade
    needed = {question.id for question in item.questions if question.judged is not None}
    for answers in (answers for answers in by_rater.values() if needed <= answers.keys()):
        given = {id: value for id, value in answers.items() if value is not None}
        for metric, value in (
            find_suite(trial.task.suite)
            .scores_by(given, trial.task, trial.record, trial.grade, item.settings)
            .items()
        ):
            found[metric].append(value)
    return {metric: fmean(values) for metric, values in found.items()}


def corrections(
    plan: Plan, trials: Trials, labels: Labels, items: Mapping[str, Item]
) -> Iterator[Correction]:
    by_people = {items[id].trial.id: _by_people(items[id], by_rater) for id, by_rater in labels.items()}
    for index, entries in trials.entries.items():
        variant = plan.variants[index]
        for metric in dict.fromkeys(metric for entry in entries for metric in by_people.get(entry.id, ())):
            low, span = _SCALES.get(metric, (0, 1))
            judged = [
                (e, value) for e in entries if e.scored and (value := _judged(e.scored, metric)) is not None
            ]
            gaps = [
                (e.cluster, (by_people[e.id][metric] - value) / span)
                for e, value in judged
                if metric in by_people.get(e.id, ())
            ]
            if not gaps:
                continue
            values = [(entry.cluster, (value - low) / span) for entry, value in judged]
            estimate = (clustered_rate if metric == _PASSED else unclipped_mean)(values)
            # The bias is known only of the trials that people can be asked about.
            share = fmean(
                bool(e.scored and find_suite(variant.suite).is_reviewable(e.scored)) for e, _ in judged
            )
            bias = Estimate(*(share * end for end in Differences.of(gaps).interval()))
            value, lo, hi = (low + span * end for end in corrected(estimate, bias))
            yield Correction(
                suite=variant.suite,
                agent=variant.name,
                model=variant.model_label,
                metric=metric,
                n_trials=len(judged),
                n_labelled=len(gaps),
                judged=low + span * clip(estimate.value),
                corrected=value,
                lo=lo,
                hi=hi,
            )
