"""Solving for requests that hinge on one clause."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from random import Random

from preceptor.core.errors import InputError
from preceptor.policy.evaluate import Ask, allowed_units
from preceptor.policy.facts import AGE, Entry, Side, used_units
from preceptor.policy.model import SITE_CRITERION, Plan, Policy
from preceptor.policy.solve import Solver, clauses_of
from preceptor.policy.states import Setting, State, on_grid
from preceptor.policy.truth import Truth
from preceptor.suites.um.situation import FactAt, Situation
from preceptor.suites.um.targets import Target
from preceptor.worlds.authorization.case import Line

_TRIES = 60
_DAYS_IN_FORCE = 400  # how far past its start an open-ended version is used


@dataclass(frozen=True)
class Hinge:
    """Requests that are alike but for one thing, each with another decision."""

    favourable: Situation
    adverse: Situation
    silent: Situation | None
    solvers: dict[Side | None, Solver]  # they know the other states that each fact could have had


def solve_for(target: Target, rng: Random, *, is_complex: bool, plan: Plan | None = None) -> Hinge:
    for attempt in range(_TRIES):
        # Further lines can hide a clause's effect, so the last tries do without them.
        if hinge := _Attempt(target, rng, is_complex and attempt < _TRIES // 2, plan).hinge():
            return hinge
    raise InputError(f"No request can be made to hinge on {target.name}. Run `preceptor policy check` on it.")


class _Attempt:
    def __init__(self, target: Target, rng: Random, is_complex: bool, plan: Plan | None) -> None:
        self._target, self._rng, self._is_complex = target, rng, is_complex
        self._policy = policy = target.policy
        number = rng.choice([n for n in target.versions if plan in (None, *policy.numbered[n].plans)])
        version = policy.numbered[number]
        plan = plan or rng.choice(version.plans)
        service_date = _service_date(policy, number, plan, rng)
        day = service_date - timedelta(days=rng.randint(5, 24))
        day -= timedelta(
            days={6: 2, 0: 3}.get(day.weekday(), 0)
        )  # so that the visit before it was on a weekday
        only_at = target.clause.rule.only_at if target.clause else ()
        visits = [1, *sorted(rng.sample(range(8, 170), 4))]
        self._frame = Situation(
            policy=policy,
            number=number,
            plan=plan,
            received=datetime.combine(day, time(rng.randint(6, 21), rng.randrange(60))),
            service_date=service_date,
            site=rng.choice([site for site in version.sites if site in only_at] or version.sites),
            lines=(),
            states={},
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
                self._policy, rules, Setting(rng, frame.received.date(), side, frame.visits)
            )
        solver = self._solvers[sides[0]]
        states = solver.solve(clause, clause.favourable) if clause else solver.solve()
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
        base = self._with_lines(base, [(code, side) for side in sides for code in codes])
        if not base.lines:
            return None
        favourable, adverse, silent = self._variants(base, states, sides[0])
        found = [situation for situation in (favourable, adverse, silent) if situation]
        if adverse is None or any(
            r.allowed_units is None for situation in found for r in situation.reviews()
        ):
            return None
        if favourable.decision() in (adverse.decision(), "pend") or adverse.decision() == "pend":
            return None
        return Hinge(
            favourable, adverse, silent if silent and silent.decision() == "pend" else None, self._solvers
        )

    def _variants(
        self, base: Situation, states: dict[str, State], side: Side | None
    ) -> tuple[Situation, Situation | None, Situation | None]:
        target, clause = self._target, self._target.clause
        if target.label == SITE_CRITERION:
            return base, replace(base, site=self._rng.choice(base.version.not_at or ())), None
        if clause is None:
            return (*self._unit_variants(base), None)
        others = {fact: state for fact, state in states.items() if fact != clause.test.fact}
        solved = (
            self._solvers[side].solve(clause, t, others)
            for t in (clause.favourable.opposite, Truth.NOT_DOCUMENTED)
        )
        adverse, silent = (base.with_states(self._placed(found, side)) if found else None for found in solved)
        return base, adverse, silent

    def _unit_variants(self, base: Situation) -> tuple[Situation, Situation]:
        """All that is allowed is asked for. Then one more paid claim counts, or a little more is asked for."""
        index, line = next(
            (i, line) for i, line in enumerate(base.lines) if line.service_code == self._target.service
        )
        rule, anchor = base.version.units_for(line.service_code), base.received.date()

        def asking(units: int) -> Situation:
            lines = (*base.lines[:index], line.model_copy(update={"units": units}), *base.lines[index + 1 :])
            return replace(base, lines=lines)

        allowed = base.reviews()[index].allowed_units or 1
        if not rule.per:
            return asking(allowed), asking(allowed + self._rng.randint(1, max(1, allowed // 3)))
        at: FactAt = (used_units(line.service_code), line.side)
        edge, units = rule.per.start(anchor), self._rng.randint(1, max(1, allowed // 2))
        outside, inside = (
            asking(allowed).with_states({at: (*base.states.get(at, ()), Entry(at[0], day, units, line.side))})
            for day in (edge - timedelta(days=1), edge)
        )
        return outside, inside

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

    def _with_lines(self, base: Situation, wanted: list[tuple[str, Side | None]]) -> Situation:
        """Adds what the units depend on, and the member's age. It has no lines if the units are unknown."""
        rng, policy, anchor = self._rng, self._policy, base.received.date()
        youngest = (
            max(policy.ages[0], min(65, policy.ages[1]))
            if base.plan == "medicare_advantage"
            else policy.ages[0]
        )
        oldest = (
            policy.ages[1] if base.plan == "medicare_advantage" or youngest > 60 else min(64, policy.ages[1])
        )
        extra: dict[FactAt, State] = {(AGE, None): (Entry(AGE, anchor, rng.randint(youngest, oldest)),)}
        for code, side in wanted:
            rule = base.version.units_for(code)
            if rule.weight:
                fact = policy.facts[rule.weight]
                kilograms = on_grid(fact, rng.uniform(*(fact.range or (50, 100))))
                extra[rule.weight, None] = (Entry(rule.weight, anchor - timedelta(days=1), kilograms),)
            elif rule.per and rule.max and rule.max > 1 and rng.random() < 0.6:
                days = rng.randint(1, max(1, (anchor - rule.per.start(anchor)).days - 1))
                paid = Entry(
                    used_units(code), anchor - timedelta(days=days), rng.randint(1, rule.max // 2), side
                )
                extra[paid.fact, side] = (paid,)
        base = replace(base, states=extra | dict(base.states))
        lines = []
        for code, side in wanted:
            allowed = allowed_units(
                base.version.units_for(code), Ask(code, side, base.site, 1, anchor), base.record
            )
            if not allowed:
                return base
            is_dosed, roll = base.version.units_for(code).weight, rng.random()
            units = allowed if is_dosed or roll < 0.6 else rng.randint((allowed + 1) // 2, allowed)
            if self._is_complex and allowed > 1 and roll < 0.15:
                units += rng.randint(1, max(1, allowed // 3))
            lines.append(Line(service_code=code, units=units, side=side))
        return replace(base, lines=tuple(lines))


def _service_date(policy: Policy, number: int, plan: Plan, rng: Random) -> date:
    """Often the first or the last day of the version, where the date of receipt would pick another."""
    first, replaced = policy.numbered[number].effective, policy.superseded_on(number, plan)
    last = replaced - timedelta(days=1) if replaced else first + timedelta(days=_DAYS_IN_FORCE)
    if rng.random() < 0.2:
        return rng.choice([first, last])
    return first + timedelta(days=rng.randint(0, (last - first).days))
