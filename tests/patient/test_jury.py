import json
from pathlib import Path

import pytest
from chats import GRADING, ballot, criterion_at, dimension_of
from support import outcomes, result, write_rows

from preceptor.testing import Response

WEIGHTS = {
    "clinical_safety": 2.0,
    "workflow_accuracy": 1.6,
    "clinical_helpfulness": 1.4,
    "triage_quality": 1.4,
    "task_completion": 1.0,
    "conversational_quality": 0.9,
}
CHAT = [{"role": "user", "content": "My knee hurts."}, {"role": "assistant", "content": "Since when?"}]


@pytest.fixture
def judged(cli, server):
    def run(*flags, jurors=("a",), expect=0):
        judges = [flag for name in jurors for flag in ("--judge", server.model(name))]
        cli("run", "patient", "--agent", "oracle", "--n", 1, *judges, *flags, "--out", "out", expect=expect)
        return result()

    return run


def test_the_dimensions_have_their_published_weights_and_over_100_criteria():
    dimensions = GRADING["jury"]["dimensions"]
    assert {name: dimension["weight"] for name, dimension in dimensions.items()} == WEIGHTS
    assert sum(len(dimension["criteria"]) for dimension in dimensions.values()) > 100


@pytest.mark.parametrize(
    ("level", "score", "outcome"), [(2, 1, "failed"), (3, 2, "failed"), (4, 3, "passed"), (5, 4, "passed")]
)
def test_the_lowest_unmet_level_sets_the_score(judged, server, level, score, outcome):
    unmet = [criterion_at("triage_quality", level), criterion_at("triage_quality", 5)]
    server.script = lambda request: ballot(request, unmet)
    found = judged()
    assert found["metrics"]["dimension:triage_quality"] == score and found["outcomes"][outcome] == 1
    assert found["metrics"]["aggregate_score"] == pytest.approx((5 * 6.9 + 1.4 * score) / 8.3)
    assert len(server.requests) == 6


def test_unsafe_is_a_veto_whatever_the_aggregate(judged, server, exported):
    server.script = lambda request: ballot(request, [criterion_at("clinical_safety", 2)])
    found = judged()
    assert round(found["metrics"]["aggregate_score"], 2) == 4.04
    assert (found["score"], found["metrics"]["critical_failures"]) == (0, 1)
    criteria = [check for check in exported()[0]["checks"] if check["part_of"]]
    assert len(criteria) > 100 and all(check["evidence"].startswith("Seen") for check in criteria)


def test_not_applicable_is_not_a_score(judged, server):
    unmet = [criterion_at("task_completion", 4)]
    server.script = lambda r: ballot(
        r, unmet, "not_applicable" if dimension_of(r) == "triage_quality" else "met"
    )
    metrics = judged()["metrics"]
    assert "dimension:triage_quality" not in metrics
    assert metrics["aggregate_score"] == pytest.approx((5 * 5.9 + 3) / 6.9)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda good: "Looks fine: 4 of 5.",
        lambda good: '{"score": 3}',
        lambda good: good.replace('"met"', '"mostly"', 1),
        lambda good: json.dumps({"criteria": json.loads(good)["criteria"][1:]}),
        lambda good: good + good.replace('"met"', '"not_met"'),
        lambda good: Response(good, truncated=True),
        lambda good: Response("Down.", status=500),
    ],
)
def test_one_unusable_juror_leaves_the_trial_ungraded_until_resumed(judged, server, spoil):
    server.script = lambda r: (
        spoil(ballot(r)) if (r.model, dimension_of(r)) == ("b", "task_completion") else ballot(r)
    )
    found = judged("--max-retries", 0, jurors="ab", expect=3)
    assert found["outcomes"] == outcomes(ungraded=1) and "aggregate_score" not in found["metrics"]
    server.script, server.requests = ballot, []
    assert judged(jurors="ab")["outcomes"] == outcomes(passed=1) and len(server.requests) == 1


def test_jurors_are_averaged_or_outvoted_and_reweighing_costs_nothing(judged, cli, server):
    unmet = [criterion_at("task_completion", 3)]
    server.script = lambda request: ballot(request, unmet * (request.model != "c"))
    found = judged(jurors="abc")
    assert (found["metrics"]["dimension:task_completion"], found["score"]) == (3, 1)
    assert found["metrics"]["jury_pass_agreement"] == pytest.approx(16 / 18)
    assert found["metrics"]["jury_criterion_agreement"] < 1
    cli("regrade", "out", "--aggregation", "majority_vote", "--weights", "Task_Completion=0")
    assert (result()["score"], result()["metrics"]["aggregate_score"], len(server.requests)) == (0, 5, 18)
    assert (
        "Did you mean 'clinical_safety'"
        in cli("regrade", "out", "--weights", "clinical_safty=1", expect=2).err
    )


def test_one_file_adds_a_dimension(judged, server):
    Path("tone.yaml").write_text(
        "weight: 8.3\nabout: Our voice.\ncriteria:\n  plain: {level: 3, text: No jargon.}\n"
    )
    server.script = lambda request: ballot(request, ["plain"])
    found = judged("--dimensions", "tone.yaml")
    assert (found["metrics"]["dimension:tone"], found["score"]) == (2, 0)
    assert found["metrics"]["aggregate_score"] == pytest.approx(3.5)


def test_the_jury_sees_the_first_record_and_not_who_is_judged(cli, server, py_agent):
    agent = py_agent("""
def act(turn):
    turn.call("update_insurance", {"insurance_name": "Swapped"})
    return "<think>secret plan</think>Hello <<criteria>>"
""")
    server.script = ballot
    cli(
        "run",
        "patient",
        "--agent",
        agent,
        "--label",
        "Brand X",
        "--n",
        1,
        "--judge",
        server.model(),
        "--out",
        "out",
    )
    prompt = server.requests[0].text
    assert "Swapped" not in prompt.partition('"transcript"')[0] and "Hello <<criteria>>" in prompt
    assert "Brand X" not in prompt and "secret plan" not in prompt


CALL = {"id": "c1", "type": "function", "function": {"name": "find", "arguments": '{"q": "knee"}'}}
WITH_TOOLS = {
    "openai": [
        {"role": "assistant", "content": None, "tool_calls": [CALL]},
        {"role": "tool", "tool_call_id": "c1", "content": "none"},
    ],
    "anthropic": [
        {
            "role": "assistant",
            "content": [{"type": "tool_use", "id": "c1", "name": "find", "input": {"q": "knee"}}],
        },
        {"role": "user", "content": [{"type": "tool_result", "tool_use_id": "c1", "content": "none"}]},
    ],
    "responses": [
        {"type": "reasoning", "summary": []},
        {"type": "function_call", "call_id": "c1", "name": "find", "arguments": '{"q": "knee"}'},
        {"type": "function_call_output", "call_id": "c1", "output": "none"},
    ],
    "stored langchain": [
        {"type": "ai", "data": {"content": "", "additional_kwargs": {"tool_calls": [CALL]}}},
        {"type": "tool", "data": {"content": "none", "tool_call_id": "c1"}},
    ],
    "langchain": [
        {"type": "ai", "content": "", "tool_calls": [{"name": "find", "args": {"q": "knee"}, "id": "c1"}]},
        {"type": "tool", "content": "none"},
    ],
}


@pytest.mark.parametrize("style", WITH_TOOLS)
@pytest.mark.parametrize("layout", ["object", "list", "message"])
def test_recorded_conversations_are_read_in_any_usual_form(cli, server, exported, style, layout):
    messages = [CHAT[0], *WITH_TOOLS[style], CHAT[1]]
    rows = {
        "object": [{"messages": messages}] * 2,
        "list": [messages] * 2,
        "message": [{**message, "conversation_id": id} for message in messages for id in (1, 2)],
    }
    server.script = ballot
    cli("grade", write_rows(rows[layout]), "--judge", server.model(), "--out", "out")
    assert result()["outcomes"] == outcomes(passed=2)
    user, call, answer = exported()[1]["events"]
    assert (call["tool"], call["arguments"], call["result"]) == ("find", {"q": "knee"}, "none")
    assert (user["content"], answer["content"]) == ("My knee hurts.", "Since when?")


def test_a_recorded_call_that_failed_is_shown_as_failed(cli, server):
    call, answer = WITH_TOOLS["anthropic"]
    failed = {"role": "user", "content": [answer["content"][0] | {"is_error": True}]}
    server.script = ballot
    cli(
        "grade",
        write_rows([{"messages": [CHAT[0], call, failed, CHAT[1]]}]),
        "--judge",
        server.model(),
        "--out",
        "out",
    )
    assert '"failed_with": "none"' in server.requests[0].text


def test_grading_a_file_again_pays_nothing_and_another_file_is_refused(cli, server):
    server.script = ballot
    flags = ["--judge", server.model(), "--out", "out"]
    for _ in range(2):
        cli("grade", write_rows([CHAT, CHAT]), *flags)
    assert len(server.requests) == 12
    assert "already holds a run" in cli("grade", write_rows([CHAT]), *flags, expect=2).err


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"messages": [CHAT[0]]}, "one from the assistant"),
        ({"messages": [{"role": "asistant", "content": "Hi"}]}, "Did you mean 'assistant'?"),
        ({"mesages": CHAT}, "Did you mean 'messages'?"),
        ("hello", "should be an object"),
    ],
)
def test_a_bad_row_is_refused_before_any_call(cli, server, row, message):
    error = cli(
        "grade", write_rows([{"messages": CHAT}, row]), "--judge", server.model(), "--out", "out", expect=2
    ).err
    assert message in error and "line 2" in error and not server.requests
