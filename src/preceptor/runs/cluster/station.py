"""A worker's side. It keeps nothing: it asks before every call, and hands over every reply as it comes."""

import asyncio
import itertools
import pickle
import signal
import time
from collections.abc import AsyncIterator, Iterable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, replace
from importlib.metadata import version

from preceptor.agents import find_agent
from preceptor.agents.options import AgentOptions
from preceptor.core.errors import InputError, PreceptorError, RunStopped
from preceptor.core.events import Record
from preceptor.core.messages import Reply
from preceptor.models.budget import Budget
from preceptor.models.model import CallKey
from preceptor.models.pool import Pool
from preceptor.models.request import Completion
from preceptor.models.spec import ModelSpec
from preceptor.runs.access import connect
from preceptor.runs.cluster import messages as m
from preceptor.runs.trial import Workshop, run_trial
from preceptor.suites import find_suite

_STATIONS: dict[str, "Station"] = {}


def release_of(suites: Iterable[str]) -> str:
    return ", ".join([f"preceptor {version('preceptor')}", *(f"{s} {find_suite(s).version}" for s in suites)])


class _SharedBudget(Budget):
    def __init__(self, station: "Station") -> None:
        super().__init__(station.setup.limits.budget_usd, station.setup.limits.prices)
        self._station = station

    def set_aside(self, model: ModelSpec, estimate: float) -> AbstractAsyncContextManager[float]:
        return self._station.lease(m.Want(0, model=model, estimate=estimate))


class _SharedPool(Pool):
    def __init__(self, station: "Station", cleanup: AsyncExitStack) -> None:
        super().__init__(station.setup.limits, cleanup)
        self._station, self.budget = station, _SharedBudget(station)

    def slot(self, priority: int) -> AbstractAsyncContextManager[object]:
        return self._station.lease(m.Want(0, priority))


@dataclass(frozen=True)
class _Journal:
    station: "Station"
    trial: int
    grading: int | None
    replies: dict[CallKey, Reply]

    def find(self, key: CallKey) -> Reply | None:
        return self.replies.get(key)

    def keep(self, key: CallKey, model: ModelSpec, completion: Completion) -> None:
        self.replies[key] = completion.reply
        self.station.post(m.Paid(self.trial, self.grading, key, model, completion))


class Station:
    def __init__(self, setup: m.Setup) -> None:
        self.setup = setup
        self.ready: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._outbox: list[m.ToCoordinator] = []
        self._has_mail, self.closing = asyncio.Event(), asyncio.Event()
        self._heard_at = time.monotonic()
        self._numbers = itertools.count(1)
        self._leases: dict[int, asyncio.Future[m.Granted]] = {}
        self._replies: dict[int, dict[CallKey, Reply]] = {}
        self._trials: set[asyncio.Task[None]] = set()
        self.life = asyncio.create_task(self._live())

    async def _live(self) -> None:
        """One task enters and leaves everything, as servers and clients need."""
        try:
            async with AsyncExitStack() as cleanup:
                await self._set_up(cleanup)
                self.ready.set_result(None)
                while not self.closing.is_set() and time.monotonic() - self._heard_at < m.SILENCE_SECONDS:
                    with suppress(TimeoutError):
                        await asyncio.wait_for(self.closing.wait(), m.POLL_SECONDS)
                for trial in self._trials:
                    trial.cancel()
                await asyncio.gather(*self._trials, return_exceptions=True)
        except Exception as problem:
            if not self.ready.done():
                self.ready.set_exception(problem)
        finally:
            self.closing.set()

    async def _set_up(self, cleanup: AsyncExitStack) -> None:
        setup = self.setup
        if (own := release_of(setup.plan.suites)) != setup.release:
            raise InputError(f"It has {own}, and the coordinator {setup.release}. Install the same.")
        options = AgentOptions(**setup.agent_options)
        agents = {name: find_agent(name, options) for name in setup.agents}
        for name in (name for name, agent in agents.items() if agent.version != setup.agents[name]):
            raise InputError(f"Its copy of the agent {name} is not the coordinator's.")
        pool = _SharedPool(self, cleanup)
        connect(pool, setup.plan, setup.grading, agents)
        for agent in agents.values():
            await cleanup.enter_async_context(agent.running(pool.stopping))
        self._shop = Workshop(self, pool, setup.plan, setup.grading_id, setup.grading, agents)

    def post(self, message: m.ToCoordinator) -> None:
        self._outbox.append(message)
        self._has_mail.set()

    async def mail(self) -> list[m.ToCoordinator]:
        if self.closing.is_set():
            raise RunStopped("The worker has given this run up.")
        self._heard_at = time.monotonic()
        with suppress(TimeoutError):
            await asyncio.wait_for(self._has_mail.wait(), m.POLL_SECONDS)
        self._has_mail.clear()
        mail, self._outbox = self._outbox, []
        return mail

    def hear(self, message: m.ToWorker) -> None:
        if isinstance(message, m.Begin):
            self._trials.add(trial := asyncio.create_task(self._work(message)))
            trial.add_done_callback(self._trials.discard)
        elif isinstance(message, m.Stop):
            self._shop.pool.stop(RunStopped(message.reason))
        elif (waiting := self._leases.get(message.lease)) and not waiting.done():
            waiting.set_result(message)

    @asynccontextmanager
    async def lease(self, want: m.Want) -> AsyncIterator[float]:
        number = next(self._numbers)
        self._leases[number] = asyncio.get_running_loop().create_future()
        self.post(replace(want, lease=number))
        try:
            if (granted := await self._leases[number]).refusal:
                raise RunStopped(granted.refusal)
            yield granted.amount
        finally:
            del self._leases[number]
            self.post(m.Release(number))

    async def _work(self, order: m.Begin) -> None:
        id = order.trial.id
        self._replies[id] = order.replies
        try:
            self.post(m.Ended(id, await run_trial(self._shop, order.trial)))
        except PreceptorError as stop:
            self.post(m.Ended(id, self._shop.pool.stop_reason or stop))
        finally:
            del self._replies[id]

    # To a trial, it stands in for the store.

    def journal(self, trial_id: int, grading: int | None) -> _Journal:
        return _Journal(self, trial_id, grading, self._replies[trial_id])

    def save_record(self, trial_id: int, record: Record, *, finished: bool, seconds: float) -> None:
        self.post(m.Played(trial_id, record, finished, seconds))


# Dask runs these on the worker's event loop. Messages go as bytes, which the scheduler need not read.


async def open_station(name: str, setup: bytes, *, is_local: bool) -> str:
    """Gives what is wrong, if anything is."""
    if is_local:  # Ctrl-C reaches the whole process group, and it is for the coordinator to answer
        signal.signal(signal.SIGINT, lambda *_: None)
    _STATIONS[name] = station = Station(pickle.loads(setup))
    station.life.add_done_callback(lambda _: _STATIONS.pop(name, None))
    try:
        await station.ready
    except InputError as problem:
        return str(problem)
    return ""


async def deliver(name: str, mail: bytes) -> None:
    for message in pickle.loads(mail):
        _STATIONS[name].hear(message)


async def collect(name: str) -> bytes:
    return pickle.dumps(await _STATIONS[name].mail())


async def close_station(name: str) -> None:
    if station := _STATIONS.get(name):
        station.closing.set()
        await station.life
