"""A cap on calls in flight."""

import asyncio
import heapq
import itertools
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

# One step down for each 429 and a tenth up for each success: the limit settles where about one call in
# eleven is turned away, so stray 429s cost little and a real limit is found in one round.
_RECOVERY_STEP = 0.1


class Gate:
    """Lets the earliest trial's calls through first, so that a stopped run leaves few trials half done."""

    def __init__(self, ceiling: int) -> None:
        self._ceiling = ceiling
        self._limit = float(ceiling)
        self._inside = 0
        self._waiting: list[tuple[int, int, asyncio.Future[None]]] = []
        self._arrivals = itertools.count()

    def back_off(self) -> None:
        self._limit = max(1.0, self._limit - 1)

    def recover(self) -> None:
        self._limit = min(self._ceiling, self._limit + _RECOVERY_STEP)

    @asynccontextmanager
    async def slot(self, priority: int) -> AsyncIterator[None]:
        admitted = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (priority, next(self._arrivals), admitted))
        self._admit()
        try:
            await admitted
            yield
        finally:
            if admitted.done() and not admitted.cancelled():
                self._inside -= 1
                self._admit()

    def _admit(self) -> None:
        while self._waiting and self._inside + 1 <= self._limit:
            _, _, admitted = heapq.heappop(self._waiting)
            if not admitted.cancelled():
                self._inside += 1
                admitted.set_result(None)
