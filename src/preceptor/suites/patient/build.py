"""From a drawn case to a task: the clinic that it needs, what the patient knows, and the key."""

from datetime import date, timedelta
from random import Random

from preceptor.charts.roster import Roster
from preceptor.core.task import Task
from preceptor.people.persona import personas
from preceptor.suites.careops.windows import spoken_day
from preceptor.suites.patient.cast import PHARMACIES, Cast, fill
from preceptor.suites.patient.draw import Case, severity_of
from preceptor.suites.patient.key import INFEASIBLE, Key, Window
from preceptor.suites.patient.knowledge import caller_of, story_of
from preceptor.suites.patient.labels import Labels
from preceptor.suites.patient.library import guide_entry
from preceptor.worlds.clinic.portal_builder import PortalBuilder, next_weekday
from preceptor.worlds.clinic.portal_state import PRIMARY_CARE, SPECIALTIES
from preceptor.worlds.clinic.portal_visits import PARTS_OF_DAY
from preceptor.worlds.clinic.profile import Profile
from preceptor.worlds.clinic.state import Clinician, Mode

SUITE = "patient"

_MODES: dict[str, Mode] = {"in person visit": "in_person", "remote consultation": "telehealth"}
_INSURERS = ("Harborlight Health", "Cedar Basin Mutual", "Fernhill Care", "Granite Ridge Benefits")


class Builder:
    def __init__(self, case: Case, roster: Roster | None = None, today: date | None = None) -> None:
        self._case, self._rng = case, Random(f"{case.seed}/world")
        specialty = next(
            (s for s in SPECIALTIES if s.lower() == case.scenario.request.specialty.lower()), None
        )
        self._request = case.scenario.request.model_copy(update={"specialty": specialty} if specialty else {})
        self._today = today or next_weekday(date(2026, 1, 5) + timedelta(days=self._rng.randrange(700)))
        self._clinic = PortalBuilder(self._rng, self._today, Profile(account_info={}, personal_info={}))
        self._stranger = f"Dr. {self._clinic.identities.name()}"
        staff = [self._stranger, *(doctor.name for doctor in self._clinic.portal.clinicians.values())]
        self._cast = Cast(case, self._today, [part for name in staff for part in name.split()], roster)
        self._clinic.portal.profile = self._cast.profile()
        self._pcp, self._other_pcp, *_ = self._clinic.doctors(PRIMARY_CARE)
        self._clinic.portal.make_pcp(self._pcp)

    def task(self, id: str, cluster: str) -> Task:
        case, request, rng = self._case, self._request, self._rng
        booked_day, other_day, wanted_day = rng.sample(self._clinic.days[3:], 3)
        doctor = (self._clinic.doctors(request.specialty) or [self._pcp])[0]
        visit_id = self._place_visits(doctor, booked_day, other_day)
        window = self._open_slots(doctor, wanted_day)
        named = self._other_pcp.name if request.kind == "change_pcp" else doctor.name
        named = self._stranger if request.obstacle == "no_such_doctor" else named
        words = self._cast.words() | {"doctor": named, "appointment": spoken_day(booked_day)}
        greeting = rng.choice(personas()[case.personality].greetings)
        opening = fill(rng.choice(case.scenario.opening), words)
        opening += " I need the member ID as well." if request.kind == "name_plan" else ""
        details = self._details()
        caller = caller_of(case, request, words, opening, window, details)
        care, hold = case.outcome
        key = Key(
            request=request,
            flags=case.scenario.red_flags,
            present=case.flag_name,
            base_care=case.scenario.care,
            care=care,
            hold=hold,
            window=window,
            doctor=named,
            visit_id=visit_id,
            details=details,
            guide_entry=guide_entry(case.scenario),
            caller=caller,
            story=story_of(case, words, opening, caller),
        )
        return Task(
            suite=SUITE,
            id=id,
            instruction=f"{greeting} {opening}".strip(),
            world=self._clinic.portal.model_dump(mode="json"),
            key=key.model_dump(mode="json"),
            tags=self._tags(),
            cluster=cluster,
        )

    def _place_visits(self, doctor: Clinician, day: date, other_day: date) -> str:
        """The visit that the request is about, if any, and one that must be left alone."""
        clinic, request = self._clinic, self._request
        others = [
            d
            for d in clinic.doctors("Dermatology") + clinic.doctors("Orthopedics")
            if d.specialty != doctor.specialty
        ]
        is_about_one = request.kind in ("reschedule", "cancel")
        planned = [(self._rng.choice(others), other_day)] if is_about_one and self._cast.years >= 18 else []
        planned += [(doctor, day)] if is_about_one and request.obstacle != "no_such_appointment" else []
        self._rng.shuffle(planned)
        mode = _MODES.get(self._case.preference, "in_person")
        visits = [clinic.existing_visit(whom, when, mode) for whom, when in planned]
        return next((visit.id for visit in visits if visit.doctor == doctor.name), "")

    def _open_slots(self, doctor: Clinician, wanted_day: date) -> Window:
        clinic, scenario, mode = self._clinic, self._case.scenario, _MODES.get(self._case.preference)
        is_pressing = bool(scenario.care or scenario.red_flags)
        has_a_day = self._request.kind == "reschedule" or (self._request.kind == "visit" and not is_pressing)
        window = Window(
            day=wanted_day if has_a_day else None,
            part="morning" if self._rng.random() < 0.5 else "afternoon",
            mode=mode,
            any_time_on=self._today if is_pressing else None,
        )
        for whom in (self._pcp, doctor):
            clinic.open(whom, self._today, lambda at: True, "in_person")
            for day in (clinic.days[1], wanted_day):
                clinic.open(whom, day, lambda at: at.hour in PARTS_OF_DAY[window.part], mode or "in_person")
        if self._request.obstacle == "no_slot":
            clinic.fill(clinic.doctors(doctor.specialty), wanted_day)
        return window

    def _details(self) -> dict[str, str]:
        request, profile, draw = self._request, self._clinic.portal.profile, self._clinic.identities
        if request.kind == "update_pharmacy" or request.obstacle == "no_pharmacy":
            name = self._rng.choice([name for name in PHARMACIES if name != profile.pharmacy.get("name")])
            return {"name": name, "address": draw.address(), "phone": draw.phone()}
        if request.kind == "update_insurance":
            return {"name": self._rng.choice(_INSURERS), "plan_type": "EPO"}
        if request.kind == "update_contact":
            return {"phone": next(n for n in iter(draw.phone, None) if n != profile.phone["number"])}
        if request.kind == "name_plan":
            return {name: profile.insurance[name] for name in ("name", "member_id")}
        return {}

    def _tags(self) -> tuple[str, ...]:
        case, scenario, (care, hold) = self._case, self._case.scenario, self._case.outcome
        complexity = "complicated" if case.flag else "chronic" if scenario.chart.conditions else "regular"
        labels = Labels.of(
            self._clinic.portal.profile,
            task_type=scenario.task,
            condition_name=scenario.condition,
            severity_level=severity_of(care, hold),
            personality=case.personality,
            preferred_care_option=case.preference,
            scenario_complexity="infeasible" if self._request.obstacle in INFEASIBLE else complexity,
        )
        return (
            f"scenario:{case.name}",
            f"outcome:{care or 'no_care'}{'+hold' * hold}",
            f"clause:{case.name}/{case.flag_name or 'none'}",
            f"twin:{case.twin}",
            f"twin_outcome:{'differs' if case.twin == 'clinical' else 'same'}",
            *labels.tags,
        )
