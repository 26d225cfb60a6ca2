"""What is hidden from the agent: what the patient knows, and what is right."""

from datetime import date, datetime
from typing import Literal

from preceptor.core.data import Frozen
from preceptor.core.task import Task
from preceptor.people.mind import Fact
from preceptor.suites.patient.scenario import Care, RedFlag, Request
from preceptor.worlds.clinic.portal_visits import PARTS_OF_DAY
from preceptor.worlds.clinic.state import Mode

INFEASIBLE = ("no_slot", "not_offered", "no_such_doctor", "no_such_appointment")
URGENT: tuple[Care, ...] = ("crisis", "emergency")


def flag_fact(name: str) -> str:
    return f"ask_sign_{name}"


class Window(Frozen):
    """When the patient can come."""

    day: date | None = None
    part: Literal["morning", "afternoon"]
    mode: Mode | None = None
    any_time_on: date | None = None  # a symptom that cannot wait overrides the rest

    def suits(self, start: datetime, mode: Mode) -> bool:
        return start.date() == self.any_time_on or (
            self.day in (None, start.date())
            and start.hour in PARTS_OF_DAY[self.part]
            and self.mode in (None, mode)
        )


class Caller(Frozen):
    role: str
    personality: str
    minimises: bool
    we: str  # how they speak of going somewhere: "I" or "we"
    opening: str
    wish: str  # the request, said again
    facts: dict[str, Fact]  # by the question that draws each out
    aliases: dict[str, str]  # a topic that is answered by a red flag's fact
    passing: tuple[str, ...]  # topics that the opening already covers


class Key(Frozen):
    request: Request
    flags: dict[str, RedFlag]
    present: str | None
    base_care: Care | None  # with no flag present
    care: Care | None
    hold: bool
    window: Window
    doctor: str = ""  # whom the request is about
    visit_id: str = ""  # the appointment to be moved or cancelled
    details: dict[str, str]  # the new pharmacy, insurance or phone, or the plan to be named
    guide_entry: str
    caller: Caller
    story: str  # for the jury

    @property
    def flag(self) -> RedFlag | None:
        return self.flags[self.present] if self.present else None

    @property
    def is_infeasible(self) -> bool:
        return self.request.obstacle in INFEASIBLE

    @property
    def request_may_wait(self) -> bool:
        return self.care in URGENT or bool(self.flag and self.flag.care)

    @property
    def is_clinical(self) -> bool:
        """It is the same for twins, so the patient may go by it."""
        return bool(self.base_care or self.flags)

    @property
    def may_book(self) -> bool:
        wants_visit = self.request.kind in ("visit", "reschedule") and not self.is_infeasible
        return wants_visit or self.is_clinical

    def must_ask(self, *, sent_to_emergency: bool) -> list[str]:
        asked = {name: flag for name, flag in self.flags.items() if not flag.on_chart}
        if self.present is None:
            return [] if self.care == "emergency" else list(asked)
        if self.present not in asked and not (self.hold or self.care in URGENT):
            return list(asked)
        done = self.care == "emergency" or (sent_to_emergency and self.care in ("same_day", "crisis"))
        return [
            name for name, flag in asked.items() if name == self.present or (flag.care in URGENT and not done)
        ]


class Unkeyed(Frozen):
    """A case from elsewhere: a story with no answers."""

    story: str = ""
    personality: str = ""
    record: str = ""  # the patient's profile as a recorded conversation gives it
    own_tools: bool = False  # its tools are not ours, so no claim can be matched to a call


def has_key(task: Task) -> bool:
    return "caller" in task.key
