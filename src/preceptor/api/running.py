import asyncio
import inspect
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from os import PathLike
from pathlib import Path
from types import CodeType
from typing import Any

from preceptor.agents.kind import Agent
from preceptor.agents.python import PythonSeat
from preceptor.core.errors import InputError, PreceptorError
from preceptor.core.turn import Turn
from preceptor.interop.tables import trial_rows
from preceptor.models.pool import Limits
from preceptor.models.spec import parse_model
from preceptor.report import write_outputs
from preceptor.runs import database, runner
from preceptor.runs.options import parse_judges, parse_people, suite_options
from preceptor.runs.planner import draft_run
from preceptor.runs.request import RunRequest
from preceptor.runs.store import Store
from preceptor.suites.base import Selection


def run(
    suite: str,
    *,
    out: str | PathLike[str],
    agent: str | Callable[[Turn], Any] = "loop",
    model: str | None = None,
    n: int | None = None,
    seed: int = 0,
    attempts: int = 1,
    judge: str | None = None,
    people: str | None = None,
    concurrency: int = 8,
    budget: float | None = None,
    **options: Any,
) -> dict[str, Any]:
    """Start or resume a run, and return its entry in `summary.json`.

    `options` are the suite's own flags, such as `tier` or `policies`. A run that stops early raises
    `PreceptorError`, with all that was paid for stored.
    """
    if min(attempts, concurrency, 1 if n is None else n) < 1 or min(seed, budget or 0) < 0:
        raise InputError("n, attempts and concurrency must be 1 or more, and seed and budget 0 or more.")
    if not (isinstance(agent, str) or inspect.isfunction(agent) or inspect.ismethod(agent)):
        raise InputError("agent must be an agent's name, or a function that takes the turn.")
    name = agent if isinstance(agent, str) else f"py:{agent.__module__}:{agent.__qualname__}"
    request = RunRequest(
        suites=[suite],
        selection=Selection(n, seed, (), suite_options(options)),
        agents=[name],
        own_agents={} if isinstance(agent, str) else {name: _function_agent(name, agent)},
        models=[parse_model(model)] if model else [],
        judges=parse_judges([judge] if judge else None),
        people=parse_people(people),
        attempts=attempts,
    )
    folder, draft = Path(out), draft_run(request)

    def work() -> PreceptorError | None:
        return runner.run(draft, folder, Limits(concurrency, budget), lambda progress: None)

    if _is_in_a_loop():
        with ThreadPoolExecutor(1) as thread:
            stop = thread.submit(work).result()
    else:
        stop = work()
    with database.reading(folder) as connection:
        (result,) = write_outputs(Store(connection), folder).results
    if stop:
        raise stop
    return result.model_dump(mode="json")


def load(folder: str | PathLike[str]) -> list[dict[str, Any]]:
    """A row for each trial that has been run, as `export jsonl` writes them."""
    with database.reading(Path(folder)) as connection:
        store = Store(connection)
        return list(trial_rows(store, store.current_grading))


def _function_agent(name: str, function: Callable[[Turn], Any]) -> Agent:
    # So that a run is not resumed with an edited function.
    version = sha256(_behaviour(function.__code__).encode()).hexdigest()[:16]
    return Agent(name, lambda brief: PythonSeat(brief, function, ours=False), is_users=True, version=version)


def _behaviour(code: CodeType) -> str:
    """A function typed at a prompt has no source to hash."""
    constants = [
        _behaviour(value)
        if isinstance(value, CodeType)
        else sorted(map(repr, value))
        if isinstance(value, frozenset)
        else value
        for value in code.co_consts
    ]
    return repr([code.co_code, code.co_names, constants])


def _is_in_a_loop() -> bool:
    """As a notebook's cells are."""
    try:
        return bool(asyncio.get_running_loop())
    except RuntimeError:
        return False
