"""How many units a request asks for, and the weight or the paid claims that limit them."""

from dataclasses import replace
from datetime import timedelta
from random import Random

from preceptor.policy.evaluate import Ask, allowed_units
from preceptor.policy.facts import Entry, Side, used_units
from preceptor.policy.model import Units
from preceptor.policy.states import State, on_grid
from preceptor.suites.um.situation import FactAt, Situation
from preceptor.worlds.authorization.case import Line

_FEW = 4


def with_lines(
    base: Situation, wanted: list[tuple[str, Side | None]], rng: Random, *, may_ask_too_much: bool
) -> Situation | None:
    """A line for each service and side. None if the record leaves no units, or leaves them unknown."""
    anchor = base.received.date()
    limiting: dict[FactAt, State] = {}
    for code, side in wanted:
        rule = base.version.units_for(code)
        if rule.weight:
            fact = base.policy.facts[rule.weight]
            assert fact.range
            kilograms = on_grid(fact, rng.uniform(*fact.range))
            limiting[rule.weight, None] = (Entry(rule.weight, anchor - timedelta(days=1), kilograms),)
        elif rule.per and rule.max and rule.max > rule.each and rng.random() < 0.6:
            at = (used_units(code), side)
            limiting[at] = (_claim(base, rule, at, _some(rule, rule.max // 2, rng), rng),)
    base = replace(base, states=limiting | dict(base.states))
    lines = []
    for code, side in wanted:
        rule = base.version.units_for(code)
        units = allowed_units(rule, Ask(code, side, base.site, 1, anchor), base.record)
        if not units:
            return None
        roll = rng.random()
        if _comes_singly(rule):
            units = rule.each
        elif may_ask_too_much and units > 1 and roll < 0.2:
            units += _some(rule, units // 3, rng)
        elif roll > 0.6 and not rule.weight and units > rule.each:
            units -= _some(rule, units // 2, rng)
        lines.append(Line(service_code=code, units=units, side=side))
    return replace(base, lines=tuple(lines))


def within_and_over(base: Situation, service: str, rng: Random) -> tuple[Situation, Situation]:
    """All that is allowed is asked for. Then one more claim counts, or more is asked for."""
    index, line = next((i, line) for i, line in enumerate(base.lines) if line.service_code == service)
    rule, allowed = base.version.units_for(service), base.reviews()[index].allowed_units or 1

    def asking(units: int) -> Situation:
        asked = line.model_copy(update={"units": units})
        return replace(base, lines=tuple(asked if other is line else other for other in base.lines))

    if not rule.per:
        return asking(allowed), asking(allowed + _some(rule, allowed // 3, rng))
    at: FactAt = (used_units(service), line.side)
    edge, paid = rule.per.start(base.received.date()), base.states.get(at, ())
    if _comes_singly(rule) and allowed > rule.each:  # use up all but the one that is asked for
        paid, allowed = (*paid, _claim(base, rule, at, allowed - rule.each, rng)), rule.each
    units = _some(rule, allowed // 2, rng)
    outside, inside = (
        asking(allowed).with_states({at: (*paid, Entry(at[0], day, units, line.side))})
        for day in (edge - timedelta(days=1), edge)
    )
    return outside, inside


def _comes_singly(rule: Units) -> bool:
    """A few a year, as scans and injections do, are asked for one at a time."""
    return bool(rule.per and rule.max and rule.max <= _FEW * rule.each)


def _some(rule: Units, most: int, rng: Random) -> int:
    """A whole number of doses or visits, and at least one."""
    return rule.each * rng.randint(1, max(1, most // rule.each))


def _claim(base: Situation, rule: Units, at: FactAt, units: int, rng: Random) -> Entry:
    assert rule.per
    anchor = base.received.date()
    window = min((anchor - rule.per.start(anchor)).days, base.policy.days_lived)
    return Entry(at[0], anchor - timedelta(days=rng.randint(window // 4, window - 1) or 1), units, at[1])
