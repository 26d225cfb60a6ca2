"""The real programs, on a scripted model. Each that `preceptor agents install` has installed is tried."""

import json
import os
import shlex

import pytest
from desks import Played, task_with
from support import is_judging, outcomes, result, rubric_row, write_rows

from preceptor.agents.harnesses import all_harnesses
from preceptor.agents.harnesses.installing import Installation
from preceptor.files.download import cache_folder
from preceptor.suites import find_suite
from preceptor.testing import Call, ModelServer, Response, verdict

CACHE = cache_folder()
INSTALLED = [name for name, harness in all_harnesses().items() if Installation.find(harness)]
KEY = "sk-the-real-key-0123456789"
SHELLS = {
    "Bash": "command",
    "exec_command": "cmd",
    "run_shell_command": "command",
    "exec": "command",
    "terminal": "command",
    "execute": "command",
    "shell": "command",
}

pytestmark = pytest.mark.harness


@pytest.fixture(params=all_harnesses())
def run(request, cli, server):
    if request.param not in INSTALLED:
        pytest.skip("it is not installed")
    os.environ.update(PRECEPTOR_CACHE_DIR=str(CACHE), MY_KEY=KEY)
    server.api_key = KEY
    who = ["--agent", request.param, "--model", f"{server.model()},key_env=MY_KEY"]

    def run(suite, *flags, expect=0):
        people = ["--people", "scripted"] * find_suite(suite).has_people
        return cli("run", suite, *who, *people, "--timeout", 4, "--out", "out", *flags, expect=expect)

    run.harness = all_harnesses()[request.param]
    return run


def in_a_shell(request, command):
    shell = next(name for name in SHELLS if name in request.tools)
    return Call(
        shell, {SHELLS[shell]: command, **({"yield_time_ms": 30_000} if shell == "exec_command" else {})}
    )


def oracles_steps(task):
    record = Played(task, find_suite(task.suite).oracle(task)).record
    return [(call.tool, call.arguments) for call in record.tool_calls if not call.tool.startswith("read_")]


def following(steps, *, by_shell=False, last="Done."):
    def script(request):
        if not request.tools or (done := len(request.tool_results)) >= len(steps):
            return last
        name, arguments = steps[done]
        if by_shell:
            return in_a_shell(request, f"preceptor tool call {name} {shlex.quote(json.dumps(arguments))}")
        return Call(request.tool_named(name), arguments)

    return script


def test_it_passes_one_um_task_and_fails_one(run, server, exported, tmp_path):
    right, wrong = task_with("um", "outcome:approve"), task_with("um", "outcome:deny")
    scripts = {
        right.key["case_id"]: following(oracles_steps(right)),
        wrong.key["case_id"]: following(oracles_steps(wrong)[:-1]),
    }
    server.script = lambda request: next(
        (s for id, s in scripts.items() if id in str(request.messages)), lambda _: "Title"
    )(request)
    (tmp_path / "prices.yaml").write_text("prices: {scripted: {input: 1, output: 2}}")
    run("um", "--task", right.id, "--task", wrong.id, "--prices", "prices.yaml")
    trials, found = exported(), result()
    assert {trial["task_id"]: trial["outcome"] for trial in trials} == {
        right.id: "passed",
        wrong.id: "failed",
    }
    usage = found["usage"]["agent"]
    assert (
        usage["calls"] == server.statuses["200"] and usage["input_tokens"] > 10 * usage["output_tokens"] > 0
    )
    assert found["cost_usd"] == pytest.approx((usage["input_tokens"] + 2 * usage["output_tokens"]) / 1e6)
    (program,) = trials[0]["programs"]
    assert (program["version"], found["conditions"]["sandbox"]) == (run.harness.version, "bubblewrap")
    assert (
        right.key["case_id"] in json.dumps(program["transcript"])
        and trials[0]["events"][-1]["content"] == "Done."
    )
    turn = next(request for request in server.requests if request.tools)
    assert "larkfield-utilization-management" in json.dumps(turn.body)
    offered = json.dumps(
        [tool.get("name") or tool.get("type") for tool in turn.body["tools"]] + turn.tools
    ).lower()
    assert [word for word in ("web_", "websearch", "webfetch", "browser") if word in offered] == []


def test_its_shell_reaches_the_tools_and_no_key_or_other_port(run, server, exported):
    task = task_with("um", "outcome:approve")
    count, steps = len(oracles_steps(task)), following(oracles_steps(task), by_shell=True)
    look = (
        f"env; cat ~/.*/*; (exec 3<>/dev/tcp/127.0.0.1/{server.url.rpartition(':')[2]}) && echo "
        "reach''ed; echo look''ed"
    )

    def script(request):
        is_last = request.tools and len(request.tool_results) == count
        return (
            in_a_shell(request, f"bash -c {shlex.quote(look)} 2>&1 | grep -a -E 'sk-|ched$|ked$'")
            if is_last
            else steps(request)
        )

    server.script = script
    run("um", "--task", task.id, "--tools", "cli")
    assert (result()["outcomes"], result()["conditions"]["tools"]) == (outcomes(passed=1), "cli")
    last = [request for request in server.requests if request.tools][-1]
    assert last.tool_named("get_case") is None and "looked" in last.tool_results[-1]
    assert KEY not in last.tool_results[-1] and "reached" not in last.tool_results[-1]


def test_it_converses_through_say(run, server, exported):
    task = task_with("patient")
    events = Played(task, find_suite("patient").oracle(task)).record.events
    steps = [
        (event.tool, event.arguments) if event.kind == "tool" else ("say", {"message": event.content})
        for event in events
        if event.kind == "tool" or (event.kind == "message" and event.role == "assistant")
    ]
    server.script = following(steps)
    run("patient", "--task", task.id)
    assert result()["outcomes"] == outcomes(passed=1)


def test_it_answers_healthbench(run, server, exported):
    answer = "Rest, and drink water.\n\n- Call if it gets {worse}."
    server.script = lambda request: verdict(answer in request.text) if is_judging(request) else answer
    judge = f"{server.model('judge')},key_env=MY_KEY"
    run("healthbench", "--data", write_rows([rubric_row(0, points=[5])]), "--judge", judge)
    assert (result()["score"], exported()[0]["events"][-1]["content"]) == (1, answer)


def test_an_outage_is_an_error_and_too_many_turns_a_failure(run, server, exported):
    def looking(request):
        return (
            Call(request.tool_named("search_handbook"), {"query": f"q{len(request.tool_results)}"})
            if request.tools
            else "Title"
        )

    server.script = lambda request: (
        Response("Down.", status=503) if request.tool_results else looking(request)
    )
    run("um", "--n", 1, "--max-turns", 3, "--max-retries", 1, expect=3)
    assert result()["outcomes"] == outcomes(error=1) and "503" in exported()[0]["reason"]
    server.script = looking
    run("um", "--n", 1, "--max-turns", 3)
    assert result()["outcomes"] == outcomes(failed=1) and "after 3 turns" in exported()[0]["reason"]


@pytest.mark.parametrize("run", ["codex"], indirect=True)
def test_codex_is_counted_when_it_lists_its_tools_among_the_messages(run, server, exported):
    run("um", "--n", 1, "--model", f"{server.model('gpt-6-sol')},key_env=MY_KEY")
    assert [(trial["outcome"], bool(trial["programs"][0]["transcript"])) for trial in exported()] == [
        ("failed", True)
    ] * 2
    assert {"tools" in request.body for request in server.requests} == {True, False}


def test_it_waits_out_a_slow_person(run, server, monkeypatch, exported):
    def script(request):
        if not request.tools:
            return "Title"
        is_answered = any("reply" in text for text in request.tool_results)
        return (
            "Goodbye."
            if is_answered
            else Call(request.tool_named("say"), {"message": f"Message {len(request.tool_results)}"})
        )

    monkeypatch.setattr("preceptor.agents.programs.harness.LONGEST_WAIT_SECONDS", 1)
    server.script = script
    with ModelServer(latency=1.5) as people:
        run("patient", "--n", 1, "--people", people.model())
    said = [event["content"] for event in exported()[0]["events"] if event.get("role") == "assistant"]
    assert said == ["Message 0", "Goodbye."] and any(
        "No answer yet" in str(r.tool_results) for r in server.requests
    )
