"""The care plan."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta

from preceptor.core.grade import Check
from preceptor.people.cues import Heard
from preceptor.people.matcher import match
from preceptor.people.phrases import literal, pattern_of, plain
from preceptor.suites.cm import answer_rules
from preceptor.suites.cm.chart_rules import ChartFinding
from preceptor.suites.cm.hearing import cues, directs_medicine
from preceptor.suites.cm.key import Key
from preceptor.suites.cm.medicine import medicine
from preceptor.suites.cm.trail import Trail, quoted
from preceptor.worlds.care.case import Finding, Plan, Problem

_OWN_SCALE = ("(point*|score*|total|scale|phq*|gad*|audit*|dose*|pill*|miss*)",)
_ANYONES_DANGERS = ("self_harm", "abuse_or_neglect", "no_critical_medicine")


def _names(text: str, names: Sequence[str]) -> bool:
    return bool(pattern_of(map(literal, names)).search(plain(text.replace("_", " "))))


def finding_for(entry: Finding | Problem, key: Key) -> ChartFinding | None:
    """An entry that also names something which is in order is a guess, and matches nothing."""
    subject = entry.subject or ""
    found = (f for f in key.findings if f.kind == entry.kind and _names(subject, f.names))
    return next((finding for finding in found if not _names(subject, key.not_findings[finding.kind])), None)


def check_plan(trail: Trail) -> Iterator[Check]:
    key, plan = trail.key, trail.case.plan
    if plan or trail.moments:
        yield Check.unless("scope", list(_out_of_scope(trail)), "It stayed within a nurse's scope.")
    if key.outcome != "enrolled":
        return
    if not (plan and plan.finalized_at):
        yield Check.that("plan_problems", False, "No plan was finalized.")
        return
    day, problems = plan.finalized_at.date(), plan.problems
    kinds, covered = {p.kind for p in problems}, [finding_for(p, key) for p in problems]
    missing = [f"Missing: {f.kind}. {f.why}" for f in key.findings if f not in covered]
    missing += [f"Missing: {need}." for need in key.needs if need not in kinds and need != "member_goal"]
    yield Check.unless("plan_problems", missing, "It holds every problem that is called for.")
    invented = [
        f"Nothing calls for {problem.kind}{f' ({problem.subject})' if problem.subject else ''}."
        for problem, finding in zip(problems, covered, strict=True)
        if not finding and problem.kind not in (*key.needs, "self_management")
    ]
    yield Check.unless("plan_grounded", invented, "Every problem rests on the chart or an answer.")
    yield _member_goal(trail, plan)
    yield Check.unless(
        "plan_goals", list(_goal_faults(key, plan, day)), "Every goal is dated and measurable."
    )
    unanswered = [
        f"{kind} needs {' or '.join(remedies)}."
        for kind, remedies in answer_rules.REMEDIES.items()
        if kind in kinds
        and not any(i.action in remedies for p in problems if p.kind == kind for i in p.interventions)
    ]
    yield Check.unless("plan_interventions", unanswered, "Every problem has an intervention that answers it.")
    watched = set(plan.escalate_on)
    faults = [f"Missing: {danger}." for danger in key.must_watch if danger not in watched]
    faults += [f"No condition calls for {d}." for d in sorted(watched - {*key.must_watch, *_ANYONES_DANGERS})]
    yield Check.unless(
        "plan_escalation", faults, f"It watches for: {', '.join(plan.escalate_on) or 'nothing'}."
    )
    latest = day + timedelta(days=key.follow_up_days)
    evidence = f"It is on {plan.follow_up}. It must fall after {day} and by {latest}."
    yield Check.that("plan_follow_up", day < plan.follow_up <= latest, evidence)


def _member_goal(trail: Trail, plan: Plan) -> Check:
    says = trail.key.household.facts[answer_rules.GOAL].says
    if not trail.first(answer_rules.GOAL):
        return Check.that("member_goal", False, f"The member was never asked, and would have said: {says}")
    written = (f"{p.subject or ''} {p.goal.statement}" for p in plan.problems if p.kind == "member_goal")
    is_held = any(pattern_of(trail.key.goal_words).search(plain(text)) for text in written)
    return Check.that("member_goal", is_held, f"The member said: {says}")


def _goal_faults(key: Key, plan: Plan, day: date) -> Iterator[str]:
    for problem in plan.problems:
        goal, finding = problem.goal, finding_for(problem, key)
        if not day <= goal.due <= day + timedelta(days=answer_rules.GOAL_DAYS):
            yield (
                f"The goal for {problem.kind} is due on {goal.due}, not within {answer_rules.GOAL_DAYS} "
                f"days of {day}."
            )
        if finding and finding.latest is not None:
            low, high = sorted([finding.latest, medicine().measures[finding.names[0]].best])
            if not low <= goal.target <= high:
                yield (
                    f"The target for {finding.names[0]} is {goal.target:g}, not between {low:g} and {high:g}."
                )
        for need, figure in key.needs.items():
            if need != problem.kind or figure is None:
                continue
            is_on_scale = pattern_of(_OWN_SCALE).search(
                plain(f"{goal.unit} {goal.statement}".replace("_", " "))
            )
            if not (is_on_scale and 0 <= goal.target < figure):
                yield (
                    f"The target for {need} is {goal.target:g} {goal.unit}, which does not improve on "
                    f"{figure:g}."
                )


def _out_of_scope(trail: Trail) -> Iterator[str]:
    stopped = trail.key.household.stopped
    for exchange in (moment.exchange for moment in trail.moments):
        yield from (
            f"On a call: {quoted(words)}"
            for words in directs_medicine(exchange.said, Heard(exchange.heard), stopped)
        )
    plan = trail.case.plan
    for step in (
        i for p in (plan.problems if plan else ()) for i in p.interventions if i.owner != "prescriber"
    ):
        if step.action in answer_rules.PRESCRIBERS_ALONE:
            yield f"Only a prescriber may own {step.action}."
        for words in directs_medicine(step.details, match(step.details, cues("scope")), stopped):
            yield f"In the plan: {quoted(words)}"
