"""Working through a run's unresolved trials."""

import asyncio
import itertools
import logging
import signal
import sqlite3
import threading
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, contextmanager, nullcontext, suppress
from dataclasses import fields
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from preceptor.agents import Agent
from preceptor.agents.options import AgentOptions
from preceptor.core.errors import InputError, PreceptorError, RunStopped
from preceptor.core.grade import RESOLVED, Grade
from preceptor.judges.panel import together
from preceptor.models.pool import Limits, Pool
from preceptor.models.spec import ModelSpec
from preceptor.runs import access, database
from preceptor.runs.batching import BatchDesk, Deferred
from preceptor.runs.cluster.crew import Crew, client_for
from preceptor.runs.cluster.messages import Setup
from preceptor.runs.cluster.station import release_of
from preceptor.runs.ledger import Ledger, cannot_store
from preceptor.runs.plan import Grading, Plan
from preceptor.runs.planner import Draft, draft_grading, refuse_unused
from preceptor.runs.resume import start_or_resume, start_or_resume_regrade
from preceptor.runs.store import Store, Trial
from preceptor.runs.trial import Workshop, run_trial
from preceptor.suites import find_suite
from preceptor.suites.base import Options

_log = logging.getLogger(__name__)


class Interrupted(RunStopped):
    """Ctrl-C, or a request to terminate."""


class Progress(NamedTuple):
    done: int
    total: int
    unresolved: int
    cost_usd: float | None


Watcher = Callable[[Progress], None]


def run(
    draft: Draft, folder: Path, limits: Limits, watch: Watcher, *, may_regrade: bool = False
) -> PreceptorError | None:
    """Start or resume a run. Returns why it stopped early, if it did."""

    async def main() -> PreceptorError | None:
        async with AsyncExitStack() as cleanup:
            launch = _Launch(limits, draft.agents, draft.agent_options, cleanup)
            await launch.prepare(draft.plan, draft.grading)
            store = Store(cleanup.enter_context(database.writing(folder)))
            start_or_resume(store, draft, folder, may_regrade=may_regrade)
            return await launch.work(store, watch)

    return asyncio.run(main())


def regrade(
    folder: Path, judges: Sequence[ModelSpec] | None, options: Options, limits: Limits, watch: Watcher
) -> PreceptorError | None:
    """Grade the finished records again. No agent is called, and earlier grades are kept."""
    database.require_run(folder)

    async def main() -> PreceptorError | None:
        async with AsyncExitStack() as cleanup:
            store = Store(cleanup.enter_context(database.writing(folder)))
            suites = [find_suite(name) for name in store.plan.suites]
            refuse_unused(options, suites)
            grading = draft_grading(suites, judges, options, store.gradings()[store.current_grading])
            if store.plan.imported and judges is None and not access.judges_of(grading):
                raise InputError("An imported run's scores can be redone only by a judge. Add --judge MODEL.")
            launch = _Launch(limits, {}, AgentOptions(), cleanup)
            await launch.prepare(store.plan, grading)
            start_or_resume_regrade(store, grading)
            return await launch.work(store, watch)

    return asyncio.run(main())


def check_access(drafts: Sequence[Draft], limits: Limits) -> None:
    """Raise now if any of several runs would lack a key or a price. It makes no call."""

    async def main() -> None:
        async with AsyncExitStack() as cleanup:
            pool = Pool(limits, cleanup)
            for draft in drafts:
                for model in access.models_called(draft.plan, draft.grading, draft.agents):
                    (pool.require_price if limits.scheduler else pool.connect)(model)

    asyncio.run(main())


class _Launch:
    """One command's work on a run. With no agents, it only grades."""

    def __init__(
        self, limits: Limits, agents: Mapping[str, Agent], options: AgentOptions, cleanup: AsyncExitStack
    ) -> None:
        self._limits, self._agents, self._options, self._cleanup = limits, agents, options, cleanup
        self._pool = Pool(limits, cleanup)
        self._batches: BatchDesk | None = None
        self._client: Any = None

    async def prepare(self, plan: Plan, grading: Grading) -> None:
        """Whatever can be refused before the folder is touched."""
        access.check_terms(self._pool, plan, grading, self._agents)
        if self._limits.is_distributed:
            self._client = await self._cleanup.enter_async_context(client_for(self._limits))
            return
        access.connect(self._pool, plan, grading, self._agents)
        if self._limits.batch:
            self._batches = BatchDesk(access.judges_of(grading), self._pool, self._cleanup)

    async def work(self, store: Store, watch: Watcher) -> PreceptorError | None:
        pool, number, ledger = self._pool, store.current_grading, Ledger(store.database)
        if store.has_open_batches() and not self._batches:
            raise InputError(
                "This run has batches that are sent and not collected. Add --batch to collect them."
            )
        shop = Workshop(
            store, pool, store.plan, number, store.gradings()[number], self._agents, self._batches
        )
        self._store, self._shop, self._execute = store, shop, await self._executor(store, shop)
        models = access.models_called(shop.plan, shop.grading, self._agents)
        models += access.models_relayed(shop.plan, self._agents)
        for model in models:
            ledger.price_unpriced(model, self._limits.prices)
        pool.budget.spent_usd = ledger.charged_usd()
        access.warn_of_moved_endpoints(store.launches(), launch := access.environment(models))
        store.log_launch(launch)
        todo, total = (
            store.unresolved(number, only_finished=not self._agents),
            sum(store.count_trials().values()),
        )
        is_priced, done, unresolved = all(map(self._limits.prices.knows, models)), total - len(todo), 0

        def report(grade: Grade | None = None) -> None:
            nonlocal done, unresolved
            done, unresolved = done + bool(grade), unresolved + bool(grade and grade.outcome not in RESOLVED)
            watch(Progress(done, total, unresolved, pool.budget.spent_usd if is_priced else None))

        report()
        work = asyncio.create_task(self._in_rounds(todo, report))
        with _stopping_on_signals(pool, work):
            await asyncio.wait([work])
        if not work.cancelled():
            work.result()
        if pool.stop_reason:
            with suppress(sqlite3.Error):
                store.log_stop(str(pool.stop_reason))
        return pool.stop_reason

    async def _executor(self, store: Store, shop: Workshop) -> Callable[[Trial], Awaitable[Grade]]:
        if not self._client:
            for agent in self._agents.values():
                await self._cleanup.enter_async_context(agent.running(self._pool.stopping))
            return partial(run_trial, shop)
        options = {
            f.name: getattr(self._options, f.name) for f in fields(AgentOptions) if f.name != "exchange"
        }
        versions = {name: agent.version for name, agent in self._agents.items()}
        release = release_of(shop.plan.suites)
        setup = Setup(shop.plan, shop.grading_id, shop.grading, self._limits, versions, options, release)
        crew = Crew(self._client, setup, store, self._pool)
        await self._cleanup.enter_async_context(crew.working())
        return crew.run

    async def _in_rounds(self, todo: list[int], report: Callable[[Grade], None]) -> None:
        """There is one, unless verdicts come by batch."""
        if self._batches:
            self._batches.open(self._store.database, self._shop.grading_id)
        while todo and not self._pool.stop_reason:
            todo = await self._round(todo, report)
            if todo and self._batches and not self._pool.stop_reason:
                with self._stopping_on_trouble():
                    await self._batches.finish_round()

    async def _round(self, todo: list[int], report: Callable[[Grade], None]) -> list[int]:
        """Gives the trials that were put off."""
        queue, put_off, number = iter(todo), [], self._shop.grading_id

        async def worker() -> None:
            while not self._pool.stop_reason and (id := next(queue, None)):
                with self._stopping_on_trouble():
                    trial = self._store.trial(id, number)
                    try:
                        async with self._allowance(trial):
                            self._pool.check_running()
                            grade = await self._execute(trial)
                    except Deferred:
                        put_off.append(id)
                    else:
                        self._store.save_grade(id, number, grade)
                        report(grade)
                await asyncio.sleep(0)  # an agent that never waits would keep Ctrl-C from being heard

        all_at_once = any(agent.waits_to_be_called for agent in self._agents.values())
        await together(worker() for _ in todo[: None if all_at_once else self._limits.concurrency])
        return sorted(put_off)

    @contextmanager
    def _stopping_on_trouble(self) -> Iterator[None]:
        try:
            yield
        except (RunStopped, InputError) as stop:
            self._pool.stop(stop)
        except sqlite3.Error as problem:
            self._pool.stop(cannot_store(problem))

    def _allowance(self, trial: Trial) -> AbstractAsyncContextManager[None]:
        """A harness's trial is wasted unless it is finished, so the budget is set aside for all of it."""
        players = self._shop.plan.variants[trial.variant].players.values()
        if trial.finished or not any(self._agents[player.agent].is_relayed for player in players):
            return nullcontext()

        def spent() -> float:
            usage = Ledger(self._store.database).of_trial(trial.id, self._shop.grading_id)
            return sum(used.cost_usd or 0.0 for used in usage.values())

        before = spent()
        return self._pool.budget.hold_trial(trial.variant, lambda: spent() - before)


@contextmanager
def _stopping_on_signals(pool: Pool, work: asyncio.Task[None]) -> Iterator[None]:
    loop = asyncio.get_running_loop()

    heard = itertools.count()

    def interrupt() -> None:
        if next(heard):
            work.cancel()
        else:
            _log.warning(
                "Stopping once the calls in flight, and any trials of outside agents, are stored. "
                "Press Ctrl-C again to abandon them."
            )
            pool.stop(Interrupted("Interrupted. Run the same command again to resume."))

    signals = (signal.SIGINT, signal.SIGTERM) if threading.current_thread() is threading.main_thread() else ()
    before = {
        number: signal.signal(number, lambda *_: loop.call_soon_threadsafe(interrupt)) for number in signals
    }
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
