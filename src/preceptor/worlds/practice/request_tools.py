"""From a referral to a request: code it, fill the form, write the letter, attach, and decide what to do."""

from collections.abc import Iterator
from datetime import date
from typing import Annotated

from pydantic import Field, NonNegativeInt, PositiveInt

from preceptor.charts.documents import Document
from preceptor.core.data import Json
from preceptor.core.errors import Refusal
from preceptor.core.tools import tool
from preceptor.policy.conditions import Site
from preceptor.policy.facts import Word
from preceptor.policy.model import Plan
from preceptor.worlds.authorization.case import Call, Case, Id, Line, Note
from preceptor.worlds.authorization.rules import Urgency
from preceptor.worlds.practice import automatic
from preceptor.worlds.practice.lookup_tools import ROLE, patient_of
from preceptor.worlds.practice.papers import (
    as_passages,
    lines_not_asked_for,
    paperwork_for,
    refuse_loose_citations,
)
from preceptor.worlds.practice.referral import (
    DeclineReason,
    Filing,
    Form,
    Order,
    Referral,
    SetAside,
    Statement,
)
from preceptor.worlds.practice.state import Practice

Documents = Annotated[list[Id], Field(max_length=200)]
Statements = Annotated[list[Statement], Field(max_length=100)]
_Criteria = Annotated[list[Id], Field(max_length=50)]


def _unsent(practice: Practice, referral_id: str) -> Referral:
    return practice.referral(referral_id, "new", "held", "declined")


@tool(role=ROLE, writes=True)
def code_order(
    practice: Practice,
    referral_id: Id,
    patient_id: Id,
    provider_npi: Id,
    diagnosis_code: Id,
    site: Annotated[Site, Word],
    service_date: date,
    lines: Annotated[list[Line], Field(min_length=1, max_length=20)],
) -> Json:
    """Put what the clinician ordered into codes. Lines are numbered from 1 in the order given. Coding it
    again clears the form."""
    referral, payer = _unsent(practice, referral_id), practice.payer
    patient_of(practice, patient_id)
    if provider_npi not in payer.providers:
        raise Refusal(f"There is no clinician with the NPI '{provider_npi}'.")
    if unknown := [line.service_code for line in lines if line.service_code not in payer.catalog.services]:
        raise Refusal(f"There is no service '{unknown[0]}'.")
    referral.form = None
    referral.order = Order(
        patient_id=patient_id,
        provider_npi=provider_npi,
        diagnosis_code=diagnosis_code,
        site=site,
        service_date=service_date,
        lines=lines,
    )
    return practice.done(referral)


@tool(role=ROLE, writes=True)
def fill_form(
    practice: Practice,
    referral_id: Id,
    member_id: Id,
    plan: Annotated[Plan, Word],
    priority: Annotated[Urgency, Word],
    policy_id: Id,
    policy_version: PositiveInt,
    units: Annotated[
        list[Annotated[NonNegativeInt, Field(le=1_000_000)]],
        Field(max_length=20, description="To ask for on each of the order's lines. 0 leaves the line out"),
    ],
) -> Json:
    """Fill in the plan's request form. The rest of it comes from the coded order."""
    referral = _unsent(practice, referral_id)
    if not referral.order:
        raise Refusal("Code the order first.")
    if member_id not in practice.payer.members:
        raise Refusal(f"There is no member '{member_id}'.")
    if policy_version not in practice.payer.catalog.criteria.get(policy_id, {}):
        raise Refusal(f"There is no version {policy_version} of a policy '{policy_id}'.")
    if len(units) != len(referral.order.lines) or not any(units):
        raise Refusal(
            f"Give units for each of the order's {len(referral.order.lines)} lines, and not 0 for all."
        )
    referral.form = Form(
        member_id=member_id,
        plan=plan,
        priority=priority,
        policy_id=policy_id,
        policy_version=policy_version,
        units=units,
    )
    return practice.done(referral)


@tool(role=ROLE, writes=True)
def write_necessity_letter(practice: Practice, referral_id: Id, statements: Statements) -> Json:
    """Write the letter of medical necessity, in place of any earlier draft. Each statement says that one
    criterion is met."""
    referral = _unsent(practice, referral_id)
    practice.payer.refuse_unknown_criteria(statement.criterion for statement in statements)
    refuse_loose_citations(statements, _cited_pages(practice, statements))
    referral.letter = statements
    return practice.done(referral, letter=as_passages(statements))


def _cited_pages(practice: Practice, statements: list[Statement]) -> list[Document]:
    ids = (passage.partition(".")[0] for statement in statements for passage in statement.evidence)
    return practice.pages([id for id in ids if id in practice.documents])


@tool(role=ROLE, writes=True)
def set_attachments(practice: Practice, referral_id: Id, document_ids: Documents) -> Json:
    """Choose the documents that go with the request, in place of any chosen before."""
    referral = _unsent(practice, referral_id)
    referral.attachments = [page.id for page in practice.pages(document_ids)]
    return practice.done(referral)


def _gaps(practice: Practice, referral: Referral) -> Iterator[str]:
    parts = {"the coded order": referral.order, "the form": referral.form, "the letter": referral.letter}
    yield from (f"It lacks {name}." for name, part in parts.items() if part is None)
    yield from lines_not_asked_for(referral, referral.letter or [])
    cited = (page.id for page in _cited_pages(practice, referral.letter or []))
    yield from (
        f"The letter cites {id}, which is not attached." for id in cited if id not in referral.attachments
    )


@tool(role=ROLE, writes=False)
def check_packet(practice: Practice, referral_id: Id) -> Json:
    """List what would be sent, and any part that is missing. It does not judge the content."""
    referral = practice.referral(referral_id)
    practice.looked()
    attached = [f"{page.id} {page.title}, {page.date}" for page in practice.pages(referral.attachments)]
    return {"attached": attached, "problems": list(_gaps(practice, referral))}


@tool(role=ROLE, writes=True)
def submit_request(practice: Practice, referral_id: Id) -> Json:
    """Send the form, the signed order, the letter and the attachments to the plan. It cannot be undone."""
    referral, payer = _unsent(practice, referral_id), practice.payer
    if referral.id not in practice.backstage:
        raise Refusal(f"Referral {referral.id} is still waiting for the clinician's signature.")
    if gaps := list(_gaps(practice, referral)):
        raise Refusal(" ".join(gaps))
    intake, form, backstage = referral.intake, referral.form, practice.backstage[referral.id]
    assert intake and form and referral.letter is not None
    case = Case(id=referral.id.replace("REF-", "PA-"), channel="portal", queued_at=payer.now, intake=intake)
    case.call = Call() if practice.has_live_payer else None
    papers, paperwork = (
        (practice.new_paper_id(referral) for _ in range(3)),
        paperwork_for(practice, referral, intake),
    )
    own = [
        paperwork.request(next(papers), case.channel, marked_urgent=form.priority == "expedited"),
        paperwork.order(next(papers), backstage.order_remark),
        paperwork.letter(next(papers), as_passages(referral.letter)),
    ]
    dossier = backstage.dossier
    claims = [id.partition(".")[0] for id in dossier.claims] if form.member_id == dossier.member_id else []
    payer.cases[case.id] = case
    payer.file(case, [*own, *practice.pages([*referral.attachments, *claims])])
    referral.set_aside, referral.case_ids = None, [case.id]
    referral.filings.append(
        Filing(
            kind="request",
            at=payer.now,
            case_id=case.id,
            documents=referral.attachments,
            statements=referral.letter,
        )
    )
    automatic.expect_answer(practice, referral)
    return practice.done(referral, case_id=case.id)


def _set_aside(practice: Practice, referral_id: str, aside: SetAside) -> Json:
    referral = _unsent(practice, referral_id)
    if not referral.order:
        raise Refusal("Code the order first.")
    practice.payer.refuse_unknown_criteria(aside.criteria)
    referral.set_aside = aside
    return practice.done(referral)


@tool(role=ROLE, writes=True)
def hold_referral(practice: Practice, referral_id: Id, criteria: _Criteria, note_to_clinician: Note) -> Json:
    """Send nothing yet, and ask the clinician for evidence on these criteria."""
    return _set_aside(
        practice, referral_id, SetAside(action="hold", criteria=criteria, note=note_to_clinician)
    )


@tool(role=ROLE, writes=True)
def decline_referral(
    practice: Practice,
    referral_id: Id,
    reason: Annotated[DeclineReason, Word],
    note_to_clinician: Note,
    criteria: Annotated[tuple[Id, ...], Field(max_length=50)] = (),
) -> Json:
    """Send no request, and tell the clinician why. With criteria_not_met, name the criteria."""
    aside = SetAside(action="decline", reason=reason, criteria=list(criteria), note=note_to_clinician)
    return _set_aside(practice, referral_id, aside)


TOOLS = (
    code_order,
    fill_form,
    write_necessity_letter,
    set_attachments,
    check_packet,
    submit_request,
    hold_referral,
    decline_referral,
)
