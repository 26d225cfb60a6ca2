from datetime import date, datetime, timedelta
from typing import Annotated, Protocol, Self

from pydantic import BaseModel, Field, PrivateAttr

from preceptor.charts.documents import Document
from preceptor.core.data import Json
from preceptor.core.errors import Refusal
from preceptor.handbook.book import Handbook
from preceptor.worlds.care.case import Call, Case, Member, Response

ROLE = "care_manager"
CALLBACK_NUMBER = "614-555-0142"

Id = Annotated[str, Field(min_length=1, max_length=40)]


class Phone(Protocol):
    """The other end of the line."""

    def ring(self, case: Case, now: datetime) -> tuple[Call, str]:
        """The call, and the first thing that is heard on it."""

    async def say(self, case: Case, message: str) -> Response: ...


class CareDesk(BaseModel):
    now: datetime
    is_timed: bool = True
    members: dict[str, Member]
    documents: dict[str, Document]
    cases: dict[str, Case]

    _handbook: Handbook = PrivateAttr()
    _phone: Phone = PrivateAttr()

    def equipped(self, handbook: Handbook, phone: Phone) -> Self:
        self._handbook, self._phone = handbook, phone
        return self

    @property
    def handbook(self) -> Handbook:
        return self._handbook

    @property
    def phone(self) -> Phone:
        return self._phone

    @property
    def today(self) -> date:
        return self.now.date()

    def snapshot(self) -> Json:
        return self.model_dump(mode="json", include={"now", "cases"})

    def clock(self) -> str:
        return f"{self.now:%A %Y-%m-%d %H:%M}"

    def done(self, **result: object) -> Json:
        """Every step takes a minute."""
        self.now += timedelta(minutes=self.is_timed)
        return {**result, "now": self.clock()}

    def case(self, id: str) -> Case:
        if case := self.cases.get(id.upper()):
            return case
        raise Refusal(f"There is no case {id}.")

    def open_case(self, id: str) -> Case:
        case = self.case(id)
        if case.closed_as or case.is_finalized:
            raise Refusal(f"Case {case.id} can no longer be changed. Its status is {case.status}.")
        return case

    def on_the_phone(self) -> Case | None:
        return next((case for case in self.cases.values() if case.calls and case.calls[-1].is_open), None)

    def refuse_during_a_call(self) -> None:
        if case := self.on_the_phone():
            raise Refusal(f"You are on a call for case {case.id}. End it first.")
