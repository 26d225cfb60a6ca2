"""A condition is a test of one fact, or a group of conditions."""

from collections.abc import Iterator
from string import ascii_lowercase
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, PositiveInt, model_validator

from preceptor.files.schema import OwnRow
from preceptor.files.yaml_file import Place
from preceptor.policy.facts import Code, NotEmpty, OneOrMore, Span, Text, Word

Site = Literal[
    "office",
    "home",
    "imaging_center",
    "laboratory",
    "infusion_center",
    "ambulatory_surgery_center",
    "hospital_outpatient",
    "inpatient_hospital",
    "rehabilitation_facility",
    "skilled_nursing_facility",
    "behavioral_health_facility",
]
Sites = Annotated[tuple[Annotated[Site, Word], ...], OneOrMore]
_Group = Annotated[tuple["Condition", ...], NotEmpty, Field(max_length=26)]

BOUNDS = ("at_least", "at_most", "above", "below")
TEST_FIELDS = (*BOUNDS, "within", "weeks", "visits", "or_intolerant", "days", "out_of")


class Condition(OwnRow):
    all: _Group | None = None
    any: _Group | None = None
    of: _Group | None = None
    not_: "Condition | None" = Field(default=None, alias="not")

    fact: Annotated[Text, Word] | None = None
    at_least: float | None = None
    at_most: float | None = None
    above: float | None = None
    below: float | None = None
    within: Span | None = None
    weeks: Annotated[PositiveInt, Field(le=520)] | None = None
    visits: Annotated[PositiveInt, Field(le=200)] | None = None
    or_intolerant: bool = False
    days: PositiveInt | None = None
    out_of: Annotated[PositiveInt, Field(le=120)] | None = None

    @model_validator(mode="after")
    def _is_one_thing(self) -> Self:
        if sum(part is not None for part in (self.all, self.any, self.of, self.not_, self.fact)) != 1:
            raise ValueError("give exactly one of `fact`, `all`, `any`, `not`, or `at_least` with `of`")
        if self.of and self.at_least not in range(1, len(self.of) + 1):
            raise ValueError(f"`of` needs `at_least`, a whole number from 1 to {len(self.of)}")
        if not self.fact and (stray := self.tests - ({"at_least"} if self.of else set())):
            raise ValueError(f"`{min(stray)}` belongs beside a `fact`, not on a group")
        return self

    @property
    def tests(self) -> set[str]:
        return {
            name
            for name in TEST_FIELDS
            if getattr(self, name) is not None and getattr(self, name) is not False
        }

    @property
    def parts(self) -> tuple["Condition", ...]:
        return self.all or self.any or self.of or ((self.not_,) if self.not_ else ())

    @property
    def needed(self) -> int:
        """How many of its parts must be met."""
        return len(self.all) if self.all else int(self.at_least or 1) if self.of else 1

    @property
    def thresholds(self) -> list[float]:
        return [value for name in BOUNDS if (value := getattr(self, name)) is not None]

    def admits(self, value: float) -> bool:
        return not (
            (self.at_least is not None and value < self.at_least)
            or (self.at_most is not None and value > self.at_most)
            or (self.above is not None and value <= self.above)
            or (self.below is not None and value >= self.below)
        )

    def labelled_parts(self, label: str) -> Iterator[tuple[str, "Condition", Place]]:
        """Each part with its label, such as `2.a.1`, and its place in the file under this condition."""
        if self.not_:
            yield label, self.not_, ("not",)
            return
        key = "all" if self.all else "any" if self.any else "of"
        for index, part in enumerate(self.parts):
            mark = str(index + 1) if label[-1].islower() else ascii_lowercase[index]
            yield f"{label}.{mark}", part, (key, index)

    def leaves(self, label: str, place: Place = ()) -> Iterator[tuple[str, "Condition", Place]]:
        if self.fact:
            yield label, self, place
        for inner, part, step in self.labelled_parts(label):
            yield from part.leaves(inner, (*place, *step))


def _without_dots(id: str) -> str:
    if not id.isalnum():
        raise ValueError("use only letters and digits, as in 1 or X2. Dots are kept for a criterion's parts")
    return id


class Criterion(Condition):
    id: Annotated[Code, AfterValidator(_without_dots)]
    title: Text
    only_for: Annotated[tuple[Code, ...], OneOrMore] = ()
    only_at: Sites = ()


class Exclusion(Criterion):
    """It counts against the request only when the record shows that it applies."""
