"""A cap on a run's spending that holds with many calls in flight."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext

from preceptor.core.errors import RunStopped
from preceptor.models.prices import Prices
from preceptor.models.request import Request, Usage
from preceptor.models.spec import ModelSpec

_UNCAPPED_REPLY_TOKENS = 8192
_BYTES_PER_TOKEN = 2  # English runs near 4; code, numbers and other scripts run lower


class Budget:
    """Sets aside each call's worst-case cost before it starts."""

    def __init__(self, limit_usd: float | None, prices: Prices) -> None:
        self._limit = limit_usd
        self._prices = prices
        self.spent_usd = 0.0
        self._held: list[float] = []
        self._dearest: dict[str, float] = {}
        self._held_for_trials: list[float] = []
        self._dearest_trial: dict[int, float] = {}
        self._settled = asyncio.Event()

    def worst_case(self, model: ModelSpec, request: Request) -> float:
        if self._limit is None:
            return 0.0
        worst = Usage(
            input_tokens=request.size() // _BYTES_PER_TOKEN + 1,
            output_tokens=model.max_tokens or _UNCAPPED_REPLY_TOKENS,
        )
        return self._prices.cost(model, worst) or 0.0

    def covers(self, amount: float) -> bool:
        return self._limit is None or self.spent_usd + sum(self._held) + amount <= self._limit

    def hold(self, model: ModelSpec, request: Request) -> AbstractAsyncContextManager[float]:
        """Wait until the call is affordable, and give the amount set aside for it."""
        return (
            nullcontext(0.0)
            if self._limit is None
            else self.set_aside(model, self.worst_case(model, request))
        )

    def set_aside(self, model: ModelSpec, estimate: float) -> AbstractAsyncContextManager[float]:
        return self._holding(model, estimate)

    @asynccontextmanager
    async def _holding(self, model: ModelSpec, estimate: float) -> AsyncIterator[float]:
        while True:
            amount = max(estimate, self._dearest.get(model.label, 0.0))
            if self.covers(amount):
                break
            if not self._held:
                raise RunStopped(
                    f"The budget of ${self._limit:g} is reached: ${self.spent_usd:.4f} is spent and the next "
                    f"call could cost ${amount:.4f}. Rerun with a higher --budget to go on."
                )
            self._settled.clear()
            await self._settled.wait()
        self._held.append(amount)
        try:
            yield amount
        finally:
            self._held.remove(amount)
            self._settled.set()

    @asynccontextmanager
    async def hold_trial(self, kind: int, spent_on_it: Callable[[], float]) -> AsyncIterator[None]:
        """For a trial that is wasted unless it is finished.

        It is taken to cost as much as the dearest of its kind. The first has the budget to itself.
        """
        if self._limit is None:
            yield
            return
        while True:
            left = self._limit - self.spent_usd
            amount = self._dearest_trial.get(kind, left)
            if left > 0 and sum(self._held_for_trials) + amount <= left:
                break
            if not self._held_for_trials:
                raise RunStopped(
                    f"The budget of ${self._limit:g} is reached: ${self.spent_usd:.4f} is spent, "
                    "which leaves too little for another trial. Rerun with a higher --budget to go "
                    "on."
                )
            self._settled.clear()
            await self._settled.wait()
        self._held_for_trials.append(amount)
        try:
            yield
        finally:
            self._held_for_trials.remove(amount)
            if cost := spent_on_it():
                self._dearest_trial[kind] = max(cost, self._dearest_trial.get(kind, 0.0))
            self._settled.set()

    def charge(self, model: ModelSpec, cost_usd: float) -> None:
        self.spent_usd += cost_usd
        self._dearest[model.label] = max(cost_usd, self._dearest.get(model.label, 0.0))
