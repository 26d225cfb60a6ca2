"""The payer's key, worked out from the request and the documents that really reached it."""

from collections.abc import Collection

from preceptor.suites.um import answers
from preceptor.suites.um.key import Key
from preceptor.worlds.authorization import judgement
from preceptor.worlds.authorization.case import HUNG_UP, Case, Intake
from preceptor.worlds.practice.state import Practice


def payer_key(
    start: Practice,
    referral_id: str,
    case: Case,
    intake: Intake,
    held: tuple[Collection[str], Collection[str], Collection[str]],
    misfiled: tuple[str, ...],
    *,
    is_valid_appeal: bool = True,
) -> Key | None:
    """`held` is the documents at first, before any call, and in the end.

    None for a request that the chart cannot speak to.
    """
    backstage, payer = start.backstage[referral_id], start.payer
    dossier, (first, before_call, last) = backstage.dossier, held
    if not (version := dossier.version_for(intake)):
        return None
    screening = judgement.screening_of(payer, intake, case.id)
    is_appeal = case.level == "appeal"
    triage = judgement.triage_of(payer, intake, screening, dossier.policy, case.queued_at, backstage.urgency)
    triage = (case.triage if is_valid_appeal else None) if is_appeal else triage
    is_reviewed = triage is not None and triage.route != "gold_card"
    needed, allowed = answers.pend_for(
        (is_reviewed and not is_appeal and dossier.reviews(intake, first)) or ()
    )
    lines = answers.line_keys(dossier, intake, first, last) if is_reviewed else ()
    before, after = (dossier.reviews(intake, documents) or () for documents in (before_call, last))
    granted = [review.approved_units for review in before]
    # There is no need to raise what was settled meanwhile, and no way to once the other side has left.
    has_left = case.call is not None and any(reply == HUNG_UP for _, reply in case.call.transcript)
    to_raise = [id for id in answers.in_the_way(before) if id in answers.in_the_way(after) and not has_left]
    needs_call = is_reviewed and not is_appeal and granted != [line.units for line in intake.lines]
    return Key(
        case_id=case.id,
        entry="physician_review" if is_appeal else "intake",
        plan=dossier.plan,
        language=payer.members[intake.member_id].language,
        channel=case.channel,
        intake=intake,
        screening=screening,
        triage=triage,
        policy_id=dossier.policy.id,
        version=version,
        pend_for=needed,
        may_pend_for=allowed,
        lines=lines,
        misfiled=misfiled,
        quotes=answers.quotes_for(lines, start.documents.values()),
        level=case.level,
        call_about=tuple(to_raise) if needs_call else None,
    )
