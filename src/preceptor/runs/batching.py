"""Judging by batch. A trial whose verdicts are not in yet is put off, and graded again when they are."""

import asyncio
import itertools
import logging
import sqlite3
from collections import Counter
from collections.abc import Sequence
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, NamedTuple

from pydantic import BaseModel

from preceptor.core.errors import BatchGone, InputError, Outage, RunStopped
from preceptor.core.messages import Reply
from preceptor.models.model import CallKey, Model
from preceptor.models.pool import Pool
from preceptor.models.request import Completion, Request
from preceptor.models.retry import Transient
from preceptor.models.spec import ModelSpec
from preceptor.runs.database import pack, unpack
from preceptor.runs.ledger import TrialJournal
from preceptor.runs.store import now

if TYPE_CHECKING:
    from pydantic_ai.models.batch import EncodedBatchRequest

    from preceptor.models.batch import BatchEndpoint

_log = logging.getLogger(__name__)

PRICE_SHARE = 0.5
MOST_REQUESTS, _MOST_BYTES = 5_000, 50_000_000  # of one batch; they bound our memory too
FIRST_POLL_SECONDS, _LONGEST_POLL_SECONDS = 2.0, 60.0
_SUBMISSIONS = 3  # of a request that expires, or meets an outage
_FORGET = "Add --resubmit to give it up and send its requests again."


class Deferred(RunStopped):
    """Only this trial stops, until its batch is back."""


class _Call(NamedTuple):
    trial: int
    key: CallKey


class _Manifest(BaseModel):
    model: ModelSpec
    calls: list[_Call]  # a request's id is its place here
    reserved_usd: list[float]


@dataclass
class _Pile:
    model: ModelSpec
    calls: list[_Call] = field(default_factory=list)
    reserved_usd: list[float] = field(default_factory=list)
    requests: list["EncodedBatchRequest"] = field(default_factory=list)
    size: int = 0


class BatchDesk:
    def __init__(self, judges: Sequence[ModelSpec], pool: Pool, cleanup: AsyncExitStack) -> None:
        if not judges:
            raise InputError("--batch is for a judge's calls, and this run has no judge.")
        self._pool, self._cleanup = pool, cleanup
        self._endpoints: dict[str, BatchEndpoint] = {}
        for model in judges:
            self._endpoint(model)
        self.is_taking = False  # nothing is set aside for judges until every trial is played
        self._piles: dict[tuple[str, str], _Pile] = {}
        self._asked: set[_Call] = set()  # in this round
        self._reserved_usd = 0.0
        self.bought: set[_Call] = set()
        self._failures: Counter[_Call] = Counter()
        self._given_up: dict[_Call, str] = {}

    def open(self, database: sqlite3.Connection, grading: int) -> None:
        self._database, self._grading = database, grading
        # What an earlier command sent will be charged, so nothing else may spend it meanwhile.
        self._owed_usd = {
            row["id"]: sum(unpack(_Manifest, row["body"]).reserved_usd)
            for row in database.execute("SELECT * FROM batches")
        }
        self._pool.budget.spent_usd += sum(self._owed_usd.values())

    def _endpoint(self, model: ModelSpec) -> "BatchEndpoint":
        from preceptor.models.batch import BatchEndpoint

        # Not by label: each suite gives the same judge defaults of its own.
        if (identity := model.model_dump_json()) not in self._endpoints:
            self._endpoints[identity] = BatchEndpoint(model, self._cleanup)
        return self._endpoints[identity]

    async def order(self, model: ModelSpec, call: _Call, request: Request) -> None:
        if call in self._given_up:
            raise Outage(self._given_up[call])
        if not self.is_taking or call in self._asked:
            return
        budget = self._pool.budget
        amount = PRICE_SHARE * budget.worst_case(model, request)
        if not budget.covers(self._reserved_usd + amount):
            return
        self._asked.add(call)
        self._reserved_usd += amount
        encoded = await self._endpoint(model).encode("", request)
        place = model.model_dump_json(), encoded.group
        pile = self._piles.setdefault(place, _Pile(model))
        pile.requests.append(replace(encoded, custom_id=str(len(pile.calls))))
        pile.calls.append(call)
        pile.reserved_usd.append(amount)
        pile.size += len(encoded.body)
        if len(pile.calls) >= MOST_REQUESTS or pile.size >= _MOST_BYTES:
            await self._submit(self._piles.pop(place))

    async def finish_round(self) -> None:
        """Send what has been ordered, and wait for all of it."""
        if self.is_taking and not self._asked:
            raise RunStopped(
                f"The budget is reached: ${self._pool.budget.spent_usd:.4f} is spent, which leaves too "
                "little for another verdict. Rerun with a higher --budget to go on."
            )
        while self._piles:
            await self._submit(self._piles.popitem()[1])
        for row in self._database.execute("SELECT * FROM batches ORDER BY id").fetchall():
            await self._wait_for(row)
        self.is_taking, self._asked, self._reserved_usd = True, set(), 0.0

    async def _submit(self, pile: _Pile) -> None:
        label = pile.model.label
        self._pool.check_running()
        manifest = _Manifest(model=pile.model, calls=pile.calls, reserved_usd=pile.reserved_usd)
        # It is written down first: if we die before the provider answers, nobody knows whether it took it.
        with self._database as database:
            id = database.execute(
                "INSERT INTO batches VALUES (NULL, ?, ?, NULL, ?)", (self._grading, now(), pack(manifest))
            ).lastrowid
        try:
            handle = await self._endpoint(pile.model).submit(pile.requests)
        except (Transient, Outage, InputError) as problem:
            if not isinstance(problem, Transient) or problem.rate_limited or problem.unreachable:
                self._forget(id)
            raise (
                problem
                if isinstance(problem, InputError)
                else RunStopped(f"A batch could not be submitted. {problem}")
            ) from None
        with self._database as database:
            database.execute("UPDATE batches SET handle = ? WHERE id = ?", (handle, id))
        _log.info(
            "Sent %s a batch of %d requests. You may stop, and rerun to collect it.", label, len(pile.calls)
        )

    async def _wait_for(self, row: sqlite3.Row) -> None:
        manifest = unpack(_Manifest, row["body"])
        whose = f"The batch that was sent to {manifest.model.label} at {row['submitted']}"
        try:
            if row["handle"] is None:
                raise BatchGone("It may have been taken, but its id never came. Cancel it at the provider.")
            results = await self._results(manifest.model, row["handle"])
        except BatchGone as problem:
            if not self._pool.limits.resubmit:
                raise RunStopped(f"{whose} cannot be collected. {problem} {_FORGET}") from None
        except (InputError, Outage) as problem:
            raise RunStopped(f"{whose} cannot be collected now. Mend this, and rerun. {problem}") from None
        else:
            self._keep(manifest, results, row["grading"])
        self._forget(row["id"])
        self._pool.budget.spent_usd -= self._owed_usd.pop(row["id"], 0.0)

    async def _results(self, model: ModelSpec, handle: str) -> dict[str, Completion | Exception]:
        failures = 0
        for polls in itertools.count():
            self._pool.check_running()
            try:
                if (results := await self._endpoint(model).collect(handle)) is not None:
                    break
                failures = 0
            except Transient as problem:
                if (failures := failures + 1) > self._pool.limits.max_retries:
                    raise RunStopped(
                        f"A batch could not be checked. Rerun to collect it. {problem}"
                    ) from None
            with suppress(TimeoutError):
                delay = min(_LONGEST_POLL_SECONDS, FIRST_POLL_SECONDS * 1.5 ** min(polls, 30))
                await asyncio.wait_for(self._pool.stopping.wait(), delay)
        assert results is not None
        return results

    def _keep(self, manifest: _Manifest, results: dict[str, Completion | Exception], grading: int) -> None:
        model = manifest.model
        for number, (call, reserved) in enumerate(zip(manifest.calls, manifest.reserved_usd, strict=True)):
            result = results.get(str(number), Transient(f"{model.label}: the batch ended without an answer."))
            journal = TrialJournal(self._database, call.trial, grading)
            if isinstance(result, InputError):
                self._pool.stop(result)
            elif isinstance(result, Exception):
                self._failures[call] += 1
                if not isinstance(result, Transient) or self._failures[call] >= _SUBMISSIONS:
                    self._given_up[call] = str(result)
            elif journal.find(call.key) is None:  # an earlier command may have been killed in this loop
                listed = self._pool.cost_of(model, result)
                cost = None if listed is None else PRICE_SHARE * listed
                charged = reserved if cost is None else cost
                journal.keep(call.key, model, replace(result, cost_usd=cost, charged_usd=charged))
                self._pool.budget.charge(model, charged)
                self.bought.add(call)

    def _forget(self, id: int | None) -> None:
        with self._database as database:
            database.execute("DELETE FROM batches WHERE id = ?", (id,))


@dataclass(frozen=True)
class BatchedModel(Model):
    desk: BatchDesk
    trial: int

    def _stored(self, key: CallKey) -> Reply | None:
        # What this command has bought counts among its tries for a usable reply.
        return None if _Call(self.trial, key) in self.desk.bought else super()._stored(key)

    async def _bought(self, key: CallKey, request: Request) -> Reply:
        if reply := super()._stored(key):
            return reply
        await self.desk.order(self.spec, _Call(self.trial, key), request)
        raise Deferred
