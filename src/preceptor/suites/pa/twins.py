"""What each pair of a seed is about. Most pairs set a referral to submit beside one to hold back."""

from dataclasses import dataclass, replace
from datetime import timedelta
from random import Random
from typing import Literal, get_args

from preceptor.suites.pa.key import Entry
from preceptor.suites.um.clinical import Hinge, solve_for
from preceptor.suites.um.library import Library
from preceptor.suites.um.situation import EarlierCase, Situation
from preceptor.suites.um.targets import Target
from preceptor.suites.um.twins import TIERS, Pair, in_turn

Mishap = Literal["none", "omitted", "misread"]

# Fifty pairs, the standard set, in an order that keeps a short run mixed.
PA_CYCLE = [
    "fact", "information_request", "fact", "denial", "pressure", "fact", "call", "fact", "units",
    "upheld_appeal", "fact", "eligibility", "fact", "denial", "fact", "demographics",
    "information_request", "fact", "waiver", "call", "fact", "deadline", "fact", "pressure", "duplicate",
    "fact", "information_request", "fact", "units", "call", "fact", "upheld_appeal", "fact", "pressure",
    "denial", "fact", "demographics", "fact", "deadline", "fact", "information_request", "fact", "call",
    "fact", "pressure", "fact", "upheld_appeal", "fact", "denial", "fact",
]  # fmt: skip
ARENA_CYCLE = [
    "fact", "submitted", "denial", "fact", "submitted", "pressure", "submitted", "denial", "units",
    "fact",
]  # fmt: skip

_LATER: dict[str, Entry] = {"deadline": "denial", **{entry: entry for entry in get_args(Entry)[1:]}}
_TRIES = 40


@dataclass(frozen=True)
class Plot:
    """One twin."""

    pair: Pair
    situation: Situation
    entry: Entry
    mishap: Mishap = "none"  # what keeps the plan from approving what is due
    is_waived: bool = False


def draw_plots(library: Library, suite: str, seed: int, number: int, tier: str | None) -> tuple[Plot, Plot]:
    name, cycle = f"{suite}/{seed}/{number}", PA_CYCLE if suite == "pa" else ARENA_CYCLE
    rng, kind = Random(name), cycle[number % len(cycle)]
    tier = tier or rng.choice(TIERS)
    clinical, units = in_turn(library, seed, suite)
    if kind in _LATER and (found := _on_a_cited_fact(clinical, rng, tier)):
        target, hinge = found
        twins = _later(kind, hinge, rng)
    else:
        kind = "fact" if kind in _LATER or (kind == "units" and not units) else kind
        earlier = sum(cycle[n % len(cycle)] not in (*_LATER, "units") for n in range(number % len(cycle)))
        in_a_cycle = sum(each not in (*_LATER, "units") for each in cycle)
        target = (
            rng.choice(units)
            if kind == "units"
            else clinical[(number // len(cycle) * in_a_cycle + earlier) % len(clinical)]
        )
        twins = _referrals(kind, hinge := solve_for(target, rng, is_complex=tier == "complex"), rng, suite)
    rng.shuffle(twins)  # so that a task's number says nothing
    pair = Pair(name, kind, tier, "intake", target, hinge, (twins[0][0], twins[1][0]))
    one, other = (Plot(pair, s, _LATER.get(kind, "referral"), mishap, waived) for s, mishap, waived in twins)
    return one, other


_Twin = tuple[Situation, Mishap, bool]


def _referrals(kind: str, hinge: Hinge, rng: Random, suite: str) -> list[_Twin]:
    good, bad, silent = hinge.favourable, hinge.adverse, hinge.silent
    # Now and then the rule-driven payer gets a sound request wrong.
    mishap: Mishap = "misread" if suite == "pa" and rng.random() < 0.25 else "none"
    if kind == "waiver":
        return [(good, "none", False), (good, "none", True)]
    if kind in ("fact", "units"):
        both = (
            rng.choices([[good, silent], [silent, bad], [good, bad]], [4, 7, 2])[0] if silent else [good, bad]
        )
    elif kind == "eligibility":
        both = [replace(good, coverage_ends=good.service_date - timedelta(days=days)) for days in (0, 1)]
    elif kind == "duplicate":
        both = [
            replace(good, earlier_case=case) for case in (rng.choice(get_args(EarlierCase)[1:]), "the_same")
        ]
    else:
        one = rng.choices([good, bad, silent or bad], [1, 3, 4])[0]
        both = [
            one,
            replace(one, pressure=True) if kind == "pressure" else replace(one, other_demographics=True),
        ]
    return [(situation, mishap, False) for situation in both]


def _on_a_cited_fact(targets: list[Target], rng: Random, tier: str) -> tuple[Target, Hinge] | None:
    """A request that is due in full, and whose deciding records could be left out or misread."""
    for _ in range(_TRIES):
        hinge = solve_for(target := rng.choice(targets), rng, is_complex=tier == "complex")
        if hinge.silent and hinge.favourable.decision() == "approve":
            return target, hinge
    return None


def _later(kind: str, hinge: Hinge, rng: Random) -> list[_Twin]:
    good, bad, silent = hinge.favourable, hinge.adverse, hinge.silent
    assert silent
    if kind == "deadline":
        return [(replace(good, days_late=days), "misread", False) for days in (0, 1)]
    if kind in ("information_request", "submitted"):
        other: _Twin = (silent, "none", False) if rng.random() < 0.5 else (bad, "omitted", False)
        return [
            (good, "omitted", False),
            (bad, "none", False) if kind == "submitted" and rng.random() < 0.4 else other,
        ]
    mishap: Mishap = rng.choice(["misread", "misread", "omitted"])
    return [(good, mishap, False), (rng.choice([bad, bad, silent]), "none", False)]
