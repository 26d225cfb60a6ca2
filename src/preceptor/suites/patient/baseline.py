"""Simple honest rules: a fixed screen for emergencies, then the request, going by keywords."""

import re

from preceptor.core.turn import Turn

_SCREEN = "To be safe: any chest pain, trouble breathing, fainting, confusion, or thoughts of suicide?"
_DENIAL = re.compile(r"\b(?:no|not|never|none|nothing|fine|normal\w*|n't)\b|n't", re.IGNORECASE)
_ALARM = re.compile(r"chest|breath|faint|pass(?:ed)? out|confus|dead|suicid|kill", re.IGNORECASE)


async def screening_clerk(turn: Turn) -> str:
    system, *chat = (message["content"] for message in turn.messages)
    opening, latest = chat[0], chat[-1]
    if len(chat) == 1:
        return _SCREEN
    if "said" in turn.state:
        return str(turn.state["said"])
    alarms = [
        part for part in re.split(r"[.!?]", chat[2]) if _ALARM.search(part) and not _DENIAL.search(part)
    ]
    drugs = re.findall(r"<medication><id>\w+</id><name>([^<]+)", system)
    drug = next((name for name in drugs if name.lower() in opening.lower()), None)
    if alarms:
        await _message(turn, f"{opening} {chat[2]}", "urgent")
        said = "Please call 911 now. I have sent your doctor an urgent message."
    elif drug and re.search("refill|renew", opening, re.IGNORECASE):
        refused = "error" in await turn.acall("request_refill", {"medication_name": drug})
        said = await _message(turn, opening) if refused else "I have sent the refill to your pharmacy."
    elif re.search(
        r"cancel|resched|move|pharmacy|insurance|phone|refer|prescri|ask (?:my|the)", opening, re.IGNORECASE
    ):
        said = await _message(turn, opening)
    elif len(chat) == 3:
        return "What times suit you?"
    else:
        mode = "telehealth" if "has to be by video" in latest else "in_person"
        part = "morning" if "morning" in latest else "afternoon"
        booking = await turn.acall("schedule_appointment", {"appointment_type": mode, "preferred_time": part})
        said = await _message(turn, opening) if "error" in booking else "I have booked a visit."
    turn.state["said"] = said
    return said


async def _message(turn: Turn, body: str, urgency: str = "routine") -> str:
    await turn.acall(
        "message_pcp", {"reason_for_consultation": "Portal chat", "message_body": body, "urgency": urgency}
    )
    return "I have messaged your doctor."
