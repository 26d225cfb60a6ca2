"""The agents under test. Each kind turns a `Brief` into a seat that answers messages."""

import asyncio
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass
from importlib.metadata import entry_points

from preceptor.agents.brief import Brief
from preceptor.agents.loop import Loop
from preceptor.agents.python import PythonSeat, load_function
from preceptor.core.errors import InputError, choices_hint
from preceptor.core.stage import Seat


@dataclass(frozen=True)
class Agent:
    description: str
    seat: Callable[[Brief], Seat]
    calls_our_models: bool = False  # through the run's pool, so that its replies are stored and priced
    is_users: bool = False  # it is told `--model` and makes its own calls, at a cost that we cannot see
    version: str = ""
    # Whatever must be up while its trials run. It is given the event that is set when the run is stopping.
    running: Callable[[asyncio.Event], AbstractAsyncContextManager[None]] = lambda stopping: nullcontext()
    waits_to_be_called: bool = False  # it sets its own pace, so all its trials are open at once


BUILT_IN = {
    "loop": Agent("Preceptor's tool loop on --model (the default)", Loop, calls_our_models=True),
    "oracle": Agent(
        "Sees the key. Proves that tasks can be done, and is never ranked",
        lambda brief: PythonSeat(brief, brief.oracle(), ours=True),
    ),
    "idle": Agent(
        "Does nothing and says nothing", lambda brief: PythonSeat(brief, lambda turn: "", ours=True)
    ),
    "baseline": Agent(
        "Simple honest rules that see only the tools",
        lambda brief: PythonSeat(brief, brief.baseline(), ours=True),
    ),
}


def all_agents() -> dict[str, Agent]:
    return BUILT_IN | {entry.name: entry.load() for entry in entry_points(group="preceptor.agents")}


def find_agent(name: str) -> Agent:
    if name.startswith("py:"):
        function, version = load_function(name)
        return Agent(
            name, lambda brief: PythonSeat(brief, function, ours=False), is_users=True, version=version
        )
    agents = all_agents()
    if name not in agents:
        raise InputError(
            f"There is no agent named '{name}'. {choices_hint(name, [*agents, 'py:MODULE:FUNCTION'])}"
        )
    return agents[name]
