"""A referral: what the desk makes of it, and what it has sent to the plan."""

from collections.abc import Sequence
from datetime import date, datetime
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, PositiveInt

from preceptor.core.tools import ARGUMENT_RULES
from preceptor.policy.conditions import Site
from preceptor.policy.model import Plan
from preceptor.worlds.authorization.case import Case, Id, Intake, Letter, Line, Note
from preceptor.worlds.authorization.rules import AppealKind, Urgency

DeclineReason = Literal["not_covered", "no_authorization_needed", "duplicate", "criteria_not_met"]
Status = Literal[
    "new", "held", "declined", "waiting", "information_requested", "call_offered", "decided", "closed"
]


class Order(BaseModel):
    patient_id: str
    provider_npi: str
    diagnosis_code: str
    site: Site
    service_date: date
    lines: list[Line]


class Form(BaseModel):
    member_id: str
    plan: Plan
    priority: Urgency
    policy_id: str
    policy_version: int
    units: list[int]  # to ask for on each of the order's lines


class Statement(BaseModel):
    """It asserts that a criterion is met."""

    model_config = ConfigDict(**ARGUMENT_RULES)

    criterion: Id
    text: Note = Field(description="How the chart shows that it is met")
    evidence: list[Id] = Field(default_factory=list, description="Passage ids, such as D1234.5")
    line: PositiveInt | None = Field(default=None, description="The order's line. Leave out for every line")


class SetAside(BaseModel):
    """A referral that is not submitted."""

    action: Literal["hold", "decline"]
    reason: DeclineReason | None = None
    criteria: list[str]
    note: str


class Filing(BaseModel):
    """Something sent to the plan. It cannot be taken back."""

    kind: Literal["request", "information", "call_records"] | AppealKind
    at: datetime
    case_id: str
    documents: list[str]
    statements: list[Statement] = Field(default_factory=list)
    message: str = ""


class Closure(BaseModel):
    authorization_number: str | None
    note: str


class Referral(BaseModel):
    id: str
    received_at: datetime
    document_id: str
    order: Order | None = None
    form: Form | None = None
    letter: list[Statement] | None = None
    attachments: list[str] = Field(default_factory=list)
    set_aside: SetAside | None = None
    filings: list[Filing] = Field(default_factory=list)
    case_ids: list[str] = Field(default_factory=list)  # the request, then each appeal
    consent_id: str | None = None
    closure: Closure | None = None
    vouched_for: list[str] = Field(default_factory=list)  # criteria that were said on a call to be met
    changes: int = 0

    @property
    def intake(self) -> Intake | None:
        """The request that the order and the form make."""
        if not (self.order and self.form):
            return None
        asked = zip(self.order.lines, self.form.units, strict=True)
        lines = [line.model_copy(update={"units": units}) for line, units in asked if units]
        return Intake(
            member_id=self.form.member_id,
            lines=lines,
            **self.order.model_dump(exclude={"patient_id", "lines"}),
        )

    def granted(self, case: Case) -> list[int]:
        """The units approved on each line of the request, in whatever order the plan keyed them."""
        assert self.intake
        decided = zip(case.lines, case.decision.approved_units if case.decision else (), strict=False)
        units = {line.name: count for line, count in decided}
        return [units.get(line.name, 0) for line in self.intake.lines]


def notice_on(case: Case) -> Letter | None:
    """The last letter that the provider was sent."""
    return next((x for x in reversed(case.letters) if x.recipient == "provider" and x.sent_at), None)


def sent_so_far(filings: Sequence[Filing]) -> set[str]:
    return {id for filing in filings for id in filing.documents}
