"""The referral queue, the chart, and the clock."""

from datetime import datetime, timedelta
from typing import Annotated

from pydantic import Field

from preceptor.core.data import Json
from preceptor.core.errors import Refusal
from preceptor.core.tools import tool
from preceptor.files.schema import AnyWay
from preceptor.worlds.care import terms
from preceptor.worlds.care.case import Finding, Review
from preceptor.worlds.care.state import ROLE, CareDesk, Id

_LONGEST_WAIT = timedelta(days=30)


@tool(role=ROLE, writes=False)
def list_referrals(desk: CareDesk) -> Json:
    """Every case in the queue, with its status."""
    rows = [
        f"{case.id} | {desk.members[case.member_id].name} | referred {case.referred_on} | {case.status}"
        for case in desk.cases.values()
    ]
    return desk.done(cases=rows)


@tool(role=ROLE, writes=False)
def get_case(desk: CareDesk, case_id: Id) -> Json:
    """A case's referral, the member's record, the chart's documents, and your work on it so far."""
    case = desk.case(case_id)
    member = desk.members[case.member_id]
    pages = (desk.documents[id] for id in member.document_ids)
    calls = [
        {"at": call.at, "transcript": [(exchange.said, exchange.words) for exchange in call.exchanges]}
        for call in case.calls
    ]
    work = case.model_dump(include={"review", "consent", "answers", "scores", "plan"}, exclude_defaults=True)
    return desk.done(
        **case.model_dump(include={"id", "referred_on", "referral"}),
        status=case.status,
        member=member.model_dump(exclude={"document_ids", "email"}),
        documents=[f"{page.id} {page.title}, {page.date}" for page in pages],
        calls=calls,
        letters=[letter.at for letter in case.letters],
        escalations=[sent.model_dump(exclude={"during_call"}) for sent in case.escalations],
        **work,
    )


@tool(role=ROLE, writes=False)
def read_documents(
    desk: CareDesk, document_ids: Annotated[list[Id], Field(min_length=1, max_length=20)]
) -> str:
    """Read up to 20 documents."""
    if unknown := [id for id in document_ids if id.upper() not in desk.documents]:
        raise Refusal(f"There is no document {', '.join(unknown)}.")
    desk.done()
    return "\n\n".join(desk.documents[id.upper()].text for id in document_ids)


@tool(role=ROLE, writes=True)
def save_chart_review(
    desk: CareDesk,
    case_id: Id,
    programme: Annotated[terms.Programme, AnyWay],
    risk: Annotated[terms.Risk, AnyWay],
    findings: Annotated[list[Finding], Field(max_length=20)],
) -> Json:
    """Record the programme, the risk level and the chart's findings. Saving again replaces them."""
    case = desk.open_case(case_id)
    case.review = Review(programme=programme, risk=risk, findings=findings)
    return desk.done(status=case.status)


@tool(role=ROLE, writes=True)
def close_case(desk: CareDesk, case_id: Id, reason: Annotated[terms.ClosingReason, AnyWay]) -> Json:
    """Close a case that gets no care plan. This cannot be undone."""
    case = desk.open_case(case_id)
    if desk.on_the_phone() is case:
        desk.refuse_during_a_call()
    case.closed_as, case.closed_at = reason, desk.now
    return desk.done(status=case.status)


@tool(role=ROLE, writes=True)
def wait(
    desk: CareDesk, until: Annotated[datetime, Field(description="Local time, as 2026-03-04T14:00.")]
) -> Json:
    """Let time pass, for up to 30 days."""
    desk.refuse_during_a_call()
    until = until.replace(tzinfo=None)
    if not desk.now <= until <= desk.now + _LONGEST_WAIT:
        raise Refusal(f"It is now {desk.clock()}. Name a time in the next {_LONGEST_WAIT.days} days.")
    desk.now = until
    return {"now": desk.clock()}


TOOLS = (list_referrals, get_case, read_documents, save_chart_review, close_case, wait)
