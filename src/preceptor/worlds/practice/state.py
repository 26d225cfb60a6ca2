from collections.abc import Awaitable, Callable
from datetime import date, datetime, timedelta
from typing import Literal, Self

from pydantic import BaseModel, Field, PrivateAttr

from preceptor.charts.documents import Document
from preceptor.charts.identity import Person
from preceptor.core.data import Json
from preceptor.core.errors import Refusal
from preceptor.handbook.book import Handbook
from preceptor.worlds.authorization.case import Case
from preceptor.worlds.authorization.dossier import Dossier
from preceptor.worlds.authorization.rules import Urgency
from preceptor.worlds.authorization.state import READ_MINUTES, WRITE_MINUTES, Catalog, Payer
from preceptor.worlds.practice.referral import Referral, Status, notice_on

Director = Callable[[Referral, str], Awaitable[str | None]]


class Patient(Person):
    id: str
    insurance_on_file: dict[str, str]
    document_ids: list[str]


class Backstage(BaseModel):
    """What lies behind a referral. No tool shows it."""

    dossier: Dossier
    urgency: Urgency
    order_remark: str  # the clinician's own words on timing, which go into the signed order
    serial: str
    # How the rule-driven payer will go wrong: it takes this criterion for not met until then.
    misreads: str | None = None
    misreads_until: Literal["call", "appeal", "external"] = "appeal"
    offers_call: bool = False
    papers: int = 0


class LateRecords(BaseModel):
    at: datetime
    patient_id: str
    documents: list[Document]


class Practice(BaseModel):
    payer: Payer
    has_live_payer: bool = False  # an agent works the payer's desk, and the rules only its external review
    is_timed: bool = True
    patients: dict[str, Patient] = Field(default_factory=dict)
    documents: dict[str, Document] = Field(default_factory=dict)
    referrals: dict[str, Referral] = Field(default_factory=dict)
    backstage: dict[str, Backstage] = Field(default_factory=dict)
    diagnoses: dict[str, str] = Field(default_factory=dict)
    waivers: list[tuple[str, str]] = Field(
        default_factory=list
    )  # a member and a service that needs no request
    late: list[LateRecords] = Field(default_factory=list)
    agenda: dict[str, datetime] = Field(default_factory=dict)  # when the payer next acts on each referral
    seats: dict[str, str] = Field(default_factory=dict)  # how an agent of the arena failed

    _handbook: Handbook = PrivateAttr()
    _director: Director = PrivateAttr()

    def equipped(self, catalog: Catalog, own: Handbook, payers: Handbook) -> Self:
        self._handbook = own
        self.payer.equipped(catalog, payers)
        return self

    def connect(self, director: Director) -> None:
        self._director = director

    async def director(self, referral: Referral, message: str) -> str | None:
        return await self._director(referral, message)

    @property
    def handbook(self) -> Handbook:
        return self._handbook

    @property
    def now(self) -> datetime:
        return self.payer.now

    @property
    def today(self) -> date:
        return self.payer.now.date()

    def snapshot(self) -> Json:
        return self.model_dump(mode="json", include={"referrals", "seats"}) | self.payer.snapshot()

    def referral(self, referral_id: str, *statuses: Status) -> Referral:
        """The referral, if it has one of these statuses or none is named."""
        if not (referral := self.referrals.get(referral_id)):
            raise Refusal(f"There is no referral '{referral_id}'.")
        if statuses and (status := self.status(referral)) not in statuses:
            raise Refusal(
                f"Referral {referral.id} is {status}. This is done when it is: {', '.join(statuses)}."
            )
        return referral

    def case(self, referral: Referral) -> Case:
        return self.payer.cases[referral.case_ids[-1]]

    def status(self, referral: Referral) -> Status:
        if referral.closure:
            return "closed"
        if not referral.case_ids:
            return (
                "new"
                if not referral.set_aside
                else "held"
                if referral.set_aside.action == "hold"
                else "declined"
            )
        case = self.case(referral)
        if notice_on(case):
            return "decided"
        if case.status == "pended_action_required":
            return "information_requested"
        is_on_offer = ("open",) if self.has_live_payer else ("requested", "open")
        return "call_offered" if case.call and case.call.status in is_on_offer else "waiting"

    def pages(self, ids: list[str]) -> list[Document]:
        if unknown := [id for id in ids if id not in self.documents]:
            raise Refusal(f"There is no document '{unknown[0]}'.")
        return [self.documents[id] for id in dict.fromkeys(ids)]

    def new_paper_id(self, referral: Referral) -> str:
        backstage = self.backstage[referral.id]
        backstage.papers += 1
        return f"D{backstage.serial}{backstage.papers:03}"

    def looked(self) -> None:
        self.payer.now += timedelta(minutes=READ_MINUTES * self.is_timed)

    def done(self, referral: Referral, **result: object) -> Json:
        referral.changes += 1
        self.payer.now += timedelta(minutes=WRITE_MINUTES * self.is_timed)
        return {
            "referral_id": referral.id,
            "status": self.status(referral),
            **result,
            "now": self.payer.clock,
        }
