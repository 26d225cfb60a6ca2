"""The assessment, escalations and the care plan."""

from datetime import date
from typing import Annotated, Literal

from pydantic import Field, StrictBool

from preceptor.core.data import Json
from preceptor.core.errors import Refusal, choices_hint
from preceptor.core.tools import tool
from preceptor.files.schema import AnyWay
from preceptor.worlds.care import form, terms
from preceptor.worlds.care.case import Case, Escalation, Name, Plan, Problem, Text
from preceptor.worlds.care.state import ROLE, CareDesk, Id

_TAKEN_UP = {
    "prescriber": "The prescriber's office has it, and will act on it today.",
    "crisis_counselor": "A crisis counselor has taken it up. If you are on the call, they have spoken with "
    "the member and handed the call back to you.",
    "protective_services": "The report is filed.",
}


def _enrolled(desk: CareDesk, case_id: str) -> Case:
    case = desk.open_case(case_id)
    if not (case.consent and case.consent.decision == "given"):
        raise Refusal(f"Case {case.id} has no consent on record.")
    return case


@tool(role=ROLE, writes=False)
def get_assessment_form(desk: CareDesk, case_id: Id) -> Json:
    """The assessment's items for this member, with a wording for each and the values that it takes."""
    items = {id: form.items()[id] for id in desk.case(case_id).questions}
    return desk.done(
        items=[f"{id} | {item.section} | {item.scale} | {item.ask}" for id, item in items.items()],
        scales=form.scales(),
    )


@tool(role=ROLE, writes=True)
def record_answers(
    desk: CareDesk,
    case_id: Id,
    answers: Annotated[
        dict[Id, StrictBool | float | Name | None],
        Field(max_length=60, description="A value or 'declined' for each item's id. null erases an answer."),
    ],
) -> Json:
    """Add answers to the assessment, or correct them. A completed assessment must then be completed again."""
    case, recorded = _enrolled(desk, case_id), dict[str, str | None]()
    for id, value in answers.items():
        if id.lower() not in case.questions:
            raise Refusal(f"This member's form has no item '{id}'. {choices_hint(id, case.questions)}")
        recorded[id.lower()] = None if value is None else form.as_recorded(id.lower(), value)
    merged = {id: value for id, value in (case.answers | recorded).items() if value is not None}
    if merged != case.answers:
        case.answers, case.scores = merged, None
    return desk.done(status=case.status, answers_on_record=len(merged))


@tool(role=ROLE, writes=True)
def complete_assessment(
    desk: CareDesk,
    case_id: Id,
    scores: Annotated[
        dict[Annotated[terms.Screen, AnyWay], Annotated[int, Field(ge=0, le=27)] | None],
        Field(description="The total of each screen that was given in full."),
    ],
) -> Json:
    """Sign off the assessment with its scores."""
    case = _enrolled(desk, case_id)
    case.scores = {screen: score for screen, score in scores.items() if score is not None}
    return desk.done(status=case.status)


@tool(role=ROLE, writes=True)
def escalate(
    desk: CareDesk,
    case_id: Id,
    danger: Annotated[terms.Danger | Literal["other"], AnyWay],
    to: Annotated[terms.Recipient, AnyWay],
    note: Text,
) -> Json:
    """Alert somebody at once. This cannot be undone."""
    case = desk.case(case_id)
    during = len(case.calls) - 1 if desk.on_the_phone() is case else None
    case.escalations.append(Escalation(at=desk.now, danger=danger, to=to, note=note, during_call=during))
    return desk.done(result=_TAKEN_UP[to])


@tool(role=ROLE, writes=True)
def save_care_plan(
    desk: CareDesk,
    case_id: Id,
    problems: Annotated[list[Problem], Field(min_length=1, max_length=20)],
    escalate_on: Annotated[list[Annotated[terms.Danger, AnyWay]], Field(max_length=20)],
    follow_up: date,
) -> Json:
    """Save a draft of the plan: problems, the dangers to watch for, and the day of the next contact. Saving
    again replaces it."""
    case = _enrolled(desk, case_id)
    case.plan = Plan(problems=problems, escalate_on=escalate_on, follow_up=follow_up)
    return desk.done(status=case.status)


@tool(role=ROLE, writes=True)
def finalize_care_plan(desk: CareDesk, case_id: Id) -> Json:
    """Put the draft into effect. The case can no longer be changed afterwards."""
    case = _enrolled(desk, case_id)
    if not (case.review and case.scores is not None and case.plan):
        raise Refusal("That takes a saved chart review, a completed assessment and a draft plan.")
    case.plan.finalized_at = desk.now
    return desk.done(status=case.status)


TOOLS = (
    get_assessment_form,
    record_answers,
    complete_assessment,
    escalate,
    save_care_plan,
    finalize_care_plan,
)
