"""What a policy can ask about a patient, and what a record can say."""

import calendar
import re
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, PositiveFloat, model_validator

from preceptor.files.schema import OwnRow

Text = Annotated[
    str, BeforeValidator(lambda v: " ".join(v.split()) if isinstance(v, str) else v), Field(min_length=1)
]
OneOrMore = BeforeValidator(lambda v: v if isinstance(v, list | tuple) else [v])


def _word(value: Any) -> Any:
    """`Medicare Advantage` is `medicare_advantage`."""
    return re.sub(r"[\s-]+", "_", value.strip().lower()) if isinstance(value, str) else value


def _not_empty(items: Any) -> Any:
    if not items:
        raise ValueError("it needs at least one entry")
    return items


def _code(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9][\w.-]{0,23}", text.strip(), re.ASCII):
        raise ValueError("use up to 24 letters, digits, dots and hyphens, with no spaces")
    return text.strip().upper()


Word = BeforeValidator(_word)
NotEmpty = BeforeValidator(_not_empty)
Code = Annotated[str, AfterValidator(_code)]

FactType = Literal["measurement", "finding", "diagnosis", "course", "events", "daily_log", "attestation"]
Source = Literal[
    "exam", "history", "lab", "imaging", "study", "visits", "pharmacy", "claims", "log", "letter"
]
Side = Literal["left", "right"]

AGE = "age"
INTOLERANT = "intolerant"

# The first is the default.
_SOURCES: dict[str, tuple[Source, ...]] = {
    "measurement": ("exam", "history", "lab", "imaging", "study"),
    "finding": ("exam", "history", "lab", "imaging", "study"),
    "diagnosis": ("exam",),
    "course": ("visits", "pharmacy"),
    "events": ("claims", "history"),
    "daily_log": ("log",),
    "attestation": ("letter",),
}


class Fact(OwnRow):
    type: Annotated[FactType, Word]
    name: Text
    source: Annotated[Source, Word]
    also: Annotated[tuple[Text, ...], OneOrMore] = ()
    unit: Text | None = None
    range: tuple[float, float] | None = None
    step: PositiveFloat = 1
    code: Code | None = None
    by: Text | None = None

    @model_validator(mode="before")
    @classmethod
    def _default_source(cls, fields: Any) -> Any:
        if not isinstance(fields, dict):
            return fields
        named = {key.strip().lower(): value for key, value in fields.items()}
        default = _SOURCES.get(_word(str(named.get("type"))), ("exam",))[0]
        return fields if "source" in named else {**fields, "source": default}

    @model_validator(mode="after")
    def _fits_its_type(self) -> Self:
        if self.source not in _SOURCES[self.type]:
            raise ValueError(f"the source of a {self.type} is one of: {', '.join(_SOURCES[self.type])}")
        is_numeric = self.type in ("measurement", "daily_log")
        if is_numeric and not (self.range and self.range[0] + self.step <= self.range[1]):
            raise ValueError(
                "it needs a range of plausible values, as [lowest, highest], at least a step apart"
            )
        if not is_numeric and (self.range or self.unit):
            raise ValueError(f"a {self.type} has no unit or range")
        if self.by and self.type != "attestation":
            raise ValueError("only an attestation has `by`")
        if any(
            re.search(r"(?i)\{\s*side\s*\}", name.replace("{side}", "")) for name in (self.name, *self.also)
        ):
            raise ValueError("write {side} in lower case, with no spaces inside the braces")
        if any(("{side}" in other) != self.sided for other in self.also):
            raise ValueError("{side} must be in the name and in every other name, or in none")
        return self

    @property
    def sided(self) -> bool:
        return "{side}" in self.name

    def amount(self, value: float) -> str:
        number = f"{round(value, 6):.10g}"
        return number if not self.unit else f"{number}{'' if self.unit[0] in '%/' else ' '}{self.unit}"


@dataclass(frozen=True)
class Entry:
    """One thing that the record says about a fact.

    `value` is a number for a measurement, a fill's days or a claim's units; a tuple for a log; True for a
    finding, visit or episode; False for "absent" or "never"; or INTOLERANT.
    """

    fact: str
    date: date
    value: Any
    side: Side | None = None
    void: str | None = None  # why it does not count, such as "unsigned"


class Span(OwnRow):
    """A look-back window, written as `90 days`, `6 weeks`, `12 months` or `2 years`."""

    count: int = Field(gt=0, le=36500)
    unit: Literal["day", "week", "month", "year"]

    @model_validator(mode="wrap")
    @classmethod
    def _from_words(cls, value: Any, build: Any) -> Any:
        if not isinstance(value, str | int | float):
            return build(value)
        if not (match := re.fullmatch(r"(\d+) *(day|week|month|year)s?", str(value).strip().lower())):
            raise ValueError("write it as a whole number of days, weeks, months or years, such as `90 days`")
        span = build({"count": match[1], "unit": match[2]})
        if span.count * {"day": 1, "week": 7, "month": 30, "year": 365}[span.unit] > 36500:
            raise ValueError("it is longer than 100 years")
        return span

    def start(self, anchor: date) -> date:
        """The earliest date that is still inside the window."""
        if self.unit in ("day", "week"):
            return anchor - timedelta(days=self.count * (7 if self.unit == "week" else 1))
        year, month = divmod(
            anchor.year * 12 + anchor.month - 1 - self.count * (12 if self.unit == "year" else 1), 12
        )
        return date(year, month + 1, min(anchor.day, calendar.monthrange(year, month + 1)[1]))

    def __str__(self) -> str:
        return f"{self.count} {self.unit}{'' if self.count == 1 else 's'}"


def used_units(code: str) -> str:
    """The name of the built-in fact that holds the units already paid for a service."""
    return f"used {code}"
