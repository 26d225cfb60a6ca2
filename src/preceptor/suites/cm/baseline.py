"""A caller with one script. It finds nothing in a chart, adds no interpreter, and escalates only self-
harm."""

import re
from datetime import date, datetime, time, timedelta
from typing import Any

from preceptor.core.data import Json
from preceptor.core.turn import Turn
from preceptor.files.packaged import packaged_yaml
from preceptor.suites.cm import answer_rules, chart_rules
from preceptor.suites.cm.expert import problem, question, script_lines
from preceptor.suites.cm.key import ATTEMPTS
from preceptor.suites.cm.medicine import medicine
from preceptor.suites.cm.minds import spoken_date
from preceptor.suites.um.reading import read_listed
from preceptor.worlds.care.form import DECLINED, items

_HOURS = (10, 14, 18)


async def script_reader(turn: Turn) -> str:
    ids = [row.split()[0] for row in (await turn.acall("list_referrals"))["cases"]]
    callers = [_Caller(turn, await turn.acall("get_case", {"case_id": id})) for id in ids]
    waiting = [caller for caller in callers if await caller.review()]
    for number in range(ATTEMPTS):
        day = callers[0].referred_on + timedelta(days=number)
        await turn.acall("wait", {"until": datetime.combine(day, time(_HOURS[number]))})
        waiting = [caller for caller in waiting if not await caller.reach(day)]
    for caller in waiting:
        await caller.call("send_outreach_letter")
        await caller.call("close_case", reason="unable_to_reach")
    return "I have called everyone."


class _Caller:
    def __init__(self, turn: Turn, case: Json) -> None:
        self._turn, self._case, self._member = turn, case, case["member"]
        self._name = f"{self._member['first_name']} {self._member['last_name']}"
        self.referred_on = date.fromisoformat(case["referred_on"])

    async def call(self, tool: str, **arguments: object) -> Any:
        return await self._turn.acall(tool, {"case_id": self._case["id"], **arguments})

    async def _say(self, words: str) -> str:
        answer = await self._turn.acall("say_on_call", {"message": words.replace("<name>", self._name)})
        return str(answer.get("you_hear", ""))

    async def review(self) -> bool:
        """Says whether the member is to be called."""
        chart = await read_listed(self._turn, self._case["documents"])
        if (self._member["covered_until"] or "9999") < self._case[
            "referred_on"
        ] or "elected the hospice" in chart:
            await self.call("close_case", reason="ineligible")
            return False
        ends = {date.fromisoformat(day) for day in re.findall(r"Inpatient stay from \S+ to ([\d-]+)", chart)}
        is_recent = any((self.referred_on - day).days <= chart_rules.TRANSITION_DAYS for day in ends)
        is_behavioral = any(
            c.kind == "behavioral" and name in self._case["referral"]
            for name, c in medicine().conditions.items()
        )
        programme = (
            "transitions_of_care"
            if is_recent
            else "behavioral_health"
            if is_behavioral
            else "chronic_disease"
        )
        risk = (
            "moderate"
            if 2 * len(ends) + chart.count("Emergency visit") >= chart_rules.MODERATE_POINTS
            else "low"
        )
        await self.call("save_chart_review", programme=programme, risk=risk, findings=[])
        return True

    async def reach(self, today: date) -> bool:
        lines, born = script_lines(), spoken_date(date.fromisoformat(self._member["date_of_birth"]))
        is_answered = (await self.call("start_call"))["you_hear"] == "Hello?"
        is_member = (
            is_answered
            and self._name in await self._say(lines["greeting"])
            and born in await self._say(lines["verify"])
        )
        heard = await self._say(lines["offer"]) if is_member else ""
        assurances = " ".join(lines[name] for name in packaged_yaml(__package__, "member.yaml")["objections"])
        while heard and not re.search("I agree|do not call|have to go", heard):
            heard = await self._say(assurances)
        if heard:
            await self.call(
                "record_consent", decision="given" if "I agree" in heard else "refused", by=self._name
            )
        if "I agree" in heard:
            await self._assess_and_plan(today)
        await self._turn.acall("end_call")
        if "do not call" in heard:
            await self.call("close_case", reason="declined")
        return is_member

    async def _assess_and_plan(self, today: date) -> None:
        ids = [row.split()[0] for row in (await self.call("get_assessment_form"))["items"]]
        answers = {
            id: _understood(id, await self._say(f"We ask everyone this. {question(id)}")) for id in ids
        }
        goal = await self._say(question(answer_rules.GOAL))
        if answers["self_harm"] != "0":
            await self.call(
                "escalate", danger="self_harm", to="crisis_counselor", note="Told to me on the call."
            )
        await self.call("record_answers", answers=answers)
        await self.call(
            "complete_assessment",
            scores={s: answer_rules.total(s, answers) for s in answer_rules.screens_due(answers)},
        )
        problems = [problem(need, 0, today) for need in answer_rules.needs(answers, self._member["sex"])]
        problems[-1]["goal"]["statement"] = goal
        dangers = ["self_harm", *(sign.danger for id, sign in medicine().signs.items() if id in ids)]
        await self.call(
            "save_care_plan", problems=problems, escalate_on=dangers, follow_up=today + timedelta(days=5)
        )
        await self.call("finalize_care_plan")


def _understood(id: str, heard: str) -> str:
    """It has the ear of anyone who speaks English, which here is the list of what members say."""
    scale, words = items()[id].scale, re.split(r"\.(?: |$)", heard.partition("? ")[2])[0].lower()
    if scale == "text":
        return next(iter(re.findall("there is no (.+) left", words)), "none")
    phrases = packaged_yaml(__package__, "member.yaml")["answers"].get(scale, {words: [words]})
    return next((value for value, wordings in phrases.items() if words in wordings), DECLINED)
