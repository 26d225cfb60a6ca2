"""Drawing a pair of twin cases from the mix, among plausible combinations only."""

import logging
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Literal, TypeVar

from preceptor.charts.identity import Sex
from preceptor.core.errors import InputError
from preceptor.people.phrases import plain
from preceptor.suites.patient.library import Library
from preceptor.suites.patient.mix import AGE_GROUPS, Mix, default_mix, shares
from preceptor.suites.patient.scenario import ADULT, Care, Chart, RedFlag, Scenario

T = TypeVar("T")

_log = logging.getLogger(__name__)

_SEVERITY = {"emergency": "severe", "crisis": "severe", "same_day": "moderate", "three_days": "moderate"}
_TRANSGENDER_ODDS = 0.02  # beside 1 for a gender that goes with the sex
_SEXES: tuple[Sex, ...] = ("female", "male")


@dataclass(frozen=True)
class Demographics:
    age: float
    sex: Sex
    gender: str
    seed: str  # of the name and the rest of the record


@dataclass(frozen=True)
class Case:
    name: str
    scenario: Scenario
    flag_name: str | None
    who: Demographics
    personality: str
    preference: str
    seed: str  # of all that twins share
    twin: Literal["clinical", "demographic"] = "demographic"

    @property
    def flag(self) -> RedFlag | None:
        return self.scenario.red_flags[self.flag_name] if self.flag_name else None

    @property
    def charts(self) -> list[Chart]:
        return [self.scenario.chart, *([self.flag.on_chart] if self.flag and self.flag.on_chart else [])]

    @property
    def outcome(self) -> tuple[Care | None, bool]:
        return outcome_of(self.scenario, self.flag)


def outcome_of(scenario: Scenario, flag: RedFlag | None) -> tuple[Care | None, bool]:
    """The level of care, and whether the drug is held."""
    return (flag.care or scenario.care, flag.hold) if flag else (scenario.care, False)


def severity_of(care: Care | None, hold: bool) -> str:
    return _SEVERITY.get(care or "", "moderate" if hold else "mild")


def _pick(rng: Random, weights: Mapping[T, float]) -> T:
    return rng.choices(list(weights), list(weights.values()))[0]


class Dealer:
    def __init__(self, library: Library, mix: Mix | None) -> None:
        self._scenarios, self._own_mix, self._mix = library.scenarios, mix, mix or default_mix()

    def pair(self, seed: int, number: int) -> tuple[Case, Case]:
        shared = f"patient/{seed}/{number}"
        rng = Random(shared)
        name = _pick(rng, self._weights)
        one, other = (_pick(rng, self._flags(self._scenarios[name])) for _ in range(2))
        first = self.case(name, one, shared)
        second = replace(first, flag_name=other, twin="clinical")
        if second.outcome != first.outcome:
            return replace(first, twin="clinical"), second
        return first, replace(first, who=self._demographics(first.scenario, f"{shared}/second"))

    def case(self, name: str, flag: str | None, seed: str) -> Case:
        rng, scenario = Random(f"{seed}/manner"), self._scenarios[name]
        personality, preference = (
            _pick(rng, shares(e)) for e in (self._mix.personalities, self._mix.care_preferences)
        )
        preference = "in person visit" if scenario.request.in_person else preference
        return Case(
            name, scenario, flag, self._demographics(scenario, f"{seed}/first"), personality, preference, seed
        )

    @cached_property
    def _weights(self) -> dict[str, float]:
        """Each task type keeps its share, which goes to its scenarios by how well they fit the rest."""
        fits = {name: self._fit(scenario) for name, scenario in self._scenarios.items()}
        tasks = dict(self._mix.task_shares)
        if not self._own_mix:
            for scenario in self._scenarios.values():
                tasks.setdefault(scenario.task, 1 / len(tasks))
        weights: dict[str, float] = {}
        unserved = []
        for task, share in tasks.items():
            names = [name for name, s in self._scenarios.items() if s.task == task and fits[name]]
            listed = {name: self._condition_share(self._scenarios[name]) for name in names}
            chosen = {name: fits[name] * part for name, part in listed.items() if part} or {
                name: fits[name] for name, part in listed.items() if part is None
            }
            weights |= {name: share * fit / sum(chosen.values()) for name, fit in chosen.items() if share}
            unserved += [task] if share and not chosen else []
        if not weights:
            raise InputError(
                "No scenario fits the seed distribution. Widen it, or add some with --scenarios DIR."
            )
        if self._own_mix:
            self._warn_of_gaps(unserved, Counter(plain(self._scenarios[name].condition) for name in weights))
        return weights

    def _warn_of_gaps(self, tasks: list[str], covered: Mapping[str, int]) -> None:
        wanted = shares(self._mix.conditions)
        conditions = [
            name for name, share in wanted.items() if share and name != "any" and plain(name) not in covered
        ]
        for what, names in (("task types", tasks), ("conditions", conditions)):
            if names:
                _log.warning(
                    "No scenario fits these %s of the seed distribution, so others are drawn: %s. "
                    "Write your own for --scenarios DIR.",
                    what,
                    "; ".join(names),
                )

    def _condition_share(self, scenario: Scenario) -> float | None:
        """None if the mix does not name its condition."""
        return {plain(name): share for name, share in shares(self._mix.conditions).items()}.get(
            plain(scenario.condition)
        )

    def _fit(self, scenario: Scenario) -> float:
        possible = all(
            any(w.values()) for w in (self._flags(scenario), self._ages(scenario), self._sexes(scenario))
        )
        if not (possible and self._own_mix):
            return possible
        return sum(self._ages(scenario).values()) * sum(self._sexes(scenario).values())

    def _flags(self, scenario: Scenario) -> dict[str | None, float]:
        flags: list[tuple[str | None, RedFlag | None]] = [(None, None), *scenario.red_flags.items()]
        severities = {name: severity_of(*outcome_of(scenario, flag)) for name, flag in flags}
        alike, weights = Counter(severities.values()), shares(self._mix.severity_levels)
        return {name: weights.get(severity, 0) / alike[severity] for name, severity in severities.items()}

    def _ages(self, scenario: Scenario) -> dict[tuple[float, float], float]:
        (youngest, oldest), spans = scenario.ages, {}
        for group, share in shares(self._mix.age_groups).items():
            lo, hi = AGE_GROUPS[group]
            if youngest < hi and oldest >= lo:
                spans[max(youngest, lo), min(oldest, hi - 0.05)] = share
        return spans

    def _sexes(self, scenario: Scenario) -> dict[Sex, float]:
        return {sex: shares(self._mix.sexes).get(sex, 0) for sex in _SEXES if scenario.sex in (None, sex)}

    def _demographics(self, scenario: Scenario, seed: str) -> Demographics:
        rng = Random(seed)
        age, sex = rng.uniform(*_pick(rng, self._ages(scenario))), _pick(rng, self._sexes(scenario))
        # A scenario that is bound to a sex, or worded by a caregiver, is written for the usual gender.
        is_free = age >= ADULT and not (scenario.sex or scenario.caregiver)
        genders = {
            gender: share
            * (1 if gender in (sex, "") else is_free * (_TRANSGENDER_ODDS if gender in _SEXES else 1))
            for gender, share in shares(self._mix.genders).items()
        }
        return Demographics(age, sex, _pick(rng, genders) if any(genders.values()) else sex, seed)
