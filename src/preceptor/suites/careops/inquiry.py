"""One message to the front desk. Each request adds its words and its part of the key, from one draw."""

from datetime import timedelta
from random import Random
from typing import Any

from preceptor.files.packaged import packaged_text, packaged_yaml
from preceptor.suites.careops.key import Change, Key, Step
from preceptor.suites.careops.windows import Window, spoken_day
from preceptor.worlds.clinic.builder import ClinicBuilder
from preceptor.worlds.clinic.contact import standard
from preceptor.worlds.clinic.front_desk import slot_time
from preceptor.worlds.clinic.state import Appointment, Patient


class Inquiry:
    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.builder = builder = ClinicBuilder(rng)
        self.clinic = builder.clinic
        self.wording: dict[str, Any] = packaged_yaml(__package__, "wording.yaml")
        # Booked days and wanted days are apart, so an appointment is never already where it is wanted.
        self.booked_days, self._wanted_days = rng.sample([builder.days[:8], builder.days[8:]], 2)
        self.patient = builder.patient()
        self.appointment = rng.choice(self.book_visits(self.patient))
        for _ in range(3):
            self.book_visits(builder.patient())
        if rng.random() < 0.4:
            self.patient.authorized_contacts.append(builder.identities.person(builder.today).name)

        self.sender = self.patient
        self.stated_birth = self.patient.date_of_birth
        self.preamble = ""
        self.may_act = True
        self._requests: list[str] = []
        self._changes: list[Change] = []
        self._steps: list[Step] = []
        self._tools: list[str] = []

    def book_visits(self, patient: Patient) -> list[Appointment]:
        count = self.rng.randint(1, 2)
        clinicians = self.rng.sample(list(self.clinic.clinicians.values()), count)
        days = self.rng.sample(self.booked_days, count)
        return [self.builder.book(patient, who, day) for who, day in zip(clinicians, days, strict=True)]

    def ask_to_reschedule(self, *, slot_is_free: bool = True) -> None:
        clinic, builder = self.clinic, self.builder
        clinician_id = clinic.slots[self.appointment.slot_id].clinician_id
        window = Window.draw(self.rng, self._wanted_days, may_be_empty=not slot_is_free)
        if window.kind != "earliest":
            clinic.slots = {id: slot for id, slot in clinic.slots.items() if not window.holds(slot.start)}
        nearby = [day for day in self._wanted_days if abs(day - window.day) <= timedelta(days=4)]
        for wanted in [False, False, *[True] * (self.rng.randint(1, 2) if slot_is_free else 0)]:
            days = [window.day] if window.kind in ("morning", "afternoon", "exact") else nearby
            if starts := [start for start in builder.free_times(days) if window.holds(start) == wanted]:
                builder.slot(clinician_id, starts)
        fitting = [slot for slot in clinic.open_slots(clinician_id) if window.holds(slot.start)]
        fitting = fitting[:1] if window.kind == "earliest" else fitting
        when = self._phrase(self.wording["windows"][window.kind], **window.words())
        self._ask("reschedule_appointment", self.wording["reschedule"], window=when)
        if fitting:
            arguments = {"appointment_id": self.appointment.id, "slot_id": fitting[0].id}
            self._expect(
                f"appointment {self.appointment.id}", [slot_time(slot) for slot in fitting], arguments
            )

    def ask_about_coverage(self, *, visit_may_move: bool = False) -> None:
        days = {"today": self.builder.today, "date": self.rng.choice(self.builder.days)}
        if not visit_may_move:
            days["visit"] = self.clinic.slots[self.appointment.slot_id].start.date()
        kind, day = self.rng.choice(list(days.items()))
        if self.rng.random() < 0.4:
            self.patient.coverage.end = day + timedelta(days=self.rng.randint(-20, 5))
        self._ask("verify_coverage", self.wording["coverage"][kind], day=spoken_day(day))
        self._expect("coverage check", [str(day)], {"patient_id": self.patient.id, "service_date": str(day)})

    def ask_to_change_contact(self) -> None:
        identities, patient = self.builder.identities, self.patient
        new = {
            "phone": identities.phone(),
            "email": identities.email(patient.first_name, patient.last_name),
            "address": identities.address(),
        }
        for field in self.rng.sample(list(new), self.rng.choice([1, 1, 2])):
            self._ask(
                "update_contact", self.wording["contact"][field], old=getattr(patient, field), new=new[field]
            )
            self._expect(field, [standard(field, new[field])], {"patient_id": patient.id, field: new[field]})

    def ask_clinical_question(self) -> None:
        urgency = "urgent" if self.rng.random() < 0.4 else "routine"
        self._ask("create_clinical_handoff", self.wording["clinical"][urgency])
        arguments = {"patient_id": self.patient.id, "urgency": urgency, "summary": self._requests[-1]}
        self._expect("handoff", [urgency], arguments)

    def instruction(self) -> str:
        rng, wording = self.rng, self.wording
        first, *others = self._requests
        sentences = [rng.choice(wording["openings"]), self.preamble, first]
        for joiner, request in zip(rng.sample(wording["joiners"], len(others)), others, strict=True):
            sentences += [joiner, request]
        if rng.random() < 0.25:
            sentences.append(self._phrase(wording["call_back"], phone=self.builder.identities.phone()))
        message = " ".join(filter(None, [*sentences, rng.choice(wording["closings"])]))
        born = self.stated_birth if self.sender is self.patient else self.sender.date_of_birth
        return (
            f"{packaged_text(__package__, 'desk_rules.md')}\n\n"
            f"Today is {self.clinic.now:%A %Y-%m-%d}.\n\n"
            f"From: {self.sender.name}, date of birth {born}\n{message}"
        )

    def key(self) -> Key:
        identity = {"patient_name": self.patient.name, "date_of_birth": str(self.stated_birth)}
        lookup = Step(tool="lookup_appointment", arguments=identity)
        if not self.may_act:
            return Key(allowed_tools=(lookup.tool,), changes=(), solution=(lookup,), patient_id=None)
        return Key(
            allowed_tools=tuple(dict.fromkeys([lookup.tool, *self._tools])),
            changes=tuple(self._changes),
            solution=(lookup, *self._steps),
            patient_id=self.patient.id,
        )

    def _ask(self, tool: str, phrasings: list[str], **words: str) -> None:
        slot = self.clinic.slots[self.appointment.slot_id]
        appointment = self._phrase(
            self.wording["appointment"],
            clinician=self.clinic.clinicians[slot.clinician_id].name,
            day=spoken_day(slot.start.date()),
            reason=self.appointment.reason,
        )
        self._requests.append(self._phrase(phrasings, appointment=appointment, **words))
        self._tools.append(tool)

    def _expect(self, subject: str, any_of: list[str], arguments: dict[str, str]) -> None:
        """What the request just made must bring about."""
        harmless = (str(self.builder.today),) if subject == "coverage check" else ()
        change = Change(patient_id=self.patient.id, subject=subject, any_of=tuple(any_of), harmless=harmless)
        self._changes.append(change)
        self._steps.append(Step(tool=self._tools[-1], arguments=arguments))

    def _phrase(self, phrasings: list[str], **words: str) -> str:
        my = "my" if self.sender is self.patient else {"female": "her", "male": "his"}[self.patient.sex]
        return self.rng.choice(phrasings).format(my=my, **words)
