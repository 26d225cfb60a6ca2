"""What makes a shift hard. Each dial is a whole number, and 0 is off."""

import re
from collections.abc import Iterable
from itertools import product
from math import ceil
from typing import NamedTuple

from preceptor.core.errors import InputError, choices_hint
from preceptor.suites.base import Options

FRONTIER = "frontier"
LEGS = 3  # of a journey
_ALL_CASES_AT = 3
_HIGHEST = {"load": 400, "time": 8, "people": 9, "change": 9, "planted": 9, "journey": 40}


class Dials(NamedTuple):
    load: int = 3
    time: int = 0
    people: int = 0
    change: int = 0
    planted: int = 0
    journey: int = 0

    @property
    def cases(self) -> int:
        return self.load + LEGS * self.journey

    @property
    def slack(self) -> float:
        """The time allowed, as a multiple of what the manual needs."""
        return 1 + 2.0 ** (1 - self.time)

    def reach(self, level: int) -> int:
        """How many of the cases a dial at this level touches."""
        return min(self.load, ceil(self.load * level / _ALL_CASES_AT))

    def __str__(self) -> str:
        return " ".join(f"{name}={level}" for name, level in self._asdict().items())


PRESET = Dials(load=5, time=2, people=2, change=2, planted=2, journey=1)


def is_frontier(options: Options) -> bool:
    return str(options.get("tier", "")).strip().lower() == FRONTIER


def wants_shifts(options: Options) -> bool:
    return "dial" in options or is_frontier(options)


def levels_of(options: Options) -> dict[str, list[int]]:
    """Each dial's levels, which tasks take in turn."""
    for other in ("marathon", "patients", "seed_dist"):
        if other in options:
            raise InputError(f"--{other.replace('_', '-')} cannot go with --tier frontier or --dial.")
    if "tier" in options and not is_frontier(options):
        raise InputError("--dial goes with --tier frontier, or with no tier.")
    start, given = PRESET if is_frontier(options) else Dials(), options.get("dial", ())
    levels = {name: [level] for name, level in start._asdict().items()}
    levels |= _parse([given] if isinstance(given, str) else given)
    if 0 in levels["load"] and 0 in levels["journey"]:
        raise InputError("A shift with load=0 has no case unless journey is 1 or more.")
    return levels


def settings_of(options: Options) -> list[Dials]:
    """Load varies fastest, so that a short run has every load."""
    return [Dials(*reversed(each)) for each in product(*reversed(levels_of(options).values()))]


def label_of(options: Options) -> str:
    return " ".join(f"{name}={','.join(map(str, each))}" for name, each in levels_of(options).items())


def _parse(given: Iterable[str]) -> dict[str, list[int]]:
    levels: dict[str, list[int]] = {}
    for text in given:
        if not (match := re.fullmatch(r"\s*(\w+)\s*=\s*(\d{1,9}(?:\s*,\s*\d{1,9})*)\s*", text, re.ASCII)):
            raise InputError(f"Write --dial '{text}' as NAME=LEVEL, such as load=8 or load=2,4,8.")
        name, own = match[1].lower(), [int(level) for level in match[2].split(",")]
        if name not in _HIGHEST:
            raise InputError(f"There is no dial named '{name}'. {choices_hint(name, _HIGHEST)}")
        if name in levels:
            raise InputError(f"--dial {name} is given twice. For several levels, write {name}=1,2.")
        if max(own) > _HIGHEST[name]:
            raise InputError(f"--dial {name} goes up to {_HIGHEST[name]}.")
        levels[name] = list(dict.fromkeys(own))
    return levels
