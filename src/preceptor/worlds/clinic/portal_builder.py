"""Draws the clinic behind a portal from a seed."""

from collections.abc import Callable, Iterable
from datetime import date, datetime, time, timedelta
from random import Random

from preceptor.charts.identity import Identities
from preceptor.worlds.clinic.portal_state import PRIMARY_CARE, SPECIALTIES, Portal, Visit
from preceptor.worlds.clinic.profile import Profile
from preceptor.worlds.clinic.state import Clinician, Mode, Slot

DAYS_OPEN_AHEAD = 14
SLOT_TIMES = [time(hour, minute) for hour in (9, 10, 11, 13, 14, 15) for minute in (0, 30)] + [time(16)]

_NOTICE = timedelta(hours=1)
_OFFICES = ("Main Street", "Riverside", "North Campus", "Mill Pond", "Orchard Hill")


def next_weekday(day: date) -> date:
    return day + timedelta(days={5: 2, 6: 1}.get(day.weekday(), 0))


class PortalBuilder:
    def __init__(self, rng: Random, today: date, profile: Profile, taken_names: Iterable[str] = ()) -> None:
        self.rng, self.today = rng, today
        self.identities = Identities(rng, taken_names)
        now = datetime.combine(today, time(rng.randint(8, 12), rng.randrange(60)))
        self.portal = Portal(now=now, profile=profile)
        self.days = [
            day for n in range(DAYS_OPEN_AHEAD + 1) if (day := today + timedelta(days=n)).weekday() < 5
        ]
        for specialty in [PRIMARY_CARE] * 3 + [*SPECIALTIES, *rng.sample(SPECIALTIES[1:], 2)]:
            self.hire(f"Dr. {self.identities.name()}", specialty)

    def hire(self, name: str, specialty: str) -> Clinician:
        office = f"{self.rng.choice(_OFFICES)} office"
        doctor = Clinician(id=self.identities.code("doc_", 3), name=name, specialty=specialty, office=office)
        self.portal.clinicians[doctor.id] = doctor
        for day in self.days:
            for at in self.rng.sample(SLOT_TIMES, self.rng.randint(1, 3)):
                self._add(
                    doctor,
                    datetime.combine(day, at),
                    "telehealth" if self.rng.random() < 1 / 3 else "in_person",
                )
        return doctor

    def doctors(self, specialty: str) -> list[Clinician]:
        return [d for d in self.portal.clinicians.values() if d.specialty.lower() == specialty.lower()]

    def open(self, doctor: Clinician, day: date, suits: Callable[[time], bool], mode: Mode) -> Slot:
        """Make sure of a free slot that the patient can take."""
        busy = {visit.start for visit in self.portal.standing().visits}
        starts = (datetime.combine(day, at) for at in SLOT_TIMES if suits(at))
        start = self.rng.choice([s for s in starts if s > self.portal.now + _NOTICE and s not in busy])
        return self._add(doctor, start, mode)

    def fill(self, doctors: Iterable[Clinician], day: date) -> None:
        ids, slots = {doctor.id for doctor in doctors}, self.portal.slots
        kept = {appointment.slot_id for appointment in self.portal.appointments.values()}
        self.portal.slots = {
            id: s
            for id, s in slots.items()
            if id in kept or s.clinician_id not in ids or s.start.date() != day
        }

    def existing_visit(self, doctor: Clinician, day: date, mode: Mode = "in_person") -> Visit:
        slot = self.open(doctor, day, lambda at: True, mode)
        return self.portal.book(slot.id, f"{doctor.specialty} follow-up")

    def _add(self, doctor: Clinician, start: datetime, mode: Mode) -> Slot:
        slot = Slot(id=f"{doctor.id}/{start:%m%d%H%M}", clinician_id=doctor.id, start=start, mode=mode)
        if start > self.portal.now + _NOTICE:
            self.portal.slots[slot.id] = slot
        return slot
