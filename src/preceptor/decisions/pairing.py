"""Two sides on the tasks that they share."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

from preceptor.core.data import Frozen
from preceptor.core.grade import RESOLVED
from preceptor.decisions.sides import Side
from preceptor.runs.store import Entry
from preceptor.stats.differences import Differences
from preceptor.stats.intervals import Estimate, clustered_mean, clustered_rate

_MOVED = 0.25  # of a task's score, where tasks do not just pass or fail


class Flip(Frozen):
    task_id: str
    base: float
    new: float


class MovedCheck(Frozen):
    """The shares that failed it, of the tasks on which both runs met it."""

    name: str
    n_pairs: int
    base: float
    new: float
    lo: float
    hi: float


class Pair(NamedTuple):
    task_id: str
    cluster: str
    base: float
    new: float


def is_resolved(entry: Entry) -> bool:
    return bool(entry.scored and entry.scored.outcome in RESOLVED)


class Pairing:
    def __init__(self, base: Side, new: Side) -> None:
        self.base, self.new = base, new
        self.shared = [fingerprint for fingerprint in new.tasks if fingerprint in base.tasks]
        self._scores = [self._trial_scores(side) for side in (base, new)]

    def _entries(self, side: Side) -> Iterator[Entry]:
        return (entry for fingerprint in self.shared for entry in side.tasks[fingerprint])

    def _trial_scores(self, side: Side) -> dict[int, float]:
        resolved = {
            entry.id: entry.scored for entry in self._entries(side) if entry.scored and is_resolved(entry)
        }
        return dict(zip(resolved, side.suite.trial_scores(list(resolved.values())), strict=True))

    def _paired(
        self,
        of_base: Callable[[Entry], float | None],
        of_new: Callable[[Entry], float | None],
        *,
        equally_often: bool = False,
    ) -> list[Pair]:
        """Each task's mean over its attempts, on both sides. None leaves a trial out."""
        pairs = []
        for fingerprint in self.shared:
            old, fresh = (
                [value for entry in side.tasks[fingerprint] if (value := of(entry)) is not None]
                for side, of in ((self.base, of_base), (self.new, of_new))
            )
            if equally_often:
                old, fresh = old[: len(fresh)], fresh[: len(old)]
            if old and fresh:
                first = self.new.tasks[fingerprint][0]
                pairs.append(Pair(first.task_id, first.cluster, fmean(old), fmean(fresh)))
        return pairs

    def scores(self, new_unresolved: float | None = None) -> list[Pair]:
        """Given 0, the new run's unresolved trials score the worst and the base's the best. Given 1, the
        reverse."""
        old, fresh = self._scores
        if new_unresolved is not None:
            seen = [0.0, 1.0, *old.values(), *fresh.values()]  # a rubric's score can be below 0
            for_base, for_new = (min(seen), max(seen)) if new_unresolved else (max(seen), min(seen))
            return self._paired(lambda e: old.get(e.id, for_base), lambda e: fresh.get(e.id, for_new))
        usual = self.new.suite.unresolved_score
        return self._paired(
            lambda e: old.get(e.id, usual if e.scored else None),
            lambda e: fresh.get(e.id, usual if e.scored else None),
        )

    def critical_failures(self, new_unresolved: float | None = None) -> list[Pair]:
        def rate(entry: Entry, otherwise: float | None) -> float | None:
            if entry.scored and is_resolved(entry):
                return float(entry.scored.critical_failure)
            return otherwise if self.new.suite.passes_or_fails else 0.0

        # A sign test is fair only if both sides had as many chances to fail.
        opposite = None if new_unresolved is None else 1 - new_unresolved
        return self._paired(
            lambda e: rate(e, opposite), lambda e: rate(e, new_unresolved), equally_often=True
        )

    def new_score(self, pairs: list[Pair]) -> Estimate:
        return (clustered_rate if self.new.suite.passes_or_fails else clustered_mean)(
            [(p.cluster, p.new) for p in pairs]
        )

    def unresolved(self, side: Side) -> int:
        return sum(not is_resolved(entry) for entry in self._entries(side))

    def trials(self, side: Side) -> int:
        return sum(map(is_resolved, self._entries(side)))

    def critical_count(self, side: Side) -> int:
        return sum(bool(entry.scored and entry.scored.critical_failure) for entry in self._entries(side))

    @cached_property
    def other_graders(self) -> list[str]:
        one, other = self.base.grader, self.new.grader
        names = [name for name in {**one, **other} if name != "simulator" or (name in one and name in other)]
        return _changes(one, other, names)

    @cached_property
    def other_settings(self) -> list[str]:
        return _changes(self.base.setting, self.new.setting, list({**self.base.setting, **self.new.setting}))

    def flips(self) -> list[Flip]:
        """The worst first. An outage is no flip."""
        old, fresh = self._scores
        pairs = self._paired(lambda entry: old.get(entry.id), lambda entry: fresh.get(entry.id))
        least = 1e-9 if self.new.suite.passes_or_fails else _MOVED
        moved = sorted(
            (p for p in pairs if abs(p.new - p.base) >= least and self.new.suite.is_a_mean),
            key=lambda p: p.new - p.base,
        )
        return [Flip(task_id=pair.task_id, base=pair.base, new=pair.new) for pair in moved]

    def moved_checks(self) -> list[MovedCheck]:
        by_check: defaultdict[str, list[Pair]] = defaultdict(list)
        for fingerprint in self.shared:
            old, fresh = (
                [side.checks.get(e.id, {}) for e in side.tasks[fingerprint] if is_resolved(e)]
                for side in (self.base, self.new)
            )
            entry = self.new.tasks[fingerprint][0]
            for name in {name for checks in (*old, *fresh) for name in checks}:
                # This one alone is recorded only when it fails.
                met = [
                    [c.get(name, False) for c in side if name in c or name.endswith("agent_finished")]
                    for side in (old, fresh)
                ]
                if all(met):
                    by_check[name].append(Pair(entry.task_id, entry.cluster, *map(fmean, met)))
        moved = []
        for name, pairs in sorted(by_check.items()):
            if abs((change := differences(pairs).interval()).value) > 1e-9:
                means = {"base": fmean(p.base for p in pairs), "new": fmean(p.new for p in pairs)}
                moved.append(MovedCheck(name=name, n_pairs=len(pairs), lo=change.lo, hi=change.hi, **means))
        return sorted(moved, key=lambda check: -abs(check.new - check.base) * check.n_pairs)


def differences(pairs: list[Pair]) -> Differences:
    return Differences.of([(pair.cluster, pair.new - pair.base) for pair in pairs])


def _changes(one: dict[str, str], other: dict[str, str], names: list[str]) -> list[str]:
    return [
        f"{name.replace('_', ' ')}: {one.get(name, 'the default')} in the base, "
        f"{other.get(name, 'the default')} in the new run"
        for name in names
        if one.get(name) != other.get(name)
    ]
