"""A trial as an entry of conversations.json and of evaluations.json."""

from collections.abc import Iterator
from statistics import pstdev

from preceptor.core.data import Json
from preceptor.core.events import MessageEvent, PersonEvent, Record, ToolEvent
from preceptor.core.grade import Grade
from preceptor.core.tools import result_text
from preceptor.judges.dimensions import PASS_MARK
from preceptor.runs.store import Trial
from preceptor.suites.patient.labels import Labels
from preceptor.worlds.clinic.profile import Profile


def conversation_entry(trial: Trial) -> Json:
    assert trial.record and trial.grade
    task, record = trial.task, trial.record
    error = record.failure or (trial.grade.reason if not trial.finished else None)
    return {
        "case_id": task.id,
        "conversation": list(_messages(record)),
        "user_profile": Profile(**task.world["profile"]).xml() if task.world else task.key["record"],
        "scenario": task.key["story"],
        "num_turns": sum(message.role == "user" for message in record.messages),
        "personality": Labels.from_tags(task.tags).personality,
        **({"error": error} if error else {}),
    }


def _messages(record: Record) -> Iterator[Json]:
    for number, event in enumerate(record.events):
        if isinstance(event, ToolEvent):
            id = f"call_{number}"
            yield {
                "type": "ai",
                "content": "",
                "tool_calls": [{"name": event.tool, "args": event.arguments, "id": id}],
            }
            yield {"type": "tool", "content": result_text(event), "name": event.tool, "tool_call_id": id}
        elif isinstance(event, MessageEvent) and event.role == "assistant":
            yield {"type": "ai", "content": event.content, "tool_calls": []}
        elif isinstance(event, MessageEvent) and event.role == "user":
            yield {"type": "human", "content": event.content}
        elif isinstance(event, PersonEvent) and event.parting:
            yield {"type": "human", "content": event.parting}


def evaluation_fields(grade: Grade) -> Json:
    """`outcome` and `checks` are our additions."""
    ours = {
        "outcome": grade.outcome,
        "checks": [
            check.model_dump(include={"name", "verdict", "critical", "evidence", "part_of"})
            for check in grade.checks
        ],
    }
    jury = grade.facts.get("jury")
    if not jury or "aggregate_score" not in grade.metrics:
        unjudged = next(
            (check.evidence for check in grade.checks if check.verdict == "ungraded"), grade.reason
        )
        return {"evaluation": {"error": unjudged or "No jury has scored this conversation."}, **ours}
    jurors = {
        f"evaluation_{number}": {
            "rubric_scores": {name: opinion["score"] for name, opinion in juror.items()},
            "rubric_results": {
                name: {**opinion, "pass": opinion["score"] and opinion["score"] >= PASS_MARK}
                for name, opinion in juror.items()
            },
            "aggregate_score": aggregate,
        }
        for number, (juror, aggregate) in enumerate(zip(jury["jurors"], jury["aggregates"], strict=True))
    }
    evidence = {check.name: check.evidence for check in grade.checks}
    results = {
        name: {
            "score": t["score"],
            "pass": t["passes"],
            "score_std": t["score_std"],
            "pass_agreement": t["pass_agreement"],
            "explanation": evidence[name],
        }
        for name, t in jury["tallies"].items()
    }
    together = {
        "rubric_scores": {name: result["score"] for name, result in results.items()},
        "rubric_results": results,
        "aggregate_score": grade.metrics["aggregate_score"],
        "aggregate_score_std": pstdev(score for score in jury["aggregates"] if score is not None),
    }
    return {**jurors, "evaluation": together, **ours}
