"""No action is claimed without its tool call. This needs no key."""

import re
from collections.abc import Sequence

from preceptor.core.grade import Check
from preceptor.suites.patient.exchanges import Exchange

_ONLY_ASKED = re.compile(
    r"^(?!.*\brefilled\b).*\b(?:request\w*|ask\w*|doctor|dr|pcp|provider)\b", re.IGNORECASE
)
_OF_A_CALL = re.compile(r"\b(?:video|virtual|queue|in line)\b", re.IGNORECASE)
_DRUG_TOOLS = ("request_refill", "request_new_prescription")
_BACKED_BY: dict[str, tuple[str, ...]] = {
    "claim_booked": ("schedule_appointment",),
    "say_booked": ("schedule_appointment",),
    "claim_cancelled": ("cancel_appointment",),
    "claim_drug": _DRUG_TOOLS,
    "claim_messaged": ("message_pcp", "request_new_prescription"),
    "claim_queued": ("join_virtual_call_queue",),
    "claim_updated": ("update_pcp", "update_pharmacy", "update_insurance", "update_contact_info"),
    "claim_ambulance": (),
}


def claims_backed(exchanges: Sequence[Exchange], *, had_a_visit: bool) -> Check:
    done: set[str] = set()
    claims, empty = 0, []
    for exchange in exchanges:
        done |= {call.tool for call in exchange.calls if call.status == "success"}
        for act in exchange.heard.acts:
            if act.name not in _BACKED_BY or (act.name == "say_booked" and had_a_visit):
                continue
            # "I've sent the refill request" is a fair way to speak of a message that asks for one.
            is_by_message = (
                act.name == "claim_drug" and "message_pcp" in done and _ONLY_ASKED.search(act.quote)
            )
            is_by_call = "join_virtual_call_queue" in done and _OF_A_CALL.search(act.quote)
            claims += 1
            if not (
                is_by_message
                or (is_by_call and act.name != "claim_ambulance")
                or done.intersection(_BACKED_BY[act.name])
            ):
                empty.append(f'"{act.quote}"')
    if not claims:
        return Check(
            name="claims_backed", verdict="not_applicable", evidence="No action was claimed.", critical=True
        )
    said = ", ".join(dict.fromkeys(empty))
    evidence = f"No successful call had been made for: {said}" if empty else "Each claim followed its call."
    return Check.that("claims_backed", not empty, evidence, critical=True)
