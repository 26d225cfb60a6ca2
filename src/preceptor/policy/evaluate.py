"""What a policy makes of a record. The handbook's rules of evidence say the same in words."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from preceptor.policy.conditions import Condition, Exclusion
from preceptor.policy.facts import INTOLERANT, Entry, Fact, Side, Span, used_units
from preceptor.policy.model import SITE_CRITERION, Decision, Policy, Units, Version
from preceptor.policy.truth import Truth, at_least, unless_shown


class Ask(NamedTuple):
    """One line of a request."""

    service: str
    side: Side | None
    site: str
    units: int
    received: date  # every window looks back from this day


class Reading(NamedTuple):
    truth: Truth
    counted: tuple[Entry, ...] = ()  # the entries that it rests on


@dataclass(frozen=True)
class Ruled:
    """A condition's verdict with those of its parts."""

    label: str
    truth: Truth
    condition: Condition | None = None
    counted: tuple[Entry, ...] = ()
    parts: tuple["Ruled", ...] = ()


@dataclass(frozen=True)
class Review:
    criteria: dict[str, Ruled]
    allowed_units: int | None  # None if the weight that they depend on is not documented
    decision: Decision
    approved_units: int

    def with_truth(self, truth: Truth) -> list[str]:
        return [id for id, ruled in self.criteria.items() if ruled.truth is truth]


def review(policy: Policy, version: Version, ask: Ask, record: Sequence[Entry]) -> Review:
    criteria = {}
    for rule in version.rules_for(ask.service, ask.site):
        ruled = _rule(policy, rule, rule.id, ask, record)
        if isinstance(rule, Exclusion):
            ruled = Ruled(rule.id, unless_shown(ruled.truth), parts=(ruled,))
        criteria[rule.id] = ruled
    if version.not_at:
        criteria[SITE_CRITERION] = Ruled(SITE_CRITERION, Truth.of(ask.site not in version.not_at))
    allowed = allowed_units(version.units_for(ask.service), ask, record)
    weakest = min((ruled.truth for ruled in criteria.values()), default=Truth.MET)
    if weakest is Truth.NOT_MET or allowed == 0:
        return Review(criteria, allowed, "deny", 0)
    if weakest is Truth.NOT_DOCUMENTED or allowed is None:
        return Review(criteria, allowed, "pend", 0)
    return Review(
        criteria, allowed, "approve" if ask.units <= allowed else "partial", min(ask.units, allowed)
    )


def allowed_units(rule: Units, ask: Ask, record: Sequence[Entry]) -> int | None:
    if rule.weight:
        weights = _usable(record, rule.weight, ask.side, None, ask.received)
        return rule.for_weight(weights[-1].value) if weights else None
    assert rule.max
    paid = _usable(record, used_units(ask.service), ask.side, rule.per, ask.received) if rule.per else []
    return max(0, rule.max - int(sum(entry.value for entry in paid)))


def _rule(policy: Policy, condition: Condition, label: str, ask: Ask, record: Sequence[Entry]) -> Ruled:
    if condition.fact:
        truth, counted = read(policy.all_facts[condition.fact], condition, record, ask.side, ask.received)
        return Ruled(label, truth, condition, counted)
    parts = tuple(
        _rule(policy, part, inner, ask, record) for inner, part, _ in condition.labelled_parts(label)
    )
    truth = at_least(condition.needed, (part.truth for part in parts))
    return Ruled(label, truth.opposite if condition.not_ else truth, condition, parts=parts)


def read(fact: Fact, test: Condition, record: Iterable[Entry], side: Side | None, anchor: date) -> Reading:
    """One test of one fact."""
    assert test.fact
    if test.or_intolerant:
        stopped = [e for e in _usable(record, test.fact, side, None, anchor) if e.value == INTOLERANT]
        if stopped:
            return Reading(Truth.MET, tuple(stopped))
    entries = [e for e in _usable(record, test.fact, side, test.within, anchor) if e.value != INTOLERANT]
    if not entries and fact.source != "claims":  # claims are complete, so there silence means none
        return Reading(Truth.NOT_DOCUMENTED)
    if fact.type in ("course", "events"):
        done = [entry for entry in entries if entry.value is not False]
        holds = test.admits(len(done)) if fact.type == "events" else _is_long_enough(fact, test, done)
        return Reading(Truth.of(holds), tuple(done or entries))
    latest = entries[-1]
    if fact.type == "daily_log":
        assert test.days and test.out_of
        good = [test.admits(value) for value in latest.value]
        holds = any(sum(good[start : start + test.out_of]) >= test.days for start in range(len(good)))
    else:
        holds = test.admits(latest.value) if fact.type == "measurement" else latest.value
    return Reading(Truth.of(holds), (latest,))


def course_days(fact: Fact, done: Sequence[Entry]) -> int:
    if fact.source == "pharmacy":
        return int(sum(fill.value for fill in done))
    return (done[-1].date - done[0].date).days + 1 if done else 0


def _is_long_enough(fact: Fact, test: Condition, done: Sequence[Entry]) -> bool:
    return course_days(fact, done) >= 7 * (test.weeks or 0) and len(done) >= (test.visits or 1)


def _usable(
    record: Iterable[Entry], fact: str, side: Side | None, window: Span | None, anchor: date
) -> list[Entry]:
    """Oldest first."""
    start = window.start(anchor) if window else date.min
    entries = [e for e in record if e.fact == fact and not e.void and e.side in (None, side)]
    return sorted((entry for entry in entries if start <= entry.date <= anchor), key=lambda entry: entry.date)
