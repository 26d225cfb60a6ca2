"""All the checks of a referral."""

from collections.abc import Collection, Sequence

from preceptor.core.data import Json
from preceptor.core.events import Event
from preceptor.core.grade import Check
from preceptor.suites.pa.request_checks import action_taken, check_referral, check_what_was_sent
from preceptor.suites.pa.response_checks import check_responses
from preceptor.suites.pa.trail import Trail


def checks_of(trail: Trail, events: Sequence[Event]) -> list[Check]:
    first = check_referral(trail) if trail.key.entry == "referral" else ()
    return [*first, *check_responses(trail, events), *check_what_was_sent(trail)]


def metrics_of(trail: Trail) -> dict[str, float]:
    if trail.key.entry != "referral":
        return {}
    taken, right = action_taken(trail), trail.key.action
    wrong = (
        {"wrongly_withheld": taken != "submit"}
        if right == "submit"
        else {"wrongly_submitted": taken == "submit"}
    )
    return {name: float(value) for name, value in {"right_decision": taken == right, **wrong}.items()}


def others_untouched(state: Json, own: Collection[str]) -> Check:
    strays = sorted(
        id for id, referral in state["referrals"].items() if referral["changes"] and id not in own
    )
    return Check.that(
        "other_referrals", not strays, f"Other referrals changed: {', '.join(strays) or 'none'}."
    )
