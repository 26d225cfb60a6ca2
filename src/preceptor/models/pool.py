"""All of a run's model calls, under one concurrency cap, one budget and one stop signal."""

import asyncio
import time
from collections.abc import Callable, Mapping
from contextlib import AbstractAsyncContextManager, AsyncExitStack, suppress
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from preceptor.core.errors import InputError, PreceptorError, RunStopped
from preceptor.models.budget import Budget
from preceptor.models.gate import Gate
from preceptor.models.prices import Prices
from preceptor.models.request import Completion, Request
from preceptor.models.retry import Health, Retries, Transient
from preceptor.models.spec import ModelSpec

if TYPE_CHECKING:
    from preceptor.models.endpoint import Endpoint


@dataclass(frozen=True)
class Limits:
    """How a run is carried out. None of it affects a score, so it may change on resume."""

    concurrency: int = 8
    budget_usd: float | None = None
    max_retries: int = 6
    prices: Prices = field(default_factory=Prices)
    url_headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    workers: int = 0
    scheduler: str | None = None
    batch: bool = False
    resubmit: bool = False  # batches that cannot be collected

    @property
    def is_distributed(self) -> bool:
        return bool(self.workers or self.scheduler)


@dataclass
class _Route:
    endpoint: "Endpoint"
    gate: Gate
    health: Health


class Pool:
    def __init__(self, limits: Limits, cleanup: AsyncExitStack) -> None:
        self.limits = limits
        self._cleanup = cleanup
        self._gate = Gate(limits.concurrency)
        self._routes: dict[str, _Route] = {}
        self._traffic: dict[tuple[str, str], tuple[Gate, Health]] = {}
        self.stopping = asyncio.Event()
        self.budget = Budget(limits.budget_usd, limits.prices)
        self.stop_reason: PreceptorError | None = None

    def connect(self, model: ModelSpec) -> _Route:
        """Set a model's client up without calling it. Raises `InputError` if a key or a price is missing."""
        identity = model.model_dump_json()
        if identity not in self._routes:
            from preceptor.models.endpoint import Endpoint

            limits = self.limits
            self.require_price(model)
            endpoint = Endpoint(model, limits.url_headers, limits.concurrency, self._cleanup)
            # A provider's limits are on the model, whatever role it plays and with whatever settings.
            shared = self._traffic.setdefault(
                (model.base_url, model.name), (Gate(limits.concurrency), Health())
            )
            self._routes[identity] = _Route(endpoint, *shared)
        return self._routes[identity]

    def require_price(self, model: ModelSpec) -> None:
        if self.limits.budget_usd is not None and not self.limits.prices.knows(model):
            raise InputError(
                f"--budget needs a price for {model.label}. Give --prices FILE, holding "
                f'prices: {{"{model.name}": {{input: 1.0, output: 4.0}}}} in USD per million tokens.'
            )

    def slot(self, priority: int) -> AbstractAsyncContextManager[object]:
        """Room for one call."""
        return self._gate.slot(priority)

    def stop(self, reason: PreceptorError) -> None:
        """Start no more calls. Those in flight are paid for, so they finish and are stored."""
        self.stop_reason = self.stop_reason or reason
        self.stopping.set()

    async def call(
        self, model: ModelSpec, request: Request, priority: int, keep: Callable[[Completion], None]
    ) -> Completion:
        """`keep` stores the reply before its slot goes to another call."""
        route = self.connect(model)
        retries = Retries(route.health, self.limits.max_retries)
        while True:
            async with route.gate.slot(priority):
                try:
                    return await self._try(route, model, request, priority, keep)
                except (InputError, RunStopped) as fatal:
                    self.stop(fatal)
                    raise RunStopped(str(fatal)) from None
                except Transient as failure:
                    if failure.rate_limited:
                        route.gate.back_off()
                    # Waiting inside the endpoint's slot keeps queued calls from running into the same wall.
                    with suppress(TimeoutError):
                        delay = retries.delay_after(failure)
                        await asyncio.wait_for(self.stopping.wait(), delay)

    async def _try(
        self,
        route: _Route,
        model: ModelSpec,
        request: Request,
        priority: int,
        keep: Callable[[Completion], None],
    ) -> Completion:
        async with self.slot(priority):
            self.check_running()
            async with self.budget.hold(model, request) as held:
                self.check_running()
                started = time.monotonic()
                with route.health.trying():
                    completion = await route.endpoint.complete(request)
                cost = self.cost_of(model, completion)
                charged, seconds = held if cost is None else cost, time.monotonic() - started
                completion = replace(completion, cost_usd=cost, charged_usd=charged, seconds=seconds)
                self.budget.charge(model, charged)
                keep(completion)
        route.health.succeeded()
        route.gate.recover()
        return completion

    def cost_of(self, model: ModelSpec, completion: Completion) -> float | None:
        turned_away = completion.reply.refused and not completion.usage.input_tokens
        return 0.0 if turned_away else self.limits.prices.cost(model, completion.usage)

    def check_running(self) -> None:
        if self.stop_reason:
            raise RunStopped(str(self.stop_reason))
