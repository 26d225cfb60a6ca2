"""What an agent written in Python receives."""

import asyncio
import copy
import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from pydantic_core import from_json, to_json, to_jsonable_python

from preceptor.core.data import Json
from preceptor.core.messages import Message
from preceptor.core.tools import Toolbox


class Turn:
    """The conversation so far and the tools. The agent returns its reply as text."""

    def __init__(self, messages: Sequence[Message], toolbox: Toolbox, model: str | None, state: Json) -> None:
        self.messages: list[dict[str, str]] = [{"role": m.role, "content": m.content} for m in messages]
        self.instruction: str = messages[-1].content
        self.tools: list[Json] = from_json(to_json(toolbox.specs))  # a copy, and quicker than deepcopy
        self.model = model
        self.state = state
        self._toolbox = toolbox
        self._loop = asyncio.get_running_loop()

    async def acall(self, name: str, arguments: Mapping[str, Any] | str = "{}") -> Any:
        """Call a tool from an `async def` agent. A refusal comes back as `{"error": reason}`."""
        if not isinstance(arguments, str):
            arguments = json.dumps(dict(arguments), default=to_jsonable_python)
        event = await self._toolbox.call(name, arguments)
        return copy.deepcopy(event.result)

    def call(self, name: str, arguments: Mapping[str, Any] | str = "{}") -> Any:
        """Call a tool from a plain `def` agent."""
        try:
            on_the_loop = asyncio.get_running_loop() is self._loop
        except RuntimeError:
            on_the_loop = False
        if on_the_loop:
            raise RuntimeError("In an `async def` agent, use `await turn.acall(...)`.")
        return asyncio.run_coroutine_threadsafe(self.acall(name, arguments), self._loop).result()


Script = Callable[[Turn], Any]
