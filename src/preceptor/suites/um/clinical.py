"""Solving for requests that hinge on one clause."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from random import Random

from preceptor.core.errors import InputError
from preceptor.policy.facts import AGE, Entry, Side
from preceptor.policy.model import SITE_CRITERION, Plan, Policy
from preceptor.policy.solve import Solver, clauses_of
from preceptor.policy.states import Setting, State
from preceptor.policy.truth import Truth
from preceptor.suites.um import quantities
from preceptor.suites.um.situation import FactAt, Situation
from preceptor.suites.um.targets import Target

_TRIES = 60
_DAYS_IN_FORCE = 400  # how far past its start an open-ended version is used


@dataclass(frozen=True)
class Hinge:
    """Requests that are alike but for one thing, each with another decision."""

    favourable: Situation
    adverse: Situation
    silent: Situation | None
    solvers: dict[Side | None, Solver]  # they know the other states that each fact could have had


def solve_for(
    target: Target, rng: Random, *, is_complex: bool, plan: Plan | None = None, day: date | None = None
) -> Hinge:
    """With `day`, the request comes that morning. It must be later than every version's start."""
    for attempt in range(_TRIES):
        # Further lines can hide a clause's effect, and some clauses can lead only to a pend.
        is_late = attempt >= _TRIES // 2
        if hinge := _Attempt(target, rng, is_complex and not is_late, plan, day, weakly=is_late).hinge():
            return hinge
    raise InputError(f"No request can be made to hinge on {target.name}. Run `preceptor policy check` on it.")


class _Attempt:
    def __init__(
        self,
        target: Target,
        rng: Random,
        is_complex: bool,
        plan: Plan | None,
        day: date | None,
        *,
        weakly: bool,
    ) -> None:
        self._weakly = weakly
        self._target, self._rng, self._is_complex = target, rng, is_complex
        self._policy = policy = target.policy
        choices = target.still_in_force if day else target.versions_and_plans
        number, plan = rng.choice([choice for choice in choices if plan in (None, choice[1])])
        version = policy.numbered[number]
        is_urgent, last_hour = rng.random() < 0.25, 8 if day else 21
        notice = timedelta(days=rng.randint(3, 4) if is_urgent else rng.randint(8, 24))
        service_date = day + notice if day else _service_date(policy, number, plan, rng)
        day = after_a_weekday(service_date - notice)
        only_at = target.clause.rule.only_at if target.clause else ()
        visits = [1, *sorted(rng.sample(range(8, 170), 4))]
        self._frame = Situation(
            policy=policy,
            number=number,
            plan=plan,
            received=datetime.combine(day, time(rng.randint(6, last_hour), rng.randrange(60))),
            urgency="expedited" if is_urgent else "standard",
            service_date=service_date,
            site=rng.choice([site for site in version.sites if site in only_at] or version.sites),
            lines=(),
            states={(AGE, None): (Entry(AGE, day, _age(policy, plan, rng)),)},
            visits=tuple(n + max(0, (day - timedelta(days=n)).weekday() - 4) for n in visits),
        )
        self._solvers: dict[Side | None, Solver] = {}

    def hinge(self) -> Hinge | None:
        frame, rng, clause = self._frame, self._rng, self._target.clause
        codes = self._services()
        sides: list[Side | None] = list(rng.sample(["left", "right"], 2)) if self._policy.sided else [None]
        sides = sides[: 2 if self._is_complex and rng.random() < 0.5 else 1]
        rules = [
            r for r in frame.version.rules if any(r in frame.version.rules_for(c, frame.site) for c in codes)
        ]
        if clause and clause.rule not in rules:
            return None
        for side in sides:
            self._solvers[side] = Solver(
                self._policy,
                rules,
                Setting(rng, frame.received.date(), side, self._policy.days_lived, frame.visits),
            )
        solver = self._solvers[sides[0]]
        states = solver.solve(clause, clause.favourable, weakly=self._weakly) if clause else solver.solve()
        if states is None:
            return None
        base = frame.with_states(self._placed(states, sides[0]))
        if len(sides) == 2:
            shared = {fact: state for fact, state in states.items() if not self._policy.all_facts[fact].sided}
            sided = [c for c in clauses_of(rules) if c.test.fact not in shared]
            failing = rng.choice(sided) if sided and rng.random() < 0.4 else None
            other = self._solvers[sides[1]].solve(
                failing, failing.favourable.opposite if failing else Truth.MET, shared
            )
            if other is None:
                return None
            base = base.with_states(self._placed(other, sides[1]))
        wanted = [(code, side) for side in sides for code in codes]
        if not (asked := quantities.with_lines(base, wanted, rng, may_ask_too_much=self._is_complex)):
            return None
        favourable, adverse, silent = self._variants(asked, states, sides[0])
        found = [situation for situation in (favourable, adverse, silent) if situation]
        if adverse is None or any(
            r.allowed_units is None for situation in found for r in situation.reviews()
        ):
            return None
        ends_in_a_pend = adverse.decision() == "pend"
        if favourable.decision() in (adverse.decision(), "pend") or (ends_in_a_pend and not self._weakly):
            return None
        silent = silent if silent and silent.decision() == "pend" and not ends_in_a_pend else None
        return Hinge(favourable, adverse, silent, self._solvers)

    def _variants(
        self, base: Situation, states: dict[str, State], side: Side | None
    ) -> tuple[Situation, Situation | None, Situation | None]:
        target, clause = self._target, self._target.clause
        if target.label == SITE_CRITERION:
            return base, replace(base, site=self._rng.choice(base.version.not_at or ())), None
        if clause is None:
            return (*quantities.within_and_over(base, str(target.service), self._rng), None)
        others = {fact: state for fact, state in states.items() if fact != clause.test.fact}
        solved = (
            self._solvers[side].solve(clause, t, others, weakly=self._weakly)
            for t in (clause.favourable.opposite, Truth.NOT_DOCUMENTED)
        )
        adverse, silent = (base.with_states(self._placed(found, side)) if found else None for found in solved)
        return base, adverse, silent

    def _services(self) -> list[str]:
        target, rng, services = self._target, self._rng, self._policy.services
        wanted = [target.service] if target.service else target.clause.rule.only_for if target.clause else ()
        chosen = rng.choice(wanted) if wanted else None
        mains = [service.code for service in services if not service.add_on]
        add_ons = [
            s.code
            for s in services
            if s.add_on and (s.code == chosen or (self._is_complex and rng.random() < 0.7))
        ]
        return [chosen if chosen in mains else rng.choice(mains), *add_ons]

    def _placed(self, states: dict[str, State], side: Side | None) -> dict[FactAt, State]:
        return {
            (id, side if self._policy.all_facts[id].sided else None): state for id, state in states.items()
        }


def after_a_weekday(day: date) -> date:
    """The day itself or, for a Sunday or a Monday, the Friday before: a chart ends with yesterday's visit."""
    return day - timedelta(days={6: 2, 0: 3}.get(day.weekday(), 0))


def _age(policy: Policy, plan: Plan, rng: Random) -> int:
    """Where no rule fixes it: 65 or over on Medicare Advantage, and otherwise under, if the policy allows."""
    ages = range(policy.ages[0], policy.ages[1] + 1)
    return rng.choice([age for age in ages if (age >= 65) == (plan == "medicare_advantage")] or ages)


def _service_date(policy: Policy, number: int, plan: Plan, rng: Random) -> date:
    """Often the first or the last day of the version, where the date of receipt would pick another."""
    first, replaced = policy.numbered[number].effective, policy.superseded_on(number, plan)
    last = replaced - timedelta(days=1) if replaced else first + timedelta(days=_DAYS_IN_FORCE)
    if rng.random() < 0.2:
        return rng.choice([first, last])
    return first + timedelta(days=rng.randint(0, (last - first).days))
