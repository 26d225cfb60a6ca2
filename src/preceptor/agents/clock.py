import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from preceptor.core.errors import AgentFailure


class OutOfTime(AgentFailure):
    pass


class Clock:
    """An agent's time for one trial. It stands still while the other side of a conversation has the word."""

    def __init__(self, seconds: float) -> None:
        self._allowed = self._left = seconds

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        started = time.monotonic()
        try:
            async with asyncio.timeout(self._left) as limit:
                yield
        except TimeoutError:
            if not limit.expired():
                raise
            raise OutOfTime(
                f"The agent ran out of time after {self._allowed / 60:g} minutes (--timeout)."
            ) from None
        finally:
            self._left -= time.monotonic() - started
