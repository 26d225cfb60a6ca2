"""All that grading needs. A stored task is graded from this alone, whatever has become of its policy."""

from collections.abc import Collection, Iterator
from datetime import datetime
from typing import Literal, Self

from preceptor.core.data import Frozen
from preceptor.policy.model import Plan
from preceptor.policy.truth import Truth, at_least, unless_shown
from preceptor.worlds.authorization.case import Channel, Intake, Screening, Stage, Triage
from preceptor.worlds.authorization.rules import Level

STRAY_CITATIONS = 2
STAGES: tuple[Stage, ...] = ("intake", "triage", "nurse_review", "physician_review", "letters")


def criterion_question(id: str) -> str:
    """What a physician on a call hears when a criterion is brought up."""
    return f"ask_criterion_{id.lower()}"


class Proof(Frozen):
    """How a verdict follows from passages."""

    kind: Literal["test", "group", "not", "exclusion"]
    truth: Truth
    needed: int = 1
    passages: tuple[str, ...] = ()  # any one of them shows a test's verdict
    parts: tuple["Proof", ...] = ()

    def shown_by(self, cited: Collection[str]) -> Truth:
        """The verdict that a reader of only these passages would reach."""
        if self.kind == "test":
            is_shown = not self.passages or any(passage in cited for passage in self.passages)
            return self.truth if is_shown else Truth.NOT_DOCUMENTED
        truth = at_least(self.needed, (part.shown_by(cited) for part in self.parts))
        return {"group": truth, "not": truth.opposite, "exclusion": unless_shown(truth)}[self.kind]

    def tests(self) -> Iterator["Proof"]:
        if self.passages:
            yield self
        for part in self.parts:
            yield from part.tests()


class CriterionKey(Frozen):
    id: str
    clause: str  # as the handbook words it
    proof: Proof
    related: tuple[str, ...]  # every passage about its facts, whether or not it counts


class LineKey(Frozen):
    criteria: tuple[CriterionKey, ...]  # once any pend is over
    needs_information: bool  # before any pend
    approved_units: int
    units_rule: str
    must_cite: tuple[str, ...]  # in a letter
    may_cite: tuple[str, ...]


class Key(Frozen):
    case_id: str
    entry: Stage
    plan: Plan
    language: str
    channel: Channel
    intake: Intake
    screening: Screening
    triage: Triage | None  # None if it is to be dismissed
    policy_id: str
    version: int
    pend_for: tuple[str, ...] = ()
    may_pend_for: tuple[str, ...] = ()  # not documented on a line that is denied anyway
    lines: tuple[LineKey, ...] = ()  # empty if there is to be no review
    misfiled: tuple[str, ...] = ()  # the ids of other patients' pages
    quotes: dict[str, str]  # the text of the passages that proofs name
    level: Level = "request"
    call_about: tuple[str, ...] | None = None  # the criteria to raise on a call; None if no call is due
    is_past_its_pend: bool = False  # colleagues asked for the records, and none came
    mail_at: datetime | None = None  # in a queue, when the missing records come unasked
    audited_before: int = 0  # entries of the audit trail that colleagues left
    must_see: tuple[str, ...] = ()  # what the tools must show for the task to be fair

    @property
    def requested_units(self) -> list[int]:
        return [line.units for line in self.intake.lines]

    @property
    def approved_units(self) -> list[int] | None:
        if self.triage is None:
            return None
        return [line.approved_units for line in self.lines] or self.requested_units

    def once_the_records_are_in(self) -> Self:
        """With what the provider held back on file, there is nothing to pend for."""
        lines = tuple(line.model_copy(update={"needs_information": False}) for line in self.lines)
        return self.model_copy(update={"pend_for": (), "may_pend_for": (), "lines": lines})

    def includes(self, stage: Stage) -> bool:
        """Whether that stage is left for the agent."""
        return STAGES.index(self.entry) <= STAGES.index(stage)
