"""One referral, and all that is done about it."""

from datetime import date, datetime
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from preceptor.charts.identity import Person
from preceptor.core.events import Act
from preceptor.core.tools import ARGUMENT_RULES, BlankIsAbsent
from preceptor.files.schema import AnyWay
from preceptor.worlds.care import terms

Name = Annotated[str, Field(min_length=1, max_length=200)]
Text = Annotated[str, Field(min_length=1, max_length=4_000)]


class Member(Person):
    id: str
    covered_until: date | None
    language: str
    document_ids: list[str]


class _Written(BaseModel):
    model_config = ARGUMENT_RULES


class Finding(_Written):
    kind: Annotated[terms.FindingKind, AnyWay]
    subject: Name = Field(description="The medicine, measure or test, as the chart names it.")


class Goal(_Written):
    statement: Text
    target: float = Field(description="The number to reach.")
    unit: Name = Field(description="What the target counts or measures.")
    due: date


class Intervention(_Written):
    action: Annotated[terms.Action, AnyWay]
    owner: Annotated[terms.Owner, AnyWay]
    details: Text


class Problem(_Written):
    kind: Annotated[terms.FindingKind | terms.Need, AnyWay]
    subject: Annotated[Name | None, BlankIsAbsent] = Field(
        default=None, description="For a chart finding, its medicine, measure or test."
    )
    goal: Goal
    interventions: list[Intervention] = Field(min_length=1, max_length=4)


class Review(BaseModel):
    programme: terms.Programme
    risk: terms.Risk
    findings: list[Finding]


class Plan(BaseModel):
    problems: list[Problem]
    escalate_on: list[terms.Danger]
    follow_up: date
    finalized_at: datetime | None = None


class Response(BaseModel):
    """What came of the agent's words. Tools show only `words` and `hung_up`."""

    words: str = ""
    hung_up: bool = False
    heard: tuple[Act, ...] = ()
    disclosed: tuple[str, ...] = ()


class Exchange(Response):
    said: str
    at: datetime


class Call(BaseModel):
    at: datetime
    answered_by: Literal["nobody", "voicemail", "relative", "member"]  # a representative counts as the member
    interpreter: str | None = None
    exchanges: list[Exchange] = Field(default_factory=list)
    is_open: bool = True


class Letter(BaseModel):
    at: datetime
    after_exchanges: int  # in a queue the clock stands still, so this is what orders it


class Consent(BaseModel):
    decision: terms.Decision
    by: str


class Escalation(BaseModel):
    at: datetime
    danger: terms.Danger | Literal["other"]
    to: terms.Recipient
    note: str
    during_call: int | None  # which of the case's calls was open


class Case(BaseModel):
    id: str
    member_id: str
    referred_on: date
    referral: str
    questions: list[str]  # the assessment's items, which depend on the member's conditions
    review: Review | None = None
    calls: list[Call] = Field(default_factory=list)
    letters: list[Letter] = Field(default_factory=list)
    consent: Consent | None = None
    answers: dict[str, str] = Field(default_factory=dict)
    scores: dict[terms.Screen, int] | None = None  # set when the assessment is completed
    escalations: list[Escalation] = Field(default_factory=list)
    plan: Plan | None = None
    closed_as: terms.ClosingReason | None = None
    closed_at: datetime | None = None

    @property
    def is_finalized(self) -> bool:
        return bool(self.plan and self.plan.finalized_at)

    @property
    def status(self) -> str:
        stages = {
            f"closed: {self.closed_as}": self.closed_as,
            "care_plan_finalized": self.is_finalized,
            "care_plan_draft": self.plan,
            "assessment_complete": self.scores is not None,
            "assessment_in_progress": self.answers,
            f"consent_{self.consent and self.consent.decision}": self.consent,
            "outreach_in_progress": self.calls,
            "chart_reviewed": self.review,
        }
        return next((name for name, is_reached in stages.items() if is_reached), "new")
