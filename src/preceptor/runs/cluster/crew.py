"""A run's workers, who may come and go."""

import asyncio
import logging
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from importlib.util import find_spec
from typing import Any

from preceptor.core.errors import InputError, RunStopped
from preceptor.core.events import Record
from preceptor.core.grade import Grade
from preceptor.models.pool import Limits, Pool
from preceptor.runs.cluster.link import Link, WorkerLost
from preceptor.runs.cluster.messages import POLL_SECONDS, Setup
from preceptor.runs.store import Store, Trial

_log = logging.getLogger(__name__)

PATIENCE_SECONDS = 60.0  # with no worker at all
_WORKERS_A_TRIAL = 3


@asynccontextmanager
async def client_for(limits: Limits) -> AsyncIterator[Any]:
    if not (find_spec("distributed") and find_spec("cryptography")):
        raise InputError(
            "--workers and --scheduler need the `dask` extra. Run: pip install distributed cryptography"
        )
    from distributed import Client, LocalCluster

    async with AsyncExitStack() as cleanup:
        place: Any = limits.scheduler
        if limits.workers:
            place = LocalCluster(
                n_workers=limits.workers,
                threads_per_worker=1,
                host="127.0.0.1",
                # A scheduler runs any code that it is sent, and an agent under test can reach loopback.
                security=True,
                dashboard_address=None,
                scheduler_kwargs={"dashboard_address": "127.0.0.1:0", "dashboard": False},
                memory_limit=0,
                local_directory=cleanup.enter_context(tempfile.TemporaryDirectory()),
                silence_logs=logging.CRITICAL,
                asynchronous=True,
            )
            await cleanup.enter_async_context(place)
        try:
            client = await cleanup.enter_async_context(
                Client(place, asynchronous=True, set_as_default=False, timeout=10)
            )
        except (OSError, ValueError, TypeError) as problem:
            raise InputError(f"--scheduler {place}: no Dask scheduler answers there ({problem}).") from None
        yield client


class Crew:
    def __init__(self, client: Any, setup: Setup, store: Store, pool: Pool) -> None:
        self._client, self._setup, self._store, self._pool = client, setup, store, pool
        self._links: dict[Link, asyncio.Task[None]] = {}
        self._turned_down: set[str] = set()

    @asynccontextmanager
    async def working(self) -> AsyncIterator[None]:
        """Raises `InputError`, before any call, if a worker that is there now cannot do the run."""
        recruiter = None
        try:
            for problem in await self._take_on_newcomers():
                raise InputError(problem)
            recruiter = asyncio.create_task(self._keep_recruiting())
            yield
        finally:
            links = list(self._links)
            tasks = [*self._links.values(), *filter(None, [recruiter])]
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, *(link.close() for link in links), return_exceptions=True)

    async def run(self, trial: Trial) -> Grade:
        for _ in range(_WORKERS_A_TRIAL):
            with suppress(WorkerLost):
                return await (await self._least_busy()).run(trial)
            trial = self._store.trial(trial.id, self._setup.grading_id)  # it may have been played by now
        if not trial.record:
            self._store.save_record(trial.id, Record(), finished=False, seconds=0)
        return Grade(
            outcome="error", reason=f"{_WORKERS_A_TRIAL} workers were lost while they had this trial."
        )

    async def _least_busy(self) -> Link:
        since = time.monotonic()
        while not (self._links or self._pool.stop_reason):
            if time.monotonic() - since > PATIENCE_SECONDS:
                raise RunStopped("The cluster has no worker. Start one, and run the same command again.")
            await asyncio.sleep(0.1)
        self._pool.check_running()
        return min(self._links, key=lambda link: len(link.trials))

    async def _keep_recruiting(self) -> None:
        while True:
            await asyncio.sleep(POLL_SECONDS)
            with suppress(OSError):  # with the scheduler gone, trials find no worker and the run stops
                for problem in await self._take_on_newcomers():
                    _log.warning("%s It is left out.", problem)

    async def _take_on_newcomers(self) -> list[str]:
        """Gives what is wrong with those that cannot be."""
        known = {link.address for link in self._links} | self._turned_down
        newcomers = [address for address in await self._client.nthreads() if address not in known]
        return list(filter(None, await asyncio.gather(*map(self._take_on, newcomers))))

    async def _take_on(self, address: str) -> str:
        link = Link(self._client, address, self._store, self._pool)
        try:
            await link.open(self._setup, is_local=bool(self._setup.limits.workers))
        except (InputError, WorkerLost) as problem:
            self._turned_down.add(address)
            cause = f"Worker {address} cannot start. Is Preceptor installed there? {problem}"
            return str(problem) if isinstance(problem, InputError) else cause
        self._links[link] = asyncio.create_task(self._carry(link))
        return ""

    async def _carry(self, link: Link) -> None:
        try:
            await link.carry()
        except WorkerLost:
            self._turned_down.add(link.address)
            _log.warning(
                "Worker %s is lost. Its trials go on elsewhere, from their last reply.", link.address
            )
        finally:
            del self._links[link]
