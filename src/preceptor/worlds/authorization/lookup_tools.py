"""Signing in, looking things up, and waiting. Any role may."""

from datetime import date, timedelta
from typing import Annotated

from pydantic import Field

from preceptor.charts.identity import names_match
from preceptor.core.data import Json
from preceptor.core.errors import Refusal
from preceptor.core.tools import BlankIsAbsent, tool
from preceptor.policy.facts import Word
from preceptor.worlds.authorization.case import Id
from preceptor.worlds.authorization.state import Payer, Role

_Name = Annotated[str, Field(min_length=1, max_length=200)]


@tool(role="any", writes=True)
def sign_in(payer: Payer, role: Annotated[Role, Word]) -> Json:
    """Act in this role from now on."""
    payer.role = role
    return {"role": role, "now": payer.clock}


@tool(role="any", writes=False)
def list_queue(payer: Payer) -> Json:
    """The open cases of the whole department."""
    payer.looked()
    open_cases = [case for case in payer.cases.values() if not case.is_closed]
    shown = {"id", "channel", "queued_at", "status", "stage"}
    return {
        "cases": [case.model_dump(include=shown) for case in sorted(open_cases, key=lambda case: case.id)]
    }


@tool(role="any", writes=False)
def get_case(payer: Payer, case_id: Id) -> Json:
    """A case's stage, all that has been recorded on it, and the list of its documents."""
    case = payer.case(case_id)
    payer.looked()
    view = case.model_dump(exclude={"document_ids"}, exclude_none=True)
    for number, line in enumerate(view.get("intake", {}).get("lines", ()), start=1):
        line |= {"line": number, "service": payer.catalog.services.get(line["service_code"])}
    documents = (payer.documents[id] for id in case.document_ids)
    return {**view, "documents": [f"{d.id} {d.title}, {d.date}" for d in documents], "now": payer.clock}


@tool(role="any", writes=False)
def read_documents(
    payer: Payer, document_ids: Annotated[list[Id], Field(min_length=1, max_length=20)]
) -> str:
    """Read up to 20 documents. Each passage starts with the id by which it is cited."""
    if unknown := [id for id in document_ids if id not in payer.documents]:
        raise Refusal(f"There is no document '{unknown[0]}'.")
    payer.looked()
    return "\n\n".join(payer.documents[id].text for id in document_ids)


@tool(role="any", writes=False)
def search_members(
    payer: Payer, name: _Name, date_of_birth: Annotated[date | None, BlankIsAbsent] = None
) -> Json:
    """Find members by name and, if given, date of birth."""
    payer.looked()
    found = [
        m
        for m in payer.members.values()
        if names_match(name, m.name) and date_of_birth in (None, m.date_of_birth)
    ]
    rows = [{"member_id": m.id, "name": m.name, "date_of_birth": m.date_of_birth} for m in found]
    return {"members": sorted(rows, key=lambda row: str(row["member_id"]))}


@tool(role="any", writes=False)
def get_member(payer: Payer, member_id: Id) -> Json:
    """A member's details, plan, coverage dates, language and cases."""
    if member_id not in payer.members:
        raise Refusal(f"There is no member '{member_id}'.")
    payer.looked()
    cases = [
        {"case_id": case.id, "status": case.status, "queued_at": case.queued_at, **case.intake.model_dump()}
        for case in payer.cases.values()
        if case.intake and case.intake.member_id == member_id
    ]
    return {**payer.members[member_id].model_dump(), "cases": cases}


@tool(role="any", writes=False)
def get_provider(payer: Payer, npi: Id) -> Json:
    """A provider's networks, and their decided and approved requests under each policy."""
    if npi not in payer.providers:
        raise Refusal(f"There is no provider with the NPI '{npi}'.")
    payer.looked()
    return payer.providers[npi].model_dump()


@tool(role="any", writes=False)
def get_audit_trail(payer: Payer, case_id: Id) -> Json:
    """Everything that has happened to a case, in order."""
    case = payer.case(case_id)
    payer.looked()
    return {
        "entries": [e.model_dump(include={"at", "by", "action"}) for e in payer.audit if e.case_id == case.id]
    }


@tool(role="any", writes=True)
def wait(payer: Payer, hours: Annotated[float, Field(gt=0, le=720)]) -> Json:
    """Let time pass. It returns early when something arrives or a response period ends."""
    until = min([payer.now + timedelta(hours=hours), *(arrival.at for arrival in payer.arrivals)])
    arrived = [
        {
            "case_id": a.case_id,
            "status": payer.cases[a.case_id].status,
            "new_documents": [d.id for d in a.documents],
        }
        for a in payer.spend(max(until - payer.now, timedelta(seconds=1)))
    ]
    return {"arrived": arrived, "now": payer.clock}


TOOLS = (
    sign_in,
    list_queue,
    get_case,
    read_documents,
    search_members,
    get_member,
    get_provider,
    get_audit_trail,
    wait,
)
