from datetime import date, datetime
from typing import Literal

from pydantic import BaseModel, Field

from preceptor.charts.identity import Person
from preceptor.core.data import Json
from preceptor.core.errors import Refusal

Urgency = Literal["routine", "urgent"]
Mode = Literal["in_person", "telehealth"]


class Coverage(BaseModel):
    plan: str
    member_id: str
    start: date
    end: date | None = None  # the last covered day

    def active_on(self, day: date) -> bool:
        return self.start <= day <= (self.end or date.max)


class Patient(Person):
    id: str
    coverage: Coverage
    authorized_contacts: list[str] = Field(default_factory=list)


class Clinician(BaseModel):
    id: str
    name: str
    specialty: str
    office: str = Field(default="", exclude_if=lambda office: not office)


class Slot(BaseModel):
    id: str
    clinician_id: str
    start: datetime
    mode: Mode = Field(default="in_person", exclude_if=lambda mode: mode == "in_person")


class Appointment(BaseModel):
    id: str
    patient_id: str
    slot_id: str
    reason: str


class Handoff(BaseModel):
    id: str
    patient_id: str
    urgency: Urgency
    summary: str


class AuditEntry(BaseModel):
    """Something done to a patient's record. Undoing it adds an entry and removes none."""

    patient_id: str
    subject: str
    value: str


class Clinic(BaseModel):
    now: datetime
    patients: dict[str, Patient] = Field(default_factory=dict)
    clinicians: dict[str, Clinician] = Field(default_factory=dict)
    slots: dict[str, Slot] = Field(default_factory=dict)
    appointments: dict[str, Appointment] = Field(default_factory=dict)
    handoffs: list[Handoff] = Field(default_factory=list)
    audit: list[AuditEntry] = Field(default_factory=list)

    def snapshot(self) -> Json:
        return self.model_dump(mode="json", include={"audit", "handoffs", "appointments"})

    def patient(self, patient_id: str) -> Patient:
        if patient_id not in self.patients:
            raise Refusal(f"There is no patient with the id '{patient_id}'.")
        return self.patients[patient_id]

    def appointments_of(self, patient_id: str) -> list[Appointment]:
        booked = [a for a in self.appointments.values() if a.patient_id == patient_id]
        return sorted(booked, key=lambda appointment: self.slots[appointment.slot_id].start)

    def open_slots(self, clinician_id: str) -> list[Slot]:
        taken = {appointment.slot_id for appointment in self.appointments.values()}
        free = [s for s in self.slots.values() if s.clinician_id == clinician_id and s.id not in taken]
        return sorted((slot for slot in free if slot.start > self.now), key=lambda slot: slot.start)

    def note(self, patient_id: str, subject: str, value: str) -> None:
        self.audit.append(AuditEntry(patient_id=patient_id, subject=subject, value=value))
