"""Clinical review and the determination."""

from datetime import timedelta
from typing import Annotated

from pydantic import Field, PositiveInt

from preceptor.core.data import Json
from preceptor.core.errors import Refusal
from preceptor.core.tools import tool
from preceptor.worlds.authorization.case import (
    Case,
    Decision,
    Finding,
    Id,
    InformationRequest,
    LineDecision,
    Note,
    Worksheet,
)
from preceptor.worlds.authorization.rules import RESPONSE_HOURS
from preceptor.worlds.authorization.state import Arrival, Payer, authorization_number

REVIEWER = "nurse or physician"


def _in_review(payer: Payer, case_id: str) -> Case:
    case = payer.at_desk(case_id, "nurse_review", "physician_review", "appeal_review")
    if case.status == "submitted":
        raise Refusal("Screen the appeal first.")
    return case


@tool(role=REVIEWER, writes=True)
def record_criteria(
    payer: Payer,
    case_id: Id,
    policy_id: Id,
    version: PositiveInt,
    findings: Annotated[list[Finding], Field(min_length=1, max_length=200)],
) -> Json:
    """Record verdicts on a policy's criteria, with their evidence. A later finding on a criterion replaces an
    earlier one. Naming another policy or version starts the worksheet afresh."""
    case = _in_review(payer, case_id)
    criteria = payer.catalog.criteria.get(policy_id, {}).get(version)
    if criteria is None:
        raise Refusal(f"There is no version {version} of a policy '{policy_id}'.")
    passages = {passage for id in case.document_ids for passage in payer.documents[id].numbered()}
    for finding in findings:
        if finding.criterion not in criteria:
            raise Refusal(
                f"That version has no criterion '{finding.criterion}'. It has: {', '.join(criteria)}."
            )
        if finding.line and finding.line > len(case.lines):
            raise Refusal(f"The case has no line {finding.line}.")
        if unknown := [id for id in finding.evidence if id not in passages]:
            raise Refusal(f"'{unknown[0]}' is not a passage of this case. Cite passages, such as D1234.5.")
    if not case.worksheet or (case.worksheet.policy_id, case.worksheet.version) != (policy_id, version):
        case.worksheet = Worksheet(policy_id=policy_id, version=version)
    case.worksheet.findings += findings
    return payer.done(case, "criteria recorded")


@tool(role=REVIEWER, writes=True)
def request_information(
    payer: Payer,
    case_id: Id,
    criteria: Annotated[list[Id], Field(min_length=1, max_length=50)],
    message: Note,
) -> Json:
    """Pend the case and ask the provider for records on these criteria. It is sent at once, and a case can be
    pended only once."""
    case = _in_review(payer, case_id)
    payer.refuse_unknown_criteria(criteria)
    if case.appeal_of:
        raise Refusal("An appeal is decided on the records that came with it, and cannot be pended.")
    case.move("pended_action_required")
    assert case.triage
    period = timedelta(hours=RESPONSE_HOURS[case.triage.urgency])
    case.information_request = InformationRequest(criteria=criteria, message=message, due=payer.now + period)
    reply = Arrival(at=payer.now + period, case_id=case.id, ends_pend=True)
    for held in payer.held:
        if held.case_id == case.id and set(held.criteria) & set(criteria):
            reply.at = (payer.now + period * held.share_of_period).replace(second=0, microsecond=0)
            reply.documents = held.documents
    payer.arrivals.append(reply)
    return payer.done(case, "pended for information", response_due=case.information_request.due)


@tool(role="nurse", writes=True)
def refer_to_physician(payer: Payer, case_id: Id, note: Note) -> Json:
    """Pass a case from nurse review to physician review."""
    case = payer.at_desk(case_id, "nurse_review")
    case.stage, case.referral_note, case.decision = "physician_review", note, None
    return payer.done(case, "referred to a physician")


@tool(role=REVIEWER, writes=True)
def record_decision(
    payer: Payer, case_id: Id, lines: Annotated[list[LineDecision], Field(max_length=20)], rationale: Note
) -> Json:
    """Record the approved units of every line. Only a physician may approve fewer than were requested. It can
    be recorded again until it is finalized."""
    case = _in_review(payer, case_id)
    if sorted(decided.line for decided in lines) != list(range(1, len(case.lines) + 1)):
        raise Refusal(f"Decide each of the case's {len(case.lines)} lines once.")
    units = [decided.approved_units for decided in sorted(lines, key=lambda decided: decided.line)]
    requested = [line.units for line in case.lines]
    if any(given > asked for given, asked in zip(units, requested, strict=True)):
        raise Refusal("No more units can be approved than were requested.")
    if units != requested and payer.role == "nurse":
        raise Refusal("Only the physician role may deny or reduce a line. Use refer_to_physician.")
    case.decision = Decision(approved_units=units, rationale=rationale, by=str(payer.role))
    return payer.done(case, "decision recorded")


@tool(role=REVIEWER, writes=True)
def finalize_determination(payer: Payer, case_id: Id) -> Json:
    """Make the recorded decision final, and issue an authorization number if anything is approved. It cannot
    be undone."""
    case = _in_review(payer, case_id)
    if case.call and case.call.status == "open":
        raise Refusal("End the call first.")
    if not case.decision:
        raise Refusal("Record a decision first.")
    units = case.decision.approved_units
    in_full = units == [line.units for line in case.lines]
    case.move("approved" if in_full else "partially_approved" if any(units) else "denied")
    case.decision.authorization_number = authorization_number(case.id) if any(units) else None
    return payer.done(
        case, "determination finalized", authorization_number=case.decision.authorization_number
    )


TOOLS = (record_criteria, request_information, refer_to_physician, record_decision, finalize_determination)
