import asyncio
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, nullcontext
from dataclasses import dataclass

from preceptor.agents.brief import Brief
from preceptor.core.stage import Seat
from preceptor.models.spec import ModelSpec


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
    is_relayed: bool = False  # it makes its own calls to `--model`, but by way of us, so they are priced
    is_program: bool = False  # we start it, and it has a shell
    # The model that it uses, given the one that was named. Raises `InputError` for one that it cannot use.
    model_for: Callable[[ModelSpec | None], ModelSpec | None] = lambda named: named
    check_ready: Callable[[], None] = lambda: None  # raises `InputError` if this machine cannot run it

    @property
    def needs_a_model(self) -> bool:
        return self.calls_our_models or self.is_relayed

    @property
    def is_under_test(self) -> bool:
        """Not one of our own scripts."""
        return self.needs_a_model or self.is_users
