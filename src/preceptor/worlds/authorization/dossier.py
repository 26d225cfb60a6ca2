"""What each passage of a chart says, with the policy to apply to it. No tool shows this.

It lets a request be judged on whichever documents were really sent.
"""

from collections.abc import Collection, Sequence
from datetime import date
from functools import lru_cache
from typing import Any, NamedTuple

from preceptor.core.data import Frozen
from preceptor.policy.evaluate import Ask, Review, review
from preceptor.policy.facts import Entry, Side
from preceptor.policy.model import Plan, Policy
from preceptor.worlds.authorization.case import Intake


class Stated(NamedTuple):
    passage: str  # empty for what is on no page, such as age
    fact: str
    date: date
    value: Any
    side: Side | None
    void: str | None

    @property
    def document(self) -> str:
        return self.passage.partition(".")[0]


@lru_cache(maxsize=64)
def _parsed(text: str) -> Policy:
    return Policy.model_validate_json(text)


class Dossier(Frozen):
    policy_json: str
    member_id: str
    plan: Plan
    anchor: date  # every window looks back from this day
    stated: tuple[Stated, ...]
    claims: tuple[str, ...]  # the passages of the claims history, which the plan always has

    @property
    def policy(self) -> Policy:
        return _parsed(self.policy_json)

    def version_for(self, intake: Intake) -> int | None:
        """None if the chart cannot speak to this request: it is for somebody or something else."""
        codes = {service.code for service in self.policy.services}
        names = [line.name for line in intake.lines]
        fits = all(
            line.service_code in codes and bool(line.side) == self.policy.sided for line in intake.lines
        )
        if not fits or intake.member_id != self.member_id or len(set(names)) < len(names):
            return None
        return self.policy.version_for(self.plan, intake.service_date)

    def record(self, documents: Collection[str] | None = None) -> dict[Entry, str]:
        """The entries that a reader of these documents has, or of all, each with its passage."""
        always = {"", *(passage.partition(".")[0] for passage in self.claims)}
        held = [
            s for s in self.stated if documents is None or s.document in always or s.document in documents
        ]
        amended = {(s.fact, s.date, s.side) for s in held if not s.void}
        record = {}
        for s in held:
            # Without its addendum, a slip looks like the truth.
            void = None if s.void == "corrected" and (s.fact, s.date, s.side) not in amended else s.void
            value = tuple(s.value) if isinstance(s.value, list) else s.value
            record[Entry(s.fact, s.date, value, s.side, void)] = s.passage
        return record

    def reviews(self, intake: Intake, documents: Collection[str] | None = None) -> list[Review] | None:
        if (number := self.version_for(intake)) is None:
            return None
        record, version = list(self.record(documents)), self.policy.numbered[number]
        asks = (
            Ask(line.service_code, line.side, intake.site, line.units, self.anchor) for line in intake.lines
        )
        return [review(self.policy, version, ask, record) for ask in asks]


def units_of(reviews: Sequence[Review]) -> list[int]:
    return [reviewed.approved_units for reviewed in reviews]
