"""A shift: one clock and one inbox over many case files."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from random import Random

from pydantic import BaseModel, Field

from preceptor.core.data import Json
from preceptor.core.errors import Refusal
from preceptor.core.events import Event
from preceptor.core.stage import Stage
from preceptor.handbook.book import Handbook
from preceptor.suites.frontier.desks import DESKS, Desk, NurseDesk, Shelf
from preceptor.suites.frontier.plan import Mail, Plan


class Progress(BaseModel):
    """What became of a case."""

    worked_at: datetime | None = None
    flagged: list[str] = Field(default_factory=list)
    sent_to: list[str] = Field(default_factory=list)
    was_flagged_unasked: bool = False  # before the message that would call for it
    was_sent_unasked: bool = False
    state: Json = Field(default_factory=dict)
    events: list[Event] = Field(default_factory=list)


@dataclass
class Delivery:
    at: datetime
    desk: Desk
    mail: Mail
    is_read: bool = False


class Shift:
    def __init__(self, plan: Plan, keys: dict[str, Json], shelf: Shelf, stage: Stage | None) -> None:
        self.is_timed, self._shelf = plan.is_timed, shelf
        self.now = min(file.arrives for file in plan.files)
        self._desks = {f.id: DESKS[f.desk](f, keys[f.id], shelf, stage) for f in plan.files}
        self.progress = {id: Progress() for id in self._desks}
        self._open: Desk | None = None
        self._deliveries: list[Delivery] = []
        self._set_off: set[tuple[str, str]] = set()
        for desk in self._desks.values():
            if isinstance(desk, NurseDesk) and desk.file.phone_from:
                desk.portal = self._desks[desk.file.phone_from].world
            self.set_off(desk, "start")
        self.spend(0)

    @property
    def handbook(self) -> Handbook:
        return self._shelf.handbook

    @property
    def clock(self) -> str:
        return f"{self.now:%A %Y-%m-%d %H:%M}"

    @property
    def desks(self) -> list[Desk]:
        """Those whose cases have arrived."""
        return [desk for desk in self._desks.values() if desk.file.arrives <= self.now]

    @property
    def inbox(self) -> list[Delivery]:
        return sorted((d for d in self._deliveries if d.at <= self.now), key=lambda d: d.at)

    def has_come(self, desk: Desk, tool: str) -> bool:
        """Whether a message about this case is in the inbox that is to be answered with that tool."""
        return any(d.desk is desk and d.mail.answer and d.mail.answer[0] == tool for d in self.inbox)

    def desk(self, case_id: str | None = None) -> Desk:
        """With no id, that of the open case."""
        if case_id is None and self._open is None:
            raise Refusal("No case is open. Use open_case.")
        found = self._open if case_id is None else self._desks.get(case_id.strip().upper())
        if found is None or found.file.arrives > self.now:
            raise Refusal(f"There is no case '{case_id}' on your list.")
        return found

    def open(self, desk: Desk) -> None:
        self._open = desk
        self.set_off(desk, "opened")

    def set_off(self, desk: Desk, when: str) -> None:
        if (desk.file.id, when) not in self._set_off:
            self._set_off.add((desk.file.id, when))
            due = [mail for mail in desk.file.mail if mail.when == when]
            Random(desk.file.id).shuffle(due)  # so that its place in the inbox says nothing
            self._deliveries += (
                Delivery(self.now + timedelta(minutes=m.delay_minutes), desk, m) for m in due
            )

    def spend(self, minutes: int) -> None:
        self.move_to(self.now + timedelta(minutes=minutes * self.is_timed))

    def move_to(self, moment: datetime) -> None:
        self.now = moment
        for desk in self.desks:
            desk.advance(moment)

    def take_stock(self, desk: Desk) -> None:
        progress = self.progress[desk.file.id]
        if desk.is_worked and not progress.worked_at:
            progress.worked_at = self.now
        if desk.is_finished:
            self.set_off(desk, "finished")

    @property
    def next_event(self) -> datetime | None:
        coming = [
            *(desk.file.arrives for desk in self._desks.values()),
            *(desk.next_event for desk in self.desks),
            *(delivery.at for delivery in self._deliveries),
        ]
        return min((at for at in coming if at and at > self.now), default=None)

    def snapshot(self) -> Json:
        for id, desk in self._desks.items():
            self.progress[id].state, self.progress[id].events = desk.world.snapshot(), desk.events
        files = {id: progress.model_dump(mode="json") for id, progress in self.progress.items()}
        return {"now": self.now.isoformat(), "files": files}
