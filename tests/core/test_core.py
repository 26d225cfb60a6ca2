import asyncio
import json
from typing import Annotated

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pydantic import Field

from preceptor.core.errors import Refusal
from preceptor.core.events import EventLog, Record
from preceptor.core.grade import Assessment, Check, Grade
from preceptor.core.messages import Reply
from preceptor.core.task import Task
from preceptor.core.tools import MAX_ARGUMENT_CHARS, Toolbox, tool


def check(verdict, **fields):
    return Check(name="a check", verdict=verdict, evidence="seen", **fields)


@pytest.mark.parametrize(
    ("checks", "failure", "outcome"),
    [
        ([check("pass"), check("not_applicable")], None, "passed"),
        ([check("pass"), check("fail")], None, "failed"),
        ([], None, "failed"),
        ([check("not_applicable")], None, "failed"),
        ([check("pass"), check("ungraded")], None, "ungraded"),
        ([check("fail"), check("ungraded")], None, "failed"),
        ([check("fail", decisive=False)], None, "passed"),
        ([check("fail", decisive=False), check("ungraded", decisive=False)], None, "ungraded"),
        ([check("fail", decisive=False, critical=True)], None, "failed"),
        ([check("pass")], "It crashed.", "failed"),
    ],
)
def test_outcome(checks, failure, outcome):
    grade = Grade.of(Assessment(checks=checks, score=0.5), failure)
    assert grade.outcome == outcome
    assert grade.score == (None if outcome == "ungraded" else 0.5)


@pytest.mark.parametrize(
    ("raw", "text", "reasoning"),
    [
        (" Plain, spaces kept. ", " Plain, spaces kept. ", ""),
        ("<think>hm</think>\nAnswer", "Answer", "hm"),
        ("<thinking>a</thinking><think>b</think>Answer", "Answer", "a\n\nb"),
        ("<think>cut off in mid", "", "cut off in mid"),
        ("opened by the template</think>Answer", "Answer", "opened by the template"),
        ("<think>a</think>Rest.\n<think>cut off", "Rest.", "a\n\ncut off"),
        ("Before <think>hm</think>after", "Before after", "hm"),
        ("The tag <think> starts a thought.", "The tag <think> starts a thought.", ""),
        ('{"explanation": "has </think>"}', '{"explanation": "has </think>"}', ""),
        ("half \ud83d a character", "half \ufffd a character", ""),
    ],
)
def test_reasoning_is_kept_apart(raw, text, reasoning):
    reply = Reply.of(raw)
    assert (reply.text, reply.reasoning) == (text, reasoning)


def test_fingerprint_covers_content_only():
    task = Task(suite="a", id="1", instruction="Do it.", key={"x": 1, "y": 2})
    renamed = Task(suite="b", id="2", instruction="Do it.", key={"y": 2, "x": 1}, tags=["t"], source={"s": 1})
    assert task.fingerprint == renamed.fingerprint
    for change in ({"instruction": "Do that."}, {"key": {"x": 2}}, {"world": {"w": 1}}):
        assert task.model_copy(update=change).fingerprint != task.fingerprint


@tool(role="clerk", writes=False)
async def double(world, number: Annotated[int, Field(ge=0)], note: str = ""):
    """Double
    a number."""
    if number == 13:
        raise Refusal("Not that one.")
    return 2 * number


def call(name, arguments):
    events = []
    event = asyncio.run(Toolbox([double], None, EventLog(events, "agent")).call(name, arguments))
    assert (
        Record.model_validate_json(Record(events=events).model_dump_json()).events[0].status == event.status
    )
    return event


def test_a_tool_is_described_by_its_signature():
    assert double.spec["description"] == "Double a number."
    assert double.spec["parameters"]["required"] == ["number"]
    assert double.spec["parameters"]["properties"]["number"] == {"type": "integer", "minimum": 0}
    assert call("double", '{"number": "21"}').result == 42


@pytest.mark.parametrize(
    ("name", "arguments", "message"),
    [
        ("doubel", "{}", "Did you mean 'double'"),
        ("double", '{"number": ', "not valid JSON"),
        ("double", "[1]", "one JSON object"),
        ("double", "", "number: Field required"),
        ("double", '{"number": 1, "extra": 1}', "extra"),
        ("double", '{"number": 13}', "Not that one."),
        ("double", '{"note": ' + "[" * 100 + "]" * 100 + "}", "nested"),
        ("double", json.dumps({"note": "x" * MAX_ARGUMENT_CHARS}), "limit"),
    ],
    ids=range(8),
)
def test_a_bad_call_is_refused_with_its_cause(name, arguments, message):
    event = call(name, arguments)
    assert event.status == "rejected"
    assert message in event.result["error"]


@given(st.text(st.characters(categories=["L", "P", "N", "Cs", "Cc"])))
def test_any_text_as_arguments_is_refused_and_can_be_stored(text):
    assert call("double", text).status == "rejected"
    assert call(text, "{}").status == "rejected"
