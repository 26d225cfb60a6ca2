"""An agent that is somebody else's program: it connects to us, works the task and calls `finish`."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from typing import Any

from preceptor.agents.brief import Brief
from preceptor.agents.kind import Agent
from preceptor.core.errors import RunStopped
from preceptor.core.messages import Message, Reply
from preceptor.serving.server import serving
from preceptor.serving.switchboard import Line, Switchboard

Announce = Callable[[str | None, str, str], None]  # a task's id, or None for the whole queue; a seat; a URL


class _Service:
    def __init__(self, host: str, port: int, seats: Sequence[str], announce: Announce) -> None:
        self._host, self._port, self._seats, self._announce = host, port, seats, announce
        self._board, self._address = Switchboard(), ""
        self._stopping = asyncio.Event()

    @asynccontextmanager
    async def running(self, stopping: asyncio.Event) -> AsyncIterator[None]:
        self._stopping = stopping
        async with serving(self._board, self._host, self._port) as self._address:
            for seat in self._seats:
                self._announce(None, seat, self._url(self._board.queue_token(seat)))
            yield

    def _url(self, token: str) -> str:
        return f"{self._address}/t/{token}/mcp"

    def offer(self, line: Line, cleanup: AsyncExitStack) -> None:
        token = self._board.open(line)
        cleanup.callback(self._board.close, token)
        self._announce(line.task_id, line.seat, self._url(token))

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
            self.line = Line(
                brief.task_id,
                brief.cleanup,
                brief.log.seat,
                [*brief.opening, *messages],
                brief.toolbox,
                brief.converses,
            )
            self.service.offer(self.line, brief.cleanup)
        else:
            self.line.hand_over(messages)
        return await self.service.next_reply(self.line)


def served_agent(host: str, port: int, seats: Sequence[str], announce: Announce) -> Agent:
    service = _Service(host, port, seats, announce)
    return Agent(
        "Any outside agent, over MCP or HTTP",
        lambda brief: _ServedSeat(service, brief),
        is_users=True,
        running=service.running,
        waits_to_be_called=True,
    )
