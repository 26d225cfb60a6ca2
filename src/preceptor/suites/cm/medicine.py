"""Conditions, and what goes with each."""

from functools import cache
from typing import Literal

from preceptor.core.data import Frozen
from preceptor.files.packaged import packaged_yaml
from preceptor.people.phrases import Phrase
from preceptor.worlds.care.terms import Danger


class DrugClass(Frozen):
    drugs: dict[str, str]  # and their doses
    critical: bool = False


class Measure(Frozen):
    unit: str
    usual: tuple[float, float]
    step: float
    change: float
    best: float
    also: tuple[str, ...] = ()

    def worsening(self, earlier: float, later: float) -> int:
        """In steps, so that no rounding decides a comparison."""
        return round((later - earlier) / self.step) * (1 if self.change > 0 else -1)

    @property
    def steps_to_a_trend(self) -> int:
        return self.worsening(0, self.change)


class Test(Frozen):
    days: int
    also: tuple[str, ...] = ()


class Sign(Frozen):
    danger: Danger
    at_least: float | None = None
    below: float | None = None
    calm: tuple[float | str, ...] = ("no",)
    alarming: tuple[float | str, ...] = ("yes",)

    def is_danger(self, answer: str) -> bool:
        if self.at_least is not None:
            return float(answer) >= self.at_least
        return answer == "yes" if self.below is None else float(answer) < self.below

    @property
    def cut_off(self) -> str:
        if self.at_least is not None:
            return f"{self.at_least:g} or more"
        return "yes" if self.below is None else f"below {self.below:g}"


class Condition(Frozen):
    kind: Literal["chronic", "behavioral", "other"]
    code: str
    classes: tuple[str, ...]
    symptoms: tuple[str, ...]
    measure: str = ""
    test: str = ""
    sign: str = ""
    stay: str = ""  # what it takes somebody to hospital for
    said_as: tuple[Phrase, ...] = ()
    is_acute: bool = False  # it began with the latest stay


class Profile(Frozen):
    group: str
    conditions: tuple[str, ...]
    ages: tuple[int, int]


class Medicine(Frozen):
    classes: dict[str, DrugClass]
    measures: dict[str, Measure]
    tests: dict[str, Test]
    signs: dict[str, Sign]
    conditions: dict[str, Condition]
    profiles: dict[str, Profile]

    def class_of(self, drug: str) -> str:
        return next(name for name, kind in self.classes.items() if drug in kind.drugs)

    def is_critical(self, drug: str) -> bool:
        return self.classes[self.class_of(drug)].critical

    def tracked(self, what: Literal["measure", "test", "sign"], conditions: tuple[str, ...]) -> list[str]:
        return list(dict.fromkeys(filter(None, (getattr(self.conditions[c], what) for c in conditions))))


@cache
def medicine() -> Medicine:
    return Medicine(**packaged_yaml(__package__, "medicine.yaml"))
