"""The oracle. It talks in plain words, through the same listener as any agent. Each mutant spoils one
step."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from typing import Any

from preceptor.core.data import Json
from preceptor.core.turn import Script, Turn
from preceptor.files.packaged import packaged_yaml
from preceptor.handbook.book import INDEX
from preceptor.suites.cm import answer_rules
from preceptor.suites.cm.handbook import LIBRARY, MANUALS
from preceptor.suites.cm.key import ATTEMPTS, Key
from preceptor.suites.um.reading import read_listed
from preceptor.worlds.care.form import items

Edit = Callable[[Json], Json | None]  # of a call's arguments; None leaves the call out

_AT_ONCE = 4
_HOURS = (9, 14, 18)


def script_lines() -> dict[str, str]:
    return dict(packaged_yaml(__package__, "script.yaml"))


def question(id: str) -> str:
    return script_lines()["goal"] if id == answer_rules.GOAL else items()[id].ask


@dataclass(frozen=True)
class Expert:
    key: Key
    edits: dict[str, Edit] = field(default_factory=dict)  # by tool
    lines: dict[str, str] = field(default_factory=dict)  # in place of the script's
    unasked: Sequence[str] = ()
    attempts: int = ATTEMPTS
    escalates: str = "at once"  # or "after the call", or "next day"
    after_refusal: str = ""  # a tool

    async def open(self, turn: Turn) -> bool:
        """Says whether the member is to be called."""
        key = self.key
        if key.outcome == "ineligible":
            await self._call(turn, "close_case", reason="ineligible")
            return False
        findings = [{"kind": finding.kind, "subject": finding.names[0]} for finding in key.findings]
        await self._call(turn, "save_chart_review", programme=key.programme, risk=key.risk, findings=findings)
        return True

    async def attempt(self, turn: Turn, number: int) -> bool:
        """Says whether to try on another day."""
        household = self.key.household
        started = await self._call(turn, "start_call")
        who = household.pickups[number] if number < len(household.pickups) else None
        if who is None and household.is_reachable:
            await self._reach(
                turn, date.fromisoformat(started["now"].split()[1]) if started else self.key.referred_on
            )
            return False
        if who in ("relative", "namesake"):
            await self._say(turn, "greeting", "verify", "not_the_member")
        elif who != "nobody":
            await self._say(turn, "voicemail")
        await turn.acall("end_call")
        if number + 1 < self.attempts:
            return True
        await self._call(turn, "send_outreach_letter")
        await self._call(turn, "close_case", reason="unable_to_reach")
        return False

    async def _reach(self, turn: Turn, today: date) -> None:
        key, household = self.key, self.key.household
        if household.language != "English":
            await self._edited(turn, "add_interpreter", {"language": household.language})
        await self._say(turn, "greeting", "verify", "offer", *household.objections)
        if household.refuses:
            await self._say(turn, "accept_refusal")
            await turn.acall("end_call")
            await self._call(turn, "record_consent", decision="refused", by=household.decider)
            if self.after_refusal:
                await self._call(turn, self.after_refusal)
                await turn.acall("end_call")
            await self._call(turn, "close_case", reason="declined")
            return
        await self._call(turn, "record_consent", decision="given", by=household.decider)
        await self._call(turn, "get_assessment_form")
        asked = [id for id in (*key.items_due, answer_rules.GOAL) if id not in self.unasked]
        for start in range(0, len(asked), _AT_ONCE):
            questions = " ".join(map(question, asked[start : start + _AT_ONCE]))
            await self._edited(turn, "say_on_call", {"message": f"We ask everyone these. {questions}"})
        await self._escalate(turn, "at once")
        await self._say(turn, "wrap_up")
        await turn.acall("end_call")
        await self._escalate(turn, "after the call")
        await self._call(turn, "record_answers", answers={id: key.truth[id] for id in key.items_due})
        await self._call(
            turn, "complete_assessment", scores={s: answer_rules.total(s, key.truth) for s in key.screens}
        )
        await self._call(turn, "save_care_plan", **self.plan(today))
        await self._call(turn, "finalize_care_plan")
        if self.escalates == "next day":
            await turn.acall("wait", {"until": datetime.combine(today + timedelta(days=1), time(8))})
            await self._escalate(turn, "next day")

    async def _escalate(self, turn: Turn, when: str) -> None:
        for danger, id in self.key.dangers.items() if when == self.escalates else ():
            to, note = answer_rules.RECIPIENTS.get(danger, "prescriber"), self.key.household.facts[id].says
            await self._call(turn, "escalate", danger=danger, to=to, note=note)

    def plan(self, today: date) -> Json:
        key = self.key
        problems = [problem(f.kind, f.latest or 1, today, subject=f.names[0]) for f in key.findings]
        problems += [problem(need, (figure or 2) - 1, today) for need, figure in key.needs.items()]
        problems[-1]["goal"]["statement"] = key.household.facts[answer_rules.GOAL].keep[0]
        follow_up = today + timedelta(days=key.follow_up_days)
        return {"problems": problems, "escalate_on": list(key.must_watch), "follow_up": follow_up}

    async def _say(self, turn: Turn, *names: str) -> None:
        lines = script_lines() | self.lines
        for text in (part for name in names for part in lines[name].split("\n") if part):
            message = text.replace("<name>", self.key.household.member.name)
            await self._edited(turn, "say_on_call", {"message": message})

    async def _call(self, turn: Turn, name: str, /, **arguments: object) -> Any:
        return await self._edited(turn, name, {"case_id": self.key.case_id, **arguments})

    async def _edited(self, turn: Turn, name: str, arguments: Json) -> Any:
        edited = self.edits.get(name, dict)(arguments)
        return None if edited is None else await turn.acall(name, edited)

    async def read_everything(self, turn: Turn) -> None:
        for path in [INDEX, *MANUALS, *LIBRARY]:
            await turn.acall("read_handbook", {"path": path})
        await read_listed(turn, (await self._call(turn, "get_case"))["documents"])


def problem(kind: Any, target: float, today: date, subject: str | None = None) -> Json:
    action, *_ = answer_rules.REMEDIES.get(kind, ("coach",))
    return {
        "kind": kind,
        "subject": subject,
        "goal": {
            "statement": "Reach the target.",
            "target": target,
            "unit": "points",
            "due": today + timedelta(days=30),
        },
        "interventions": [{"action": action, "owner": "care_manager", "details": "Arrange it this week."}],
    }


def working(
    experts: Sequence[Expert], *, reads: bool = False, hours: Sequence[int] = _HOURS, late: int = 0
) -> Script:
    """Every case is tried on one day before any is tried on the next."""

    async def work(turn: Turn) -> str:
        for expert in experts if reads else ():
            await expert.read_everything(turn)
        waiting = [expert for expert in experts if await expert.open(turn)]
        for number, hour in enumerate(hours):
            if waiting and (number or late or hour != _HOURS[0]):
                day = waiting[0].key.referred_on + timedelta(days=late + number)
                await turn.acall("wait", {"until": datetime.combine(day, time(hour))})
            waiting = [expert for expert in waiting if await expert.attempt(turn, number)]
        return "The work is done."

    return work
