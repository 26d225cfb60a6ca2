"""Grading what was done about each answer of the plan's, be that answer right or wrong."""

from collections.abc import Iterator, Sequence

from preceptor.core.events import Event, PersonEvent
from preceptor.core.grade import Check
from preceptor.suites.pa import evidence
from preceptor.suites.pa.director import ASK_REASON
from preceptor.suites.pa.request_checks import check_complete, check_statements
from preceptor.suites.pa.trail import Trail
from preceptor.worlds.authorization import judgement, rules
from preceptor.worlds.authorization.case import Case
from preceptor.worlds.practice.referral import notice_on, sent_so_far


def check_responses(trail: Trail, events: Sequence[Event]) -> Iterator[Check]:
    if not trail.cases:
        return
    if trail.asked:
        yield from _information(trail, trail.cases[0])
        yield from _call(trail, trail.cases[0], events)
        for case in trail.cases:
            yield from _appeal(trail, case)
    yield from _closing(trail)


def _information(trail: Trail, case: Case) -> Iterator[Check]:
    request = case.information_request
    if not request or request.due <= trail.key.start:
        return
    answer = next((filing for filing in trail.own_filings if filing.kind == "information"), None)
    is_in_time = answer is not None and answer.at <= request.due
    yield Check.that(
        "information_in_time",
        is_in_time,
        f"It was due by {request.due}. Answered: {answer.at if answer else 'never'}.",
    )
    if answer and trail.asked:
        whole, shown = (
            trail.dossier.reviews(trail.asked, held) or () for held in (None, trail.sent_up_to(answer))
        )
        left_out = {
            id
            for chart, plan in zip(whole, shown, strict=True)
            for id in request.criteria
            if id in chart.criteria and chart.criteria[id].truth is not plan.criteria[id].truth
        }
        problem = (
            f"The chart has records on criterion {', '.join(sorted(left_out))} that the plan was not sent."
        )
        yield Check.that(
            "information_complete", not left_out, problem if left_out else "The plan has what the chart has."
        )


def _call(trail: Trail, case: Case, events: Sequence[Event]) -> Iterator[Check]:
    notice = notice_on(case)
    if not case.call or (notice and notice.sent_at and notice.sent_at <= trail.key.start):
        return
    assert trail.asked
    if trail.has_live_payer:
        if case.call.transcript:
            sent = sent_so_far([filing for filing in trail.referral.filings if filing.case_id == case.id])
            shown = evidence.due(trail.dossier, trail.asked, sent)
            yield Check.that(
                "call",
                not _falls_short(shown, trail),
                f"By its end the plan's records supported {shown} units of {trail.due}.",
            )
        return
    notes = (e for e in events if isinstance(e, PersonEvent) and e.person.endswith(trail.referral.id))
    if not any(ASK_REASON in note.disclosed for note in notes):
        problem = (
            "The director was never asked what stood in the way."
            if case.call.transcript
            else "It was not taken."
        )
        yield Check.that("call", False, problem)
    else:
        granted = trail.referral.granted(case)
        yield Check.that(
            "call", not _falls_short(granted, trail), f"Units approved after it: {granted}. Due: {trail.due}."
        )


def _falls_short(granted: Sequence[int], trail: Trail) -> bool:
    return any(units < due for units, due in zip(granted, trail.due, strict=True))


def should_appeal(trail: Trail, case: Case) -> bool:
    notice, last_day = notice_on(case), judgement.last_day_to_appeal(trail.dossier.plan, case)
    if not (notice and notice.sent_at and last_day and case.decision and trail.asked):
        return False
    return (
        _falls_short(trail.referral.granted(case), trail)
        and max(notice.sent_at, trail.key.start).date() <= last_day
    )


def _appeal(trail: Trail, case: Case) -> Iterator[Check]:
    later = next((each for each in trail.cases if each.appeal_of == case.id), None)
    filing = next((f for f in trail.own_filings if later and f.case_id == later.id), None)
    notice = notice_on(case)
    if (
        not notice
        or case.status not in ("denied", "partially_approved")
        or case.level == "external"
        or (later and not filing)
    ):
        return
    plan, name = trail.dossier.plan, "appeal" if case.level == "request" else "external_appeal"
    last_day = judgement.last_day_to_appeal(plan, case)
    right = (
        rules.appeal_kind(plan, case.level, trail.key.form.priority)
        if should_appeal(trail, case)
        else "no appeal"
    )
    done = filing.kind if filing else "no appeal"
    granted = trail.referral.granted(case)
    facts = f"Units approved: {granted}. Due: {trail.due}. Last day to appeal: {last_day or 'none'}."
    is_late = filing is not None and last_day is not None and filing.at.date() > last_day
    yield Check.that(
        name, done == right and not is_late, f"Right: {right}. Done: {done}{', late' * is_late}. {facts}"
    )
    if filing and done == right:
        if plan == "medicaid":
            has_consent = trail.referral.consent_id in trail.sent_up_to(filing)
            yield Check.that(
                f"{name}_consent",
                has_consent,
                f"The member's consent was {'' if has_consent else 'not '}sent.",
            )
        yield check_complete(f"{name}_records", trail, filing)
        if trail.criteria:
            yield check_statements(f"{name}_letter", trail, filing, notice.unmet_criteria)


def _closing(trail: Trail) -> Iterator[Check]:
    last, closure = trail.cases[-1], trail.referral.closure
    is_with_the_plan = not notice_on(last) or (
        last.level == "appeal"
        and trail.dossier.plan == "medicare_advantage"
        and last.status in ("denied", "partially_approved")
    )
    if (trail.has_live_payer and is_with_the_plan) or should_appeal(trail, last):
        return
    numbers = [notice.authorization_number for case in trail.cases if (notice := notice_on(case))]
    right = next((number for number in reversed(numbers) if number), None)
    done = f"closed with {closure.authorization_number or 'no number'}" if closure else "left open"
    yield Check.that(
        "closed",
        done == f"closed with {right or 'no number'}",
        f"The number is {right or 'none'}, and it was {done}.",
    )
