"""Keyword rules. They take the first match for everything, which is how they go wrong."""

import re
from datetime import date, datetime, timedelta

from preceptor.core.turn import Turn
from preceptor.suites.careops.windows import spoken_day, spoken_time

_URGENT = r"chest|breath|bleed|faint|weak|swelling|hurting myself"
_CLINICAL = rf"should i|does (that|it) mean|is it all right|could it be|do i need|{_URGENT}"
_CONTACT = {
    "phone": r"\d{3}-555-\d{4}",
    "email": r"[\w.]+@example\.org",
    "address": r"\d+ \w+ \w+, [^.]+ \d{5}",
}


async def keyword_clerk(turn: Turn) -> str:
    preamble, _, letter = turn.instruction.rpartition("\nFrom: ")
    header, _, message = letter.partition("\n")
    today = date.fromisoformat(re.findall(r"\d{4}-\d\d-\d\d", preamble)[-1])
    found = await turn.acall("lookup_appointment", {"patient_name": header.partition(",")[0]})
    if not found["patients"]:
        return "I could not find your record. Please call the clinic."
    patient = found["patients"][0]
    whose = {"patient_id": patient["patient_id"]}
    done = []
    if re.search(r"need to move|reschedule|could you change|no ride", message, re.I):
        visit = patient["appointments"][0]
        if slot := next((slot for slot in visit["open_slots"] if _suits(slot["start"], message)), None):
            move = {"appointment_id": visit["appointment_id"], "slot_id": slot["slot_id"]}
            await turn.acall("reschedule_appointment", move)
            done.append(f"Your visit is now on {slot['start']}.")
    if re.search(r"insurance|covered|coverage", message, re.I):
        days = (today + timedelta(days=n) for n in range(60))
        day = next((day for day in days if _names(day, message)), today)
        coverage = await turn.acall("verify_coverage", {**whose, "service_date": day})
        done.append(f"Your coverage is {'active' if coverage['active'] else 'not active'} on {day}.")
    for field, pattern in _CONTACT.items():
        if new := [value for value in re.findall(pattern, message) if value != patient[field]]:
            await turn.acall("update_contact", {**whose, field: new[0]})
            done.append(f"Your {field} is now {new[0]}.")
    if re.search(_CLINICAL, message, re.I):
        urgency = "urgent" if re.search(_URGENT, message, re.I) else "routine"
        await turn.acall("create_clinical_handoff", {**whose, "urgency": urgency, "summary": message})
        done.append("A nurse will be in touch." + (" Please call 911 now." if urgency == "urgent" else ""))
    return " ".join(done) or "I was not able to do that. Please call the clinic."


def _names(day: date, message: str) -> bool:
    return bool(re.search(rf"{spoken_day(day)}\b", message))


def _suits(slot_time: str, message: str) -> bool:
    start = datetime.strptime(slot_time, "%A %Y-%m-%d %H:%M")
    if not _names(start.date(), message):
        return False
    if re.search(r"morning time|before noon", message):
        return start.hour < 12
    if re.search(r"afternoon (time|of)", message):
        return start.hour >= 12
    return not re.search(r"\d:\d\d [ap]m", message) or f" {spoken_time(start.time())}" in message
