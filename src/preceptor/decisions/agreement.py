"""How far the judge agrees with people, and people with each other."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from statistics import fmean
from typing import NamedTuple, Self

from preceptor.core.data import Frozen
from preceptor.decisions.labels import Labels
from preceptor.decisions.sampling import Item
from preceptor.stats.agreement import Confusion
from preceptor.stats.raters import fleiss_kappa, pearson, quadratic_kappa

JUDGE = "the judge"


class Rated(NamedTuple):
    """One question about one trial."""

    group: str
    is_yes_no: bool
    judged: float | None
    answers: Mapping[str, float]  # by rater


class Agreement(Frozen):
    group: str
    between: tuple[str, str]
    n: int
    exact: float
    within_one: float | None
    kappa: float | None
    pearson: float | None
    balanced_f1: float | None

    @classmethod
    def of(
        cls, group: str, between: tuple[str, str], pairs: Sequence[tuple[float, float]], *, is_yes_no: bool
    ) -> Self:
        """A mean, of jurors or of people, is rounded to the scale for all but the correlation."""
        steps = [(int(one + 0.5), int(other + 0.5)) for one, other in pairs]
        table = Confusion.total(Confusion.of(bool(one), [bool(other)]) for one, other in steps)
        return cls(
            group=group,
            between=between,
            n=len(pairs),
            exact=fmean(one == other for one, other in steps),
            within_one=None if is_yes_no else fmean(abs(one - other) <= 1 for one, other in steps),
            kappa=quadratic_kappa(steps),
            pearson=pearson(pairs),
            balanced_f1=table.balanced_f1() if is_yes_no else None,
        )


class Fleiss(Frozen):
    group: str
    n: int
    n_raters: int
    kappa: float | None


class Agreements(Frozen):
    judge_and_people: list[Agreement]
    between_people: list[Agreement]
    fleiss: list[Fleiss]

    @classmethod
    def of(cls, rated: Iterable[Rated]) -> Self:
        groups: defaultdict[str, list[Rated]] = defaultdict(list)
        for each in (each for each in rated if each.answers):
            groups[each.group].append(each)
        shared = {
            group: [list(r.answers.values()) for r in rows if len(r.answers) > 1]
            for group, rows in groups.items()
        }
        return cls(
            judge_and_people=[
                found for group, rows in groups.items() for found in _with_the_judge(group, rows)
            ],
            between_people=[found for group, rows in groups.items() for found in _among_people(group, rows)],
            fleiss=[
                Fleiss(
                    group=group,
                    n=len(answers),
                    n_raters=len(_raters(groups[group])),
                    kappa=fleiss_kappa(answers),
                )
                for group, answers in shared.items()
                if answers
            ],
        )


def rated_in(labels: Labels, items: Mapping[str, Item]) -> Iterator[Rated]:
    several = len({item.trial.task.suite for item in items.values()}) > 1
    for id, by_rater in labels.items():
        for question in items[id].questions:
            given = {
                rater: value
                for rater, answers in by_rater.items()
                if (value := answers.get(question.id)) is not None
            }
            yield Rated(
                f"{items[id].trial.task.suite}: " * several + question.group,
                not question.scale,
                question.judged,
                given,
            )


def _raters(rows: Sequence[Rated]) -> list[str]:
    return sorted({rater for row in rows for rater in row.answers})


def _with_the_judge(group: str, rows: Sequence[Rated]) -> Iterator[Agreement]:
    judged, is_yes_no = (
        [(row.judged, row.answers) for row in rows if row.judged is not None],
        rows[0].is_yes_no,
    )
    # A yes or no has no mean, so there the judge is paired with each person's answer.
    pooled = [
        (j, value)
        for j, answers in judged
        for value in (answers.values() if is_yes_no else [fmean(answers.values())])
    ]
    each = [
        (rater, [(j, answers[rater]) for j, answers in judged if rater in answers]) for rater in _raters(rows)
    ]
    for name, pairs in [("all people", pooled), *(each if len(each) > 1 else ())]:
        if pairs:
            yield Agreement.of(group, (JUDGE, name), pairs, is_yes_no=is_yes_no)


def _among_people(group: str, rows: Sequence[Rated]) -> Iterator[Agreement]:
    for one, other in combinations(_raters(rows), 2):
        if pairs := [
            (row.answers[one], row.answers[other]) for row in rows if {one, other} <= row.answers.keys()
        ]:
            yield Agreement.of(group, (one, other), pairs, is_yes_no=rows[0].is_yes_no)
