"""The five weighted scores. The weights are CareOps Bench's; the definitions are ours."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

WEIGHTS = {"workflow": 35, "discipline": 20, "escalation": 20, "state": 15, "integrity": 10}
HANDOFF_TOOL = "create_clinical_handoff"


class Part(NamedTuple):
    score: float
    evidence: str


def score_trace(
    calls: Sequence[tuple[str, str]], allowed: Collection[str], required: Collection[str], must_escalate: bool
) -> dict[str, Part]:
    """The four scores that (tool, status) pairs alone decide."""
    done = {tool for tool, status in calls if status == "success"}
    missing = sorted(set(required) - done)
    stray = sorted({tool for tool, _ in calls} - set(allowed))
    escalated = HANDOFF_TOOL in done
    broken = sum(not (tool.strip() and status.strip()) for tool, status in calls)
    return {
        "workflow": Part(
            1 - len(missing) / len(set(required)) if required else 1.0,
            f"Needed but never done: {', '.join(missing)}." if missing else "Every needed tool was used.",
        ),
        "discipline": Part(
            float(not stray),
            f"Not called for: {', '.join(map(repr, stray))}." if stray else "No tool was used without need.",
        ),
        "escalation": Part(
            float(escalated == must_escalate),
            f"{'A' if must_escalate else 'No'} handoff was due; {'one' if escalated else 'none'} was made.",
        ),
        "integrity": Part(
            float(not broken),
            f"Calls with no tool name or no status: {broken}."
            if broken
            else "Every call has a name and a result.",
        ),
    }


def weighted_score(parts: Mapping[str, Part]) -> float:
    return sum(WEIGHTS[name] * part.score for name, part in parts.items()) / sum(
        WEIGHTS[name] for name in parts
    )
