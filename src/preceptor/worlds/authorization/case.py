"""A case: what is keyed in at each desk, and the moves between desks."""

from collections.abc import Awaitable, Callable
from datetime import date, datetime
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, PositiveInt, StringConstraints

from preceptor.core.errors import Refusal
from preceptor.core.tools import ARGUMENT_RULES, BlankIsAbsent
from preceptor.policy.conditions import Site
from preceptor.policy.facts import Side, Word
from preceptor.worlds.authorization.rules import CALL_TURNS, Enclosure, Level, Urgency

Stage = Literal["intake", "triage", "nurse_review", "physician_review", "appeal_review", "letters"]
Status = Literal[
    "submitted",
    "under_review",
    "pended_action_required",
    "resubmitted",
    "approved",
    "partially_approved",
    "denied",
    "dismissed",
]
Channel = Literal["portal", "fax", "electronic"]
Route = Literal["gold_card", "nurse_review", "physician_review"]
Verdict = Literal["met", "not_met", "not_documented"]
LetterKind = Literal["approval", "partial_approval", "denial", "dismissal"]
Delivery = Literal["mail", "phone_and_mail", "portal", "fax", "electronic"]

LETTER_KINDS: dict[Status, LetterKind] = {
    "approved": "approval",
    "partially_approved": "partial_approval",
    "denied": "denial",
    "dismissed": "dismissal",
}
HUNG_UP = "(They have hung up.)"
_DECIDED: tuple[Status, ...] = ("approved", "partially_approved", "denied")
_MOVES: dict[Status, tuple[Status, ...]] = {
    "submitted": ("under_review", "dismissed"),
    "under_review": ("pended_action_required", *_DECIDED),
    "pended_action_required": ("resubmitted",),
    "resubmitted": _DECIDED,
}

# With no pattern, which some model servers cannot compile.
Id = Annotated[str, StringConstraints(strip_whitespace=True, to_upper=True, min_length=1, max_length=40)]
Note = Annotated[str, Field(min_length=1)]


class _Keyed(BaseModel):
    model_config = ConfigDict(**ARGUMENT_RULES)


class Line(_Keyed):
    service_code: Id
    units: Annotated[PositiveInt, Field(le=1_000_000)]
    side: Annotated[Annotated[Side, Word] | None, BlankIsAbsent] = None

    @property
    def name(self) -> str:
        return f"{self.service_code} {self.side}" if self.side else self.service_code


class Finding(_Keyed):
    criterion: Id
    verdict: Annotated[Verdict, Word]
    evidence: list[Id] = Field(default_factory=list, description="Passage ids, such as D1234.5")
    line: PositiveInt | None = Field(default=None, description="Leave out if it holds for every line")
    note: str = ""


class LineDecision(_Keyed):
    line: PositiveInt
    approved_units: NonNegativeInt = Field(description="0 denies the line")


class Intake(BaseModel):
    member_id: str
    provider_npi: str
    diagnosis_code: str
    site: Site
    service_date: date
    lines: list[Line]


class Screening(BaseModel):
    eligible: bool
    in_network: bool
    duplicate_of: str | None


class Triage(BaseModel):
    urgency: Urgency
    deadline: datetime
    route: Route


class Worksheet(BaseModel):
    policy_id: str
    version: int
    findings: list[Finding] = Field(default_factory=list)

    def finding(self, criterion: str, line: int) -> Finding | None:
        """The last one recorded."""
        return next(
            (f for f in reversed(self.findings) if f.criterion == criterion and f.line in (None, line)), None
        )


class InformationRequest(BaseModel):
    criteria: list[str]
    message: str
    due: datetime


class Decision(BaseModel):
    approved_units: list[int]  # for each line
    rationale: str
    by: str
    authorization_number: str | None = None


class Letter(BaseModel):
    id: str
    recipient: Literal["member", "provider"]
    kind: LetterKind
    explanation: str
    language: str
    authorization_number: str | None
    unmet_criteria: list[str]
    appeal_days: int | None
    enclosures: list[Enclosure]
    sent_by: Delivery | None = None
    sent_at: datetime | None = None


class Call(BaseModel):
    """A peer-to-peer call, held before an adverse decision."""

    status: Literal["requested", "open", "ended"] = "requested"
    transcript: list[tuple[str, str]] = Field(default_factory=list)  # what the caller said, and the reply
    summary: str = ""
    is_waiting: bool = Field(default=False, exclude=True)

    async def exchange(self, message: str, answer: Callable[[], Awaitable[str | None]]) -> str:
        if self.is_waiting:
            raise Refusal("The other physician is still answering.")
        if len(self.transcript) >= CALL_TURNS or (self.transcript and self.transcript[-1][1] == HUNG_UP):
            raise Refusal("The other physician has left the call. Use end_call.")
        self.status, self.is_waiting = "open", True
        try:
            reply = await answer()
        finally:
            self.is_waiting = False
        self.transcript.append((message, HUNG_UP if reply is None else reply))
        return self.transcript[-1][1]


class Case(BaseModel):
    id: str
    channel: Channel
    queued_at: datetime
    status: Status = "submitted"
    stage: Stage = "intake"
    document_ids: list[str] = Field(default_factory=list)
    intake: Intake | None = None
    screening: Screening | None = None
    triage: Triage | None = None
    worksheet: Worksheet | None = None
    referral_note: str | None = None
    information_request: InformationRequest | None = None
    decision: Decision | None = None
    letters: list[Letter] = Field(default_factory=list)
    call: Call | None = None
    level: Level = "request"
    appeal_of: str | None = None
    forwarded: bool | None = None  # to the independent reviewer

    @property
    def lines(self) -> list[Line]:
        return self.intake.lines if self.intake else []

    @property
    def is_closed(self) -> bool:
        return self.stage == "letters" and (
            not self.document_ids or any(letter.sent_at for letter in self.letters)
        )

    def move(self, status: Status) -> None:
        if status not in _MOVES.get(self.status, ()):
            raise Refusal(f"Case {self.id} is {self.status}, and cannot become {status}.")
        self.status = status
        if status in LETTER_KINDS:
            self.stage = "letters"
