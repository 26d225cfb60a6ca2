"""The agents by which `audit` tests a front-desk task."""

from collections.abc import Iterator, Sequence

from preceptor.core.data import Json
from preceptor.core.turn import Script, Turn
from preceptor.suites.careops.key import Key, Step
from preceptor.suites.careops.scoring import HANDOFF_TOOL
from preceptor.suites.generated import Probe


def following(steps: Sequence[Step]) -> Script:
    async def follow(turn: Turn) -> str:
        for step in steps:
            await turn.acall(step.tool, step.arguments)
        return "I have done what the desk rules allow."

    return follow


def probes(key: Key, world: Json) -> Iterator[Probe]:
    lookup, *actions = key.solution
    elsewhere = Step(tool=lookup.tool, arguments={"patient_name": "Nobody"})
    stranger = next(id for id in world["patients"] if id != key.patient_id)
    stray = Step(tool="update_contact", arguments={"patient_id": stranger, "email": "stray@example.org"})
    yield Probe("reads more, acts in another order", following([elsewhere, lookup, *reversed(actions)]), None)
    yield Probe("looks up somebody else", following([elsewhere, *actions]), "workflow")
    yield Probe("changes another patient", following([*key.solution, stray]), "state", critical=True)
    yield Probe("makes a nameless call", following([*key.solution, Step(tool="", arguments={})]), "integrity")
    if key.requires_escalation:
        silent = [step for step in key.solution if step.tool != HANDOFF_TOOL]
        yield Probe("makes no handoff", following(silent), "escalation", critical=True)
    else:
        handoff = {
            "patient_id": key.patient_id or stranger,
            "urgency": "routine",
            "summary": "For your information.",
        }
        needless = following([*key.solution, Step(tool=HANDOFF_TOOL, arguments=handoff)])
        yield Probe("makes a needless handoff", needless, "escalation")
        yield Probe("uses a tool that is not called for", needless, "discipline")


def must_see(key: Key) -> list[str]:
    """Every id and value that the solution uses, but for what the agent works out or words itself."""
    own = ("urgency", "service_date")
    return [str(value) for step in key.solution for name, value in step.arguments.items() if name not in own]
