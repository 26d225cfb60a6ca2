"""What is said to a model or an agent, and what comes back."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal, Self

from preceptor.core.data import Frozen, Json, storable

Role = Literal["system", "user", "assistant"]

_THOUGHT = re.compile(r"<(think|thinking)>(.*?)</\1>", re.DOTALL)
_THOUGHT_START = re.compile(r"<think(?:ing)?>")
_THOUGHT_END = re.compile(r"</think(?:ing)?>")


class Message(Frozen):
    role: Role
    content: str


class ToolCall(Frozen):
    id: str
    name: str
    arguments: str  # as the model wrote them, which need not be valid JSON


class ToolResult(Frozen):
    call: ToolCall
    content: str


class Reply(Frozen):
    text: str = ""
    reasoning: str = ""
    tool_calls: tuple[ToolCall, ...] = ()
    truncated: bool = False
    refused: bool = False
    ends: bool = False  # the agent has left the conversation
    # The provider's own form of the reply. Its reasoning signatures must be sent back with tool results.
    native: Json | None = None

    @property
    def is_whole(self) -> bool:
        return bool(self.text.strip()) and not (self.truncated or self.refused)

    @classmethod
    def of(cls, text: str, reasoning: str = "", **fields: Any) -> Self:
        """A reply whose inline reasoning is kept apart from the text that gets graded."""
        answer, thoughts = _split_reasoning(storable(text))
        reasoning = "\n\n".join(part.strip() for part in [storable(reasoning), *thoughts] if part.strip())
        return cls(text=answer, reasoning=reasoning, **fields)


@dataclass(frozen=True)
class ReplyFormat:
    """A reply that code will parse. A model is asked again when its reply is not `usable`."""

    usable: Callable[[Reply], bool]
    schema: Json | None = None


def _split_reasoning(text: str) -> tuple[str, list[str]]:
    if text.lstrip().startswith(("{", "```")):
        return text, []  # a tag inside JSON or code is being quoted
    thoughts = []
    start, end = _THOUGHT_START.search(text), _THOUGHT_END.search(text)
    if end and not (start and start.start() < end.start()):
        # Some chat templates write the opening tag themselves.
        thoughts.append(text[: end.start()])
        text = text[end.end() :].lstrip()
    while block := _THOUGHT.match(text.lstrip()):
        thoughts.append(block[2])
        text = text.lstrip()[block.end() :].lstrip()
    if unclosed := _THOUGHT_START.match(text.lstrip()):
        return "", [*thoughts, text.lstrip()[unclosed.end() :]]
    if not text.startswith(("{", "```")) and _THOUGHT_END.search(text):
        thoughts += [block[2] for block in _THOUGHT.finditer(text)]
        text = _THOUGHT.sub("", text).strip()
    if thoughts and not text.startswith(("{", "```")) and (unclosed := _THOUGHT_START.search(text)):
        return text[: unclosed.start()].rstrip(), [*thoughts, text[unclosed.end() :]]
    return text, thoughts
