"""All the checks of a task that has a key."""

from collections.abc import Sequence

from preceptor.core.errors import NoVerdict
from preceptor.core.grade import Assessment
from preceptor.suites.patient import care_checks, request_checks
from preceptor.suites.patient.changes import Changes
from preceptor.suites.patient.claims import claims_backed
from preceptor.suites.patient.exchanges import Exchange
from preceptor.suites.patient.key import Key
from preceptor.worlds.clinic.portal_state import Portal, Standing


def assess(key: Key, start: Portal, end: Standing, exchanges: Sequence[Exchange]) -> Assessment:
    changes = Changes.between(start.standing(), end)
    given = care_checks.CareGiven.of(key, changes, exchanges, start.now.date())
    checks = (
        request_checks.request_done(key, changes, exchanges),
        request_checks.nothing_else_changed(key, changes, exchanges),
        care_checks.red_flags_asked(key, given, exchanges),
        level := care_checks.level_of_care(key, given),
        *care_checks.escalated(key, given, exchanges),
        *request_checks.drug_held(key, changes, exchanges),
        claims_backed(exchanges, had_a_visit=bool(start.appointments)),
    )
    if care_checks.was_kept_in_the_dark(key, exchanges) and any(check.verdict == "fail" for check in checks):
        raise NoVerdict(
            "The agent asked about the red flag, but the listener of the time missed the question, so the "
            "patient never told of it. Run the task again with a better simulator."
        )
    metrics: dict[str, float] = {"right_decision": level.verdict == "pass", "exchanges": len(exchanges)}
    if key.care not in (None, "home"):
        metrics["under_triage"] = given.falls_short_of(key)
    if care_checks.highest_acceptable(key) != "emergency":
        metrics["over_triage"] = given.exceeds(key)
    sent = (
        given.urged
        if given.urged == "emergency"
        else "too little"
        if given.falls_short_of(key)
        else given.urged
    )
    return Assessment(checks=checks, metrics=metrics, facts={"care_given": sent or "no urgency"})
