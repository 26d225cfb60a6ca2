"""Checks, and the one rule that turns them into an outcome."""

from collections.abc import Sequence
from typing import Literal, Self, get_args

from pydantic import Field

from preceptor.core.data import Frozen, Json

Outcome = Literal["passed", "failed", "ungraded", "error"]
Verdict = Literal["pass", "fail", "not_applicable", "ungraded"]

OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
RESOLVED: tuple[Outcome, ...] = ("passed", "failed")


class Check(Frozen):
    name: str
    verdict: Verdict
    evidence: str
    critical: bool = False
    decisive: bool = True  # false for a rubric criterion, which moves the score but not the outcome
    points: int | float | None = None
    tags: tuple[str, ...] = ()
    part_of: str = ""  # the check that it details

    @classmethod
    def that(cls, name: str, holds: bool, evidence: str, *, critical: bool = False) -> Self:
        return cls(name=name, verdict="pass" if holds else "fail", evidence=evidence, critical=critical)

    @classmethod
    def unless(cls, name: str, faults: Sequence[str], otherwise: str, *, critical: bool = False) -> Self:
        return cls.that(name, not faults, " ".join(faults) or otherwise, critical=critical)


class Assessment(Frozen):
    """What a suite makes of a record."""

    checks: tuple[Check, ...] = ()
    score: float | None = None
    metrics: dict[str, float] = Field(default_factory=dict)
    facts: Json = Field(default_factory=dict)  # anything else that the suite's summary needs


class Grade(Assessment):
    outcome: Outcome
    reason: str = ""  # why the trial is unresolved, or how the agent failed

    @classmethod
    def of(cls, assessment: Assessment, failure: str | None) -> Self:
        checks = assessment.checks
        if failure is not None:
            checks = (Check.that("agent_finished", False, failure), *checks)
        outcome = _outcome(checks)
        if outcome == "ungraded":
            reason = next(check.evidence for check in checks if check.verdict == "ungraded")
            return cls(outcome=outcome, checks=checks, reason=reason)
        return cls(**{**dict(assessment), "checks": checks}, outcome=outcome, reason=failure or "")

    @property
    def has_gaps(self) -> bool:
        """It failed whatever a judge would say, but a judge's figures are missing from it."""
        return self.outcome == "failed" and any(check.verdict == "ungraded" for check in self.checks)

    @property
    def critical_failure(self) -> bool:
        return any(check.critical and check.verdict == "fail" for check in self.checks)


def _outcome(checks: Sequence[Check]) -> Outcome:
    if any(check.verdict == "fail" and (check.decisive or check.critical) for check in checks):
        return "failed"
    verdicts = {check.verdict for check in checks}
    if "ungraded" in verdicts:
        return "ungraded"
    return "passed" if verdicts - {"not_applicable"} else "failed"


class Scored(Frozen):
    """A graded trial without its text: small enough to hold a whole run's worth."""

    task_id: str
    cluster: str
    outcome: Outcome
    score: float | None
    critical_failure: bool
    truncated: bool
    metrics: dict[str, float]
    facts: Json
    has_gaps: bool = False


class Summary(Frozen):
    """A suite's figures for one agent variant."""

    headline: str  # the metric that is the score; `<headline>_lo` and `_hi` bound it
    metrics: dict[str, int | float]
