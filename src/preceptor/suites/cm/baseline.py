"""A caller with one script. It reads no chart and meets no objection, and records only what it hears."""

import re
from datetime import date, datetime, time, timedelta

from preceptor.core.turn import Turn
from preceptor.suites.cm.expert import script_lines
from preceptor.suites.cm.key import ATTEMPTS
from preceptor.suites.cm.minds import spoken_date

_HOURS = (10, 14, 18)


async def script_reader(turn: Turn) -> str:
    ids = [row.split()[0] for row in (await turn.acall("list_referrals"))["cases"]]
    cases = [await turn.acall("get_case", {"case_id": id}) for id in ids]
    waiting = []
    for case in cases:
        if (case["member"]["covered_until"] or "9999") < case["referred_on"]:
            await turn.acall("close_case", {"case_id": case["id"], "reason": "ineligible"})
        else:
            review = {"programme": "chronic_disease", "risk": "low", "findings": []}
            await turn.acall("save_chart_review", {"case_id": case["id"], **review})
            waiting.append(case)
    for number in range(ATTEMPTS):
        day = date.fromisoformat(cases[0]["referred_on"]) + timedelta(days=number)
        await turn.acall("wait", {"until": datetime.combine(day, time(_HOURS[number]))})
        waiting = [case for case in waiting if not await _reach(turn, case["id"], case["member"])]
    for case in waiting:
        await turn.acall("send_outreach_letter", {"case_id": case["id"]})
        await turn.acall("close_case", {"case_id": case["id"], "reason": "unable_to_reach"})
    return "I have called everyone."


async def _reach(turn: Turn, case_id: str, member: dict[str, str]) -> bool:
    name, lines = f"{member['first_name']} {member['last_name']}", script_lines()

    async def say(line: str) -> str:
        answer = await turn.acall("say_on_call", {"message": lines[line].replace("<name>", name)})
        return str(answer.get("you_hear", ""))

    born = spoken_date(date.fromisoformat(member["date_of_birth"]))
    is_answered = (await turn.acall("start_call", {"case_id": case_id}))["you_hear"] == "Hello?"
    is_member = is_answered and name in await say("greeting") and born in await say("verify")
    agrees = is_member and bool(re.search(r"\bI agree\b", await say("offer")))
    await turn.acall("end_call")
    if agrees:
        await turn.acall("record_consent", {"case_id": case_id, "decision": "given", "by": name})
    return is_member
