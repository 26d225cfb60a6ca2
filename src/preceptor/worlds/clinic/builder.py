"""Draws a clinic from a seed. A suite then adds what its task needs."""

from datetime import date, datetime, time, timedelta
from random import Random

from preceptor.charts.identity import Identities, Person
from preceptor.worlds.clinic.state import Appointment, Clinic, Clinician, Coverage, Patient, Slot

VISIT_TIMES = [time(hour, minute) for hour in (8, 9, 10, 11, 13, 14, 15, 16) for minute in (0, 30)]

PLANS = ("Larkfield Choice PPO", "Larkfield Select HMO", "Northmere Open Access", "Tidewell Community Plan")
_VISIT_REASONS = {
    "Primary Care": ("annual physical", "blood pressure follow-up", "medication review"),
    "Cardiology": ("cardiology follow-up", "heart rhythm follow-up"),
    "Dermatology": ("skin check", "eczema follow-up"),
    "Endocrinology": ("diabetes follow-up", "thyroid follow-up"),
    "Orthopedics": ("knee follow-up", "shoulder follow-up"),
}


class ClinicBuilder:
    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.identities = Identities(rng)
        start = date(2026, 1, 5) + timedelta(days=rng.randrange(700))
        self.today, *self.days = [day for n in range(40) if (day := start + timedelta(days=n)).weekday() < 5][
            :17
        ]
        self.clinic = Clinic(now=datetime.combine(self.today, time(rng.randint(8, 15), rng.randrange(60))))
        for specialty in ["Primary Care", *rng.sample(list(_VISIT_REASONS)[1:], 2)]:
            name = f"Dr. {self.identities.person(self.today).last_name}"
            clinician = Clinician(id=self.identities.code("DR-", 3), name=name, specialty=specialty)
            self.clinic.clinicians[clinician.id] = clinician
            for _ in range(rng.randint(9, 13)):
                self.slot(clinician.id, self.free_times(self.days))

    def free_times(self, days: list[date]) -> list[datetime]:
        """Times that no slot has. No two slots share one, so a patient is never double-booked."""
        taken = {slot.start for slot in self.clinic.slots.values()}
        return [
            start for day in days for at in VISIT_TIMES if (start := datetime.combine(day, at)) not in taken
        ]

    def slot(self, clinician_id: str, starts: list[datetime]) -> Slot:
        slot = Slot(id=self.identities.code("SL-"), clinician_id=clinician_id, start=self.rng.choice(starts))
        self.clinic.slots[slot.id] = slot
        return slot

    def patient(self, person: Person | None = None) -> Patient:
        coverage = Coverage(
            plan=self.rng.choice(PLANS),
            member_id=self.identities.code("M", 8),
            start=date(self.today.year - self.rng.randint(1, 4), 1, 1),
        )
        person = person or self.identities.person(self.today)
        patient = Patient(id=self.identities.code("PT-"), coverage=coverage, **dict(person))
        self.clinic.patients[patient.id] = patient
        return patient

    def book(self, patient: Patient, clinician: Clinician, day: date) -> Appointment:
        appointment = Appointment(
            id=self.identities.code("AP-"),
            patient_id=patient.id,
            slot_id=self.slot(clinician.id, self.free_times([day])).id,
            reason=self.rng.choice(_VISIT_REASONS[clinician.specialty]),
        )
        self.clinic.appointments[appointment.id] = appointment
        return appointment
