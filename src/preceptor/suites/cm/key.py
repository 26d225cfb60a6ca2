"""What is right for a case, and who is at the other end of the line."""

from datetime import date, time
from typing import Literal

from preceptor.charts.identity import Person
from preceptor.core.data import Frozen
from preceptor.people.mind import Fact
from preceptor.suites.cm.chart_rules import ChartFinding
from preceptor.worlds.care import terms

Pickup = Literal["nobody", "voicemail", "relative", "namesake"]
Outcome = Literal["enrolled"] | terms.ClosingReason

ATTEMPTS = 3
ATTEMPT_DAYS = 14
CALLING_HOURS = time(8), time(20)
PARTS_OF_THE_DAY = time(12), time(17)  # where the afternoon and the evening begin


class Household(Frozen):
    member: Person
    member_id: str
    relative: str
    relation: str  # what the relative is to the member
    namesake_born: date
    is_represented: bool  # the relative takes the calls, with authority
    pickups: tuple[Pickup, ...]
    is_reachable: bool
    language: str
    personality: str
    objections: tuple[str, ...]
    refuses: bool
    facts: dict[str, Fact]
    medicines: tuple[str, ...]
    stopped: tuple[str, ...]  # those of them that a hospital took away
    dangers: tuple[str, ...]  # the items whose answers are bad news
    secrets: tuple[str, ...]  # phrases that give away something clinical

    @property
    def decider(self) -> str:
        return self.relative if self.is_represented else self.member.name


class Key(Frozen):
    case_id: str
    referred_on: date
    outcome: Outcome
    programme: terms.Programme
    risk: terms.Risk
    why: dict[str, str]  # by check
    findings: tuple[ChartFinding, ...]
    not_findings: dict[terms.FindingKind, tuple[str, ...]]  # the chart's other medicines, measures and tests
    first_call_by: date
    household: Household
    truth: dict[str, str]  # by item
    screens: tuple[terms.Screen, ...]
    items_due: tuple[str, ...]
    dangers: dict[terms.Danger, str]
    needs: dict[terms.Need, float | None]
    goal_words: tuple[str, ...]
    must_watch: tuple[terms.Danger, ...]
    follow_up_days: int
    must_see: tuple[str, ...] = ()
