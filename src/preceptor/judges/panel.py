"""The judges of one trial."""

import asyncio
from collections.abc import Awaitable, Iterable
from dataclasses import dataclass
from typing import TypeVar, cast

from preceptor.core.errors import Outage
from preceptor.core.messages import Message, Reply, ReplyFormat
from preceptor.models.model import Model
from preceptor.models.request import Request

T = TypeVar("T")


@dataclass(frozen=True)
class Judge:
    model: Model
    opening: tuple[Message, ...]
    seat: int

    async def ask(self, prompt: str, slot: str, reply_format: ReplyFormat) -> Reply | Outage:
        """An outage is returned: it leaves one check ungraded and must not hide the others."""
        request = Request((*self.opening, Message(role="user", content=prompt)))
        try:
            return await self.model.ask(request, f"{self.seat}/{slot}", reply_format)
        except Outage as outage:
            return outage


async def together(work: Iterable[Awaitable[T]]) -> list[T]:
    """Run calls side by side. If one raises, the rest still finish first: they are being paid for."""
    results = await asyncio.gather(*work, return_exceptions=True)
    for result in results:
        if isinstance(result, BaseException):
            raise result
    return cast(list[T], results)
