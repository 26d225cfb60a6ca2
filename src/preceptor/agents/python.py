"""An agent that is a Python function: a user's `py:` agent, or one of ours."""

import asyncio
import hashlib
import inspect
import math
import sys
import threading
import traceback
from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import nullcontext
from importlib import import_module
from operator import attrgetter
from pathlib import Path
from typing import Any

from preceptor.agents.brief import Brief
from preceptor.agents.clock import Clock, OutOfTime
from preceptor.agents.kind import Agent
from preceptor.agents.options import AgentOptions
from preceptor.core.data import Json, storable
from preceptor.core.errors import AgentFailure, InputError
from preceptor.core.messages import Message, Reply
from preceptor.core.turn import Script, Turn


class PythonSeat:
    def __init__(self, brief: Brief, function: Script, *, ours: bool, seconds: float = math.inf) -> None:
        self._clock = Clock(seconds) if seconds < math.inf else None
        self._brief = brief
        self._function = function
        self._ours = ours
        self._messages = list(brief.opening)
        self._state: Json = {}

    async def respond(self, messages: Sequence[Message]) -> Reply:
        brief = self._brief
        self._messages += messages
        turn = Turn(
            self._messages, brief.toolbox, brief.model.spec.label if brief.model else None, self._state
        )
        try:
            inline = self._ours or inspect.iscoroutinefunction(self._function)
            async with self._clock.running() if self._clock else nullcontext():
                answer = self._function(turn) if inline else await _in_thread(self._function, turn)
                if inspect.isawaitable(answer):
                    answer = await answer
        except OutOfTime as late:
            brief.toolbox.fault = late  # its thread cannot be stopped, but it can do no more
            raise
        except (Exception, SystemExit, asyncio.CancelledError) as crash:
            if (task := asyncio.current_task()) and task.cancelling():
                raise
            if self._ours or brief.toolbox.fault:
                raise brief.toolbox.fault or crash from None
            raise AgentFailure(f"The agent crashed: {_describe(crash)}") from None
        if brief.toolbox.fault:
            raise brief.toolbox.fault
        if not isinstance(answer, str | None):
            raise AgentFailure(f"The agent must return its reply as text, not as {type(answer).__name__}.")
        reply = Reply.of(answer or "")
        self._messages.append(Message(role="assistant", content=reply.text))
        return reply


async def _in_thread(function: Script, turn: Turn) -> Any:
    """On a daemon thread, so that an agent which hangs cannot keep a stopped run from exiting."""
    result: Future[Any] = Future()
    result.set_running_or_notify_cancel()

    def work() -> None:
        try:
            result.set_result(function(turn))
        except BaseException as crash:
            # These would end the event loop's task rather than reach the seat.
            fatal = isinstance(crash, StopIteration) or not isinstance(crash, Exception)
            result.set_exception(RuntimeError(repr(crash)) if fatal else crash)

    threading.Thread(target=work, daemon=True).start()
    return await asyncio.wrap_future(result)


def _describe(crash: BaseException) -> str:
    frame = traceback.extract_tb(crash.__traceback__)[-1]
    return str(
        storable(f"{type(crash).__name__}: {crash} ({Path(frame.filename).name}, line {frame.lineno})")
    )


def python_agent(name: str, options: AgentOptions) -> Agent:
    function, version = load_function(name)

    def seat(brief: Brief) -> PythonSeat:
        return PythonSeat(
            brief, function, ours=False, seconds=options.seconds(brief.cases) if options.minutes else math.inf
        )

    return Agent(name, seat, is_users=True, version=version)


def load_function(name: str) -> tuple[Script, str]:
    """The function that `py:module:function` names, and a hash of its module's source."""
    module_name, _, attribute = name.removeprefix("py:").rpartition(":")
    if not module_name or not attribute or module_name.endswith(".py") or "/" in module_name:
        raise InputError(
            f"Agent '{name}': write py:MODULE:FUNCTION, as in py:my_agent:answer for ./my_agent.py."
        )
    if str(Path.cwd()) not in sys.path:
        sys.path.insert(0, str(Path.cwd()))
    try:
        module = import_module(module_name)
        function = attrgetter(attribute)(module)
    except Exception as problem:
        raise InputError(f"Agent '{name}' cannot be loaded. {type(problem).__name__}: {problem}") from None
    try:
        inspect.signature(function).bind("turn")
    except (TypeError, ValueError):
        raise InputError(f"Agent '{name}' must be a function that takes one argument, the turn.") from None
    source = Path(module.__file__).read_bytes() if module.__file__ else b""
    return function, hashlib.sha256(source).hexdigest()[:16]
