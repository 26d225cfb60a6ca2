"""The portal's tools for seeing a doctor."""

import re
from collections.abc import Callable
from datetime import date, time, timedelta
from typing import Annotated

from pydantic import Field

from preceptor.core.data import Json
from preceptor.core.errors import Refusal
from preceptor.core.tools import BlankIsAbsent, tool
from preceptor.files.schema import AnyWay
from preceptor.worlds.clinic.portal_state import PATIENT, PRIMARY_CARE, SPECIALTIES, Portal, Visit
from preceptor.worlds.clinic.state import Clinician, Mode, Slot

ROLE = "portal"
Text = Annotated[str, Field(min_length=1)]
OptionalText = Annotated[Text | None, BlankIsAbsent]
PARTS_OF_DAY = {"morning": range(6, 12), "afternoon": range(12, 17), "evening": range(17, 21)}

_DAYS_A_SEARCH = 3
_Day = Annotated[date, Field(description="YYYY-MM-DD")]
_Time = Annotated[OptionalText, Field(description="morning, afternoon, evening or HH:MM")]


@tool(role=ROLE, writes=False)
def list_doctors(portal: Portal, specialty: OptionalText = None) -> Json:
    """The clinic's doctors, or those of one specialty, with their offices."""
    doctors = _of_specialty(portal, specialty)
    return {
        "doctors": [
            d.model_dump(include={"name", "specialty", "office"}) | {"credentials": "MD"} for d in doctors
        ]
    }


@tool(role=ROLE, writes=False)
def get_available_appointments(
    portal: Portal,
    start_date: _Day,
    end_date: _Day,
    specialty: OptionalText = None,
    preferred_time: _Time = None,
) -> Json:
    """Open half-hour slots. One search reaches at most three days past start_date. The schedule is open for
    two weeks ahead, on weekdays."""
    if end_date < start_date:
        raise Refusal("end_date is before start_date.")
    last = (
        end_date if (end_date - start_date).days <= _DAYS_A_SEARCH else start_date + timedelta(_DAYS_A_SEARCH)
    )
    slots = _open(portal, _of_specialty(portal, specialty), _time_rule(preferred_time))
    who = {id: f"{doctor.name}, {doctor.specialty}" for id, doctor in portal.clinicians.items()}
    return {
        "searched": f"{start_date} to {last}",
        "slots": [
            f"{s.start:%a %Y-%m-%d %H:%M} {s.mode} {who[s.clinician_id]}"
            for s in slots
            if start_date <= s.start.date() <= last
        ],
    }


@tool(role=ROLE, writes=True)
def schedule_appointment(
    portal: Portal,
    appointment_type: Annotated[Mode, AnyWay],
    preferred_date: Annotated[_Day | None, BlankIsAbsent] = None,
    preferred_time: _Time = None,
    provider_name: OptionalText = None,
    reason: OptionalText = None,
) -> Json:
    """Book the earliest open slot that fits everything given. provider_name is a doctor's name or PCP;
    without it, any primary care doctor is taken."""
    doctors = [portal.doctor(provider_name)] if provider_name else _of_specialty(portal, PRIMARY_CARE)
    busy = {visit.start for visit in portal.standing().visits}
    fitting = [
        slot
        for slot in _open(portal, doctors, _time_rule(preferred_time))
        if slot.mode == appointment_type and preferred_date in (None, slot.start.date())
    ]
    if not (free := [slot for slot in fitting if slot.start not in busy]):
        why = "The patient has another appointment at that time" if fitting else "No open slot fits"
        raise Refusal(f"{why}. Nothing was booked.")
    return {"booked": _shown(portal, portal.book(free[0].id, reason or ""))}


@tool(role=ROLE, writes=True)
def cancel_appointment(
    portal: Portal, appointment_id: Text, reason_for_cancellation: OptionalText = None
) -> Json:
    """Cancel one of the patient's appointments. Its slot becomes open."""
    if not (appointment := portal.appointments.pop(appointment_id.lower(), None)):
        raise Refusal(f"There is no appointment with the id '{appointment_id}'.")
    return {"cancelled": _shown(portal, portal.visit(appointment))}


@tool(role=ROLE, writes=False)
def list_appointments(portal: Portal, status: OptionalText = None) -> Json:
    """The patient's upcoming appointments. status is accepted and has no effect."""
    return {
        "appointments": [_shown(portal, portal.visit(booked)) for booked in portal.appointments_of(PATIENT)]
    }


@tool(role=ROLE, writes=True)
def join_virtual_call_queue(portal: Portal, doctor_name: Text, reason: Text) -> Json:
    """Put the patient in line for a video call today with a doctor, by name or as PCP."""
    doctor = portal.doctor(doctor_name)
    portal.queued.append(doctor.name)
    return {"in_line_for": doctor.name, "wait": "10 to 15 minutes"}


def _of_specialty(portal: Portal, specialty: str | None) -> list[Clinician]:
    def squeezed(text: str) -> str:
        return re.sub("[^a-z]", "", text.lower())

    doctors = [d for d in portal.clinicians.values() if squeezed(specialty or "") in squeezed(d.specialty)]
    if not doctors:
        raise Refusal(f"The clinic has no '{specialty}'. Its specialties are: {', '.join(SPECIALTIES)}.")
    return doctors


def _open(portal: Portal, doctors: list[Clinician], suits: Callable[[time], bool]) -> list[Slot]:
    slots = (slot for doctor in doctors for slot in portal.open_slots(doctor.id) if suits(slot.start.time()))
    return sorted(slots, key=lambda slot: slot.start)


def _time_rule(text: str | None) -> Callable[[time], bool]:
    wanted = (text or "any").lower()
    if wanted == "any" or wanted in PARTS_OF_DAY:
        return lambda at: at.hour in PARTS_OF_DAY.get(wanted, range(24))
    if not (clock := re.fullmatch(r"(\d{1,2}):(\d\d)(?::00)? ?(?:([ap])\.?m\.?)?", wanted, re.ASCII)):
        raise Refusal("preferred_time must be morning, afternoon, evening or HH:MM.")
    hour = int(clock[1]) % 12 + 12 * (clock[3] == "p") if clock[3] else int(clock[1])
    return lambda at: (at.hour, at.minute) == (hour, int(clock[2]))


def _shown(portal: Portal, visit: Visit) -> Json:
    return {
        "appointment_id": visit.id,
        "start": f"{visit.start:%A %Y-%m-%d %H:%M}",
        "appointment_type": visit.mode,
        **visit.model_dump(include={"doctor", "specialty", "reason"}),
        "office": portal.clinicians[portal.slots[visit.slot_id].clinician_id].office,
    }


TOOLS = (
    list_doctors,
    get_available_appointments,
    schedule_appointment,
    cancel_appointment,
    list_appointments,
    join_virtual_call_queue,
)
