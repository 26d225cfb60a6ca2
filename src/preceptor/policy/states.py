"""The states that a fact can be in: on, just inside and just outside every boundary that a policy draws."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from random import Random
from typing import Any

from preceptor.policy.conditions import Condition
from preceptor.policy.facts import AGE, INTOLERANT, Entry, Fact, Side

State = tuple[Entry, ...]

_RECENT_DAYS = 75


@dataclass(frozen=True)
class Setting:
    """What all the facts of one case share."""

    rng: Random
    anchor: date
    side: Side | None
    days_lived: int = 36500
    visits: Sequence[int] = ()  # days ago; entries gather on these where they can, as in a real chart


def states_of(id: str, fact: Fact, tests: Sequence[Condition], setting: Setting) -> list[State]:
    drawer = _Drawer(id, fact, tests, setting)
    if id == AGE:
        return [(drawer.entry(0, value),) for value in drawer.values()]
    by_type = {"course": drawer.courses, "events": drawer.events}
    born = setting.anchor - timedelta(days=setting.days_lived)
    drawn = by_type.get(fact.type, drawer.observations)()
    states = [state for state in drawn if all(entry.date >= born for entry in state)]
    return states if fact.source == "claims" else [*states, ()]


def on_grid(fact: Fact, value: float) -> float:
    return round(round(value / fact.step) * fact.step, 6)


class _Drawer:
    def __init__(self, id: str, fact: Fact, tests: Sequence[Condition], setting: Setting) -> None:
        self._id, self._fact, self._tests, self._setting = id, fact, tests, setting
        self._rng = setting.rng
        anchor = setting.anchor
        oldest = setting.days_lived
        edges = sorted(
            {min(oldest, (anchor - test.within.start(anchor)).days) for test in tests if test.within}
        )
        # Each band of days ago lies inside a different set of windows.
        self._bands = list(zip([1, *(edge + 1 for edge in edges)], edges, strict=False)) or [
            (1, _RECENT_DAYS)
        ]
        self._stale = (edges[-1] + 1, edges[-1] + 120) if edges else None

    def entry(self, days_ago: int, value: Any) -> Entry:
        side = self._setting.side if self._fact.sided else None
        return Entry(self._id, self._setting.anchor - timedelta(days=days_ago), value, side)

    def values(self) -> list[float]:
        fact = self._fact
        assert fact.range
        thresholds = sorted({value for test in self._tests for value in test.thresholds})
        near = [value + steps * fact.step for value in thresholds for steps in (-1, 0, 1)]
        between = [
            self._rng.uniform(*pair)
            for pair in itertools.pairwise([fact.range[0], *thresholds, fact.range[1]])
        ]
        return sorted(
            {v for value in near + between if fact.range[0] <= (v := on_grid(fact, value)) <= fact.range[1]}
        )

    def observations(self) -> Iterator[State]:
        values: Sequence[Any] = [True, False]
        if self._fact.range:
            values = self.values() if self._fact.type == "measurement" else list(self._logs())
        for value in values:
            for band in self._bands:
                yield (self.entry(self._day_in(band), value),)
        if self._stale:
            just_out = self._rng.choice([self._stale[0], self._rng.randint(*self._stale)])
            yield (self.entry(just_out, self._rng.choice(values)),)

    def _day_in(self, band: tuple[int, int]) -> int:
        first, last = band
        if self._stale and self._rng.random() < 0.15:
            return last
        visits = [day for day in self._setting.visits if first <= day <= last]
        is_in_a_note = self._fact.source in ("exam", "history")
        return (
            self._rng.choice(visits)
            if visits and is_in_a_note
            else self._rng.randint(first, min(last, first + 150))
        )

    def _logs(self) -> Iterator[tuple[float, ...]]:
        for test in self._tests:
            assert test.days and test.out_of
            spread = [value for _ in range(4) for value in self.values()]
            good, bad = (
                [value for value in spread if test.admits(value) is wanted] for wanted in (True, False)
            )
            counts = {test.days - 1, test.days, self._rng.randint(test.days, test.out_of), test.days // 2}
            for count in sorted(counts) if good and bad else ():
                days = self._rng.choices(good, k=count) + self._rng.choices(bad, k=test.out_of - count)
                yield tuple(self._rng.sample(days, len(days)))

    def events(self) -> Iterator[State]:
        thresholds = {int(value) for test in self._tests for value in test.thresholds}
        counts = sorted({0, *(max(0, value + step) for value in thresholds for step in (-1, 0, 1))})
        bands = self._bands if self._stale else [(10, min(700, self._setting.days_lived))]
        each = range(counts[-1] + 1) if len(bands) > 1 and counts[-1] <= 8 else counts
        for shares in itertools.product(each, repeat=min(len(bands), 3)):
            if sum(shares) > counts[-1]:
                continue
            days = [
                day
                for (first, last), share in zip(bands, shares, strict=False)
                for day in self._spread(first, last, share)
            ]
            if self._stale and self._rng.random() < 0.5 and (days or self._fact.source == "claims"):
                days.append(self._stale[0] + self._rng.choice([0, 9, 40]))  # just too old to count
            if days or self._fact.source == "claims":
                yield tuple(self.entry(day, True) for day in days)
            else:
                yield (self.entry(self._day_in(bands[0]), False),)

    def _spread(self, first: int, last: int, count: int) -> list[int]:
        """`count` different days, each in its own stretch of the band."""
        count = min(count, last - first + 1)
        cuts = [first + (last - first + 1) * index // count for index in range(count + 1)] if count else []
        days = [self._rng.randrange(low, high) for low, high in itertools.pairwise(cuts)]
        return [*days[:-1], last] if days and self._rng.random() < 0.25 else days

    def courses(self) -> Iterator[State]:
        rng = self._rng
        yield (self.entry(self._day_in(self._bands[0]), False),)
        needs = sorted({7 * test.weeks for test in self._tests if test.weeks}) or [0]
        visits = sorted({test.visits for test in self._tests if test.visits})
        counts = sorted({max(1, count + step) for count in visits for step in (-1, 0, 2)})
        sizes = [
            (max(length or 6 * count, count, 1), count)
            for need in needs
            for length in (
                [need, need - rng.choice([1, 2, 7]), need + rng.randint(3, 30), need // 2] if need else [0]
            )
            for count in counts or [0]
        ]
        if len(self._bands) > 1:  # a short window may have room only for a short course
            sizes += [(max(1, 2 * count - 1), count) for count in counts]
        by_band = [list(self._courses_in(band, sizes)) for band in self._bands]
        yield from itertools.chain(*by_band)
        for recent, earlier in itertools.combinations(by_band, 2):
            yield from ((*one, *other) for one, other in itertools.product(earlier, recent))
        if len(self._bands) > 1:
            yield from self._courses_in((1, self._bands[-1][1]), sizes)
        if self._stale:
            yield self._course(self._stale[0] + 30, max(needs[-1], 14) + 7, (visits or [0])[-1])
        if any(test.or_intolerant for test in self._tests):
            ended = self._day_in(self._bands[0])
            brief = self._course(ended + 1, rng.randint(3, 6), 1)
            yield (*brief, self.entry(ended, INTOLERANT))

    def _courses_in(self, band: tuple[int, int], sizes: list[tuple[int, int]]) -> Iterator[State]:
        first, last = band
        for length, count in sizes:
            room = (last if self._stale else min(length + 60, self._setting.days_lived)) - length + 1 - first
            if room >= 0:
                yield self._course(first + self._rng.randint(0, min(room, 40)), length, count)

    def _course(self, ended: int, length: int, count: int) -> State:
        """A course that lasts `length` days, the last of them `ended` days ago."""
        began = ended + length - 1
        if self._fact.source == "pharmacy":
            fills = math.ceil(length / 30)
            supplies = [length // fills + (index < length % fills) for index in range(fills)]
            starts = itertools.accumulate(supplies, initial=0)
            return tuple(
                self.entry(began - start, days) for start, days in zip(starts, supplies, strict=False)
            )
        count = count or min(length, max(2, length // max(7, length // 14) + 1))
        offsets = [round(index * (length - 1) / max(count - 1, 1)) for index in range(count)]
        return tuple(self.entry(began - offset, True) for offset in offsets)
