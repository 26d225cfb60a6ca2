"""Intake and triage."""

from datetime import date, datetime
from typing import Annotated

from pydantic import Field

from preceptor.core.data import Json
from preceptor.core.errors import Refusal
from preceptor.core.tools import BlankIsAbsent, tool
from preceptor.policy.conditions import Site
from preceptor.policy.facts import Word
from preceptor.worlds.authorization.case import Decision, Id, Intake, Line, Route, Screening, Triage
from preceptor.worlds.authorization.rules import Urgency
from preceptor.worlds.authorization.state import Payer, authorization_number


@tool(role="intake_coordinator", writes=True)
def save_intake(
    payer: Payer,
    case_id: Id,
    member_id: Id,
    provider_npi: Id,
    diagnosis_code: Id,
    site: Annotated[Site, Word],
    service_date: date,
    lines: Annotated[list[Line], Field(min_length=1, max_length=20)],
) -> Json:
    """Key a request in. Lines are numbered from 1 in the order given. It can be saved again until intake is
    completed."""
    case = payer.at_desk(case_id, "intake")
    unknown = [
        *[f"member '{member_id}'"] * (member_id not in payer.members),
        *[f"provider '{provider_npi}'"] * (provider_npi not in payer.providers),
        *(
            f"service '{line.service_code}'"
            for line in lines
            if line.service_code not in payer.catalog.services
        ),
    ]
    if unknown:
        raise Refusal(f"There is no {unknown[0]}.")
    case.intake = Intake(
        member_id=member_id,
        provider_npi=provider_npi,
        diagnosis_code=diagnosis_code,
        site=site,
        service_date=service_date,
        lines=lines,
    )
    return payer.done(case, "intake saved")


@tool(role="intake_coordinator", writes=True)
def complete_intake(
    payer: Payer,
    case_id: Id,
    eligible: bool,
    in_network: bool,
    duplicate_of: Annotated[Id | None, BlankIsAbsent] = None,
) -> Json:
    """Record the screening and pass the case to triage. If the member is not eligible or the case is a
    duplicate, it is dismissed instead. Neither can be undone."""
    case = payer.at_desk(case_id, "intake")
    if not case.intake:
        raise Refusal("Save the intake first.")
    if duplicate_of and payer.case(duplicate_of) is case:
        raise Refusal("A case cannot be a duplicate of itself.")
    case.screening = Screening(eligible=eligible, in_network=in_network, duplicate_of=duplicate_of)
    case.stage = "triage"
    case.move("under_review" if eligible and not duplicate_of else "dismissed")
    return payer.done(case, "intake completed")


@tool(role="nurse", writes=True)
def save_triage(
    payer: Payer,
    case_id: Id,
    urgency: Annotated[Urgency, Word],
    deadline: Annotated[datetime, Field(description="YYYY-MM-DDTHH:MM")],
    route: Annotated[Route, Word],
) -> Json:
    """Set the urgency and the deadline, and route the case. The gold_card route approves it in full at once.
    It cannot be undone."""
    case = payer.at_desk(case_id, "triage")
    # The plan keeps one clock, so a zone that a model adds out of habit means nothing.
    case.triage = Triage(urgency=urgency, deadline=deadline.replace(tzinfo=None), route=route)
    if route != "gold_card":
        case.stage = route
        return payer.done(case, f"routed to {route}")
    number, units = authorization_number(case.id), [line.units for line in case.lines]
    case.decision = Decision(
        approved_units=units, rationale="Gold card.", by="nurse", authorization_number=number
    )
    case.move("approved")
    return payer.done(case, "approved by gold card", authorization_number=number)


TOOLS = (save_intake, complete_intake, save_triage)
