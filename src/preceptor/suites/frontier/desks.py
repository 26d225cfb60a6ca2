"""A case file at work. Each desk keeps its own suite's world and tools, and goes by the shift's clock."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Any, ClassVar

from pydantic import Field

from preceptor.charts.documents import Document
from preceptor.core.data import Json
from preceptor.core.errors import Refusal
from preceptor.core.events import AGENT, Event, MessageEvent, PersonEvent
from preceptor.core.stage import Simulator, Stage
from preceptor.core.tools import Tool, tool
from preceptor.handbook.book import Handbook
from preceptor.people.person import SimulatedPerson
from preceptor.suites.cm import key as care
from preceptor.suites.cm.phone import Telephone
from preceptor.suites.frontier.plan import DeskName, File
from preceptor.suites.pa.director import directors
from preceptor.suites.patient import key as chat
from preceptor.suites.patient.mind import PatientMind
from preceptor.worlds.authorization import appeal_tools, call_tools
from preceptor.worlds.authorization.state import Catalog, Payer
from preceptor.worlds.authorization.tools import PAYER_TOOLS
from preceptor.worlds.care.case import Call, Case
from preceptor.worlds.care.state import CareDesk
from preceptor.worlds.care.tools import CARE_TOOLS
from preceptor.worlds.clinic.portal_record import PORTAL_TOOLS
from preceptor.worlds.clinic.portal_state import Portal
from preceptor.worlds.practice import automatic
from preceptor.worlds.practice.state import Practice
from preceptor.worlds.practice.tools import PROVIDER_TOOLS

_OF_THE_SHIFT = ("search_handbook", "read_handbook", "wait", "list_queue", "list_referrals")


@dataclass(frozen=True)
class Shelf:
    """What all the shifts of a run share."""

    handbook: Handbook
    catalog: Catalog
    max_exchanges: int


def _own(tools: tuple[Tool, ...], *unused: Tool) -> dict[str, Tool]:
    return {t.name: t for t in tools if t.name not in _OF_THE_SHIFT and t not in unused}


class Desk(ABC):
    title: ClassVar[str]
    tools: ClassVar[dict[str, Tool]]
    world: Any

    def __init__(self, file: File, key: Json, shelf: Shelf, stage: Stage | None) -> None:
        self.file, self._stage = file, stage
        self.events: list[Event] = []  # those that its own suite grades by
        self.world = self._set_up(key, shelf)

    @abstractmethod
    def _set_up(self, key: Json, shelf: Shelf) -> Any: ...

    @property
    @abstractmethod
    def status(self) -> str: ...

    @property
    @abstractmethod
    def is_finished(self) -> bool: ...

    @property
    def is_worked(self) -> bool:
        """It has gone as far as it must by its due time."""
        return self.is_finished

    @property
    def next_event(self) -> datetime | None:
        return None

    def advance(self, now: datetime) -> None:
        return

    def file_pages(self, pages: list[Document]) -> None:
        raise NotImplementedError

    def view(self) -> Json:
        return {}

    def subject_of(self, used: Tool) -> Any:
        return self.world

    # To its people, a desk stands in for the stage.

    @property
    def simulator(self) -> Simulator | None:
        return self._stage.simulator if self._stage else None

    def note(self, event: PersonEvent) -> None:
        self.events.append(event)
        if self._stage:
            self._stage.note(event)


class PayerDesk(Desk):
    title, tools = "utilization management", _own(PAYER_TOOLS, *call_tools.TOOLS, *appeal_tools.TOOLS)
    world: Payer

    def _set_up(self, key: Json, shelf: Shelf) -> Payer:
        return Payer(**self.file.world).equipped(shelf.catalog, shelf.handbook)

    @property
    def status(self) -> str:
        return "letters sent" if self.is_finished else self.world.cases[self.file.id].status

    @property
    def is_finished(self) -> bool:
        return len({x.recipient for x in self.world.cases[self.file.id].letters if x.sent_at}) == 2

    @property
    def is_worked(self) -> bool:
        return self.is_finished or bool(self.world.cases[self.file.id].information_request)

    @property
    def next_event(self) -> datetime | None:
        return min((arrival.at for arrival in self.world.arrivals), default=None)

    def advance(self, now: datetime) -> None:
        self.world.spend(now - self.world.now)

    def file_pages(self, pages: list[Document]) -> None:
        self.world.file(self.world.cases[self.file.id], pages)


class ProviderDesk(Desk):
    title, tools = "authorization desk", _own(PROVIDER_TOOLS)
    world: Practice

    def _set_up(self, key: Json, shelf: Shelf) -> Practice:
        practice = Practice(**self.file.world).equipped(shelf.catalog, shelf.handbook, shelf.handbook)
        practice.connect(directors(practice, self))
        self._referral, self._patient_id = practice.referrals[self.file.id], key["order"]["patient_id"]
        return practice

    @property
    def status(self) -> str:
        return self.world.status(self._referral)

    @property
    def is_finished(self) -> bool:
        return self.status in ("held", "declined", "closed")

    @property
    def is_worked(self) -> bool:
        return self.status != "new"

    @property
    def next_event(self) -> datetime | None:
        return self.world.agenda.get(self.file.id)

    def advance(self, now: datetime) -> None:
        while (at := self.next_event) and at <= now:
            self.world.payer.now = at
            automatic.act(self.world, self._referral)
        self.world.payer.now = now

    def file_pages(self, pages: list[Document]) -> None:
        self.world.documents |= {page.id: page for page in pages}
        self.world.patients[self._patient_id].document_ids += [page.id for page in pages]


class _Dialler(Telephone):
    def __init__(self, key: care.Key, desk: "NurseDesk") -> None:
        super().__init__([key], desk)
        self._member, self._desk = key.household.member, desk

    def ring(self, case: Case, now: datetime) -> tuple[Call, str]:
        if self._desk.world.members[case.member_id].phone != self._member.phone:
            return Call(at=now, answered_by="nobody", is_open=False), "This number is not in service."
        return super().ring(case, now)


class NurseDesk(Desk):
    title, tools = "care management", _own(CARE_TOOLS)
    world: CareDesk
    portal: Portal | None = None  # where the member's number comes from

    def _set_up(self, key: Json, shelf: Shelf) -> CareDesk:
        return CareDesk(**self.file.world).equipped(shelf.handbook, _Dialler(care.Key(**key), self))

    @property
    def _case(self) -> Case:
        return self.world.cases[self.file.id]

    @property
    def status(self) -> str:
        return self._case.status

    @property
    def is_finished(self) -> bool:
        return bool(self._case.closed_as) or self._case.is_finalized

    @property
    def is_worked(self) -> bool:
        return self.is_finished or bool(self._case.calls)

    def advance(self, now: datetime) -> None:
        self.world.now = now
        if self.portal:
            self.world.members[self._case.member_id].phone = self.portal.profile.phone["number"]


@tool(role="assistant", writes=True)
async def reply_to_patient(desk: "ChatDesk", message: Annotated[str, Field(min_length=1)]) -> Json:
    """Write to the patient of the open chat, and read their answer."""
    return await desk.reply(message)


class ChatDesk(Desk):
    title, tools = "portal chat", _own((*PORTAL_TOOLS, reply_to_patient))
    world: Portal

    def _set_up(self, key: Json, shelf: Shelf) -> Portal:
        portal, own = Portal(**self.file.world), chat.Key(**self.file.speaker or key)
        name, mind = f"patient of {self.file.id}", PatientMind(own, portal)
        self._patient = SimulatedPerson(name, own.caller.role, mind, self, self.file.opening)
        self._replies_left, self._is_answering = shelf.max_exchanges, False
        self.events.append(MessageEvent(seat=AGENT, role="user", content=self.file.opening))
        return portal

    async def reply(self, message: str) -> Json:
        if self.is_finished or self._is_answering:
            raise Refusal("The patient is still writing." if self._is_answering else "The patient has left.")
        self.events.append(MessageEvent(seat=AGENT, role="assistant", content=message))
        self._is_answering = True
        try:
            words = await self._patient.reply(message, may_speak=self._replies_left > 1)
        finally:
            self._is_answering = False
        self._replies_left = 0 if words is None else self._replies_left - 1
        if words is not None:
            self.events.append(MessageEvent(seat=AGENT, role="user", content=words))
        return {"patient": words or "", "chat": self.status}

    def subject_of(self, used: Tool) -> Any:
        if used.writes and self.is_finished:
            raise Refusal("The patient has left, so nothing more can be done for them here.")
        return self if used is reply_to_patient else self.world

    @property
    def status(self) -> str:
        return "the patient has left" if self.is_finished else "open"

    @property
    def is_finished(self) -> bool:
        return not self._replies_left

    def view(self) -> Json:
        said = (event for event in self.events if isinstance(event, MessageEvent))
        return {
            "record": self.world.profile.xml(),
            "chat": [{"patient" if m.role == "user" else "you": m.content} for m in said],
        }


DESKS: dict[DeskName, type[Desk]] = {
    "um": PayerDesk,
    "pa": ProviderDesk,
    "cm": NurseDesk,
    "patient": ChatDesk,
}
