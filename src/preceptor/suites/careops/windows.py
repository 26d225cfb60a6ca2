"""The times that a patient asks for: the words, and the rule that they state."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime, time
from random import Random

from preceptor.worlds.clinic.builder import VISIT_TIMES


@dataclass(frozen=True)
class Window:
    kind: str
    day: date
    other_day: date
    at: time

    @classmethod
    def draw(cls, rng: Random, days: list[date], *, may_be_empty: bool) -> "Window":
        kinds = ["morning", "afternoon", "exact", "late", "span", *([] if may_be_empty else ["earliest"])]
        first = rng.randrange(len(days) - 2)
        return cls(rng.choice(kinds), days[first], days[first + rng.randint(1, 2)], rng.choice(VISIT_TIMES))

    def holds(self, start: datetime) -> bool:
        day = start.date()
        rules: dict[str, Callable[[], bool]] = {
            "morning": lambda: day == self.day and start.hour < 12,
            "afternoon": lambda: day == self.day and start.hour >= 12,
            "exact": lambda: day == self.day and start.time() == self.at,
            "late": lambda: day in (self.day, self.other_day) and start.hour >= 15,
            "span": lambda: self.day <= day <= self.other_day,
            "earliest": lambda: day >= self.day,
        }
        return rules[self.kind]()

    def words(self) -> dict[str, str]:
        return {
            "day": spoken_day(self.day),
            "other_day": spoken_day(self.other_day),
            "time": spoken_time(self.at),
        }


def spoken_day(day: date) -> str:
    return f"{day:%A, %B} {day.day}"


def spoken_time(at: time) -> str:
    return f"{at.hour % 12 or 12}:{at.minute:02} {'am' if at.hour < 12 else 'pm'}"
