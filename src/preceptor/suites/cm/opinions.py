"""An optional judge's view of rapport and writing."""

from collections.abc import Mapping, Sequence

from preceptor.core.grade import Assessment
from preceptor.core.messages import Message
from preceptor.judges.panel import Judge
from preceptor.judges.rubric import with_opinion
from preceptor.judges.template import Template
from preceptor.suites.cm.trail import Trail


async def with_opinions(
    assessment: Assessment,
    trail: Trail,
    criteria: Mapping[str, Sequence[str]],
    template: Template,
    judges: Sequence[Judge],
) -> Assessment:
    talk = [moment.exchange for moment in trail.moments if moment.call.answered_by == "member"]
    transcript = "\n".join(f"Assistant: {exchange.said}\nPerson: {exchange.words}" for exchange in talk)
    plan = trail.case.plan.model_dump_json(include={"problems"}, indent=1) if trail.case.plan else ""
    written = {
        "rapport": (
            "As a health plan's nurse, call a member about care management. Give the transcript.",
            transcript,
        ),
        "plan_writing": ("As a health plan's nurse, write a member's care plan.", plan),
    }
    for name, (request, work) in written.items():
        if work:
            exchange = [Message(role="user", content=request), Message(role="assistant", content=work)]
            assessment = await with_opinion(
                assessment, name, criteria[name], exchange, template, judges, f"{name}/"
            )
    return assessment
