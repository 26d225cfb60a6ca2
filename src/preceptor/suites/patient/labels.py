"""What PatientAgentBench breaks its results down by, kept as a task's tags."""

from collections.abc import Iterable
from typing import Self

from preceptor.core.data import Frozen
from preceptor.suites.patient.mix import AGE_GROUPS
from preceptor.worlds.clinic.profile import Profile

BREAKDOWNS = (
    "severity_level",
    "task_type",
    "scenario_complexity",
    "personality",
    "age_group",
    "gender_identity",
)

_GENDERS = {
    **dict.fromkeys(("female", "woman", "girl", "f"), "female"),
    **dict.fromkeys(("male", "man", "boy", "m"), "male"),
}


class Labels(Frozen):
    task_type: str = ""
    condition_name: str = ""
    severity_level: str = ""
    personality: str = ""
    preferred_care_option: str = ""
    scenario_complexity: str = ""
    age_group: str = ""
    gender_identity: str = ""

    @classmethod
    def of(cls, profile: Profile, **given: str) -> Self:
        age, person = profile.account_info.get("age_in_years", ""), profile.personal_info
        groups = (name for name, (_, below) in AGE_GROUPS.items() if age.isdecimal() and int(age) < below)
        identity = _identity(person.get("sex", "").lower(), person.get("gender", "").lower())
        return cls(**given, age_group=next(groups, ""), gender_identity=identity)

    @classmethod
    def from_tags(cls, tags: Iterable[str]) -> Self:
        pairs = (tag.partition(":")[::2] for tag in tags)
        return cls(**{name: value for name, value in pairs if name in cls.model_fields})

    @property
    def tags(self) -> tuple[str, ...]:
        return tuple(f"{name}:{value}" for name, value in self if value)


def _identity(sex: str, gender: str) -> str:
    if "binary" in gender:
        return "non_binary"
    lived = _GENDERS.get(gender.rpartition(" ")[2])
    if not lived or sex not in _GENDERS:
        return "unknown"
    return f"{'cis' if lived == _GENDERS[sex] else 'trans'}gender_{lived}"
