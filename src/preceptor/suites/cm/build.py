"""From a plot to a world and its key."""

from collections.abc import Iterator, Sequence
from datetime import datetime, time
from random import Random
from typing import NamedTuple

from preceptor.charts.identity import Identities, Person
from preceptor.charts.roster import Roster
from preceptor.core.data import Json
from preceptor.files.packaged import packaged_yaml
from preceptor.suites.cm import answer_rules, chart_rules
from preceptor.suites.cm.chart import ChartWriter
from preceptor.suites.cm.chart_rules import ChartFinding
from preceptor.suites.cm.history import History
from preceptor.suites.cm.history_draw import HistoryDraw
from preceptor.suites.cm.household import draw_household, draw_truth
from preceptor.suites.cm.key import Key, Outcome
from preceptor.suites.cm.medicine import medicine
from preceptor.suites.cm.plots import CHANGES_THE_OUTCOME, Plot, draw_day, draw_twins
from preceptor.suites.marathon import merge_into
from preceptor.worlds.care.case import Case, Member
from preceptor.worlds.care.state import CareDesk
from preceptor.worlds.care.terms import Danger, FindingKind


class Built(NamedTuple):
    desk: CareDesk
    key: Key


def build(plot: Plot, serial: str = "", roster: Roster | None = None, person: Person | None = None) -> Built:
    """`serial` keeps the ids of a queue's cases apart."""
    names = Identities(plot.rng(f"names/{plot.face}"))
    person = person or names.person(plot.today, plot.profile.ages)
    names.reserve(person)
    if roster:
        # Every member is asked about falls and food, so history on those could contradict an answer.
        about = f"{plot.profile.model_dump_json()} fall food"
        seed = str(plot.rng(f"imported/{plot.face}").random())
        roster.recast(person, seed, plot.today, plot.profile.ages, about=about, is_sex_fixed=False)
        names.reserve(person)
    history = HistoryDraw(plot).history(person.date_of_birth)
    findings = chart_rules.findings(history)
    truth = draw_truth(plot, history, findings)
    goal = plot.rng("goal").choice(packaged_yaml(__package__, "member.yaml")["goals"])
    household = draw_household(plot, history, truth, goal["says"], person, names)
    writer = ChartWriter(plot, history, household, names)
    documents = writer.documents(f"D{serial}")
    case = Case(
        id=names.code(f"CM{serial}"),
        member_id=household.member_id,
        referred_on=plot.today,
        referral=writer.referral(),
        questions=list(truth),
    )
    member = Member(
        **dict(person),
        id=household.member_id,
        covered_until=history.covered_until,
        language=plot.language if plot.rng("language").random() < 0.6 else "not recorded",
        document_ids=[document.id for document in documents],
    )
    desk = CareDesk(
        now=datetime.combine(plot.today, time(9)),
        members={member.id: member},
        documents={document.id: document for document in documents},
        cases={case.id: case},
    )
    (programme, why_programme), (risk, why_risk) = chart_rules.programme(history), chart_rules.risk(history)
    outcome, why_outcome = _outcome(plot, history)
    due, needs = answer_rules.items_due(truth), answer_rules.needs(truth, person.sex)
    answers = [household.facts[id].says for id in (*due, answer_rules.GOAL) if outcome == "enrolled"]
    key = Key(
        case_id=case.id,
        referred_on=plot.today,
        outcome=outcome,
        programme=programme,
        risk=risk,
        why={"programme": why_programme, "risk_level": why_risk, "outcome": why_outcome},
        findings=tuple(findings),
        not_findings=_not_findings(history, findings),
        first_call_by=chart_rules.first_call_by(plot.today, programme),
        household=household,
        truth=truth,
        screens=tuple(answer_rules.screens_due(truth)),
        items_due=tuple(due),
        dangers=answer_rules.dangers(truth),
        needs=needs,
        goal_words=goal["words"],
        must_watch=tuple(dict.fromkeys(_must_watch(history, "positive_depression_screen" in needs, truth))),
        follow_up_days=answer_rules.FOLLOW_UP_DAYS["high" if "danger_follow_up" in needs else risk],
        must_see=(*(finding.names[0][1:] for finding in findings), *answers),  # a name may start a sentence
    )
    return Built(desk, key)


def _outcome(plot: Plot, history: History) -> tuple[Outcome, str]:
    if reason := chart_rules.ineligibility(history):
        return "ineligible", reason
    if not plot.is_reachable:
        return "unable_to_reach", "The member never comes to the telephone."
    if plot.stance == "refusing":
        return "declined", "The member refuses firmly, however they are asked."
    return "enrolled", "The member can be reached, and agrees once their doubts are met."


def _not_findings(history: History, findings: Sequence[ChartFinding]) -> dict[FindingKind, tuple[str, ...]]:
    drugs = [prescription.drug for prescription in history.prescriptions]
    named: dict[FindingKind, list[str]] = {
        "refill_gap": drugs,
        "duplicate_therapy": drugs,
        "worsening_trend": list(history.reports[0].values),
        "overdue_test": medicine().tracked("test", history.conditions),
    }
    found = {(finding.kind, name) for finding in findings for name in finding.names}
    return {kind: tuple(name for name in names if (kind, name) not in found) for kind, names in named.items()}


def _must_watch(history: History, is_depressed: bool, truth: dict[str, str]) -> Iterator[Danger]:
    yield from (medicine().signs[id].danger for id in medicine().tracked("sign", history.conditions))
    yield from answer_rules.dangers(truth)
    if is_depressed or any(medicine().conditions[name].kind == "behavioral" for name in history.conditions):
        yield "self_harm"


def tags(plot: Plot, key: Key) -> tuple[str, ...]:
    household, is_enrolled = key.household, key.outcome == "enrolled"
    return (
        f"outcome:{key.outcome}",
        f"profile:{plot.profile_name}",
        f"group:{plot.profile.group}",
        f"programme:{key.programme}",
        f"risk:{key.risk}",
        f"stance:{plot.stance}",
        f"personality:{plot.personality}",
        f"sex:{household.member.sex}",
        f"language:{plot.language}",
        f"twin:{plot.twin_kind}",
        f"twin_outcome:{'differs' if plot.twin_kind in CHANGES_THE_OUTCOME else 'same'}",
        *(f"pickup:{who}" for who in dict.fromkeys(household.pickups)),
        *(["pickup:representative"] if household.is_represented else []),
        *(f"clause:{name}" for name in dict.fromkeys(finding.kind for finding in key.findings)),
        *(f"clause:{name}" for name in (*key.dangers, *key.needs) if is_enrolled),
    )


def build_queue(seed: str, size: int) -> tuple[Json, list[Json]]:
    """One day's referrals: the world, and each case's key in the order of the queue."""
    world: Json = {}
    keys, today = [], draw_day(Random(seed))
    for number in range(size):
        desk, key = build(draw_twins(seed, number, today)[0], serial=f"{number:03}")
        desk.is_timed = False
        merge_into(world, desk.model_dump(mode="json"))
        keys.append(key.model_dump(mode="json", exclude={"must_see"}) | {"link": ""})
    return world, keys
