"""The coordinator's line to one worker."""

import asyncio
import pickle
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from uuid import uuid4

from preceptor.core.errors import InputError, PreceptorError, RunStopped
from preceptor.core.grade import Grade
from preceptor.models.pool import Pool
from preceptor.runs.cluster import messages as m
from preceptor.runs.cluster import station
from preceptor.runs.ledger import Ledger, cannot_store
from preceptor.runs.store import Store, Trial


class WorkerLost(Exception):
    pass


class Link:
    def __init__(self, client: Any, address: str, store: Store, pool: Pool) -> None:
        self._client, self.address, self._store, self._pool = client, address, store, pool
        self._name = uuid4().hex
        self._outbox: asyncio.Queue[m.ToWorker] = asyncio.Queue()
        self._leases: dict[int, asyncio.Task[None]] = {}
        self.trials: dict[int, asyncio.Future[Grade | Exception]] = {}

    async def _run(self, function: Callable[..., Any], *arguments: object, **named: object) -> Any:
        try:
            async with asyncio.timeout(m.SILENCE_SECONDS):
                replies = await self._client.run(
                    function, self._name, *arguments, workers=[self.address], **named
                )
            return replies[self.address]
        except Exception as problem:  # Dask passes on whatever the worker or the network raised
            raise WorkerLost(f"{type(problem).__name__}: {problem}") from None

    async def open(self, setup: m.Setup, *, is_local: bool) -> None:
        if problem := await self._run(station.open_station, pickle.dumps(setup), is_local=is_local):
            raise InputError(f"Worker {self.address}: {problem}")

    async def close(self) -> None:
        with suppress(WorkerLost):
            await self._run(station.close_station)

    async def carry(self) -> None:
        """Until it is cancelled, or raises `WorkerLost`."""
        parts = [asyncio.create_task(part()) for part in (self._send, self._receive, self._pass_on_a_stop)]
        try:
            await asyncio.gather(*parts)
        finally:
            for task in (*parts, *self._leases.values()):
                task.cancel()
            for trial in self.trials.values():
                if not trial.done():
                    trial.set_result(WorkerLost())

    async def run(self, trial: Trial) -> Grade:
        self.trials[trial.id] = asyncio.get_running_loop().create_future()
        self._outbox.put_nowait(m.Begin(trial, Ledger(self._store.database).replies_of(trial.id)))
        try:
            outcome = await self.trials[trial.id]
        finally:
            del self.trials[trial.id]
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    async def _send(self) -> None:
        while True:
            mail = [await self._outbox.get()]
            mail += (self._outbox.get_nowait() for _ in range(self._outbox.qsize()))
            await self._run(station.deliver, pickle.dumps(mail))

    async def _pass_on_a_stop(self) -> None:
        await self._pool.stopping.wait()
        self._outbox.put_nowait(m.Stop(str(self._pool.stop_reason)))

    async def _receive(self) -> None:
        while True:
            for message in pickle.loads(await self._run(station.collect)):
                try:
                    self._hear(message)
                except sqlite3.Error as problem:
                    self._pool.stop(cannot_store(problem))
                except RunStopped as stop:
                    self._pool.stop(stop)

    def _hear(self, message: m.ToCoordinator) -> None:
        match message:
            case m.Want(lease=number):
                self._leases[number] = asyncio.create_task(self._lend(message))
            case m.Release(lease=number):
                self._leases.pop(number).cancel()
            case m.Paid(trial, grading, key, model, completion):
                self._pool.budget.charge(model, completion.charged_usd)
                self._store.journal(trial, grading).keep(key, model, completion)
            case m.Played(trial, record, finished, seconds):
                try:
                    self._store.save_record(trial, record, finished=finished, seconds=seconds)
                except sqlite3.Error as problem:  # a grade must not be stored without its record
                    self._end(trial, cannot_store(problem))
                    raise
            case m.Ended(trial, outcome):
                self._end(trial, outcome)

    def _end(self, trial: int, outcome: Grade | PreceptorError) -> None:
        if not isinstance(outcome, Grade):
            self._pool.stop(outcome)
            outcome = RunStopped(str(outcome))
        if (waiting := self.trials.get(trial)) and not waiting.done():
            waiting.set_result(outcome)

    async def _lend(self, want: m.Want) -> None:
        """It holds on until it is cancelled."""
        pool = self._pool
        try:
            async with (
                pool.budget.set_aside(want.model, want.estimate)
                if want.model
                else pool.slot(want.priority) as held
            ):
                if pool.stop_reason:  # the worker must hear of it first; only a harness goes on regardless
                    self._outbox.put_nowait(m.Stop(str(pool.stop_reason)))
                self._outbox.put_nowait(
                    m.Granted(want.lease, amount=held if isinstance(held, float) else 0.0)
                )
                await asyncio.Future()
        except RunStopped as stop:
            pool.stop(stop)
            self._outbox.put_nowait(m.Granted(want.lease, refusal=str(stop)))
