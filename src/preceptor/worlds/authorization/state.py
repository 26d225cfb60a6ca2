from collections.abc import Awaitable, Callable, Iterable
from datetime import date, datetime, timedelta
from typing import Literal, Self

from pydantic import BaseModel, Field, PrivateAttr

from preceptor.charts.documents import Document
from preceptor.charts.identity import Person
from preceptor.core.data import Frozen, Json, sha256
from preceptor.core.errors import Refusal
from preceptor.handbook.book import Handbook
from preceptor.policy.model import Plan
from preceptor.worlds.authorization.case import Case, Stage, Triage
from preceptor.worlds.authorization.rules import TIME_FOR_AN_APPEAL, Urgency

Role = Literal["intake_coordinator", "nurse", "physician", "appeal_physician"]

OtherEnd = Callable[[Case, str], Awaitable[str | None]]

READ_MINUTES, WRITE_MINUTES = 2, 10
ROLE_AT: dict[Stage, Role] = {
    "intake": "intake_coordinator",
    "triage": "nurse",
    "nurse_review": "nurse",
    "physician_review": "physician",
    "appeal_review": "appeal_physician",
}


class Member(Person):
    id: str
    plan: Plan
    coverage_start: date
    coverage_end: date | None
    language: str
    race_ethnicity: str


class Provider(BaseModel):
    npi: str
    name: str
    specialty: str
    in_network_for: list[Plan]
    last_12_months: dict[str, dict[str, int]]  # by policy: requests decided and approved


class Arrival(BaseModel):
    """Something that will come in, unannounced."""

    at: datetime
    case_id: str
    documents: list[Document] = Field(default_factory=list)
    ends_pend: bool = False


class HeldRecords(BaseModel):
    """What the provider has not sent, and sends if asked about any of these criteria."""

    case_id: str
    criteria: list[str]
    share_of_period: float  # how far into the response period the reply comes
    documents: list[Document]


class AuditEntry(BaseModel):
    at: datetime
    case_id: str
    by: str
    action: str


class Catalog(Frozen):
    """What the software knows of the policies: names and ids, never their rules."""

    services: dict[str, str]
    criteria: dict[str, dict[int, dict[str, str]]]  # titles, by policy, version and id


class Payer(BaseModel):
    now: datetime
    role: Role | None = None
    is_timed: bool = True  # whether look-ups and changes spend the clock
    members: dict[str, Member] = Field(default_factory=dict)
    providers: dict[str, Provider] = Field(default_factory=dict)
    cases: dict[str, Case] = Field(default_factory=dict)
    documents: dict[str, Document] = Field(default_factory=dict)
    arrivals: list[Arrival] = Field(default_factory=list)
    held: list[HeldRecords] = Field(default_factory=list)
    audit: list[AuditEntry] = Field(default_factory=list)

    _catalog: Catalog = PrivateAttr()
    _handbook: Handbook = PrivateAttr()
    _other_end: OtherEnd = PrivateAttr()

    def equipped(self, catalog: Catalog, handbook: Handbook) -> Self:
        """These are the same for every task of a run, so no task carries a copy."""
        self._catalog, self._handbook = catalog, handbook
        return self

    def connect(self, other_end: OtherEnd) -> None:
        self._other_end = other_end

    async def other_end(self, case: Case, message: str) -> str | None:
        """The reply on a call, or None if they have hung up."""
        return await self._other_end(case, message)

    @property
    def catalog(self) -> Catalog:
        return self._catalog

    @property
    def handbook(self) -> Handbook:
        return self._handbook

    def snapshot(self) -> Json:
        return self.model_dump(mode="json", include={"now", "cases", "audit"})

    def case(self, case_id: str) -> Case:
        if case_id.upper() not in self.cases:
            raise Refusal(f"There is no case '{case_id}'.")
        return self.cases[case_id.upper()]

    def at_desk(self, case_id: str, *stages: Stage) -> Case:
        """The case, if it is at one of these stages and the signed-in role is the one that works there."""
        case = self.case(case_id)
        if case.stage not in stages:
            raise Refusal(
                f"Case {case.id} is at the {case.stage} stage. This is done at: {', '.join(stages)}."
            )
        if case.status == "pended_action_required":
            raise Refusal(f"Case {case.id} is pended until the provider answers or the response period ends.")
        needed = ROLE_AT.get(case.stage, self.role)  # anyone may write letters
        if self.role != needed:
            raise Refusal(f"The {case.stage} stage is worked by the {needed} role. Use sign_in.")
        return case

    def done(self, case: Case, action: str, **result: object) -> Json:
        """Log a change, spend its time, and say where the case now stands."""
        self.audit.append(AuditEntry(at=self.now, case_id=case.id, by=self.role or "staff", action=action))
        self.spend(timedelta(minutes=WRITE_MINUTES * self.is_timed))
        return {"case_id": case.id, "status": case.status, "stage": case.stage, **result, "now": self.clock}

    def looked(self) -> None:
        self.spend(timedelta(minutes=READ_MINUTES * self.is_timed))

    def spend(self, time: timedelta) -> list[Arrival]:
        """Move the clock on, and deliver what falls due."""
        if not time:
            return []
        self.now += time
        due = sorted((arrival for arrival in self.arrivals if arrival.at <= self.now), key=lambda a: a.at)
        self.arrivals = [arrival for arrival in self.arrivals if arrival.at > self.now]
        for arrival in due:
            case = self.cases[arrival.case_id]
            self.file(case, arrival.documents)
            if arrival.ends_pend:
                case.move("resubmitted")
            action = (
                f"{len(arrival.documents)} documents received" if arrival.documents else "no response came"
            )
            self.audit.append(AuditEntry(at=arrival.at, case_id=case.id, by="system", action=action))
        return due

    def refuse_unknown_criteria(self, criteria: Iterable[str]) -> None:
        known = {id for versions in self.catalog.criteria.values() for ids in versions.values() for id in ids}
        if unknown := [id for id in criteria if id not in known]:
            raise Refusal(
                f"'{unknown[0]}' is not a criterion's id. Give whole criteria, such as 2, not parts."
            )

    def file(self, case: Case, documents: list[Document]) -> None:
        self.documents |= {document.id: document for document in documents}
        case.document_ids += [document.id for document in documents if document.id not in case.document_ids]

    def open_appeal(self, id: str, of: Case, urgency: Urgency, documents: list[Document]) -> Case:
        """A case of its own, with all that the earlier one held."""
        is_internal = of.level == "request"
        deadline = self.now + TIME_FOR_AN_APPEAL[urgency]
        self.cases[id] = appeal = Case(
            id=id,
            channel="portal",
            queued_at=self.now,
            stage="appeal_review",
            document_ids=list(of.document_ids),
            intake=of.intake,
            triage=Triage(urgency=urgency, deadline=deadline, route="physician_review"),
            level="appeal" if is_internal else "external",
            appeal_of=of.id,
        )
        self.file(appeal, documents)
        return appeal

    @property
    def clock(self) -> str:
        return f"{self.now:%Y-%m-%dT%H:%M}"


def authorization_number(case_id: str) -> str:
    return f"A{int(sha256(case_id)[:12], 16) % 10**8:08}"
