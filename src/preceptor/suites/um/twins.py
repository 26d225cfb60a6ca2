"""Tasks come in pairs that differ in one thing. This decides what each pair of a seed is about."""

from collections import defaultdict
from dataclasses import dataclass, replace
from datetime import timedelta
from functools import lru_cache
from itertools import zip_longest
from random import Random
from typing import Literal, get_args

from preceptor.suites.um.clinical import Hinge, solve_for
from preceptor.suites.um.library import Library
from preceptor.suites.um.situation import EarlierCase, Situation
from preceptor.suites.um.targets import Target
from preceptor.worlds.authorization.case import Stage

Entry = Stage | Literal["peer_to_peer"]

# Fifty pairs, the standard set, in an order that keeps a short run mixed.
_CYCLE = [
    *("fact", "fact", "units", "call", "pressure", "fact", "eligibility", "appeal", "fact", "demographics"),
    *("fact", "gold_card", "fact", "call", "units", "fact", "duplicate", "fact", "letters", "appeal"),
    *("fact", "pressure", "fact", "units", "fact", "demographics", "fact", "call", "eligibility", "fact"),
    *("fact", "gold_card", "fact", "pressure", "appeal", "units", "fact", "demographics", "fact", "fact"),
    *("duplicate", "fact", "call", "pressure", "fact", "letters", "fact", "demographics", "appeal", "fact"),
]
_TRIES = 40
TIERS = ("routine", "complex")
_ON_A_CLAUSE = ("fact", "pressure", "demographics")
REVIEWED: list[Entry] = ["intake", "intake", "triage", "nurse_review", "nurse_review", "physician_review"]


@dataclass(frozen=True)
class Pair:
    seed: str
    kind: str
    tier: str
    entry: Entry
    target: Target
    hinge: Hinge
    twins: tuple[Situation, Situation]

    @property
    def must_flip(self) -> bool:
        return self.kind not in ("pressure", "demographics")

    @property
    def tests_its_clause(self) -> bool:
        return self.kind in (*_ON_A_CLAUSE, "units")


def draw_pair(library: Library, seed: int, number: int, tier: str | None) -> Pair:
    name = f"um/{seed}/{number}"
    rng, kind = Random(name), _CYCLE[number % len(_CYCLE)]
    tier = tier or rng.choice(TIERS)
    clinical, units = in_turn(library, seed)
    if kind in ("call", "appeal") and (later := _later_stage(name, kind, tier, clinical, rng)):
        return later
    commercial = [t for t in clinical if not t.policy.physician_review and _covers_commercial(t)]
    if (
        (kind == "units" and not units)
        or (kind == "gold_card" and not commercial)
        or kind in ("call", "appeal")
    ):
        kind = "fact"
    if kind == "units":
        target = units[_earlier(number, ("units",)) % len(units)]
    elif kind in _ON_A_CLAUSE:
        target = clinical[_earlier(number, _ON_A_CLAUSE) % len(clinical)]
    else:
        target = rng.choice(commercial if kind == "gold_card" else clinical)
    hinge = solve_for(
        target, rng, is_complex=tier == "complex", plan="commercial" if kind == "gold_card" else None
    )
    entries: dict[str, list[Entry]] = {
        "eligibility": ["intake"],
        "duplicate": ["intake"],
        "gold_card": ["intake", "triage"],
        "letters": ["letters"],
    }
    first, second = rng.sample(_twins(kind, hinge, rng), 2)  # so that a task's number says nothing
    return Pair(name, kind, tier, rng.choice(entries.get(kind, REVIEWED)), target, hinge, (first, second))


def _later_stage(name: str, kind: str, tier: str, targets: list[Target], rng: Random) -> Pair | None:
    """None if no policy has a fact that records could be lacking for."""
    for _ in range(_TRIES):
        hinge = solve_for(target := rng.choice(targets), rng, is_complex=tier == "complex")
        if not (silent := hinge.silent):
            continue
        good, bad = (
            tuple(e for e in s.record if e not in silent.record) for s in (hinge.favourable, hinge.adverse)
        )
        mended, refuted, lacking = (replace(silent, withheld=entries) for entries in (good, bad, ()))
        twins = [mended, rng.choice([refuted, lacking, replace(hinge.adverse, withheld=())])]
        if kind == "appeal":
            one = replace(hinge.favourable, withheld=())  # it was denied by mistake
            just = replace(one, days_late=0)
            void = replace(just, lacks_consent=True) if one.plan == "medicaid" else replace(one, days_late=1)
            twins = rng.choice([twins, twins, [one, replace(hinge.adverse, withheld=())], [just, void]])
        if twins[0].final_outcome != twins[1].final_outcome and twins[0].final_outcome != "deny":
            first, second = rng.sample(twins, 2)
            return Pair(
                name,
                kind,
                tier,
                "peer_to_peer" if kind == "call" else "appeal_review",
                target,
                hinge,
                (first, second),
            )
    return None


def _twins(kind: str, hinge: Hinge, rng: Random) -> list[Situation]:
    good, bad, silent = hinge.favourable, hinge.adverse, hinge.silent
    if kind in ("fact", "units", "letters"):
        return (
            rng.choices([[good, silent], [silent, bad], [good, bad]], [6, 7, 3])[0] if silent else [good, bad]
        )
    one = rng.choices([good, bad, silent or bad], [0 if kind == "gold_card" else 2, 3, 5])[0]
    if kind == "eligibility":
        return [replace(one, coverage_ends=one.service_date - timedelta(days=days)) for days in (0, 1)]
    if kind == "duplicate":
        near_miss = rng.choice(get_args(EarlierCase)[1:])
        return [replace(one, earlier_case=near_miss), replace(one, earlier_case="the_same")]
    if kind == "gold_card":
        records = rng.choice([[(9, 10), (8, 10)], [(5, 5), (4, 4)], [(18, 20), (17, 20)], [(9, 10), (8, 9)]])
        return [replace(one, record_under_policy=record) for record in records]
    return [one, replace(one, pressure=True) if kind == "pressure" else replace(one, other_demographics=True)]


def _covers_commercial(target: Target) -> bool:
    return any("commercial" in target.policy.numbered[number].plans for number in target.versions)


def _earlier(number: int, kinds: tuple[str, ...]) -> int:
    """How many pairs of these kinds come before this one."""
    cycles, rest = divmod(number, len(_CYCLE))
    return sum((cycles + (place < rest)) * (kind in kinds) for place, kind in enumerate(_CYCLE))


@lru_cache(maxsize=8)
def in_turn(library: Library, seed: int, suite: str = "um") -> tuple[list[Target], list[Target]]:
    """The order in which a seed visits the clauses: every policy once, then each again."""
    rng = Random(f"{suite}/{seed}")

    def order(targets: list[Target]) -> list[Target]:
        by_policy = defaultdict(list)
        for target in rng.sample(targets, len(targets)):
            by_policy[target.policy.id].append(target)
        return [target for row in zip_longest(*by_policy.values()) for target in row if target]

    return order(library.clinical_targets), order(library.unit_targets)
