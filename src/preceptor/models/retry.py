"""When to try a call again."""

import random
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from preceptor.core.errors import Outage

FIRST_DELAY_SECONDS = 0.5
_LONGEST_DELAY_SECONDS = 60.0
_LONGEST_RETRY_AFTER_SECONDS = 600.0
_RATE_LIMIT_ALLOWANCE = 50
_FAILED_CALLS_UNTIL_DOWN = 20


class Transient(Exception):
    """A failure that another try may not meet."""

    def __init__(
        self,
        message: str,
        *,
        retry_after: float | None = None,
        rate_limited: bool = False,
        unreachable: bool = False,
    ) -> None:
        super().__init__(message)
        self.retry_after = retry_after
        self.rate_limited = rate_limited
        self.unreachable = unreachable


@dataclass
class Health:
    """An endpoint's record, shared by all calls to it."""

    successes: int = 0
    given_up_in_a_row: int = 0
    in_flight_since: list[float] = field(default_factory=list)

    @contextmanager
    def trying(self) -> Iterator[None]:
        started = time.monotonic()
        self.in_flight_since.append(started)
        try:
            yield
        finally:
            self.in_flight_since.remove(started)

    def succeeded(self) -> None:
        self.successes += 1
        self.given_up_in_a_row = 0


class Retries:
    """One call's allowance."""

    def __init__(self, health: Health, allowed: int) -> None:
        self._health = health
        self._allowed = allowed
        self._used = 0
        self._queued = 0
        self._successes_seen = health.successes
        self._last_failure = time.monotonic()

    def delay_after(self, failure: Transient) -> float:
        """How long to wait before the next try. Raises `Outage` when there is none."""
        health = self._health
        # Another call has been answered since our last try, or has been in hand all that time.
        others_got_through = health.successes > self._successes_seen or any(
            started < self._last_failure for started in health.in_flight_since
        )
        self._successes_seen, self._last_failure = health.successes, time.monotonic()
        if (
            failure.rate_limited
            and others_got_through
            and self._queued < _RATE_LIMIT_ALLOWANCE * self._allowed
        ):
            self._queued += 1  # a busy endpoint is not a broken one
        else:
            self._used += 1
        allowed = self._allowed
        if health.given_up_in_a_row >= _FAILED_CALLS_UNTIL_DOWN:
            allowed = 0  # it is down: let the run end, so that it can be resumed later
        elif failure.unreachable and not health.successes:
            allowed = min(allowed, 1)  # more likely a wrong address than an outage
        wait = failure.retry_after or 0.0
        if self._used > allowed or wait > _LONGEST_RETRY_AFTER_SECONDS:
            health.given_up_in_a_row += 1
            raise Outage(str(failure))
        backoff = min(
            FIRST_DELAY_SECONDS * 2.0 ** min(max(self._used - 1, min(self._queued, 3)), 20),
            _LONGEST_DELAY_SECONDS,
        )
        return max(wait, backoff * random.uniform(0.5, 1))
