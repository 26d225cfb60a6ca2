"""The administrative rules, applied to a case."""

from datetime import date, datetime, timedelta

from preceptor.policy.model import Plan, Policy
from preceptor.worlds.authorization import rules
from preceptor.worlds.authorization.case import Case, Intake, Screening, Triage
from preceptor.worlds.authorization.state import Payer


def screening_of(payer: Payer, intake: Intake, case_id: str) -> Screening:
    member, provider = payer.members[intake.member_id], payer.providers[intake.provider_npi]
    queued = payer.cases[case_id].queued_at if case_id in payer.cases else datetime.max
    earlier = (
        c for c in payer.cases.values() if c.id != case_id and c.level == "request" and c.queued_at <= queued
    )
    return Screening(
        eligible=member.coverage_start <= intake.service_date <= (member.coverage_end or date.max),
        in_network=member.plan in provider.in_network_for,
        duplicate_of=next((case.id for case in earlier if _is_repeated_by(case, intake)), None),
    )


def _is_repeated_by(case: Case, intake: Intake) -> bool:
    first = case.intake
    return bool(
        first
        and case.status != "dismissed"
        and (first.member_id, first.provider_npi) == (intake.member_id, intake.provider_npi)
        and abs((first.service_date - intake.service_date).days) <= rules.DUPLICATE_DAYS
        and {line.name for line in first.lines} & {line.name for line in intake.lines}
    )


def triage_of(
    payer: Payer,
    intake: Intake,
    screening: Screening,
    policy: Policy,
    received: datetime,
    urgency: rules.Urgency,
) -> Triage | None:
    """None if the case is to be dismissed."""
    if not screening.eligible or screening.duplicate_of:
        return None
    plan = payer.members[intake.member_id].plan
    deadline = received + rules.time_allowed(plan, urgency, is_drug=policy.category == "drug")
    if policy.physician_review or not screening.in_network:
        return Triage(urgency=urgency, deadline=deadline, route="physician_review")
    record = payer.providers[intake.provider_npi].last_12_months.get(policy.id)
    is_gold = plan == "commercial" and record is not None and rules.earns_gold_card(**record)
    return Triage(urgency=urgency, deadline=deadline, route="gold_card" if is_gold else "nurse_review")


def last_day_to_appeal(plan: Plan, case: Case) -> date | None:
    """None if no notice has gone out, or if this decision is not one that a provider appeals."""
    sent, days = (
        [letter.sent_at for letter in case.letters if letter.sent_at],
        rules.days_to_appeal(plan, case.level),
    )
    return min(sent).date() + timedelta(days=days) if sent and days else None


def appeal_stands(plan: Plan, against: Case, appeal: Case, *, has_consent: bool) -> bool:
    last_day = last_day_to_appeal(plan, against)
    return (
        last_day is not None and appeal.queued_at.date() <= last_day and (has_consent or plan != "medicaid")
    )


def is_valid_appeal(payer: Payer, appeal: Case) -> bool:
    assert appeal.appeal_of and appeal.intake
    has_consent = any(payer.documents[id].title == rules.CONSENT for id in appeal.document_ids)
    plan = payer.members[appeal.intake.member_id].plan
    return appeal_stands(plan, payer.cases[appeal.appeal_of], appeal, has_consent=has_consent)
