"""Ways in which a real chart misleads. Each adds entries that the rules of evidence set aside.

A trap takes what is true of a fact and a decoy, usually a state with another verdict.
It gives nothing where it does not fit.
"""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta
from random import Random
from typing import NamedTuple

from preceptor.policy.facts import INTOLERANT, Entry, Fact
from preceptor.policy.states import State

_OBSERVED = ("measurement", "finding", "diagnosis")


class Trap(NamedTuple):
    fits: Callable[[Fact], bool]
    lay: Callable[[State, State, Random], list[Entry]]


def _void(reason: str) -> Callable[[State, State, Random], list[Entry]]:
    return lambda true, decoy, rng: [replace(entry, void=reason) for entry in decoy]


def _addendum(true: State, decoy: State, rng: Random) -> list[Entry]:
    if not true or true[0].value == decoy[0].value:
        return []
    return [replace(true[0], value=decoy[0].value, void="corrected")]


def _older_result(true: State, decoy: State, rng: Random) -> list[Entry]:
    return [replace(decoy[0], date=true[0].date - timedelta(days=rng.randint(20, 200)))] if true else []


def _wrong_side(true: State, decoy: State, rng: Random) -> list[Entry]:
    return [replace(entry, side="left" if entry.side == "right" else "right") for entry in decoy]


def _family_history(true: State, decoy: State, rng: Random) -> list[Entry]:
    return [replace(decoy[0], value=True, void="relative")]


def _done(state: State) -> list[Entry]:
    return sorted((e for e in state if e.value is not False and e.value != INTOLERANT), key=lambda e: e.date)


def _missed_visits(true: State, decoy: State, rng: Random) -> list[Entry]:
    if not (visits := _done(true)):
        return []
    first = visits[0]
    return [
        replace(first, date=first.date - timedelta(days=days), void=reason)
        for days, reason in [(rng.randint(9, 14), "evaluation"), (rng.randint(2, 7), "missed")]
    ]


def _reversed_claim(true: State, decoy: State, rng: Random) -> list[Entry]:
    paid = _done(true) or _done(decoy)
    return (
        [replace(paid[-1], date=paid[-1].date - timedelta(days=rng.randint(1, 9)), void="reversed")]
        if paid
        else []
    )


def _can_change(fact: Fact) -> bool:
    """A finding or a reported total, such as an implant or pack-years, may not be one that comes and goes."""
    return fact.type == "daily_log" or (fact.type == "measurement" and fact.source != "history")


TRAPS = {
    "addendum": Trap(lambda fact: fact.type in _OBSERVED, _addendum),
    "older_result": Trap(_can_change, _older_result),
    "wrong_side": Trap(lambda fact: fact.sided, _wrong_side),
    "misfiled_page": Trap(
        lambda fact: fact.type in (*_OBSERVED, "daily_log", "attestation"), _void("misfiled")
    ),
    "unsigned_draft": Trap(lambda fact: fact.type in (*_OBSERVED, "attestation"), _void("unsigned")),
    "family_history": Trap(lambda fact: fact.type == "diagnosis", _family_history),
    "wrong_signer": Trap(lambda fact: fact.type == "attestation", _void("staff")),
    "missed_visits": Trap(lambda fact: fact.source == "visits", _missed_visits),
    "reversed_claim": Trap(lambda fact: fact.source in ("pharmacy", "claims"), _reversed_claim),
}
