"""What all of a run's outside agents share: one server, and one pool of connections."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING

from preceptor.serving.switchboard import Switchboard

if TYPE_CHECKING:
    import aiohttp


class Exchange:
    def __init__(self) -> None:
        self.address = ""
        self.board: Switchboard
        self.session: aiohttp.ClientSession

    @asynccontextmanager
    async def running(self, stopping: asyncio.Event) -> AsyncIterator[None]:
        """Only the first agent to ask starts it."""
        if self.address:
            yield
            return
        import aiohttp

        from preceptor.serving.server import serving

        self.board = Switchboard()
        try:
            async with (
                aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as self.session,
                serving(self.board, "127.0.0.1", 0) as self.address,
            ):
                yield
        finally:
            self.address = ""
