"""A policy file, format 1."""

import math
from datetime import date
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, NonNegativeInt, PositiveFloat, PositiveInt, model_validator

from preceptor.files.schema import OwnRow
from preceptor.policy.conditions import Criterion, Exclusion, Site, Sites
from preceptor.policy.facts import AGE, Code, Fact, NotEmpty, OneOrMore, Side, Span, Text, Word, used_units

Plan = Literal["commercial", "medicare_advantage", "medicaid"]
Category = Literal["imaging", "surgery", "equipment", "drug", "genetics", "behavioral", "post_acute", "other"]
Decision = Literal["approve", "partial", "pend", "deny"]

PLAN_NAMES: dict[Plan, str] = {
    "commercial": "Commercial",
    "medicare_advantage": "Medicare Advantage",
    "medicaid": "Medicaid",
}
SITE_CRITERION = "S"
UNITS_CRITERION = "U"

FactId = Annotated[Text, Word]
Codes = Annotated[tuple[Code, ...], OneOrMore]


def _written_in_full(value: Any) -> Any:
    if isinstance(value, str) and not (len(value.strip()) == 10 and value.strip()[4] == "-"):
        raise ValueError("write the date as YYYY-MM-DD")
    return value.strip() if isinstance(value, str) else value


Day = Annotated[date, BeforeValidator(_written_in_full), Field(ge=date(1990, 1, 1), le=date(2100, 1, 1))]


class Service(OwnRow):
    code: Code
    name: Text
    unit: Text = "service"
    add_on: bool = False


class Diagnosis(OwnRow):
    code: Code
    name: Text


class Units(OwnRow):
    max: PositiveInt | None = None
    per: Span | None = None
    each: PositiveInt = 1
    mg_per_kg: PositiveFloat | None = None
    mg_per_unit: PositiveFloat | None = None
    doses: PositiveInt = 1
    weight: FactId | None = None

    @model_validator(mode="after")
    def _is_one_rule(self) -> Self:
        dosing = (self.mg_per_kg, self.mg_per_unit, self.weight)
        if not (all(dosing) and not (self.max or self.per) if any(dosing) else self.max and self.doses == 1):
            raise ValueError(
                "give either `max`, perhaps with `per`, or `mg_per_kg`, `mg_per_unit` and `weight`"
            )
        if (self.max or 1) % self.each:
            raise ValueError("`each` goes with a `max` that is a multiple of it")
        return self

    def for_weight(self, kilograms: float) -> int:
        assert self.mg_per_kg and self.mg_per_unit
        return math.ceil(round(kilograms * self.mg_per_kg / self.mg_per_unit, 6)) * self.doses


class Version(OwnRow):
    plans: Annotated[tuple[Annotated[Plan, Word], ...], OneOrMore, Field(min_length=1)]
    effective: Day
    based_on: PositiveInt | None = None
    without: Codes = ()
    criteria: tuple[Criterion, ...] = ()
    exclusions: tuple[Exclusion, ...] = ()
    units: dict[Code, Units] = Field(default_factory=dict)
    sites: Sites = ()
    not_at: Sites | None = None

    @property
    def rules(self) -> tuple[Criterion, ...]:
        return (*self.criteria, *self.exclusions)

    def rules_for(self, service: str, site: str) -> list[Criterion]:
        return [
            r for r in self.rules if service in (r.only_for or [service]) and site in (r.only_at or [site])
        ]

    def units_for(self, service: str) -> Units:
        return self.units.get(service) or Units(max=1)

    def over(self, base: "Version") -> Self:
        """This version with all that it takes from the one that it is based on."""
        own = {rule.id for rule in self.rules}

        def merged(old: tuple[Criterion, ...], new: tuple[Criterion, ...]) -> tuple[Criterion, ...]:
            rules = {rule.id: rule for rule in (*old, *new)}
            gone = (own - {rule.id for rule in new}) | set(self.without)
            return tuple(rule for id, rule in rules.items() if id not in gone)

        inherited = {
            "criteria": merged(base.criteria, self.criteria),
            "exclusions": merged(base.exclusions, self.exclusions),
            "units": base.units | self.units,
            "sites": self.sites or base.sites,
            "not_at": base.not_at if self.not_at is None else self.not_at,
        }
        return self.model_copy(update=inherited)


class Noted(OwnRow):
    """An entry of an example's record. Several days make several entries."""

    days_ago: Annotated[tuple[Annotated[NonNegativeInt, Field(le=40000)], ...], OneOrMore]
    value: Any = "yes"
    side: Annotated[Side, Word] | None = None


class Example(OwnRow):
    name: Text
    plan: Annotated[Plan, Word]
    date: Day
    service: Code | None = None
    side: Annotated[Side, Word] | None = None
    site: Annotated[Site, Word] | None = None
    units: PositiveInt = 1
    age: NonNegativeInt | None = None
    record: dict[FactId, Annotated[tuple[Noted, ...], OneOrMore]] = Field(default_factory=dict)
    used: Annotated[tuple[Noted, ...], OneOrMore] = ()
    decision: Annotated[Decision, Word]
    not_met: Codes = ()
    not_documented: Codes = ()
    approved_units: NonNegativeInt | None = None


def _known_format(number: Any) -> Any:
    if str(number).strip() != "1":
        raise ValueError("this release of Preceptor reads format 1")
    return 1


class Policy(OwnRow):
    format: Annotated[int, BeforeValidator(_known_format)]
    id: Code
    title: Text
    category: Annotated[Category, Word]
    summary: Text
    specialty: Text
    complaint: Text = "ongoing symptoms"
    ages: tuple[Annotated[int, Field(ge=1, le=100)], Annotated[int, Field(ge=1, le=100)]] = (25, 80)
    sex: Annotated[Literal["female", "male"], Word] | None = None
    physician_review: bool = False
    services: Annotated[tuple[Service, ...], NotEmpty]
    diagnoses: Annotated[tuple[Diagnosis, ...], NotEmpty]
    facts: dict[FactId, Fact] = Field(default_factory=dict, max_length=24)
    context: tuple[Fact, ...] = Field(default=(), max_length=40)
    avoid: Annotated[tuple[Text, ...], OneOrMore] = ()
    versions: Annotated[tuple[Version, ...], NotEmpty, Field(max_length=50)]
    examples: tuple[Example, ...] = ()

    @cached_property
    def all_facts(self) -> dict[str, Fact]:
        """With the built-in ones: age, and the units already paid for each service."""
        age = Fact(type="measurement", name="age", source="history", unit="years", range=self.ages)
        used = {
            used_units(s.code): Fact(type="events", name=s.name, source="claims", code=s.code)
            for s in self.services
        }
        return {**self.facts, AGE: age, **used}

    @cached_property
    def sided(self) -> bool:
        return any(fact.sided for fact in self.facts.values())

    @property
    def days_lived(self) -> int:
        """By the youngest patient. No record goes back further."""
        return 365 * self.ages[0]

    @cached_property
    def numbered(self) -> dict[int, Version]:
        """Each version in full, by its number."""
        versions: dict[int, Version] = {}
        for number, version in enumerate(self.versions, start=1):
            versions[number] = version.over(versions[version.based_on]) if version.based_on else version
        return versions

    def version_for(self, plan: Plan, day: date) -> int | None:
        in_force = [
            (v.effective, n) for n, v in self.numbered.items() if plan in v.plans and v.effective <= day
        ]
        return max(in_force)[1] if in_force else None

    def superseded_on(self, number: int, plan: Plan) -> date | None:
        start = self.numbered[number].effective
        return min(
            (v.effective for v in self.versions if plan in v.plans and v.effective > start), default=None
        )

    def service(self, code: str) -> Service:
        return next(service for service in self.services if service.code == code)
