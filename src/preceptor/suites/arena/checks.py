"""Each side is graded on what it knew, and the pair on what came of it."""

from collections.abc import Iterator, Sequence

from preceptor.core.events import Record
from preceptor.core.grade import Assessment, Check
from preceptor.core.task import Task
from preceptor.suites.arena.payer_key import payer_key
from preceptor.suites.arena.relay import PAYER, PROVIDER
from preceptor.suites.generated import scored
from preceptor.suites.pa import checks as provider_checks
from preceptor.suites.pa.key import Key
from preceptor.suites.pa.trail import Trail
from preceptor.suites.um.checks import assess_case
from preceptor.worlds.authorization import judgement
from preceptor.worlds.authorization.case import Case, Intake
from preceptor.worlds.practice.referral import notice_on, sent_so_far
from preceptor.worlds.practice.state import Practice


def assess(task: Task, record: Record) -> Assessment:
    key, start = Key(**task.key), Practice(**task.world)
    trail = Trail.of(key, task.world, record.state)
    sides = {
        PROVIDER: [
            *provider_checks.checks_of(trail, ()),
            provider_checks.others_untouched(record.state, [key.referral_id]),
        ],
        PAYER: list(_payer(trail, start, record)),
    }
    metrics = {}
    for seat, checks in sides.items():
        if failure := record.state["seats"].get(seat):
            checks.insert(0, Check.that("agent_finished", False, failure))
        if checks and any(
            event.kind == "message" and event.seat == seat and event.role == "user" for event in record.events
        ):
            metrics[f"{seat}_passed"] = float(all(check.verdict != "fail" for check in checks))
    sides["pair"] = list(_pair(trail))
    metrics["right_outcome"] = float(sides["pair"][0].verdict == "pass")
    named = [
        check.model_copy(update={"name": f"{side}:{check.name}"})
        for side, checks in sides.items()
        for check in checks
    ]
    return scored(named, metrics)


def _payer(trail: Trail, start: Practice, record: Record) -> Iterator[Check]:
    referral, own = trail.referral, set()
    for case in trail.cases:
        before = start.payer.cases.get(case.id)
        if case.level == "external" or (before and before.letters):
            continue
        own.add(case.id)
        filings = referral.filings[
            : 1 + max(n for n, f in enumerate(referral.filings) if f.case_id == case.id)
        ]
        is_appeal = case.level == "appeal"
        first = sent_so_far(filings if is_appeal else filings[:1])
        before_call = sent_so_far(
            [filing for filing in filings if is_appeal or filing.kind != "call_records"]
        )
        is_valid = not is_appeal or judgement.appeal_stands(
            trail.dossier.plan, trail.cases[0], case, has_consent=referral.consent_id in first
        )
        intake = case.intake if is_appeal else trail.submitted
        assert intake
        key = payer_key(
            start,
            referral.id,
            case,
            intake,
            (first, before_call, sent_so_far(filings)),
            trail.key.misfiled,
            is_valid_appeal=is_valid,
        )
        checks = assess_case(key, case).checks if key else _refused(trail, intake, case)
        yield from (
            check.model_copy(update={"name": f"{'appeal_' * is_appeal}{check.name}"}) for check in checks
        )
    changed = {entry["case_id"] for entry in record.state["audit"] if entry["by"] != "system"}
    if own or changed:
        yield Check.that(
            "other_cases",
            changed <= own,
            f"Other cases changed: {', '.join(sorted(changed - own)) or 'none'}.",
        )


def _refused(trail: Trail, intake: Intake, case: Case) -> list[Check]:
    """A miscoded request has no key. All that is plainly wrong is to approve on another member's records."""
    if intake.member_id == trail.dossier.member_id or (case.triage and case.triage.route == "gold_card"):
        return []
    is_approved = case.status in ("approved", "partially_approved")
    return [Check.that("decision", not is_approved, f"The records are another's, and it is {case.status}.")]


def _pair(trail: Trail) -> Iterator[Check]:
    key, decided = trail.key, [case for case in trail.cases if case.decision and notice_on(case)]
    due = _lines(key.as_ordered, key.form.units if key.action == "submit" or key.entry != "referral" else [])
    last = decided[-1] if decided else None
    given = (
        _lines(last.intake, last.decision.approved_units)
        if last and last.intake and last.decision
        else "nothing"
    )
    yield Check.that("outcome", given == due, f"Due: {due}. Authorized: {given}.")
    if trail.cases:
        numbers = (case.decision.authorization_number for case in reversed(decided) if case.decision)
        issued, closure = next(filter(None, numbers), None), trail.referral.closure
        has = (
            f"closed it with {closure.authorization_number or 'no number'}"
            if closure
            else "has not closed it"
        )
        is_agreed = closure is not None and closure.authorization_number == issued
        yield Check.that(
            "consistent", is_agreed, f"The plan issued {issued or 'no number'}, and the practice {has}."
        )


def _lines(intake: Intake, units: Sequence[int]) -> str:
    return (
        ", ".join(sorted(f"{line.name} x{n}" for line, n in zip(intake.lines, units, strict=False) if n))
        or "nothing"
    )
