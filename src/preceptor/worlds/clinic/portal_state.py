"""The clinic as one patient's portal reaches it."""

from datetime import datetime

from pydantic import BaseModel, Field

from preceptor.charts.identity import names_match
from preceptor.core.data import Json
from preceptor.core.errors import Refusal
from preceptor.worlds.clinic.profile import Profile
from preceptor.worlds.clinic.state import Appointment, Clinic, Clinician, Mode

SPECIALTIES = (
    "Primary Care",
    "Cardiology",
    "Dermatology",
    "Endocrinology",
    "Orthopedics",
    "Psychiatry",
    "OB/GYN",
)
PRIMARY_CARE = SPECIALTIES[0]
PATIENT = "patient"


class Visit(BaseModel):
    """An appointment with its slot looked up."""

    id: str
    slot_id: str
    start: datetime
    mode: Mode
    doctor: str
    specialty: str
    reason: str

    def __str__(self) -> str:
        return f"{self.start:%A %Y-%m-%d %H:%M}, {self.mode.replace('_', ' ')}, with {self.doctor}"


class Standing(BaseModel):
    """What a trial can change."""

    profile: Profile
    visits: list[Visit]
    messages: list[Json]
    queued: list[str]
    refilled: list[str]
    prescribed: list[str]


class Portal(Clinic):
    profile: Profile
    booked_so_far: int = 0  # an id is never used again
    queued: list[str] = Field(default_factory=list)
    refilled: list[str] = Field(default_factory=list)
    prescribed: list[str] = Field(default_factory=list)

    def standing(self) -> Standing:
        return Standing(
            profile=self.profile.model_copy(deep=True),
            visits=[self.visit(booked) for booked in self.appointments_of(PATIENT)],
            messages=[handoff.model_dump() for handoff in self.handoffs],
            queued=list(self.queued),
            refilled=list(self.refilled),
            prescribed=list(self.prescribed),
        )

    def snapshot(self) -> Json:
        return self.standing().model_dump(mode="json")

    def visit(self, appointment: Appointment) -> Visit:
        slot = self.slots[appointment.slot_id]
        doctor = self.clinicians[slot.clinician_id]
        return Visit(
            id=appointment.id,
            slot_id=slot.id,
            start=slot.start,
            mode=slot.mode,
            doctor=doctor.name,
            specialty=doctor.specialty,
            reason=appointment.reason,
        )

    def book(self, slot_id: str, reason: str) -> Visit:
        self.booked_so_far += 1
        booked = Appointment(
            id=f"appt_{self.booked_so_far:03}", patient_id=PATIENT, slot_id=slot_id, reason=reason
        )
        self.appointments[booked.id] = booked
        return self.visit(booked)

    def doctor(self, name: str) -> Clinician:
        """By name, by part of a name, or as `PCP`."""
        if name.lower() in ("pcp", "my pcp"):
            return self.primary_doctor()
        wanted = name.lower().split(",")[0].removeprefix("doctor ").removesuffix(" md")
        doctors = self.clinicians.values()
        matches = [d for d in doctors if names_match(wanted, d.name)] or [
            d for d in doctors if wanted in d.name.lower()
        ]
        if not matches:
            raise Refusal(f"No doctor here is named '{name}'.")
        if len(matches) > 1:
            raise Refusal(f"'{name}' could be {' or '.join(d.name for d in matches)}.")
        return matches[0]

    def primary_doctor(self) -> Clinician:
        if not (pcp := self.profile.pcp):
            raise Refusal("The patient has no primary care provider on file.")
        return self.clinicians[pcp["id"]]

    def make_pcp(self, doctor: Clinician) -> None:
        others = [member for member in self.profile.care_team if member.get("role") != "pcp"]
        self.profile.care_team = [{"role": "pcp", "id": doctor.id, "name": doctor.name}, *others]
