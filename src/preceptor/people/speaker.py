"""Speaking: putting a decision into words. The speaker is given no fact that the decision does not hold."""

import json
import re

from preceptor.core.messages import Message, Reply, ReplyFormat
from preceptor.files.packaged import packaged_text
from preceptor.people.listener import Ask, unusable
from preceptor.people.mind import Decision
from preceptor.people.persona import Persona


def speak_by_template(decision: Decision, persona: Persona, turn: int) -> str:
    aside = persona.asides[turn % len(persona.asides)] if decision.disclosed else ""
    return " ".join(filter(None, [aside, *decision.lines]))


async def speak_by_model(decision: Decision, who: str, exchange: tuple[str, str], ask: Ask, slot: str) -> str:
    """`exchange` is the person's last message and the agent's answer."""
    draft = " ".join(decision.lines)
    # A figure or a name that changed on the way would fail an agent that did as it was told.
    keep = [*decision.keep, *re.findall(r"\d+(?:[.:/-]\d+)*", re.sub(r'"[^"]*"', "", draft))]

    def is_faithful(reply: Reply) -> bool:
        return reply.is_whole and all(k.lower() in reply.text.lower() for k in keep)

    brief = {
        "person": who,
        "the_person_had_said": exchange[0],
        "assistant_message": exchange[1],
        "draft": draft,
        "keep_exactly": list(dict.fromkeys(keep)),
    }
    messages = [
        Message(role="system", content=packaged_text(__package__, "prompts/speak.txt")),
        Message(role="user", content=json.dumps(brief, ensure_ascii=False)),
    ]
    reply = await ask(messages, slot, ReplyFormat(is_faithful))
    if not is_faithful(reply):
        raise unusable("speaker", reply)
    return reply.text.strip()
