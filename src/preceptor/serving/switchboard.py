"""Open trials, each behind a token that dies with it."""

import asyncio
import json
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from preceptor.core.data import Json, storable
from preceptor.core.messages import Message
from preceptor.core.tools import Toolbox, result_text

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


class Answer(NamedTuple):
    text: str
    is_error: bool = False

    @classmethod
    def error(cls, message: str) -> "Answer":
        return cls(json.dumps({"error": message}), is_error=True)


@dataclass
class Line:
    task_id: str
    messages: Sequence[Message]
    toolbox: Toolbox
    reply: asyncio.Future[str] = field(default_factory=asyncio.Future)

    @property
    def tools(self) -> list[Json]:
        return [_GET_TASK, *self.toolbox.specs, _FINISH]


class Switchboard:
    def __init__(self) -> None:
        self._lines: dict[str, Line] = {}
        self.queue_token = secrets.token_urlsafe(18)  # always leads to the first trial that is still open

    def open(self, line: Line) -> str:
        token = secrets.token_urlsafe(18)
        self._lines[token] = line
        line.reply.add_done_callback(lambda _: self._lines.pop(token))
        return token

    def find(self, token: str) -> Line | None:
        lines = self._lines.values() if token == self.queue_token else filter(None, [self._lines.get(token)])
        return next((line for line in lines if not line.reply.done()), None)

    async def call(self, token: str, name: str, arguments: str) -> Answer:
        line = self.find(token)
        if line is None:
            return Answer.error("This task is finished.")
        if name == _GET_TASK["name"]:
            *earlier, last = line.messages
            task = {
                "instruction": last.content,
                "earlier_messages": [message.model_dump() for message in earlier],
            }
            return Answer(json.dumps(task, ensure_ascii=False))
        if name == _FINISH["name"]:
            return self._finish(token, line, arguments)
        try:
            event = await line.toolbox.call(name, arguments)
        except Exception as fault:  # too many calls, or our own bug: either ends the trial
            line.reply.set_exception(fault)
            return Answer.error("The task has ended.")
        return Answer(result_text(event), is_error=event.status != "success")

    def _finish(self, token: str, line: Line, arguments: str) -> Answer:
        try:
            given = json.loads(arguments.strip() or "{}")
        except (ValueError, RecursionError):
            given = None
        if (
            not isinstance(given, dict)
            or given.keys() - {"reply"}
            or not isinstance(given.get("reply", ""), str)
        ):
            return Answer.error('finish takes {"reply": "your final reply"}.')
        line.reply.set_result(storable(given.get("reply", "")))
        return Answer(json.dumps({"finished": True, "another_task_here": self.find(token) is not None}))
