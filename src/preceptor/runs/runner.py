"""Working through a run's unresolved trials."""

import asyncio
import itertools
import logging
import platform
import re
import signal
import sqlite3
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AsyncExitStack, contextmanager, suppress
from dataclasses import dataclass
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from preceptor.agents import Agent
from preceptor.core.data import Json
from preceptor.core.errors import InputError, PreceptorError, RunStopped
from preceptor.models.credentials import Credentials
from preceptor.models.pool import Limits, Pool
from preceptor.models.spec import ModelSpec
from preceptor.runs import database
from preceptor.runs.ledger import Ledger, cannot_store
from preceptor.runs.plan import Grading, Plan
from preceptor.runs.planner import Draft, draft_grading, refuse_unused
from preceptor.runs.resume import start_or_resume, start_or_resume_regrade
from preceptor.runs.store import Store
from preceptor.runs.trial import Workshop, run_trial
from preceptor.suites import find_suite
from preceptor.suites.base import Options

_log = logging.getLogger(__name__)

_RECORDED_PACKAGES = (
    "preceptor",
    "pydantic-ai-slim",
    "genai-prices",
    "openai",
    "anthropic",
    "google-genai",
    "boto3",
)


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
    agents = draft.agents

    async def main() -> PreceptorError | None:
        async with AsyncExitStack() as cleanup:
            pool = _ready_pool(draft, limits, cleanup)
            store = Store(cleanup.enter_context(database.writing(folder)))
            start_or_resume(store, draft, folder, may_regrade=may_regrade)
            for agent in agents.values():
                await cleanup.enter_async_context(agent.running(pool.stopping))
            return await _Shift(store, pool, limits, agents, watch).work()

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
            if store.plan.imported and judges is None and not any(s.judges for s in grading.suites.values()):
                raise InputError("An imported run's scores can be redone only by a judge. Add --judge MODEL.")
            pool = _connected_pool(_models(store.plan, grading, {}), limits, cleanup)
            start_or_resume_regrade(store, grading)
            return await _Shift(store, pool, limits, {}, watch).work()

    return asyncio.run(main())


def check_access(drafts: Sequence[Draft], limits: Limits) -> None:
    """Raise now if any of several runs would lack a key or a price. It makes no call."""

    async def main() -> None:
        async with AsyncExitStack() as cleanup:
            _connected_pool(
                [model for d in drafts for model in _models(d.plan, d.grading, d.agents)], limits, cleanup
            )

    asyncio.run(main())


def _models(plan: Plan, grading: Grading, agents: Mapping[str, Agent]) -> list[ModelSpec]:
    """Those that the run itself will call."""
    players = (player for variant in plan.variants for player in variant.players.values())
    played = [p.model for p in players if p.model and p.agent in agents and agents[p.agent].calls_our_models]
    simulators = [v.people.model for v in plan.variants if agents and v.people and v.people.model]
    return played + simulators + [judge.model for suite in grading.suites.values() for judge in suite.judges]


def _relayed(plan: Plan, agents: Mapping[str, Agent]) -> list[ModelSpec]:
    players = (player for variant in plan.variants for player in variant.players.values())
    return [p.model for p in players if p.model and p.agent in agents and agents[p.agent].is_relayed]


def _ready_pool(draft: Draft, limits: Limits, cleanup: AsyncExitStack) -> Pool:
    for agent in draft.agents.values():
        agent.check_ready()
        if agent.is_users and limits.budget_usd is not None:
            _log.warning("--budget cannot see what %s spends on its own calls.", agent.description)
    relayed = _relayed(draft.plan, draft.agents)
    urls = [
        *(model.url or "" for model in relayed),
        *(name for name in draft.agents if re.match("https?://", name)),
    ]
    pool = _connected_pool(_models(draft.plan, draft.grading, draft.agents), limits, cleanup, urls)
    for model in relayed:
        Credentials.find(model, limits.url_headers)
        pool.require_price(model)
    return pool


def _connected_pool(
    models: Sequence[ModelSpec], limits: Limits, cleanup: AsyncExitStack, other_urls: Sequence[str] = ()
) -> Pool:
    hosts = {
        urlsplit(url.partition(",")[0]).netloc
        for url in (*(model.url for model in models), *other_urls)
        if url
    }
    if limits.url_headers and len(hosts) > 1:
        raise InputError(
            f"--header goes to models named as NAME@URL, and this run has them on {len(hosts)} hosts. "
            "Add ,header_env.HEADER=VARIABLE to a model's name instead."
        )
    if limits.url_headers and not hosts:
        _log.warning("--header is not used: no model of this run is named as NAME@URL.")
    pool = Pool(limits, cleanup)
    for model in models:
        pool.connect(model)
    return pool


@dataclass
class _Shift:
    """One command's work on a run. With no agents, it only grades."""

    store: Store
    pool: Pool
    limits: Limits
    agents: Mapping[str, Agent]
    watch: Watcher

    async def work(self) -> PreceptorError | None:
        store, pool = self.store, self.pool
        number = store.current_grading
        shop = Workshop(store, pool, store.plan, number, store.gradings()[number], self.agents)
        models = _models(shop.plan, shop.grading, self.agents) + _relayed(shop.plan, self.agents)
        ledger = Ledger(store.database)
        for model in models:
            ledger.price_unpriced(model, self.limits.prices)
        pool.budget.spent_usd = ledger.charged_usd()
        _warn_of_moved_endpoints(store.launches(), launch := environment(models))
        store.log_launch(launch)

        todo = store.unresolved(number, only_finished=not self.agents)
        total = sum(store.count_trials().values())
        priced = all(self.limits.prices.knows(model) for model in models)
        queue, done, unresolved = iter(todo), total - len(todo), 0

        def report() -> None:
            self.watch(Progress(done, total, unresolved, pool.budget.spent_usd if priced else None))

        async def worker() -> None:
            nonlocal done, unresolved
            while not pool.stop_reason and (trial_id := next(queue, None)):
                try:
                    grade = await run_trial(shop, trial_id)
                except RunStopped as stop:
                    pool.stop(stop)
                except sqlite3.Error as problem:
                    pool.stop(cannot_store(problem))
                else:
                    done += 1
                    unresolved += grade.outcome not in ("passed", "failed")
                    report()
                await asyncio.sleep(0)  # an agent that never waits would keep Ctrl-C from being heard

        report()
        all_at_once = any(agent.waits_to_be_called for agent in self.agents.values())
        workers = [
            asyncio.create_task(worker()) for _ in todo[: None if all_at_once else self.limits.concurrency]
        ]
        with _stopping_on_signals(pool, workers):
            for ending in await asyncio.gather(*workers, return_exceptions=True):
                if isinstance(ending, Exception):
                    raise ending
        if pool.stop_reason:
            with suppress(sqlite3.Error):
                store.log_stop(str(pool.stop_reason))
        return pool.stop_reason


@contextmanager
def _stopping_on_signals(pool: Pool, workers: Sequence[asyncio.Task[None]]) -> Iterator[None]:
    loop = asyncio.get_running_loop()

    heard = itertools.count()

    def interrupt() -> None:
        if next(heard):
            for worker in workers:
                worker.cancel()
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


def environment(models: Sequence[ModelSpec]) -> Json:
    versions = {"python": platform.python_version()}
    for package in _RECORDED_PACKAGES:
        with suppress(PackageNotFoundError):
            versions[package] = version(package)
    # Without any login or query that a base URL from the environment may hold.
    parts = {model.label: urlsplit(model.base_url) for model in models}
    addresses = {label: url.netloc.rpartition("@")[2] + url.path for label, url in parts.items()}
    return {"versions": versions, "addresses": addresses}


def _warn_of_moved_endpoints(earlier: Sequence[Json], launch: Json) -> None:
    """A proxy may move, so this is no refusal, but another server may also be another model."""
    before = {label: address for past in earlier for label, address in past.get("addresses", {}).items()}
    for label, address in launch["addresses"].items():
        if before.get(label, address) != address:
            _log.warning(
                "%s was at %s and is now at %s. The run will mix them.", label, before[label], address
            )
