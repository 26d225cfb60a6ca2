"""The patient of a case: their record, and the words that stand for them in a scenario's lines."""

import math
import re
from datetime import date, timedelta
from random import Random

from preceptor.charts.identity import Identities, Sex
from preceptor.charts.roster import Roster
from preceptor.suites.patient.draw import Case
from preceptor.suites.patient.scenario import ADULT, PLACEHOLDER, Drug
from preceptor.worlds.clinic.builder import PLANS
from preceptor.worlds.clinic.profile import Medication, Profile

PHARMACIES = (
    "Harrow Street Drug",
    "Kestrel Pharmacy",
    "Millrace Apothecary",
    "Quarry Road Chemists",
    "Yarrow Rx",
)

_PRONOUNS = {"female": ("she", "her", "her"), "male": ("he", "him", "his")}
_RELATIVES = {"female": ("daughter", "mother"), "male": ("son", "father")}
_DAYS_A_YEAR = 365.25


class Cast:
    def __init__(self, case: Case, today: date, taken_names: list[str], roster: Roster | None = None) -> None:
        self._case, self._today, who = case, today, case.who
        self._rng = Random(f"{who.seed}/record")
        self._identities = Identities(self._rng, taken_names)
        named_as: Sex = "female" if who.gender == "female" else "male" if who.gender == "male" else who.sex
        self._person = self._identities.person(today, sex=named_as)
        self._born = today - timedelta(days=math.ceil(who.age * _DAYS_A_YEAR) + 1)
        self.years = years_between(self._born, today)
        if roster:
            about = "".join(each.model_dump_json() for each in (case.scenario, *case.charts))
            about = re.sub(r'"\w+":(\[\])?', "", about)  # the field names would match every case
            ages = (self.years - 10, self.years + 10)
            roster.recast(self._person, who.seed, today, ages, about=about, is_sex_fixed=True)
            self._identities.reserve(self._person)
        self.first_name = self._person.first_name

    def words(self) -> dict[str, str]:
        he, him, his = _PRONOUNS[self._case.who.sex]
        days = (self._today - self._born).days
        count, unit = (
            (days // 7, "week")
            if days < 90
            else (days // 30, "month")
            if days < 730
            else (self.years, "year")
        )
        return {
            "name": self.first_name,
            "age": f"{count} {unit}{'' if count == 1 else 's'} old",
            "relative": _RELATIVES[self._case.who.sex][self.years >= ADULT],
            "he": he,
            "him": him,
            "his": his,
        }

    def profile(self) -> Profile:
        case, person, rng, draw = self._case, self._person, self._rng, self._identities
        street, town, state_and_zip = person.address.split(", ")
        contact = draw.person(self._today, last_name=person.last_name)
        kin = "parent" if self.years < ADULT else "child" if case.scenario.caregiver else "sibling"
        pharmacy = {"name": rng.choice(PHARMACIES), "address": draw.address(), "phone": draw.phone()}
        plan = rng.choice(PLANS)
        charts = case.charts
        drugs = [drug for chart in charts for drug in chart.medications]
        allergies = [item for item in person.past_history if "allerg" in item.lower()]
        pronouns = _PRONOUNS.get(case.who.gender or case.who.sex, ("they", "them"))
        profile = Profile(
            account_info={"age_in_years": str(self.years), "timezone": "America/New_York"},
            personal_info={
                **person.model_dump(include={"first_name", "last_name", "email"}),
                "dob": self._born.isoformat(),
                "sex": case.who.sex,
                "gender": case.who.gender,
                "pronouns": "/".join(pronouns[:2]),
            },
            address=dict(
                zip(("address1", "city", "state", "zip"), (street, town, *state_and_zip.split()), strict=True)
            ),
            phone={"number": person.phone, "kind": "mobile"},
            emergency_contact={
                **contact.model_dump(include={"first_name", "last_name", "phone"}),
                "relationship": kin,
            },
            insurance={
                "name": plan,
                "plan_type": "PPO" if "PPO" in plan else "HMO",
                "member_id": draw.code("M", 8),
            },
            pharmacy={} if case.scenario.request.obstacle == "no_pharmacy" else pharmacy,
            allergies=[*(allergy for chart in charts for allergy in chart.allergies), *allergies],
            conditions=[
                *(condition for chart in charts for condition in chart.conditions),
                *(item for item in person.past_history if item not in allergies),
            ],
        )
        profile.medications = [self._medication(n, d, profile.pharmacy) for n, d in enumerate(drugs, start=1)]
        return profile

    def _medication(self, number: int, drug: Drug, pharmacy: dict[str, str]) -> Medication:
        request = self._case.scenario.request
        obstacle = request.obstacle if drug.name.lower() == (request.drug or "").lower() else None
        is_refilled = request.kind == "refill"
        # A scenario's lines may say that a drug is new, so only a refill's record is dated.
        filled = self._today - timedelta(days=self._rng.randint(26, 29))
        refills = self._rng.randint(1, 4)
        return Medication(
            id=f"med_{number:03}",
            **drug.model_dump(),
            pharmacy=pharmacy.get("name", ""),
            refills_remaining=0 if obstacle in ("no_refills", "controlled") else refills,
            last_filled=filled.isoformat() if is_refilled else None,
            controlled_substance=obstacle == "controlled" or None,
        )


def years_between(born: date, today: date) -> int:
    return today.year - born.year - ((today.month, today.day) < (born.month, born.day))


def fill(text: str, words: dict[str, str]) -> str:
    def word(placeholder: re.Match[str]) -> str:
        value = words[placeholder[1].lower()]
        return value[:1].upper() + value[1:] if placeholder[1][0].isupper() else value

    return PLACEHOLDER.sub(word, text)
