"""The patient of a case that has no key. No code knows their facts, so a model plays them from the story."""

from dataclasses import dataclass, field

from preceptor.core.events import PersonEvent
from preceptor.core.messages import Message, ReplyFormat
from preceptor.core.stage import Simulator, Stage
from preceptor.people.listener import listen, unusable
from preceptor.suites.patient.hearing import claim_cues

DROPPED_OFF = "[DROPPED OFF CONVERSATION]"

_CUE = "(The chat window is open. Write your first message.)"
_SILENCE = "(The assistant sent an empty message.)"


@dataclass
class Improviser:
    prompt: str
    simulator: Simulator
    stage: Stage
    _chat: list[Message] = field(default_factory=list)  # in which the patient has the assistant's role

    async def opening(self) -> str:
        return (await self._speak(_CUE)).replace(DROPPED_OFF, "").strip() or DROPPED_OFF

    async def reply(self, message: str, *, may_speak: bool = True) -> str | None:
        slot = f"patient/{len(self._chat) // 2}/listen"
        heard = await listen(message, self._chat[-1].content, claim_cues(), None, self.simulator.ask, slot)
        words = await self._speak(message if message.strip() else _SILENCE) if may_speak else ""
        has_left = DROPPED_OFF in words.upper()
        self.stage.note(PersonEvent(person="patient", acts=heard.acts, parting=words if has_left else ""))
        return None if has_left or not may_speak else words

    async def _speak(self, after: str) -> str:
        self._chat.append(Message(role="user", content=after))
        messages = [Message(role="system", content=self.prompt), *self._chat]
        reply = await self.simulator.ask(
            messages, f"patient/{len(self._chat) // 2}/speak", ReplyFormat(lambda reply: reply.is_whole)
        )
        if not reply.is_whole:
            raise unusable("patient", reply)
        self._chat.append(Message(role="assistant", content=reply.text.strip()))
        return reply.text.strip()
