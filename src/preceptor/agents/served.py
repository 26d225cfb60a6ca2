"""An agent that is somebody else's program: it connects to us, works the task and calls `finish`."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import ExitStack, asynccontextmanager
from dataclasses import dataclass
from typing import Any

from preceptor.agents import Agent
from preceptor.agents.brief import Brief
from preceptor.core.errors import RunStopped
from preceptor.core.messages import Message, Reply
from preceptor.serving.server import serving
from preceptor.serving.switchboard import Line, Switchboard

Announce = Callable[[str, str, str], None]  # a task's id, its URL, and the URL of the whole queue


class _Service:
    def __init__(self, host: str, port: int, announce: Announce) -> None:
        self._host, self._port, self._announce = host, port, announce
        self._board, self._address = Switchboard(), ""
        self._stopping = asyncio.Event()

    @asynccontextmanager
    async def running(self, stopping: asyncio.Event) -> AsyncIterator[None]:
        self._stopping = stopping
        async with serving(self._board, self._host, self._port) as self._address:
            yield

    def offer(self, line: Line, cleanup: ExitStack) -> None:
        token = self._board.open(line)
        cleanup.callback(self._board.close, token)
        own, queue = (f"{self._address}/t/{each}/mcp" for each in (token, self._board.queue_token))
        self._announce(line.task_id, own, queue)

    async def next_reply(self, line: Line) -> Reply:
        stopped: asyncio.Future[Any] = asyncio.create_task(self._stopping.wait())
        await asyncio.wait([line.reply, stopped], return_when=asyncio.FIRST_COMPLETED)
        stopped.cancel()
        if line.reply.cancel():
            raise RunStopped("The run stopped before this task was finished.")
        return line.reply.result()


@dataclass
class _ServedSeat:
    service: _Service
    brief: Brief
    line: Line | None = None

    async def respond(self, messages: Sequence[Message]) -> Reply:
        brief = self.brief
        if self.line is None:
            self.line = Line(brief.task_id, [*brief.opening, *messages], brief.toolbox, brief.converses)
            self.service.offer(self.line, brief.cleanup)
        else:
            self.line.reply = asyncio.Future()
            self.line.pass_on("\n\n".join(message.content for message in messages))
        return await self.service.next_reply(self.line)


def served_agent(host: str, port: int, announce: Announce) -> Agent:
    service = _Service(host, port, announce)
    return Agent(
        "Any outside agent, over MCP or HTTP",
        lambda brief: _ServedSeat(service, brief),
        is_users=True,
        running=service.running,
        waits_to_be_called=True,
    )
