from pathlib import Path
from statistics import fmean
from typing import Self

from preceptor.core.data import Frozen
from preceptor.decisions.pairing import Flip, MovedCheck, Pairing, differences
from preceptor.decisions.sides import matched, read_sides


class Comparison(Frozen):
    """The new run less the base, on the tasks that they share. Its figures are None if no task has a score in
    both."""

    suite: str
    base_agent: str
    new_agent: str
    n_pairs: int
    n_unshared: int
    base: float | None = None
    new: float | None = None
    difference: float | None = None
    lo: float | None = None
    hi: float | None = None
    tasks_to_settle: int | None = None  # in all, if the interval holds 0 and the difference is real
    unresolved: dict[str, int]
    resolved: dict[str, int]
    critical_failures: dict[str, int]
    other_graders: list[str]
    other_settings: list[str]
    flipped: list[Flip]
    checks: list[MovedCheck]

    @classmethod
    def of(cls, pairing: Pairing) -> Self:
        sides, pairs = {"base": pairing.base, "new": pairing.new}, pairing.scores()
        self = cls(
            suite=pairing.new.suite.name,
            base_agent=pairing.base.name,
            new_agent=pairing.new.name,
            n_pairs=len(pairs),
            n_unshared=len(pairing.base.tasks.keys() ^ pairing.new.tasks.keys()),
            unresolved={name: pairing.unresolved(side) for name, side in sides.items()},
            resolved={name: pairing.trials(side) for name, side in sides.items()},
            critical_failures={name: pairing.critical_count(side) for name, side in sides.items()},
            other_graders=pairing.other_graders,
            other_settings=pairing.other_settings,
            flipped=pairing.flips(),
            checks=pairing.moved_checks(),
        )
        if not pairs:
            return self
        value, lo, hi = (spread := differences(pairs)).interval()
        figures = {
            "base": fmean(p.base for p in pairs),
            "new": fmean(p.new for p in pairs),
            "difference": value,
            "lo": lo,
            "hi": hi,
        }
        return self.model_copy(
            update=figures | {"tasks_to_settle": spread.pairs_to_tell_from(0) if lo <= 0 <= hi else None}
        )


def pairings(
    base: Path, new: Path, base_agent: str | None = None, new_agent: str | None = None
) -> list[Pairing]:
    sides = read_sides(base, base_agent, "--base-agent"), read_sides(new, new_agent, "--new-agent")
    return [Pairing(*pair) for pair in matched(*sides)]
