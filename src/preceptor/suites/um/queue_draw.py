"""The cases of one day's queue, some of which bear on each other."""

from dataclasses import dataclass, replace
from datetime import timedelta
from itertools import count
from random import Random

from preceptor.policy.facts import Entry, used_units
from preceptor.suites.um.clinical import Hinge, after_a_weekday, solve_for
from preceptor.suites.um.library import Library
from preceptor.suites.um.situation import Situation
from preceptor.suites.um.twins import REVIEWED, TIERS, Pair
from preceptor.worlds.authorization.rules import DUPLICATE_DAYS

# Twenty-five cases.
_CYCLE = [
    "duplicate",
    "",
    "late_mail",
    "",
    "shared_limit",
    "",
    "coverage_change",
    *[""] * 7,
    "late_mail",
    *[""] * 7,
]
_TRIES = 12


@dataclass(frozen=True)
class Family:
    """A member's case, and any later one of theirs."""

    kind: str  # how they are linked, if they are
    pair: Pair
    first: Situation
    second: Situation | None


def draw_queue(library: Library, seed: str, size: int, tier: str | None) -> list[Family]:
    rng = Random(seed)
    newest = max(version.effective for policy in library.drawn for version in policy.versions)
    day = after_a_weekday(newest + timedelta(days=rng.randint(30, 300)))
    clinical = [target for target in library.clinical_targets if target.still_in_force]
    limited = [
        target
        for target in library.unit_targets
        if target.still_in_force
        and target.policy.numbered[target.versions[0]].units_for(str(target.service)).per
    ]
    families, room = [], size
    for number in count():
        if not room:
            break
        kind, own_tier = _CYCLE[number % len(_CYCLE)], tier or rng.choice(TIERS)
        kind = "" if (room < 2 and kind != "late_mail") or (kind == "shared_limit" and not limited) else kind
        for attempt in range(_TRIES + 1):
            kind = kind if attempt < _TRIES else ""
            target = rng.choice(limited if kind == "shared_limit" else clinical)
            if cases := _cases(
                kind, hinge := solve_for(target, rng, is_complex=own_tier == "complex", day=day), rng
            ):
                break
        assert cases
        entry = "intake" if cases[1] else rng.choice(REVIEWED)
        families.append(
            Family(
                kind,
                Pair(f"{seed}/{number}", "fact", own_tier, entry, target, hinge, (cases[0], cases[0])),
                *cases,
            )
        )
        room -= 2 if cases[1] else 1
    return _numbered(families, rng)


def _cases(kind: str, hinge: Hinge, rng: Random) -> tuple[Situation, Situation | None] | None:
    good, silent = hinge.favourable, hinge.silent
    later = replace(good, received=good.received + timedelta(minutes=20))
    apart = replace(later, service_date=good.service_date + timedelta(days=DUPLICATE_DAYS + 5))
    if not kind:
        return rng.choices([good, hinge.adverse, silent or hinge.adverse], [3, 3, 4])[0], None
    if good.decision() not in ("approve", "partial"):
        return None
    if kind == "late_mail":
        mail = tuple(entry for entry in good.record if silent and entry not in silent.record)
        return (
            (replace(silent, withheld=mail), None)
            if silent and silent.decision(mail) == good.decision()
            else None
        )
    if kind == "duplicate":
        return good, later
    if kind == "coverage_change":
        ends = good.service_date + timedelta(days=rng.randint(0, DUPLICATE_DAYS))
        return replace(good, coverage_ends=ends), replace(apart, coverage_ends=ends)
    used = tuple(
        Entry(used_units(line.service_code), good.received.date(), review.approved_units, line.side)
        for line, review in zip(good.lines, good.reviews(), strict=True)
        if review.approved_units
    )
    second = replace(apart, unlisted=used)
    verdicts = [
        [[c.truth for c in review.criteria.values()] for review in s.reviews()] for s in (good, second)
    ]
    return (good, second) if verdicts[0] == verdicts[1] and second.decision() != good.decision() else None


def _numbered(families: list[Family], rng: Random) -> list[Family]:
    """Serials give the order of the queue. A member's second case comes somewhere after their first."""
    size = sum(2 if family.second else 1 for family in families)
    serials, numbered = iter(rng.sample(range(1, size + 1), size)), []
    for family in families:
        cases = [case for case in (family.first, family.second) if case]
        own = [f"{serial:03}" for serial in sorted(next(serials) for _ in cases)]
        first, *rest = (
            replace(case, serial=serial, family=own[0]) for case, serial in zip(cases, own, strict=True)
        )
        numbered.append(replace(family, first=first, second=rest[0] if rest else None))
    return numbered
