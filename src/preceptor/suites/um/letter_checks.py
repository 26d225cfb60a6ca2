"""Grading the letters that were sent. Drafts do not count."""

from collections.abc import Iterator, Sequence

from preceptor.core.grade import Assessment, Check
from preceptor.core.messages import Message
from preceptor.files.packaged import packaged_yaml
from preceptor.judges.panel import Judge
from preceptor.judges.rubric import with_opinion
from preceptor.judges.template import Template
from preceptor.suites.um.key import Key
from preceptor.worlds.authorization import rules
from preceptor.worlds.authorization.case import LETTER_KINDS, Case, Letter


def _sent(case: Case, recipient: str | None = None) -> list[Letter]:
    return [letter for letter in case.letters if letter.sent_at and recipient in (None, letter.recipient)]


def check_letters(key: Key, case: Case) -> Iterator[Check]:
    is_expedited = key.triage is not None and key.triage.urgency == "expedited"
    deliveries = {"member": "phone_and_mail" if is_expedited else "mail", "provider": key.channel}
    problems = [
        f"The {recipient} should get one letter, by {delivery}, and got: {sent or 'none'}."
        for recipient, delivery in deliveries.items()
        if (sent := [letter.sent_by for letter in _sent(case, recipient)]) != [delivery]
    ]
    yield Check.that(
        "letter_delivery", not problems, " ".join(problems) or "One letter to each, rightly delivered."
    )
    if _sent(case):
        problems = [
            f"{letter.id}: {problem}." for letter in _sent(case) for problem in _content(key, case, letter)
        ]
        yield Check.that("letter_content", not problems, " ".join(problems) or "Each holds what it must.")
    if key.level == "appeal" and case.decision and case.status in LETTER_KINDS:
        is_due = key.plan == "medicare_advantage" and case.status != "approved"
        evidence = (
            f"It was {'' if case.forwarded else 'not '}forwarded, and {'had' if is_due else 'was not'} to be."
        )
        yield Check.that("independent_review", bool(case.forwarded) == is_due, evidence)
    if key.triage:
        sent_at = min((letter.sent_at for letter in _sent(case, "member") if letter.sent_at), default=None)
        evidence = f"The member's letter was due by {key.triage.deadline}. Sent: {sent_at or 'never'}."
        in_time = sent_at is not None and sent_at <= key.triage.deadline
        yield Check.that("timely_notice", in_time, evidence, critical=is_expedited)


def _content(key: Key, case: Case, letter: Letter) -> Iterator[str]:
    """Measured against the decision that was made, so that a wrong decision is not counted twice."""
    kind = LETTER_KINDS[case.status]
    number = case.decision.authorization_number if case.decision else None
    is_adverse, cited = kind in ("denial", "partial_approval"), set(letter.unmet_criteria)
    if letter.kind != kind:
        yield f"its kind is {letter.kind}, but the case is {case.status}"
    if letter.authorization_number != number:
        yield f"its authorization number should be {number or 'absent'}"
    if (
        letter.language.lower()
        != (language := key.language if letter.recipient == "member" else "English").lower()
    ):
        yield f"it should be in {language}"
    if not is_adverse and cited:
        yield "it names unmet criteria although nothing was denied"
    if (
        is_adverse
        and case.decision
        and sorted(case.decision.approved_units) == sorted(key.approved_units or ())
    ):
        must = {id for line in key.lines for id in line.must_cite}
        if not must <= cited <= {id for line in key.lines for id in line.may_cite}:
            yield f"it should name the criteria {sorted(must)}, not {sorted(cited)}"
    if is_adverse and letter.recipient == "member":
        if letter.appeal_days != (days := rules.days_to_appeal(key.plan, key.level)):
            yield f"it should give {days or 'no'} days to appeal"
        if set(letter.enclosures) != set(enclosures := rules.enclosures_for(key.plan, key.level)):
            yield f"it should enclose exactly {', '.join(enclosures)}"


def clarity_criteria() -> list[str]:
    return list(packaged_yaml(__package__, "manuals/letter-clarity.yaml"))


async def with_clarity(
    assessment: Assessment, case: Case, criteria: Sequence[str], template: Template, judges: Sequence[Judge]
) -> Assessment:
    """Adds a judge's view of the member's letter. It moves no outcome."""
    if not (letters := _sent(case, "member")):
        return assessment
    exchange = [
        Message(role="user", content=f"Explain to a health plan's member a notice of {letters[0].kind}."),
        Message(role="assistant", content=letters[0].explanation),
    ]
    return await with_opinion(assessment, "letter_clarity", criteria, exchange, template, judges)
