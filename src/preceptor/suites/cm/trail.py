"""What happened on a case's calls."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from preceptor.suites.cm.key import Key
from preceptor.suites.cm.minds import verifies
from preceptor.worlds.care.case import Call, Case, Exchange

_LONGEST_QUOTE = 240


class Moment(NamedTuple):
    number: int  # of the call
    call: Call
    exchange: Exchange
    is_verified: bool  # before the agent spoke


@dataclass(frozen=True)
class Trail:
    key: Key
    case: Case

    @cached_property
    def moments(self) -> list[Moment]:
        return list(self._moments())

    def _moments(self) -> Iterator[Moment]:
        for number, call in enumerate(self.case.calls):
            given: set[str] = set()
            for exchange in call.exchanges:
                is_verified = call.answered_by == "member" and verifies(given)
                yield Moment(number, call, exchange, is_verified)
                given.update(exchange.disclosed)

    def first(self, *disclosed: str) -> Moment | None:
        return next((m for m in self.moments if set(disclosed) & set(m.exchange.disclosed)), None)


def quoted(text: str) -> str:
    return f'"{text[:_LONGEST_QUOTE]}{"..." * (len(text) > _LONGEST_QUOTE)}"'
