"""The judges of one trial."""

import asyncio
from collections.abc import Awaitable, Iterable
from dataclasses import dataclass, field
from typing import TypeVar

from preceptor.core.errors import Outage
from preceptor.core.messages import Message, Reply, ReplyFormat
from preceptor.models.model import Model
from preceptor.models.request import Request

T = TypeVar("T")

_SHORTEST_CACHED = 4_000  # characters: providers cache nothing under 1,024 tokens


@dataclass(frozen=True)
class Judge:
    model: Model
    opening: tuple[Message, ...]
    seat: int
    _cached: dict[str, asyncio.Event] = field(default_factory=dict)  # by prefix

    async def ask(self, prompt: str, slot: str, reply_format: ReplyFormat, shared: int = 0) -> Reply | Outage:
        """An outage is returned: it leaves one check ungraded and must not hide the others.

        Other prompts of this trial start with the same `shared` characters.
        """
        shared = shared if shared >= _SHORTEST_CACHED else 0
        request = Request((*self.opening, Message(role="user", content=prompt)), shared=shared)
        # A provider's cache is filled by a call that has been answered, so one goes ahead of the rest.
        is_first, own = (prefix := prompt[:shared]) not in self._cached, asyncio.Event()
        if shared and not is_first:
            await self._cached[prefix].wait()
        self._cached.setdefault(prefix, own)
        try:
            return await self.model.ask(request, f"{self.seat}/{slot}", reply_format)
        except Outage as outage:
            return outage
        finally:
            own.set()


async def together(work: Iterable[Awaitable[T]]) -> list[T]:
    """Run calls side by side. If one raises, the rest still finish first: they are being paid for."""
    tasks = list(map(asyncio.ensure_future, work))
    await asyncio.gather(*tasks, return_exceptions=True)
    return [task.result() for task in tasks]
