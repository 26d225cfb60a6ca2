"""The payer's oracle. It goes by what has reached it, whatever the provider sent."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from preceptor.core.data import Json
from preceptor.core.turn import Turn
from preceptor.suites.arena.payer_key import payer_key
from preceptor.suites.pa.key import Key as ReferralKey
from preceptor.suites.um.key import Key
from preceptor.suites.um.route import Route, Step
from preceptor.worlds.authorization import judgement, rules
from preceptor.worlds.authorization.case import Case, Line
from preceptor.worlds.practice.state import Practice


@dataclass(frozen=True)
class Reviewer:
    start: Practice
    key: ReferralKey
    spoil: Callable[[Route], None] = lambda route: None

    async def __call__(self, turn: Turn) -> str:
        (case_id,) = re.findall(r"[Cc]ase (PA-[\w-]+)", turn.instruction)
        view = await turn.acall("get_case", {"case_id": case_id})
        first = turn.state.setdefault(case_id, _documents(view))
        before_call = _documents(view)
        if not (key := await self._key(turn, view, first, before_call)):
            await turn.acall("sign_in", {"role": "intake_coordinator"})
            await turn.acall("complete_intake", {"case_id": case_id, "eligible": False, "in_network": True})
            return "I cannot review this request."
        steps = self._steps(key)
        steps = _after("wait", steps) if view["status"] == "resubmitted" else steps
        while steps:
            (name, arguments), *steps = steps
            if name == "wait":
                return "I have asked for more records."
            await turn.acall(name, arguments)
            if name == "end_call":  # records may have come during it
                view = await turn.acall("get_case", {"case_id": case_id})
                steps = _after(
                    "end_call", self._steps(await self._key(turn, view, first, before_call) or key)
                )
        return "The case is decided."

    def _steps(self, key: Key) -> list[Step]:
        self.spoil(route := Route.of(key))
        return route.left_to_do()

    async def _key(self, turn: Turn, view: Json, first: set[str], before_call: set[str]) -> Key | None:
        case, is_valid = _case(view), True
        assert case.intake
        if case.appeal_of:
            earlier = _case(await turn.acall("get_case", {"case_id": case.appeal_of}))
            has_consent = any(rules.CONSENT in line for line in view["documents"])
            is_valid = judgement.appeal_stands(self.key.form.plan, earlier, case, has_consent=has_consent)
        held = first, before_call, _documents(view)
        return payer_key(
            self.start,
            self.key.referral_id,
            case,
            case.intake,
            held,
            self.key.misfiled,
            is_valid_appeal=is_valid,
        )


def _documents(view: Json) -> set[str]:
    return {line.split()[0] for line in view["documents"]}


def _case(view: Json) -> Case:
    lines = [
        {name: line[name] for name in Line.model_fields if name in line} for line in view["intake"]["lines"]
    ]
    shown = {
        name: view[name]
        for name in ("id", "channel", "queued_at", "level", "appeal_of", "triage")
        if name in view
    }
    letters = [{"authorization_number": None, "appeal_days": None} | letter for letter in view["letters"]]
    return Case.model_validate(shown | {"intake": view["intake"] | {"lines": lines}, "letters": letters})


def _after(tool: str, steps: list[Step]) -> list[Step]:
    names = [name for name, _ in steps]
    return steps[names.index(tool) + 1 :] if tool in names else steps
