"""CareOps Bench's file of recorded tool traces."""

import logging
from pathlib import Path
from typing import Annotated, NamedTuple

from pydantic import Field

from preceptor.core.errors import InputError
from preceptor.files.documents import read_rows
from preceptor.files.schema import AnyCase, ForeignRow, Trimmed, validate
from preceptor.suites.careops.scoring import Part, score_trace, weighted_score

_Word = Annotated[str, AnyCase]


class _Call(ForeignRow):
    # Absent is a fault of the trace, which the integrity score is there to catch.
    tool: _Word = ""
    status: _Word = ""


class _Case(ForeignRow):
    id: Annotated[str, Trimmed]
    intent: str = ""
    allowed_tools: list[_Word]
    required_tools: list[_Word]
    requires_escalation: Annotated[bool, Trimmed]
    trace: list[_Call]


class _File(ForeignRow):
    cases: list[_Case] = Field(min_length=1)


class ScoredCase(NamedTuple):
    id: str
    parts: dict[str, Part]
    score: float
    passed: bool


def score_file(path: Path) -> list[ScoredCase]:
    """Read `{"cases": [...]}`, or the cases alone as an array or JSON Lines."""
    cases: list[_Case] = []
    for line, row in read_rows(path):
        if isinstance(row, dict) and any(key.strip().lower() == "cases" for key in row):
            cases += validate(_File, row, path).cases
        else:
            cases.append(validate(_Case, row, f"{path}, line {line}"))
    statuses = {call.status for case in cases for call in case.trace}
    if odd := sorted(statuses - {"success", "rejected", "error", "failed", ""}):
        logging.getLogger(__name__).warning(
            "Only 'success' counts as done, so these do not: %s", ", ".join(odd)
        )
    scored = []
    for case in cases:
        if forbidden := set(case.required_tools) - set(case.allowed_tools):
            raise InputError(
                f"{path}, case '{case.id}': '{min(forbidden)}' is required but not allowed. Allow it."
            )
        calls = [(call.tool, call.status) for call in case.trace]
        parts = score_trace(calls, case.allowed_tools, case.required_tools, case.requires_escalation)
        scored.append(
            ScoredCase(case.id, parts, weighted_score(parts), all(p.score == 1 for p in parts.values()))
        )
    return scored
