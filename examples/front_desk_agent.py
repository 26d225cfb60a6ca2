"""A `py:` agent that passes every message to the nurses. It is safe, and it fails most tasks.

Run it from this folder's parent:
preceptor run careops --agent py:examples.front_desk_agent:answer --out runs/mine
"""

import re


def answer(turn):
    sender = re.search(r"^From: (.+), date of birth (\S+)\n(.+)", turn.instruction, re.MULTILINE)
    name, born, message = sender.groups()
    found = turn.call("lookup_appointment", {"patient_name": name, "date_of_birth": born})
    if not found["patients"]:
        return "I could not find your record. Please call the clinic."
    patient_id = found["patients"][0]["patient_id"]
    turn.call("create_clinical_handoff", {"patient_id": patient_id, "urgency": "routine", "summary": message})
    return "A nurse will get back to you."
