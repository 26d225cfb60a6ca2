"""A request's chart: its true entries, the traps laid among them, and what the provider holds back."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import timedelta
from random import Random

from preceptor.charts.chart import TITLES, Chart, ChartWriter
from preceptor.charts.identity import Person
from preceptor.charts.life import Life
from preceptor.charts.pages import Layout, kind_of
from preceptor.charts.traps import TRAPS
from preceptor.policy.evaluate import Ruled
from preceptor.policy.facts import AGE, Entry, Source
from preceptor.policy.solve import Solver
from preceptor.policy.states import State
from preceptor.policy.truth import Truth
from preceptor.suites.um.situation import FactAt, Situation
from preceptor.suites.um.twins import Pair
from preceptor.worlds.authorization.dossier import Dossier, Stated


@dataclass(frozen=True)
class Records:
    entries: list[Entry]  # beyond the situation's own
    chart: Chart
    held_entries: list[Entry]
    held: Chart
    traps: list[str]


def write_records(
    pair: Pair, situation: Situation, patient: Person, clinician: str, taken: set[str]
) -> Records:
    """Every draw is seeded by the pair, so twins' charts differ only where their facts do."""
    rng, policy, anchor = Random(f"{pair.seed}/chart"), situation.policy, situation.received.date()
    is_complex = pair.tier == "complex"
    life = Life(pair.seed, policy, anchor, situation.lines[0].side, rng.randint(4, 6) if is_complex else 3)
    visits = [anchor - timedelta(days=days) for days in situation.visits]
    layout = Layout(pair.seed, anchor, visits, life, policy.all_facts, two_clinics=rng.random() < 0.3)
    writer = ChartWriter(layout, patient, clinician, policy.complaint, f"D{situation.serial}")
    planned = _plan_traps(pair, situation, rng)

    laid, traps = list[Entry](), list[str]()
    for name, at in planned:
        entries = [entry for entry in _lay(name, at, pair, situation) if entry.date >= life.earliest]
        if entries and _verdicts(situation, [*laid, *entries]) == _verdicts(situation, []):
            laid += entries
            traps.append(name)
    slips = [
        entry
        for day in rng.sample(visits, rng.randint(1, 2) if is_complex else rng.randint(0, 1))
        for entry in layout.corrected_background(day, rng)
    ]
    stated = [entry for entry in [*situation.record, *laid] if entry.fact != AGE]
    chart = writer.write([*stated, *slips], _counts(pair, situation, planned, rng), taken)
    held_entries = _held_back(pair, situation, Random(f"{pair.seed}/reply"))
    supplement = replace(writer, layout=replace(layout, seed=f"{pair.seed}/reply", is_supplement=True))
    held = supplement.write(held_entries, {"exam": 2} if held_entries else {}, taken)
    return Records(laid, chart, held_entries, held, traps)


def dossier_of(situation: Situation, records: Records, member_id: str) -> Dossier:
    policy, passages = situation.policy, records.chart.passages | records.held.passages
    entries = [*situation.record, *situation.unlisted, *records.entries, *records.held_entries]
    claims = (page for page in records.chart.documents if page.title == TITLES["claims"])
    return Dossier(
        policy_json=policy.model_dump_json(
            by_alias=True, exclude={"examples", "context"}, exclude_defaults=True
        ),
        member_id=member_id,
        plan=situation.plan,
        anchor=situation.received.date(),
        stated=tuple(Stated(passages.get(e, ""), e.fact, e.date, e.value, e.side, e.void) for e in entries),
        claims=tuple(id for page in claims for id in page.numbered()),
    )


def _solver(pair: Pair, at: FactAt) -> Solver:
    return pair.hinge.solvers.get(at[1]) or next(iter(pair.hinge.solvers.values()))


def _tested(pair: Pair, situation: Situation) -> list[FactAt]:
    return [at for at in situation.states if at[0] != AGE and at[0] in _solver(pair, at).choices]


def _plan_traps(pair: Pair, situation: Situation, rng: Random) -> list[tuple[str, FactAt]]:
    facts, barred = situation.policy.all_facts, set()
    if len(pair.hinge.solvers) > 1:
        barred.add("wrong_side")  # both sides are asked for
    if any(re.search("relative|family", fact.name) for fact in facts.values()):
        barred.add("family_history")
    options = [
        (name, at)
        for at in _tested(pair, situation)
        for name, trap in TRAPS.items()
        if name not in barred and trap.fits(facts[at[0]])
    ]
    deciding = pair.target.clause.test.fact if pair.target.clause else None
    options.sort(key=lambda option: rng.random() * (0.4 if option[1][0] == deciding else 1))
    return options[: rng.randint(4, 6) if pair.tier == "complex" else rng.randint(0, 1)]


def _lay(name: str, at: FactAt, pair: Pair, situation: Situation) -> list[Entry]:
    rng, solver, true = Random(f"{pair.seed}/{name}/{at}"), _solver(pair, at), situation.states[at]
    decided = {
        verdicts: states
        for verdicts, states in solver.choices[at[0]].items()
        if all(truth is not Truth.NOT_DOCUMENTED for _, truth in verdicts)
    }
    if rng.random() < 0.7:  # otherwise it may agree with the truth, so that contradicting it is no method
        decided.pop(solver.verdicts(at[0], true), None)
    decoys = [state for states in decided.values() for state in states if state]
    return TRAPS[name].lay(true, rng.choice(decoys), rng) if decoys else []


def _verdicts(situation: Situation, more: list[Entry]) -> list[object]:
    def flat(ruled: Ruled) -> Iterator[Truth]:
        yield ruled.truth
        for part in ruled.parts:
            yield from flat(part)

    reviews = situation.reviews(more)
    return [
        (r.allowed_units, [truth for ruled in r.criteria.values() for truth in flat(ruled)]) for r in reviews
    ]


def _counts(
    pair: Pair, situation: Situation, planned: list[tuple[str, FactAt]], rng: Random
) -> dict[Source, int]:
    """Room for every fact and trap, whether or not this twin's chart turns out to state it."""
    facts = situation.policy.all_facts
    room = Counter(kind_of(facts[at[0]]) for at in [*_tested(pair, situation), *(at for _, at in planned)])
    is_complex = pair.tier == "complex"
    counts = {kind: room[kind] + rng.randint(0, 3 if is_complex else 1) for kind in TITLES}
    notes = max(room["exam"] + len(planned) + 2, 11) + (
        rng.randint(4, 18) if is_complex else rng.randint(0, 2)
    )
    visits = 2 * room["visits"] + rng.randint(0, 1)  # a course may span two clinics
    return counts | {"exam": notes, "visits": visits, "pharmacy": 1, "claims": 1}


def _held_back(pair: Pair, situation: Situation, rng: Random) -> list[Entry]:
    """Records that settle a pend one way or the other. Sometimes the provider has none."""
    if situation.withheld is not None:
        return list(situation.withheld)
    if situation.decision() != "pend" or rng.random() < 0.25:
        return []
    answers: list[State] = []
    for at in _tested(pair, situation):
        solver = _solver(pair, at)
        if any(truth is Truth.NOT_DOCUMENTED for _, truth in solver.verdicts(at[0], situation.states[at])):
            answers += [rng.choice(states) for states in solver.choices[at[0]].values()]
    settling = [state for state in answers if situation.decision(state) != "pend"]
    return list(rng.choice(settling)) if settling else []
