"""A model as one role in one trial sees it: each reply is paid for once, then replayed from the journal."""

import itertools
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple, Protocol
from uuid import uuid4

from preceptor.core.messages import Reply, ReplyFormat
from preceptor.models.metering import Reading
from preceptor.models.pool import Pool
from preceptor.models.request import Completion, Request
from preceptor.models.spec import ModelSpec

TRIES_FOR_A_USABLE_REPLY = 3


class CallKey(NamedTuple):
    role: str
    slot: str  # tells apart the calls of one role, even identical ones
    digest: str


class Journal(Protocol):
    """One trial's stored replies."""

    def find(self, key: CallKey) -> Reply | None: ...

    def keep(self, key: CallKey, model: ModelSpec, completion: Completion) -> None: ...


@dataclass(frozen=True)
class Model:
    spec: ModelSpec
    role: str
    pool: Pool
    journal: Journal
    priority: int

    async def ask(self, request: Request, slot: str, reply_format: ReplyFormat | None = None) -> Reply:
        """With a `reply_format`, ask again until the reply is usable or the tries run out.

        Stored replies use up no tries, so a resumed run gets new ones.
        """
        if reply_format:
            request = replace(request, schema=reply_format.schema)
        digest, paid = request.digest(self.spec), 0
        for attempt in itertools.count():
            key = CallKey(self.role, f"{slot}/{attempt}", digest)
            if (reply := self._stored(key)) is None:
                reply, paid = await self._bought(key, request), paid + 1
            if not reply_format or reply_format.usable(reply) or paid == TRIES_FOR_A_USABLE_REPLY:
                break
        assert reply is not None
        return reply

    def _stored(self, key: CallKey) -> Reply | None:
        return self.journal.find(key)

    async def _bought(self, key: CallKey, request: Request) -> Reply:
        keep = partial(self.journal.keep, key, self.spec)
        return (await self.pool.call(self.spec, request, self.priority, keep)).reply

    def count(self, name: str, reading: Reading, seconds: float) -> None:
        """Enter a call that an outside program made, to the model of that `name`. It is never replayed."""
        spec = (
            self.spec
            if name == self.spec.name
            else self.spec.model_copy(update={"name": name, "label": name})
        )
        cost = self.pool.limits.prices.cost(spec, reading.usage)
        self.pool.budget.charge(spec, cost or 0.0)
        completion = Completion(
            Reply(truncated=reading.truncated), reading.usage, reading.served_by, cost, cost or 0.0, seconds
        )
        self.journal.keep(CallKey(self.role, f"relayed/{uuid4()}", ""), spec, completion)
