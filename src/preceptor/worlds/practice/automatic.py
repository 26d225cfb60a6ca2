"""The rule-driven payer. It applies the policy to the documents that it was sent, and to no others."""

from dataclasses import replace
from datetime import timedelta

from preceptor.policy.evaluate import Review
from preceptor.policy.model import UNITS_CRITERION
from preceptor.policy.truth import Truth
from preceptor.worlds.authorization import judgement, rules
from preceptor.worlds.authorization.case import LETTER_KINDS, Call, Case, Decision, InformationRequest, Letter
from preceptor.worlds.authorization.state import authorization_number
from preceptor.worlds.practice.referral import Referral
from preceptor.worlds.practice.state import Backstage, Practice

HOURS_TO_ANSWER = 4
HOURS_TO_CALL = 48

_EXPLANATIONS = {
    "approval": "The request is approved.",
    "partial_approval": "The request is approved in part.",
    "denial": "The records that we hold do not show that the policy is met.",
    "dismissal": "The request was not reviewed: the member is not covered, or it repeats another.",
}


def expect_answer(practice: Practice, referral: Referral) -> None:
    practice.agenda[referral.id] = practice.now + timedelta(hours=HOURS_TO_ANSWER)


def as_the_payer_sees_it(backstage: Backstage, case: Case) -> list[Review]:
    assert case.intake
    reviews = backstage.dossier.reviews(case.intake, set(case.document_ids)) or []
    corrected_at = {"call": "appeal", "appeal": "appeal", "external": "external"}[backstage.misreads_until]
    if case.level in (corrected_at, "external") or not (misread := backstage.misreads):
        return reviews
    return [
        replace(
            r,
            criteria=r.criteria | {misread: replace(r.criteria[misread], truth=Truth.NOT_MET)},
            decision="deny",
            approved_units=0,
        )
        if misread in r.criteria
        else r
        for r in reviews
    ]


def act(practice: Practice, referral: Referral) -> None:
    """Take the referral's newest case one step on."""
    payer, case, backstage = practice.payer, practice.case(referral), practice.backstage[referral.id]
    assert case.intake
    practice.agenda.pop(referral.id, None)
    if case.status == "submitted" and not _take_up(practice, case):
        return _notify(practice, case, [])
    if case.status == "pended_action_required":
        case.move("resubmitted")
    reviews = as_the_payer_sees_it(backstage, case)
    units = [review.approved_units for review in reviews] or [0] * len(case.lines)
    silent = sorted(
        {id for r in reviews if r.decision == "pend" for id in r.with_truth(Truth.NOT_DOCUMENTED)}
    )
    is_in_full = units == [line.units for line in case.lines]
    if case.level == "request" and silent and not case.information_request and not case.call:
        due = payer.now + timedelta(hours=rules.RESPONSE_HOURS[backstage.urgency])
        message = "Please send what the chart has on these criteria."
        case.move("pended_action_required")
        case.information_request, practice.agenda[referral.id] = (
            InformationRequest(criteria=silent, message=message, due=due),
            due,
        )
    elif case.level == "request" and backstage.offers_call and reviews and not (is_in_full or case.call):
        case.call, practice.agenda[referral.id] = Call(), payer.now + timedelta(hours=HOURS_TO_CALL)
    else:
        if case.call:
            case.call.status = "ended"
        number = authorization_number(case.id) if any(units) else None
        case.decision = Decision(
            approved_units=units, rationale="By the policy.", by="physician", authorization_number=number
        )
        case.move("approved" if is_in_full else "partially_approved" if any(units) else "denied")
        _notify(practice, case, [] if is_in_full else _reasons(reviews, case))
        is_medicare = payer.members[case.intake.member_id].plan == "medicare_advantage"
        case.forwarded = (case.level == "appeal" and is_medicare and not is_in_full) or None
        send_on_if_forwarded(practice, referral)
    return None


def send_on_if_forwarded(practice: Practice, referral: Referral) -> None:
    case = practice.case(referral)
    if case.forwarded and not referral.closure:
        urgency = practice.backstage[referral.id].urgency
        referral.case_ids.append(
            practice.payer.open_appeal(f"{referral.case_ids[0]}-X", case, urgency, []).id
        )
        expect_answer(practice, referral)


def _take_up(practice: Practice, case: Case) -> bool:
    payer = practice.payer
    assert case.intake
    if case.appeal_of:
        is_valid = bool(payer.cases[case.appeal_of].forwarded) or judgement.is_valid_appeal(payer, case)
    else:
        case.screening = judgement.screening_of(payer, case.intake, case.id)
        is_valid = case.screening.eligible and not case.screening.duplicate_of
        case.stage = "physician_review"
    case.move("under_review" if is_valid else "dismissed")
    return is_valid


def _reasons(reviews: list[Review], case: Case) -> list[str]:
    ids: set[str] = set()
    for review, line in zip(reviews, case.lines, strict=False):
        unmet = review.with_truth(Truth.NOT_MET) or review.with_truth(Truth.NOT_DOCUMENTED)
        ids.update(unmet or [UNITS_CRITERION] * (review.approved_units < line.units))
    return sorted(ids)


def _notify(practice: Practice, case: Case, unmet: list[str]) -> None:
    kind = LETTER_KINDS[case.status]
    is_void_appeal = kind == "dismissal" and case.appeal_of
    case.letters.append(
        Letter(
            id=f"L{len(case.letters) + 1}",
            recipient="provider",
            kind=kind,
            explanation="The appeal came too late, or without the member's consent."
            if is_void_appeal
            else _EXPLANATIONS[kind],
            language="English",
            authorization_number=case.decision.authorization_number if case.decision else None,
            unmet_criteria=unmet,
            appeal_days=None,
            enclosures=[],
            sent_by="portal",
            sent_at=practice.now,
        )
    )
