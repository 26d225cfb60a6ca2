"""Listening: from an agent's words to a closed set of questions and acts."""

import json
from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from pydantic import BaseModel

from preceptor.core.errors import Outage
from preceptor.core.events import Act
from preceptor.core.messages import Message, Reply, ReplyFormat
from preceptor.core.structured import object_schema, read_object
from preceptor.files.packaged import packaged_text
from preceptor.people.cues import Cue, Heard, YesNo
from preceptor.people.matcher import match

Ask = Callable[[Sequence[Message], str, ReplyFormat], Awaitable[Reply]]

_TEXT = {"type": "string"}


class _Labelled(BaseModel):
    name: str
    quote: str = ""


class _Labels(BaseModel):
    acts: list[_Labelled]
    unplaced: list[str] = []


async def listen(
    message: str, after: str, cues: Sequence[Cue], yes_no: YesNo | None, ask: Ask | None, slot: str
) -> Heard:
    """`after` is what the person had just said. With no model to ask, the matcher listens."""
    if not message.strip():
        return Heard()
    if ask is None:
        return match(message, cues, yes_no)
    meanings = {cue.name: cue.means for cue in cues if cue.means}
    names = list(meanings)

    def read(found: Any) -> Heard:
        labels = _Labels.model_validate(found)
        acts = tuple(Act(name=act.name.strip().lower(), quote=act.quote) for act in labels.acts)
        if not {act.name for act in acts} <= set(names):
            raise ValueError("a label outside the set")
        return Heard(acts, tuple(filter(str.strip, labels.unplaced)))

    labels = "\n".join(f"{name}: {means}" for name, means in meanings.items())
    exchange = json.dumps({"the_person_had_said": after, "assistant_message": message}, ensure_ascii=False)
    act = object_schema(name={"type": "string", "enum": names}, quote=_TEXT)
    schema = object_schema(acts={"type": "array", "items": act}, unplaced={"type": "array", "items": _TEXT})
    reply = await ask(
        [
            Message(role="system", content=f"{packaged_text(__package__, 'prompts/listen.txt')}\n{labels}"),
            Message(role="user", content=exchange),
        ],
        slot,
        ReplyFormat(lambda reply: read_object(reply, read) is not None, schema),
    )
    if (heard := read_object(reply, read)) is None:
        raise unusable("listener", reply)
    return heard


def unusable(part: str, reply: Reply) -> Outage:
    cause = " It ran out of tokens: raise its max_tokens." if reply.truncated else ""
    return Outage(f"The simulator's {part} gave no usable reply.{cause} Its last: {reply.text[:300]!r}")
