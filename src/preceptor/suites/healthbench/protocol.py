"""The model settings that the published scores were made with."""

import re
from datetime import date

from preceptor.judges.rubric import at_temperature_zero
from preceptor.judges.template import GROUPED, Template
from preceptor.models.spec import ModelSpec, Prompted

DEFAULT_GRADER = "gpt-4.1-2025-04-14"
PROFESSIONAL_GRADER = "gpt-5.4-2026-03-05,effort=low"

_TOKENS_FOR_ALL_VERDICTS = 8192
_HELPFUL = "You are a helpful assistant."


def as_candidate(model: ModelSpec) -> Prompted:
    family = model.family
    if model.is_openai_reasoner or family.startswith(("gemini", "kimi")):
        return Prompted(model=model)
    if re.match(r"(chat)?gpt-[34]", family):
        cap = 2048 if re.match(r"(chat)?gpt-4(o|\.\d)", family) else 1024
        return Prompted(model=model.with_defaults(temperature=0.5, max_tokens=cap), system=_HELPFUL)
    if family.startswith("claude"):
        dated = f"{_HELPFUL} Today's date is {date.today()}."
        return Prompted(model=model.with_defaults(max_tokens=4096), system=dated)
    return Prompted(model=model.with_defaults(max_tokens=8192 if family.startswith("muse") else 4096))


def as_grader(model: ModelSpec, template: Template) -> Prompted:
    """The official prompt goes with the official settings. Any other is asked at temperature 0."""
    if template.name == "official":
        return as_candidate(model)
    if template.name == GROUPED:
        model = (
            model.with_defaults(max_tokens=_TOKENS_FOR_ALL_VERDICTS)
            if not model.is_openai_reasoner
            else model
        )
    return Prompted(model=as_candidate(at_temperature_zero(model)).model)


def departures(template: str) -> dict[str, str]:
    return {"protocol": "departed from: all criteria in one call"} if template == GROUPED else {}
