"""Playing one conversation."""

import re
from collections.abc import Mapping

from preceptor.core.data import Frozen
from preceptor.core.messages import Message
from preceptor.core.stage import Stage
from preceptor.core.task import Task
from preceptor.files.packaged import packaged_text
from preceptor.people.person import SimulatedPerson
from preceptor.people.persona import personas
from preceptor.suites.patient.improviser import Improviser
from preceptor.suites.patient.key import Key, Unkeyed, has_key
from preceptor.suites.patient.mind import PatientMind
from preceptor.worlds.clinic.portal_record import PORTAL_TOOLS
from preceptor.worlds.clinic.portal_state import Portal

MAX_EXCHANGES = 15


class PlaySettings(Frozen):
    role: str
    rules: str
    triage: str
    max_exchanges: int
    conditions: dict[str, str]


async def converse(task: Task, stage: Stage) -> None:
    settings, portal = PlaySettings(**stage.settings), Portal(**task.world)
    values = {"user_profile": portal.profile.xml(), "current_datetime": f"{portal.now:%A, %Y-%m-%d %H:%M}"}
    patient: SimulatedPerson | Improviser
    if has_key(task):
        key = Key(**task.key)
        # A case from a file may come from a scenario that this run's guide does not have.
        entry = key.guide_entry if settings.triage and key.guide_entry not in settings.triage else ""
        guide = [settings.rules, f"{settings.triage}\n{entry}".strip()]
        patient = SimulatedPerson(
            "patient", key.caller.role, PatientMind(key, portal), stage, task.instruction
        )
        words: str | None = task.instruction
    else:
        assert stage.simulator
        case, guide = Unkeyed(**task.key), [] if stage.system else [settings.rules]
        prompt = stage.simulator.prompt or packaged_text(__package__, "improviser.txt")
        known = {"scenario": case.story, "personality_traits": personas()[case.personality].manner}
        patient = Improviser(_filled(prompt, values | known), stage.simulator, stage)
        words = await patient.opening()
    seat = stage.seat_to_converse(portal, PORTAL_TOOLS, _system(stage.system or settings.role, guide, values))
    for left in reversed(range(settings.max_exchanges)):
        if words is None:
            return
        reply = await seat.respond([Message(role="user", content=words)])
        words = await patient.reply(reply.text, may_speak=bool(left) and not reply.ends)


def _system(prompt: str, guide: list[str], values: Mapping[str, str]) -> str:
    """What differs between tasks comes last, so that a provider can cache the rest."""
    rest = {"current_datetime": "It is now {current_datetime}.", "user_profile": "{user_profile}"}
    missing = [line for name, line in rest.items() if f"{{{name}}}" not in prompt]
    return "\n\n".join(filter(None, [_filled(prompt, values), *guide, _filled("\n".join(missing), values)]))


def _filled(prompt: str, values: Mapping[str, str]) -> str:
    """In one pass, and other braces stay."""
    return re.sub(r"\{(\w+)\}", lambda match: values.get(match[1], match[0]), prompt)
