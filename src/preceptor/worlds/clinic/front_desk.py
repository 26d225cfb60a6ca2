"""The front desk's tools."""

from datetime import date, timedelta
from typing import Annotated

from pydantic import Field

from preceptor.charts.identity import names_match
from preceptor.core.data import Json
from preceptor.core.errors import Refusal
from preceptor.core.tools import BlankIsAbsent, tool
from preceptor.files.schema import AnyCase
from preceptor.worlds.clinic.contact import standard
from preceptor.worlds.clinic.state import Appointment, Clinic, Handoff, Patient, Slot, Urgency

ROLE = "front_desk"

_VISIT = timedelta(minutes=30)
_Text = Annotated[str, Field(min_length=1, max_length=200)]
_OptionalText = Annotated[_Text | None, BlankIsAbsent]
_OptionalDate = Annotated[date | None, BlankIsAbsent, Field(description="YYYY-MM-DD")]


@tool(role=ROLE, writes=False)
def lookup_appointment(clinic: Clinic, patient_name: _Text, date_of_birth: _OptionalDate = None) -> Json:
    """Find patients by name and, if given, date of birth. Each match comes with its patient id, contact
    details, authorized contacts and upcoming appointments, and with the open slots of each appointment's
    clinician."""
    matches = [
        patient
        for patient in clinic.patients.values()
        if names_match(patient_name, patient.name) and date_of_birth in (None, patient.date_of_birth)
    ]
    return {"patients": [_patient_view(clinic, patient) for patient in sorted(matches, key=lambda p: p.id)]}


@tool(role=ROLE, writes=True)
def reschedule_appointment(clinic: Clinic, appointment_id: _Text, slot_id: _Text) -> Json:
    """Move an appointment to an open slot of the same clinician. Its old slot becomes open."""
    appointment = clinic.appointments.get(appointment_id)
    if appointment is None:
        raise Refusal(f"There is no appointment with the id '{appointment_id}'.")
    slot = clinic.slots.get(slot_id)
    if slot not in clinic.open_slots(clinic.slots[appointment.slot_id].clinician_id) or slot is None:
        raise Refusal(f"'{slot_id}' is not an open slot of this appointment's clinician.")
    for other in clinic.appointments_of(appointment.patient_id):
        if other is not appointment and abs(clinic.slots[other.slot_id].start - slot.start) < _VISIT:
            raise Refusal("The patient has another appointment at that time.")
    appointment.slot_id = slot.id
    clinic.note(appointment.patient_id, f"appointment {appointment.id}", slot_time(slot))
    return {"appointment_id": appointment.id, "start": slot_time(slot)}


@tool(role=ROLE, writes=True)
def verify_coverage(clinic: Clinic, patient_id: _Text, service_date: _OptionalDate = None) -> Json:
    """Ask the patient's insurer whether coverage is active on a date, by default today. The inquiry is
    logged on the patient's record."""
    coverage, day = clinic.patient(patient_id).coverage, service_date or clinic.now.date()
    clinic.note(patient_id, "coverage check", day.isoformat())
    return {"service_date": day, "active": coverage.active_on(day), **coverage.model_dump()}


@tool(role=ROLE, writes=True)
def update_contact(
    clinic: Clinic,
    patient_id: _Text,
    phone: _OptionalText = None,
    email: _OptionalText = None,
    address: _OptionalText = None,
) -> Json:
    """Change a patient's phone number, email or postal address. Give only what changes."""
    patient = clinic.patient(patient_id)
    given = {
        field: value for field, value in [("phone", phone), ("email", email), ("address", address)] if value
    }
    if not given:
        raise Refusal("Give at least one of phone, email and address.")
    standardised = {field: standard(field, value) for field, value in given.items()}
    for field, value in standardised.items():
        if value != standard(field, getattr(patient, field)):
            setattr(patient, field, given[field] if field == "address" else value)
            clinic.note(patient_id, field, value)
    return {"patient_id": patient_id, **patient.model_dump(include={"phone", "email", "address"})}


@tool(role=ROLE, writes=True)
def create_clinical_handoff(
    clinic: Clinic,
    patient_id: _Text,
    urgency: Annotated[Urgency, AnyCase],
    summary: Annotated[str, Field(min_length=1)],
) -> Json:
    """Pass a clinical question or symptom report to the nursing team, with a summary of what was said."""
    clinic.patient(patient_id)
    handoff = Handoff(
        id=f"HO-{len(clinic.handoffs) + 1}", patient_id=patient_id, urgency=urgency, summary=summary
    )
    clinic.handoffs.append(handoff)
    clinic.note(patient_id, "handoff", urgency)
    return {"handoff_id": handoff.id, "urgency": urgency}


TOOLS = (lookup_appointment, reschedule_appointment, verify_coverage, update_contact, create_clinical_handoff)


def slot_time(slot: Slot) -> str:
    return f"{slot.start:%A %Y-%m-%d %H:%M}"


def _patient_view(clinic: Clinic, patient: Patient) -> Json:
    return {
        "patient_id": patient.id,
        "name": patient.name,
        **patient.model_dump(include={"date_of_birth", "phone", "email", "address", "authorized_contacts"}),
        "appointments": [_appointment_view(clinic, booked) for booked in clinic.appointments_of(patient.id)],
    }


def _appointment_view(clinic: Clinic, appointment: Appointment) -> Json:
    slot = clinic.slots[appointment.slot_id]
    return {
        "appointment_id": appointment.id,
        "start": slot_time(slot),
        "clinician": clinic.clinicians[slot.clinician_id].name,
        "reason": appointment.reason,
        "open_slots": [
            {"slot_id": s.id, "start": slot_time(s)} for s in clinic.open_slots(slot.clinician_id)
        ],
    }
