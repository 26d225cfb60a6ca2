"""Open trials, each behind a token that dies with it."""

import asyncio
import json
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from starlette.types import ASGIApp

from preceptor.core.data import Json
from preceptor.core.events import AGENT
from preceptor.core.messages import Message, Reply
from preceptor.core.tools import MAX_ARGUMENT_CHARS, Toolbox, result_text

_GET_TASK = {
    "name": "get_task",
    "description": "Read your task. Call this first.",
    "parameters": {"type": "object", "properties": {}, "additionalProperties": False},
}
_FINISH = {
    "name": "finish",
    "description": "Give your final reply and end the task. No tool works on it afterwards.",
    "parameters": {
        "type": "object",
        "properties": {"reply": {"type": "string"}},
        "additionalProperties": False,
    },
}
_SAY = {
    "name": "say",
    "description": "Give your reply, and get the next message. Once there is none, the task ends.",
    "parameters": {
        "type": "object",
        "properties": {"message": {"type": "string"}},
        "required": ["message"],
        "additionalProperties": False,
    },
}


def _with_local_times(schema: Any) -> Any:
    """Our clocks have no zone, and clients that check `date-time` themselves insist on one."""
    if isinstance(schema, list):
        return list(map(_with_local_times, schema))
    if not isinstance(schema, dict):
        return schema
    if schema.get("format") == "date-time":
        return {"description": "Local time, as 2026-03-04T14:00."} | {
            k: v for k, v in schema.items() if k != "format"
        }
    return {name: _with_local_times(value) for name, value in schema.items()}


class Answer(NamedTuple):
    text: str
    is_error: bool = False

    @classmethod
    def error(cls, message: str) -> "Answer":
        return cls(json.dumps({"error": message}), is_error=True)


@dataclass
class Line:
    task_id: str
    trial: object  # the same for all the seats of one trial
    seat: str
    messages: Sequence[Message]
    toolbox: Toolbox
    converses: bool
    reply: asyncio.Future[Reply] = field(default_factory=asyncio.Future)  # the agent's next words
    answer: asyncio.Future[str | None] | None = None  # the person's next words, or None if they have left
    is_open: bool = True
    was_reached: bool = False
    longest_wait: float | None = None  # seconds, for a client that gives up on a silent request
    is_waiting: bool = False  # its last `say` returned without the answer
    needs_a_reply: bool = False  # or else `finish` would throw away what the agent wrote elsewhere
    relay: ASGIApp | None = None  # to its model
    one_at_a_time: asyncio.Lock = field(default_factory=asyncio.Lock)  # a tool may wait on a simulated person

    @property
    def tools(self) -> list[Json]:
        return [
            _GET_TASK,
            *map(_with_local_times, self.toolbox.specs),
            *([_SAY] if self.converses else []),
            _FINISH,
        ]

    def hand_over(self, messages: Sequence[Message]) -> None:
        """The next messages of a conversation."""
        said = Message(role="assistant", content=self.reply.result().text)
        self.messages, self.reply = [*self.messages, said, *messages], asyncio.Future()
        self.pass_on("\n\n".join(message.content for message in messages))

    def pass_on(self, words: str | None) -> None:
        """Answer the `say` that is waiting."""
        if self.answer and not self.answer.done():
            self.answer.set_result(words)


class Switchboard:
    def __init__(self) -> None:
        self._lines: dict[str, Line] = {}
        self._moved_on: set[str] = set()
        self._queues: dict[str, str] = {}  # a token for each seat, which leads to its first open trial
        self._changed = asyncio.Event()
        self._is_closing = False

    def queue_token(self, seat: str) -> str:
        return self._queues.setdefault(seat, secrets.token_urlsafe(18))

    async def reach(self, token: str) -> Line | None:
        """A seat that waits on another's work has nothing open at times, so its queue waits too."""
        while (
            not self.find(token)
            and token in self._queues.values()
            and token != self._queues.get(AGENT)
            and not self._is_closing
        ):
            self._changed.clear()
            await self._changed.wait()
        return self.find(token)

    def shut(self) -> None:
        self._is_closing = True
        self._changed.set()

    def open(self, line: Line, token: str = "") -> str:
        token = token or secrets.token_urlsafe(18)
        self._lines[token] = line
        self._changed.set()
        return token

    def close(self, token: str) -> None:
        if line := self._lines.pop(token, None):
            line.is_open = False
            line.pass_on(None)
        self._changed.set()

    def find(self, token: str) -> Line | None:
        if line := self._lines.get(token):
            return line if line.is_open else None
        seat = next((seat for seat, queue in self._queues.items() if queue == token), None)
        lines = (line for line in self._lines.values() if line.is_open and line.seat == seat)
        if seat == AGENT:
            return next(lines, None)
        # Seats that wait on each other must take the trials in one order, or each would wait forever.
        first = next((line.trial for line in self._lines.values() if line.seat != AGENT), None)
        return next((line for line in lines if line.trial is first), None)

    async def call(self, token: str, name: str, arguments: str) -> Answer:
        line = self.find(token)
        if line is None:
            return Answer.error("This task is finished.")
        # An agent that has not noticed the person leave must not end, or act on, a task that it has not seen.
        if name == _GET_TASK["name"]:
            self._moved_on.discard(token)
        elif token in self._moved_on:
            ended = Answer(json.dumps(self._ending(token)))
            return ended if name == _FINISH["name"] else Answer.error("That task has ended. Call get_task.")
        if name == _GET_TASK["name"]:
            *earlier, last = line.messages
            task = {
                "instruction": last.content,
                "earlier_messages": [message.model_dump() for message in earlier],
            }
            return Answer(json.dumps(task, ensure_ascii=False))
        if name == _SAY["name"] and line.is_waiting:
            return await self._hear(token, line)
        async with line.one_at_a_time:
            if not line.is_open:
                return Answer.error("This task is finished.")
            if line.reply.done():
                return Answer.error("The other side is still answering. Make one call at a time.")
            if name == _FINISH["name"]:
                return self._finish(token, line, arguments)
            if name != _SAY["name"] or not line.converses:
                return await self._use_tool(line, name, arguments)
        return await self._say(token, line, arguments)

    @staticmethod
    async def _use_tool(line: Line, name: str, arguments: str) -> Answer:
        try:
            event = await line.toolbox.call(name, arguments)
        except Exception as fault:  # too many calls, or our own bug: either ends the trial
            line.is_open = False
            if not line.reply.done():
                line.reply.set_exception(fault)
            return Answer.error("The task has ended.")
        return Answer(result_text(event), is_error=event.status != "success")

    def _finish(self, token: str, line: Line, arguments: str) -> Answer:
        if (text := _only_argument(arguments, "reply")) is None or (line.needs_a_reply and not text.strip()):
            return Answer.error('finish takes {"reply": "your final reply"}.')
        line.is_open = False
        line.reply.set_result(Reply.of(text, ends=True))
        return Answer(json.dumps(self._ending(token)))

    async def _say(self, token: str, line: Line, arguments: str) -> Answer:
        if not (text := _only_argument(arguments, "message")) or len(text) > MAX_ARGUMENT_CHARS:
            return Answer.error(f'say takes {{"message": "up to {MAX_ARGUMENT_CHARS:,} characters"}}.')
        line.answer = asyncio.Future()
        line.reply.set_result(Reply.of(text))
        return await self._hear(token, line)

    async def _hear(self, token: str, line: Line) -> Answer:
        assert line.answer
        await asyncio.wait([line.answer], timeout=line.longest_wait)
        line.is_waiting = not line.answer.done()
        if line.is_waiting:
            return Answer(
                json.dumps(
                    {"waiting": 'No answer yet. Call say with the message "waiting", which is not sent.'}
                )
            )
        if (words := line.answer.result()) is None and self._has_more(token):
            self._moved_on.add(token)
        heard = {"reply": None, **self._ending(token)} if words is None else {"reply": words}
        return Answer(json.dumps(heard, ensure_ascii=False))

    def _ending(self, token: str) -> Json:
        return {"finished": True, "another_task_here": self._has_more(token)}

    def _has_more(self, token: str) -> bool:
        is_shared = token in self._queues.values() and token != self._queues.get(AGENT)
        return any(line.is_open for line in self._lines.values()) if is_shared else bool(self.find(token))


def _only_argument(arguments: str, name: str) -> str | None:
    """Its text, which is empty if it is left out. None if the arguments are anything else."""
    try:
        given = json.loads(arguments.strip() or "{}")
    except (ValueError, RecursionError):
        return None
    if not isinstance(given, dict) or given.keys() - {name}:
        return None
    return text if isinstance(text := given.get(name, ""), str) else None
