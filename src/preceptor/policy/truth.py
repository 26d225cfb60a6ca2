"""Three-valued logic, in which a group is as true as the weakest part that it needs."""

from collections.abc import Iterable
from enum import IntEnum


class Truth(IntEnum):
    NOT_MET = 0
    NOT_DOCUMENTED = 1
    MET = 2

    @classmethod
    def of(cls, holds: bool) -> "Truth":
        return cls.MET if holds else cls.NOT_MET

    @property
    def word(self) -> str:
        return self.name.lower()

    @property
    def opposite(self) -> "Truth":
        return _OPPOSITES[self]


_OPPOSITES = (Truth.MET, Truth.NOT_DOCUMENTED, Truth.NOT_MET)


def at_least(needed: int, parts: Iterable[Truth]) -> Truth:
    return sorted(parts, reverse=True)[needed - 1]


def unless_shown(excluded: Truth) -> Truth:
    """An exclusion's verdict: met, in the member's favour, unless the record shows that it applies."""
    return Truth.of(excluded is not Truth.MET)
