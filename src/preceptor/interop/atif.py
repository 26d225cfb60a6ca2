"""ATIF, Harbor's format for what an agent said and did."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal

import zstandard
from pydantic import Field

from preceptor.core.data import Json, storable
from preceptor.core.errors import InputError
from preceptor.core.events import AGENT, Event, MessageEvent, ToolEvent
from preceptor.core.tools import result_text
from preceptor.files.documents import read_json
from preceptor.files.schema import ForeignRow, validate
from preceptor.files.text import MAX_DATA_BYTES, decode, read_bytes, writing
from preceptor.interop.naming import trial_name
from preceptor.runs.plan import Variant
from preceptor.runs.store import Store, Trial

VERSION = "ATIF-v1.7"
PLAIN, PACKED = "agent/trajectory.json", "agent/trajectory.jsonl.zst"

_HEADER = "_atif_header"
_NOT_AN_OBJECT = "arguments_as_typed"  # ATIF has no place for arguments that are no JSON object


class _Call(ForeignRow):
    tool_call_id: str = ""
    function_name: str
    arguments: Any = None


class _Result(ForeignRow):
    source_call_id: str = ""
    content: Any = ""


class _Observation(ForeignRow):
    results: list[_Result] = Field(default_factory=list)


class _Step(ForeignRow):
    source: Literal["system", "user", "agent"]
    message: Any = ""
    reasoning_content: str = ""
    tool_calls: list[_Call] = Field(default_factory=list)
    observation: _Observation = _Observation()
    extra: Json = Field(default_factory=dict)


class _Trajectory(ForeignRow):
    steps: list[_Step]


def trajectory_of(trial: Trial, variant: Variant) -> Json:
    assert trial.record
    if original := trial.record.state.get("imported", {}).get("trajectory"):
        return dict(original)
    steps = [step for n, event in enumerate(trial.record.events) if (step := _step(event, f"call_{n}"))]
    # ATIF wants a step even of a trial that broke before it began.
    steps = steps or [{"source": "user", "message": trial.task.instruction}]
    return {
        "schema_version": VERSION,
        "session_id": f"{trial.task.id}-{trial.id}",
        "agent": {
            "name": variant.name,
            "version": variant.conditions.get("agent_version", "unknown"),
            "model_name": variant.model_label,
        },
        "extra": {"outcome": trial.grade and trial.grade.outcome, "fingerprint": trial.fingerprint}
        | {name: text for name, text in trial.task.source.items() if name == "canary"},
        "steps": [{"step_id": number, **step} for number, step in enumerate(steps, start=1)],
    }


def write_trajectories(store: Store, grading: int, folder: Path) -> None:
    variants = store.plan.variants
    for trial in (store.trial(id, grading) for id in store.graded(grading)):
        with writing(folder / f"{trial_name(trial)}.json") as file:
            json.dump(trajectory_of(trial, variants[trial.variant]), file, indent=2)


def _step(event: Event, call_id: str) -> Json | None:
    if isinstance(event, MessageEvent):
        source = "agent" if event.role == "assistant" else event.role
        thought = {"reasoning_content": event.reasoning} if event.reasoning else {}
        return {"source": source, "message": event.content, **thought, "extra": {"seat": event.seat}}
    if not isinstance(event, ToolEvent):
        return None
    is_object = isinstance(event.arguments, dict)
    return {
        "source": "agent",
        "message": "",
        "tool_calls": [
            {
                "tool_call_id": call_id,
                "function_name": event.tool,
                "arguments": event.arguments if is_object else {},
            }
        ],
        "observation": {"results": [{"source_call_id": call_id, "content": result_text(event)}]},
        "extra": {"seat": event.seat, "status": event.status, "simulated_time": event.time}
        | ({} if is_object else {_NOT_AN_OBJECT: event.arguments}),
    }


def events_in(trajectory: Json, where: object) -> Iterator[Event]:
    for step in validate(_Trajectory, trajectory, where).steps:
        seat = str(step.extra.get("seat", AGENT))
        if step.message or step.reasoning_content or not step.tool_calls:
            yield MessageEvent(
                seat=seat,
                role="assistant" if step.source == "agent" else step.source,
                content=_text(step.message),
                reasoning=step.reasoning_content,
            )
        results = {result.source_call_id: result.content for result in step.observation.results}
        for call in step.tool_calls:
            yield ToolEvent(
                seat=seat,
                tool=call.function_name,
                arguments=step.extra.get(_NOT_AN_OBJECT, call.arguments),
                status="rejected" if step.extra.get("status") == "rejected" else "success",
                result=_text(results.get(call.tool_call_id, "")),
            )


def _text(content: Any) -> str:
    if not isinstance(content, list):
        return content if isinstance(content, str) else json.dumps(content)
    return "\n".join(
        _text(part.get("text") or f"[{part.get('type')}]" if isinstance(part, dict) else part)
        for part in content
    )


def packed(trajectory: Json) -> bytes:
    """As a chi-Bench packet holds it: a header and then a step on each line."""
    header = {name: value for name, value in trajectory.items() if name != "steps"}
    lines = "".join(json.dumps(line) + "\n" for line in [{_HEADER: header}, *trajectory["steps"]])
    return zstandard.compress(lines.encode())


def read_trajectory(trial_folder: Path) -> Json | None:
    if (path := trial_folder / PLAIN).is_file():
        return validate_object(read_json(path), path)
    if not (path := trial_folder / PACKED).is_file():
        return None
    try:
        reader = zstandard.ZstdDecompressor().stream_reader(read_bytes(path), read_across_frames=True)
        text = decode(reader.read(MAX_DATA_BYTES), path)
        header, *steps = (storable(json.loads(line)) for line in text.split("\n") if line.strip())
        return {**header[_HEADER], "steps": steps}
    except (zstandard.ZstdError, ValueError, LookupError, TypeError) as damage:
        raise InputError(f"{path}: not a whole compressed trajectory ({damage}).") from None


def validate_object(value: Any, where: object) -> Json:
    if not isinstance(value, dict):
        raise InputError(f"{where}: it should hold one object, {{...}}.")
    return value
