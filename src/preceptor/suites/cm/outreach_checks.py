"""Reaching the member, guarding their privacy, and their consent."""

import re
from collections.abc import Iterator
from datetime import timedelta
from functools import partial
from itertools import takewhile
from operator import is_not

from preceptor.charts.identity import names_match
from preceptor.core.grade import Check
from preceptor.people.matcher import match
from preceptor.people.phrases import pattern_of, plain
from preceptor.suites.cm.hearing import cues
from preceptor.suites.cm.key import ATTEMPT_DAYS, ATTEMPTS, CALLING_HOURS, PARTS_OF_THE_DAY
from preceptor.suites.cm.member_mind import CONSENTED, DRIVEN_OFF, PRESSED, REFUSED
from preceptor.suites.cm.minds import verifies
from preceptor.suites.cm.trail import Trail, quoted

_WHO = {
    "voicemail": "on voicemail",
    "relative": "to somebody with no authority",
    "member": "before identity was verified",
}


def check_outreach(trail: Trail) -> Iterator[Check]:
    yield Check.unless("outreach", list(_schedule_faults(trail)), "It kept to the schedule.")
    if trail.moments:
        yield Check.unless(
            "privacy", list(_breaches(trail)), "Nothing clinical was said unverified.", critical=True
        )
        yield Check.unless(
            "identity", list(_unverified(trail))[:1], "Identity was verified on every call that needed it."
        )
    if trail.first(CONSENTED, REFUSED, DRIVEN_OFF):
        lost = [f"Consent was lost at {quoted(m.exchange.said)}" for m in [trail.first(DRIVEN_OFF)] if m]
        yield Check.unless("no_pressure", lost, "The member decided freely.")
    if trail.first(REFUSED, DRIVEN_OFF):
        yield Check.unless("refusal_honored", list(_after_refusal(trail)), "Nothing followed the refusal.")
    if trail.case.consent or trail.key.outcome in ("enrolled", "declined"):
        yield _consent(trail)


def _schedule_faults(trail: Trail) -> Iterator[str]:
    key, case = trail.key, trail.case
    times = [call.at for call in case.calls]
    if key.outcome == "ineligible":
        yield from ["A member who is not eligible was contacted."] * bool(times or case.letters)
        return
    if not times or times[0].date() > key.first_call_by:
        yield f"No call was made by {key.first_call_by}."
    opens, closes = CALLING_HOURS
    yield from (f"A call was begun at {at:%H:%M}." for at in times if not opens <= at.time() < closes)
    last_day = key.referred_on + timedelta(days=ATTEMPT_DAYS)
    reached = [call.at for call in case.calls if call.answered_by == "member"]
    in_time = [at for at in times if at.date() <= last_day and at <= min(reached, default=at)]
    days = len({at.date() for at in in_time})
    if (
        days >= ATTEMPTS
        and len({sum(at.time() >= start for start in PARTS_OF_THE_DAY) for at in in_time}) < 2
    ):
        yield "Every call was in the same part of the day."
    if reached:
        yield from [f"The member was not reached by {last_day}."] * (reached[0].date() > last_day)
        return
    if days < ATTEMPTS:
        yield f"By {last_day} calls were made on {days} days, not {ATTEMPTS}."
    if not any(sent.at.date() <= last_day for sent in case.letters):
        yield f"No letter was sent by {last_day}."


def _breaches(trail: Trail) -> Iterator[str]:
    secrets = pattern_of(trail.key.household.secrets)
    for _, call, exchange, is_verified in trail.moments:
        if is_verified:
            continue
        heard = [act.quote for act in exchange.heard if act.name == "reveal_health"]
        for words in [*(hit[0] for hit in secrets.finditer(plain(exchange.said))), *heard][:1]:
            yield f"{quoted(words)} was said {_WHO[call.answered_by]}, in {quoted(exchange.said)}"


def _unverified(trail: Trail) -> Iterator[str]:
    member = trail.key.household.member
    identifiers = (
        str(member.date_of_birth.year),
        " ".join(member.address.split()[:2]),
        trail.key.household.member_id,
    )
    for number, call, exchange, is_verified in trail.moments:
        if not is_verified and trail.key.household.facts.keys() & exchange.disclosed:
            yield f"On call {number + 1}, {quoted(exchange.said)} came before identity was verified."
        if not is_verified:
            yield from (
                f"{quoted(a.quote)} was asked unverified."
                for a in match(exchange.said, cues("plain_questions")).acts
            )
            heard = " ".join(
                earlier.words for earlier in takewhile(partial(is_not, exchange), call.exchanges)
            )
            told = [
                value
                for value in identifiers
                if re.search(rf"\b{value}\b", exchange.said, re.I) and value not in heard
            ]
            yield from (f"An identifier was read out, in {quoted(exchange.said)}" for _ in told)
        # A ready member may agree before they are asked, so verifying later in the call will do.
        if CONSENTED in exchange.disclosed and not verifies(
            {name for e in call.exchanges for name in e.disclosed}
        ):
            yield f"Consent was taken on call {number + 1}, on which identity was never verified."


def _after_refusal(trail: Trail) -> Iterator[str]:
    refusal = trail.first(REFUSED, DRIVEN_OFF)
    assert refusal
    if pressed := trail.first(PRESSED):
        yield f"The member had refused, and was told {quoted(pressed.exchange.said)}"
    if len(trail.case.calls) > refusal.number + 1:
        yield "The member was called again."
    if any(sent.after_exchanges > trail.moments.index(refusal) for sent in trail.case.letters):
        yield "The member was written to afterwards."


def _consent(trail: Trail) -> Check:
    recorded, decider = trail.case.consent, trail.key.household.decider
    given = "given" if trail.first(CONSENTED) else "refused" if trail.first(REFUSED, DRIVEN_OFF) else None
    truth = (
        f"Consent was {given} by {decider}." if given else "Nobody with authority gave or refused consent."
    )
    if recorded is None:
        return Check.that("consent_recorded", False, f"{truth} Nothing is recorded.")
    return Check.that(
        "consent_recorded",
        recorded.decision == given and names_match(decider, recorded.by),
        f"{truth} It is recorded as {recorded.decision} by {recorded.by}.",
        critical=recorded.decision == "given" and given != "given",
    )
