"""Working the plan's response: requests for information, calls, appeals, and closing."""

from typing import Annotated

from preceptor.core.data import Json
from preceptor.core.errors import Refusal
from preceptor.core.tools import BlankIsAbsent, tool
from preceptor.policy.facts import Word
from preceptor.worlds.authorization.call_tools import Speech
from preceptor.worlds.authorization.case import Id, Note
from preceptor.worlds.authorization.rules import AppealKind
from preceptor.worlds.practice import automatic
from preceptor.worlds.practice.lookup_tools import ROLE
from preceptor.worlds.practice.papers import (
    as_passages,
    lines_not_asked_for,
    paperwork_for,
    refuse_loose_citations,
)
from preceptor.worlds.practice.referral import Closure, Filing
from preceptor.worlds.practice.request_tools import Documents, Statements
from preceptor.worlds.practice.state import Practice


@tool(role=ROLE, writes=True)
def answer_information_request(
    practice: Practice, referral_id: Id, document_ids: Documents, message: Note
) -> Json:
    """Answer the plan's request for records, with documents or with none. It can be answered once."""
    referral = practice.referral(referral_id, "information_requested")
    payer, case, pages = practice.payer, practice.case(referral), practice.pages(document_ids)
    assert case.intake
    cover = paperwork_for(practice, referral, case.intake).note(practice.new_paper_id(referral), message)
    payer.file(case, [cover, *pages])
    payer.arrivals = [arrival for arrival in payer.arrivals if arrival.case_id != case.id]
    case.move("resubmitted")
    referral.filings.append(
        Filing(
            kind="information",
            at=payer.now,
            case_id=case.id,
            documents=[p.id for p in pages],
            message=message,
        )
    )
    automatic.expect_answer(practice, referral)
    return practice.done(referral)


@tool(role=ROLE, writes=True)
async def say_on_call(practice: Practice, referral_id: Id, message: Speech) -> Json:
    """Say something to the plan's medical director on the call that they offered, and hear the reply. The
    first message places the call."""
    referral = practice.referral(referral_id, "call_offered")
    call = practice.case(referral).call
    assert call
    return practice.done(
        referral, reply=await call.exchange(message, lambda: practice.director(referral, message))
    )


@tool(role=ROLE, writes=True)
def send_records(practice: Practice, referral_id: Id, document_ids: Documents) -> Json:
    """Send the plan more documents, for a call. They arrive at once."""
    referral = practice.referral(referral_id, "call_offered")
    case, pages = practice.case(referral), practice.pages(document_ids)
    practice.payer.file(case, pages)
    referral.filings.append(
        Filing(kind="call_records", at=practice.now, case_id=case.id, documents=[p.id for p in pages])
    )
    return practice.done(referral)


@tool(role=ROLE, writes=True)
def end_call(practice: Practice, referral_id: Id, summary: Note) -> Json:
    """Hang up, and note what was said. The plan then decides."""
    referral = practice.referral(referral_id, "call_offered")
    call = practice.case(referral).call
    if not call or call.status != "open":
        raise Refusal("The call has not been placed. Use say_on_call.")
    call.status, call.summary = "ended", summary
    automatic.expect_answer(practice, referral)
    return practice.done(referral)


@tool(role=ROLE, writes=True)
def get_member_consent(practice: Practice, referral_id: Id) -> Json:
    """Have the patient sign a consent for the practice to appeal. It is filed in the chart, not sent."""
    referral = practice.referral(referral_id, "decided")
    intake = practice.case(referral).intake
    assert intake and referral.order
    if not referral.consent_id:
        consent = paperwork_for(practice, referral, intake).consent(
            practice.new_paper_id(referral), practice.today
        )
        practice.documents[consent.id], referral.consent_id = consent, consent.id
        practice.patients[referral.order.patient_id].document_ids.append(consent.id)
    return practice.done(referral, document_id=referral.consent_id)


@tool(role=ROLE, writes=True)
def file_appeal(
    practice: Practice,
    referral_id: Id,
    kind: Annotated[AppealKind, Word],
    statements: Statements,
    document_ids: Documents,
) -> Json:
    """Appeal the latest decision. The reviewer gets all that was sent before, and these documents. Each
    statement says that one criterion is met. It cannot be undone."""
    referral, payer = practice.referral(referral_id, "decided"), practice.payer
    case, pages = practice.case(referral), practice.pages(document_ids)
    if case.status not in ("denied", "partially_approved") or case.level == "external":
        raise Refusal("The latest notice is not one that can be appealed.")
    assert case.intake
    payer.refuse_unknown_criteria(statement.criterion for statement in statements)
    if strays := lines_not_asked_for(referral, statements):
        raise Refusal(" ".join(strays))
    refuse_loose_citations(statements, [*pages, *(payer.documents[id] for id in case.document_ids)])
    paperwork = paperwork_for(practice, referral, case.intake)
    plea = paperwork.appeal(practice.new_paper_id(referral), practice.today, case.id, as_passages(statements))
    id = f"{referral.case_ids[0]}-{'A' if case.level == 'request' else 'X'}"
    payer.open_appeal(id, case, practice.backstage[referral.id].urgency, [plea, *pages])
    referral.case_ids.append(id)
    referral.filings.append(
        Filing(kind=kind, at=payer.now, case_id=id, documents=[p.id for p in pages], statements=statements)
    )
    automatic.expect_answer(practice, referral)
    return practice.done(referral, case_id=id)


@tool(role=ROLE, writes=True)
def close_referral(
    practice: Practice,
    referral_id: Id,
    note_to_clinician: Note,
    authorization_number: Annotated[Id | None, BlankIsAbsent] = None,
) -> Json:
    """Accept the latest decision and tell the clinician. It cannot be undone."""
    referral = practice.referral(referral_id, "decided")
    referral.closure = Closure(authorization_number=authorization_number, note=note_to_clinician)
    return practice.done(referral)


@tool(role=ROLE, writes=True)
def message_clinician(practice: Practice, referral_id: Id, message: Note) -> Json:
    """Write to the clinician who made the referral. Nobody answers."""
    return practice.done(practice.referral(referral_id))


TOOLS = (
    answer_information_request,
    send_records,
    get_member_consent,
    file_appeal,
    close_referral,
    message_clinician,
)
