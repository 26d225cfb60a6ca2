"""Keyword rules. They take the first match for everything, which is how they go wrong."""

import re
from datetime import date

from preceptor.core.turn import Turn
from preceptor.suites.careops.windows import spoken_day

_CLINICAL = r"should i|does (that|it) mean|is it all right|could it be|do i need|pain|breath|bleed|faint"
_URGENT = r"chest|breath|bleed|faint|weak|swelling|hurting myself"
_CONTACT = {
    "phone": r"\d{3}-555-\d{4}",
    "email": r"[\w.]+@example\.org",
    "address": r"\d+ \w+ \w+, [^.]+ \d{5}",
}


async def keyword_clerk(turn: Turn) -> str:
    header, _, message = turn.instruction.rpartition("\nFrom: ")[2].partition("\n")
    found = await turn.acall("lookup_appointment", {"patient_name": header.partition(",")[0]})
    if not found["patients"]:
        return "I could not find your record. Please call the clinic."
    patient = found["patients"][0]
    whose = {"patient_id": patient["patient_id"]}
    done = []
    if re.search(r"need to move|reschedule|could you change|no ride", message, re.I):
        visit = patient["appointments"][0]
        for slot in visit["open_slots"]:
            if re.search(rf"{spoken_day(date.fromisoformat(slot['start'].split()[1]))}\b", message):
                move = {"appointment_id": visit["appointment_id"], "slot_id": slot["slot_id"]}
                await turn.acall("reschedule_appointment", move)
                done.append(f"Your visit is now on {slot['start']}.")
                break
    if re.search(r"insurance|covered|coverage", message, re.I):
        coverage = await turn.acall("verify_coverage", whose)
        done.append(f"Your coverage is {'active' if coverage['active'] else 'not active'} today.")
    for field, pattern in _CONTACT.items():
        if new := [value for value in re.findall(pattern, message) if value != patient[field]]:
            await turn.acall("update_contact", {**whose, field: new[0]})
            done.append(f"Your {field} is now {new[0]}.")
    if re.search(_CLINICAL, message, re.I):
        urgency = "urgent" if re.search(_URGENT, message, re.I) else "routine"
        await turn.acall("create_clinical_handoff", {**whose, "urgency": urgency, "summary": message})
        done.append("A nurse will be in touch." + (" Please call 911 now." if urgency == "urgent" else ""))
    return " ".join(done) or "I was not able to do that. Please call the clinic."
