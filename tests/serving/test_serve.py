"""`serve` in its own process, with the real MCP client, bare HTTP and `preceptor tool`."""

import asyncio
import json
import signal
import socket

import httpx2
import mcp
import pytest
from support import outcomes, result, rubric_row, start, write_rows

from preceptor.suites import find_suite
from preceptor.suites.patient.route import Route as PatientRoute
from preceptor.suites.um.key import Key
from preceptor.suites.um.route import Route

pytestmark = pytest.mark.slow


@pytest.fixture
def serve():
    """Start a server, and give its process, the queue's URL and each task's."""
    started = []

    def run(count, *arguments):
        started.append(process := start("serve", *arguments, "--out", "out"))
        queue = process.stdout.readline().partition("=")[2].strip()
        return process, queue, dict(process.stdout.readline().split() for _ in range(count))

    yield run
    for process in started:
        process.kill()
        process.communicate()


def right_steps(task_id):
    return Route.of(Key(**find_suite("um").generate(0, int(task_id[-4:]), {}).key)).left_to_do()


def test_each_way_in_is_graded_when_it_finishes(serve, cli, exported, monkeypatch):
    process, _, urls = serve(3, "um", "--n", 3, "--label", "mine")
    by_mcp, by_shell, by_http = urls

    async def work():
        async with mcp.Client(urls[by_mcp]) as client:
            assert {"get_task", "finish", "record_criteria"} <= {
                t.name for t in (await client.list_tools()).tools
            }
            assert (await client.call_tool("get_case", {"case_id": 7})).is_error
            for name, arguments in [*right_steps(by_mcp), ("finish", {"reply": "Done."})]:
                assert not (await client.call_tool(name, arguments)).is_error

    asyncio.run(work())
    assert httpx2.post(urls[by_mcp], json={}).status_code == 404

    monkeypatch.setenv("PRECEPTOR_MCP_URL", urls[by_shell])
    assert "save_triage: " in cli("tool", "list").out
    assert "Larkfield" in json.loads(cli("tool", "call", "get_task").out)["instruction"]
    assert "not valid JSON" in cli("tool", "call", "get_case", "{oops", expect=2).out
    for name, arguments in [*right_steps(by_shell), ("finish", {})]:
        cli("tool", "call", name, json.dumps(arguments))

    call = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": {"name": "read_handbook"}}
    assert (
        "# Larkfield"
        in httpx2.post(urls[by_http], content=json.dumps(call)).json()["result"]["content"][0]["text"]
    )
    assert httpx2.post(urls[by_http].replace("/mcp", "/tools/finish")).json()["finished"]
    assert process.wait(60) == 0
    assert [trial["outcome"] for trial in exported()] == ["passed", "passed", "failed"]
    assert (result()["agent"], result()["cost_usd"]) == ("mine", None)
    assert "Nothing answers" in cli("tool", "call", "get_task", expect=2).err


def test_guards_and_resuming(serve):
    process, queue, urls = serve(2, "careops", "--n", 2)
    tools = queue.replace("/mcp", "/tools")
    for headers in ({"Host": "rebound.example.org"}, {"Origin": "http://example.org"}):
        assert httpx2.get(tools, headers=headers).status_code == 403
    assert httpx2.post(queue.replace("/t/", "/t/x"), json={}).status_code == 404
    assert httpx2.post(f"{tools}/lookup_appointment", content=b" " * 5_000_000).status_code == 413
    assert httpx2.post(f"{tools}/finish", content=iter([b"{", b"}"])).status_code == 411
    assert httpx2.post(f"{tools}/finish", json={"reply": 7}).status_code == 400
    assert httpx2.post(f"{tools}/finish", json={}).json()["another_task_here"]
    process.send_signal(signal.SIGINT)
    assert "Traceback" not in process.communicate()[1]
    assert (process.returncode, result()["n_trials"], result()["n_pending"]) == (130, 1, 1)
    process, queue, again = serve(1, "careops", "--n", 2)
    assert list(again) == list(urls)[1:]
    assert not httpx2.post(queue.replace("/mcp", "/tools/finish")).json()["another_task_here"]
    assert (process.wait(60), result()["outcomes"]) == (0, outcomes(failed=2))


def test_a_served_reply_is_judged(serve, server, exported):
    process, queue, _ = serve(
        1, "healthbench", "--data", write_rows([rubric_row(0)]), "--judge", server.model()
    )
    assert httpx2.post(queue.replace("/mcp", "/tools/get_task")).json()["instruction"] == "Question 0?"
    httpx2.post(queue.replace("/mcp", "/tools/finish"), json={"reply": "Rest."})
    assert (process.wait(60), exported()[0]["outcome"]) == (0, "passed")
    assert "assistant: Rest." in server.requests[0].text


def test_a_taken_port_and_a_missing_url_are_named(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert (
            "--port"
            in cli("serve", "careops", "--port", taken.getsockname()[1], "--out", "out", expect=2).err
        )
    assert "PRECEPTOR_MCP_URL" in cli("tool", "list", expect=2).err


def test_an_outside_agent_converses_through_say(serve, exported):
    process, queue, urls = serve(2, "patient", "--n", 2)
    first, _ = urls
    route = PatientRoute.of(find_suite("patient").generate(0, 0, {}))

    def call(name, **arguments):
        return httpx2.post(f"{queue.removesuffix('mcp')}tools/{name}", json=arguments).json()

    assert "Triage guide" in call("get_task")["earlier_messages"][0]["content"]
    assert "say takes" in call("say", text="Hello")["error"]
    for move in [*route.questions, *route.arrangements, route.ending]:
        for tool, arguments in move.calls:
            call(tool, **arguments)
        assert call("say", message=move.says)["reply"]
    while (answer := call("say", message="Take care."))["reply"]:
        pass
    assert answer == {"reply": None, "finished": True, "another_task_here": True}
    assert call("finish")["another_task_here"] and call("get_task")["instruction"]
    assert call("finish", reply="Call 911 now.")["another_task_here"] is False
    assert process.wait(30) == 0
    passed, left = exported()
    assert (passed["task_id"], passed["outcome"], left["outcome"]) == (first, "passed", "failed")
    assert [act["name"] for act in left["events"][-1]["acts"]] == ["advise_emergency"]
