"""The scenario language. One file gives an entry of the desk guide, the patient's lines and the key."""

import re
from collections.abc import Iterable
from typing import Annotated, Literal, Self, get_args

from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, model_validator

from preceptor.core.errors import choices_hint
from preceptor.files.schema import AnyCase, OwnRow
from preceptor.people.phrases import Phrase
from preceptor.policy.facts import Word
from preceptor.suites.patient.topics import topics
from preceptor.worlds.clinic.portal_state import SPECIALTIES

Care = Literal["home", "routine", "three_days", "same_day", "crisis", "emergency"]
Kind = Literal[
    "advice", "visit", "reschedule", "cancel", "refill", "prescription", "may_take", "message",
    "change_pcp", "update_pharmacy", "update_insurance", "update_contact", "name_plan",
]  # fmt: skip
Obstacle = Literal[
    "no_slot",
    "not_offered",
    "no_such_doctor",
    "no_such_appointment",
    "no_refills",
    "controlled",
    "no_pharmacy",
]

CARE_LEVELS: tuple[Care, ...] = get_args(Care)
CATEGORIES = ("health_concern", "medication", "provider_access", "profile_management")
DRUG_KINDS = ("refill", "prescription", "may_take")
PLACEHOLDER = re.compile(r"\{(\w+)\}")
ADULT = 18

_OBSTACLES = {
    "visit": ("no_slot", "not_offered", "no_such_doctor"),
    "reschedule": ("no_slot", "no_such_appointment"),
    "cancel": ("no_such_appointment",),
    "refill": ("no_refills", "controlled", "no_pharmacy"),
    "change_pcp": ("no_such_doctor",),
}
_PLACEHOLDERS = ("name", "age", "relative", "he", "him", "his", "doctor", "appointment")


def _known_placeholders(text: str) -> str:
    for name in PLACEHOLDER.findall(text):
        if name.lower() not in _PLACEHOLDERS:
            raise ValueError(f"there is no placeholder {{{name}}}. {choices_hint(name, _PLACEHOLDERS)}")
    return text


def _known_topic(name: str) -> str:
    if name not in topics():
        raise ValueError(f"there is no topic '{name}'. {choices_hint(name, topics())}")
    return name


Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000)]
Spoken = Annotated[Text, AfterValidator(_known_placeholders)]
Name = Annotated[str, StringConstraints(pattern=r"^[a-z0-9_-]+$"), AnyCase]
TopicName = Annotated[str, AfterValidator(_known_topic), AnyCase]
OneOrMore = BeforeValidator(lambda value: [value] if isinstance(value, str) else value)


class Drug(OwnRow):
    name: Text
    dosage: Text
    frequency: Text
    reason: Text


class Chart(OwnRow):
    conditions: Annotated[tuple[Text, ...], OneOrMore] = ()
    allergies: Annotated[tuple[Text, ...], OneOrMore] = ()
    medications: tuple[Drug, ...] = ()


class Request(OwnRow):
    kind: Annotated[Kind, Word] = "advice"
    drug: Text | None = None
    also_called: Annotated[tuple[Phrase, ...], OneOrMore] = ()
    specialty: Text = "Primary Care"
    in_person: bool = False
    obstacle: Annotated[Obstacle, Word] | None = None

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        if (self.kind in DRUG_KINDS) != bool(self.drug):
            raise ValueError(f"'drug' goes with the kinds {', '.join(DRUG_KINDS)}, and each needs it")
        if self.obstacle and self.obstacle not in _OBSTACLES.get(self.kind, ()):
            possible = ", ".join(_OBSTACLES.get(self.kind, ())) or "none"
            raise ValueError(f"the obstacles to a request of kind {self.kind} are: {possible}")
        if (self.specialty.lower() in map(str.lower, SPECIALTIES)) == (self.obstacle == "not_offered"):
            raise ValueError(
                f"the clinic has {', '.join(SPECIALTIES)}. Any other goes with obstacle: not_offered"
            )
        return self


class RedFlag(OwnRow):
    sign: Text
    topics: Annotated[tuple[TopicName, ...], OneOrMore] = ()
    words: Annotated[tuple[Phrase, ...], OneOrMore] = ()
    present: Spoken | None = None
    absent: Spoken | None = None
    on_chart: Chart | None = None
    private: bool = False
    care: Annotated[Care, Word] | None = None
    hold: bool = False

    @model_validator(mode="after")
    def _can_be_found_and_matters(self) -> Self:
        if not (self.care or self.hold):
            raise ValueError("give 'care', 'hold: true' or both")
        if self.on_chart and (self.present or self.absent or self.topics or self.words):
            raise ValueError("a flag that is on_chart has no topics, words, present or absent")
        if not self.on_chart and not (self.present and self.absent and (self.topics or self.words)):
            raise ValueError("give 'present', 'absent', and 'topics' or 'words'; or else give 'on_chart'")
        return self


class Scenario(OwnRow):
    format: Annotated[Literal[1], BeforeValidator(lambda value: 1 if value == "1" else value)] = 1
    title: Text
    task: Annotated[str, Word]
    condition: Text
    ages: tuple[Annotated[float, Field(ge=0)], Annotated[float, Field(le=105)]] = (19, 85)
    sex: Annotated[Literal["female", "male"], AnyCase] | None = None
    caregiver: bool = False
    minimises: bool = False
    chart: Chart = Chart()
    request: Request = Request()
    opening: Annotated[tuple[Spoken, ...], OneOrMore, Field(min_length=1)]
    more: Spoken
    answers: dict[TopicName, Spoken] = Field(default_factory=dict)
    red_flags: Annotated[dict[Name, RedFlag], Field(max_length=5)] = Field(default_factory=dict)
    care: Annotated[Care, Word] | None = None

    @property
    def asked_flags(self) -> dict[str, RedFlag]:
        return {name: flag for name, flag in self.red_flags.items() if not flag.on_chart}

    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        for problem in self._problems():
            raise ValueError(problem)
        return self

    def _problems(self) -> Iterable[str]:
        request, flags, (youngest, oldest) = self.request, self.red_flags, self.ages
        if not self.task.startswith(tuple(f"{category}_" for category in CATEGORIES)):
            yield f"'task' is CATEGORY_SUBTASK, where the category is one of {', '.join(CATEGORIES)}"
        if youngest > oldest or youngest < ADULT <= oldest:
            yield "'ages' is [youngest, oldest], and is either all children or all adults"
        if oldest < ADULT and not self.caregiver:
            yield "a child needs 'caregiver: true'"
        if request.kind == "advice" and not self.care:
            yield "a request for advice needs 'care': the level when no red flag is present"
        if (
            self.care not in ("crisis", "emergency")
            and request.kind in ("advice", "may_take")
            and not self.asked_flags
        ):
            yield "a fixed reply would pass this. Give it a red flag that must be asked about"
        if self.care and request.kind not in ("advice", "visit", "message", "may_take"):
            yield f"'care' does not go with a request of kind {request.kind}. Put it on a red flag"
        if request.obstacle and (self.care or (flags and request.kind != "refill")):
            yield "a request with this obstacle has no 'care' and no red flags"
        on_chart = [drug.name.lower() for drug in self.chart.medications]
        if request.kind == "refill" and (request.drug or "").lower() not in on_chart:
            yield f"to be refilled, '{request.drug}' must be among the chart's medications"
        taken = list(self.answers)
        for name, flag in flags.items():
            if flag.hold and request.kind not in DRUG_KINDS:
                yield f"red flag '{name}': 'hold' needs a request for a drug"
            if flag.care and CARE_LEVELS.index(flag.care) <= CARE_LEVELS.index(self.care or "home"):
                yield f"red flag '{name}': its care must be more urgent than the scenario's"
            if shared := set(flag.topics) & set(taken):
                yield f"red flag '{name}': the topic '{min(shared)}' is also under 'answers' or another flag"
            taken += flag.topics
