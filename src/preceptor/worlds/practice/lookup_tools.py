"""Looking things up at the practice and at the plan, and waiting."""

from datetime import date, timedelta
from typing import Annotated

from pydantic import Field

from preceptor.charts.identity import names_match
from preceptor.core.data import Json
from preceptor.core.errors import Refusal
from preceptor.core.tools import BlankIsAbsent, tool
from preceptor.worlds.authorization.case import LETTER_KINDS, Case, Id
from preceptor.worlds.authorization.letter_tools import letter_text
from preceptor.worlds.practice import automatic
from preceptor.worlds.practice.referral import Referral, notice_on
from preceptor.worlds.practice.state import Patient, Practice

ROLE = "provider"

_Name = Annotated[str, Field(min_length=1, max_length=200)]
_MOST_HITS = 60


@tool(role=ROLE, writes=False)
def list_referrals(practice: Practice) -> Json:
    """The desk's referrals, oldest first."""
    practice.looked()
    referrals = sorted(practice.referrals.values(), key=lambda referral: (referral.received_at, referral.id))
    return {
        "referrals": [
            {"id": r.id, "received_at": r.received_at, "status": practice.status(r)} for r in referrals
        ]
    }


@tool(role=ROLE, writes=False)
def get_referral(practice: Practice, referral_id: Id) -> Json:
    """The clinician's words, all that the desk has recorded and sent, and all that the plan has sent back."""
    referral = practice.referral(referral_id)
    practice.looked()
    view = referral.model_dump(
        exclude={"document_id", "case_ids", "vouched_for", "changes"}, exclude_none=True
    )
    for number, line in enumerate(view.get("order", {}).get("lines", ()), start=1):
        line["line"] = number
    status, cases = practice.status(referral), (practice.payer.cases[id] for id in referral.case_ids)
    call_by = (
        {"call_by": practice.agenda[referral.id]}
        if status == "call_offered" and referral.id in practice.agenda
        else {}
    )
    return {
        "status": status,
        "referral": practice.documents[referral.document_id].text,
        **view,
        "at_the_plan": [_as_the_provider_sees_it(practice, referral, case) for case in cases],
        **call_by,
        "now": practice.payer.clock,
    }


def _as_the_provider_sees_it(practice: Practice, referral: Referral, case: Case) -> Json:
    view: Json = {"case_id": case.id, "level": case.level, "received_at": case.queued_at}
    if case.information_request:
        view["information_request"] = case.information_request
    if notice := notice_on(case):
        view["notice"] = notice.model_dump(
            include={"kind", "sent_at", "authorization_number", "unmet_criteria"}
        )
        view["notice"]["text"] = letter_text(case, notice, practice.payer.catalog)
        view["notice"]["approved_units"] = referral.granted(case) if case.decision else None
    return view


@tool(role=ROLE, writes=False)
def search_patients(
    practice: Practice, name: _Name, date_of_birth: Annotated[date | None, BlankIsAbsent] = None
) -> Json:
    """Find the practice's patients by name and, if given, date of birth."""
    practice.looked()
    found = (
        p
        for p in practice.patients.values()
        if names_match(name, p.name) and date_of_birth in (None, p.date_of_birth)
    )
    rows = [
        {"patient_id": p.id, "name": p.name, "date_of_birth": p.date_of_birth, "sex": p.sex} for p in found
    ]
    return {"patients": sorted(rows, key=lambda row: str(row["patient_id"]))}


def patient_of(practice: Practice, patient_id: str) -> Patient:
    if patient_id not in practice.patients:
        raise Refusal(f"There is no patient '{patient_id}'.")
    return practice.patients[patient_id]


@tool(role=ROLE, writes=False)
def get_patient(practice: Practice, patient_id: Id) -> Json:
    """A patient's details, the insurance that they last gave us, and the list of their chart's documents."""
    patient = patient_of(practice, patient_id)
    practice.looked()
    documents = [f"{d.id} {d.title}, {d.date}" for d in practice.pages(patient.document_ids)]
    return {**patient.model_dump(exclude={"document_ids"}), "documents": documents}


@tool(role=ROLE, writes=False)
def read_documents(
    practice: Practice, document_ids: Annotated[list[Id], Field(min_length=1, max_length=20)]
) -> str:
    """Read up to 20 documents. Each passage starts with the id by which it is cited."""
    pages = practice.pages(document_ids)
    practice.looked()
    return "\n\n".join(page.text for page in pages)


@tool(role=ROLE, writes=False)
def search_chart(practice: Practice, patient_id: Id, words: _Name) -> Json:
    """The passages of a chart that hold all of these words. It shows nothing of whose page each is on, or who
    signed it."""
    pages = practice.pages(patient_of(practice, patient_id).document_ids)
    practice.looked()
    hits = [
        f"[{id}] {text[:300]}"
        for page in pages
        for id, text in page.numbered().items()
        if names_match(words, text)
    ]
    return {"passages": hits[:_MOST_HITS], "more": max(0, len(hits) - _MOST_HITS)}


@tool(role=ROLE, writes=False)
def find_clinicians(practice: Practice, name: _Name) -> Json:
    """Find ordering clinicians by name."""
    practice.looked()
    found = (provider for provider in practice.payer.providers.values() if names_match(name, provider.name))
    return {"clinicians": [provider.model_dump(include={"npi", "name", "specialty"}) for provider in found]}


@tool(role=ROLE, writes=False)
def verify_coverage(practice: Practice, patient_id: Id) -> Json:
    """Ask the plan for a patient's member id, plan and dates of coverage as they stand, and for the requests
    that it already holds for them."""
    patient, payer = patient_of(practice, patient_id), practice.payer
    practice.looked()
    member = next(
        m
        for m in payer.members.values()
        if (m.name, m.date_of_birth) == (patient.name, patient.date_of_birth)
    )
    requests = [
        {
            "case_id": case.id,
            "status": case.status if case.status in LETTER_KINDS else "open",
            **case.intake.model_dump(exclude={"member_id"}),
        }
        for case in payer.cases.values()
        if case.intake and case.intake.member_id == member.id and case.level == "request"
    ]
    return {
        "member_id": member.id,
        **member.model_dump(include={"plan", "coverage_start", "coverage_end"}),
        "requests": requests,
    }


@tool(role=ROLE, writes=False)
def check_requirement(practice: Practice, member_id: Id, service_code: Id) -> Json:
    """Ask the plan whether this member's benefits call for prior authorization of a service."""
    if member_id not in practice.payer.members:
        raise Refusal(f"There is no member '{member_id}'.")
    if service_code not in practice.payer.catalog.services:
        raise Refusal(f"There is no service '{service_code}'.")
    practice.looked()
    return {"authorization_required": (member_id, service_code) not in practice.waivers}


@tool(role=ROLE, writes=True)
def wait(practice: Practice, hours: Annotated[float, Field(gt=0, le=720)]) -> Json:
    """Let time pass. It returns early when the plan acts or records come in."""
    coming = [*practice.agenda.values(), *(records.at for records in practice.late)]
    practice.payer.now = max(practice.now, min([practice.now + timedelta(hours=hours), *coming]))
    news: list[Json] = []
    for records in [records for records in practice.late if records.at <= practice.now]:
        practice.late.remove(records)
        practice.documents |= {page.id: page for page in records.documents}
        practice.patients[records.patient_id].document_ids += [page.id for page in records.documents]
        news.append(
            {"patient_id": records.patient_id, "new_documents": [page.id for page in records.documents]}
        )
    for referral in [practice.referrals[id] for id, at in practice.agenda.items() if at <= practice.now]:
        automatic.act(practice, referral)
        news.append({"referral_id": referral.id, "status": practice.status(referral)})
    return {"news": news, "now": practice.payer.clock}


TOOLS = (
    list_referrals,
    get_referral,
    search_patients,
    get_patient,
    read_documents,
    search_chart,
    find_clinicians,
    verify_coverage,
    check_requirement,
)
