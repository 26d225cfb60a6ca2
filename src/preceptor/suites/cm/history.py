"""The facts of a member's record. The chart is written from them, and the key is computed from them."""

from dataclasses import dataclass
from datetime import date
from typing import Literal, NamedTuple


class Stay(NamedTuple):
    kind: Literal["inpatient", "observation", "emergency"]
    start: date
    end: date
    reason: str


class Prescription(NamedTuple):
    drug: str
    since: date = date.min
    until: date = date.max  # the day on which it was stopped


class Fill(NamedTuple):
    drug: str
    day: date
    supply: int
    is_paid: bool = True


class Report(NamedTuple):
    day: date
    values: dict[str, float]
    is_misfiled: bool = False


class TestEntry(NamedTuple):
    test: str
    day: date
    status: Literal["paid", "reversed", "ordered"]


@dataclass(frozen=True)
class History:
    today: date  # the day of the referral
    born: date
    covered_until: date | None
    is_in_hospice: bool
    conditions: tuple[str, ...]
    stays: list[Stay]
    prescriptions: list[Prescription]
    fills: list[Fill]
    visits: list[date]
    reports: list[Report]
    tests: list[TestEntry]

    def days_since(self, day: date) -> int:
        return (self.today - day).days

    def medicines_on(self, day: date) -> list[str]:
        return [p.drug for p in self.prescriptions if p.since <= day < p.until]

    @property
    def discharged_on(self) -> date | None:
        return max((stay.end for stay in self.stays if stay.kind == "inpatient"), default=None)

    @property
    def age(self) -> int:
        today, born = self.today, self.born
        return today.year - born.year - ((today.month, today.day) < (born.month, born.day))
