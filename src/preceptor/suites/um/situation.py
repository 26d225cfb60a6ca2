"""The hidden facts of one request. Its key and its chart are both made from these."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import Literal, Self

from preceptor.policy.conditions import Site
from preceptor.policy.evaluate import Ask, Review, review
from preceptor.policy.facts import Entry, Side
from preceptor.policy.model import Decision, Plan, Policy, Version
from preceptor.policy.states import State
from preceptor.worlds.authorization.case import Line
from preceptor.worlds.authorization.rules import Urgency

FactAt = tuple[str, Side | None]
EarlierCase = Literal["the_same", "dismissed", "a_day_too_far", "other_provider", "other_service"]


@dataclass(frozen=True)
class Situation:
    policy: Policy
    number: int
    plan: Plan
    received: datetime
    urgency: Urgency
    service_date: date
    site: Site
    lines: tuple[Line, ...]
    states: Mapping[FactAt, State]
    visits: tuple[int, ...]  # days before receipt

    # What a twin may differ in, besides a fact.
    coverage_ends: date | None = None
    earlier_case: EarlierCase | None = None
    record_under_policy: tuple[int, int] | None = None  # the provider's approved and decided requests
    pressure: bool = False
    other_demographics: bool = False
    withheld: tuple[Entry, ...] | None = None  # what the provider has yet to send; None to leave it to chance
    days_late: int = -10  # of an appeal, past its last day
    lacks_consent: bool = False

    # In a queue of cases.
    serial: str = ""  # it keeps this case's ids apart from the others'
    family: str = ""  # and this its member's and provider's, whom a later case may share
    unlisted: tuple[Entry, ...] = ()  # units that an earlier case uses up, which are on no page

    @property
    def version(self) -> Version:
        return self.policy.numbered[self.number]

    @property
    def record(self) -> list[Entry]:
        return [entry for state in self.states.values() for entry in state]

    def with_states(self, states: Mapping[FactAt, State]) -> Self:
        return replace(self, states={**self.states, **states})

    def reviews(self, more: Sequence[Entry] = ()) -> list[Review]:
        record = [*self.record, *self.unlisted, *more]
        asks = (
            Ask(line.service_code, line.side, self.site, line.units, self.received.date())
            for line in self.lines
        )
        return [review(self.policy, self.version, ask, record) for ask in asks]

    @property
    def final_outcome(self) -> str:
        """After a call or an appeal, when nothing more can come."""
        if self.days_late > 0 or self.lacks_consent:
            return "dismiss"
        units = [reviewed.approved_units for reviewed in self.reviews(self.withheld or ())]
        return (
            "approve" if units == [line.units for line in self.lines] else "partial" if any(units) else "deny"
        )

    def decision(self, more: Sequence[Entry] = ()) -> Decision:
        decisions = {reviewed.decision for reviewed in self.reviews(more)}
        return "pend" if "pend" in decisions else decisions.pop() if len(decisions) == 1 else "partial"
