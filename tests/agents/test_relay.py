"""What every harness shares, tried with a stand-in that always reports success."""

import json
import os
import shutil
import sys
from pathlib import Path

import pytest
from support import outcomes, result

from preceptor.agents.harnesses import all_harnesses
from preceptor.agents.harnesses.adapter import Harness, Launch
from preceptor.models.metering import read_reply
from preceptor.testing import Faults, Response
from preceptor.testing.formats import Envelope, anthropic, chat, gemini, responses

STAND_IN = """
import json, sys, urllib.request
model, key, tools, turns = sys.argv[1:]
if tools:
    urllib.request.urlopen(tools.replace("/mcp", "/tools"))
messages, offered = [{"role": "user", "content": "Hi"}], [{"function": {"name": "x"}}]
body = json.dumps({"model": "scripted", "messages": messages, "tools": offered}).encode()
request = urllib.request.Request(model + "/chat/completions", body, {"Authorization": "Bearer " + key})
for _ in range(int(turns)):
    try:
        urllib.request.urlopen(request).read()
    except urllib.error.HTTPError as error:
        print(error.read(), file=sys.stderr)
print("Success")
"""


@pytest.fixture
def run(cli, server, monkeypatch):
    def run(*flags, connects=True, turns=1, expect=0):
        def launch(setup):
            arguments = [setup.model_url, setup.key, setup.mcp_url * connects, str(turns)]
            return Launch([str(Path(sys.executable).resolve()), "-c", STAND_IN, *arguments])

        harness = Harness("stand-in", "Stand-in", "1", [], "chat", "skills", launch, str)
        monkeypatch.setitem(all_harnesses(), harness.name, harness)
        if not (folder := Path(os.environ["PRECEPTOR_CACHE_DIR"], "agents/stand-in-1")).exists():
            folder.mkdir(parents=True)
            (folder / "runtime").symlink_to(Path(sys.executable).resolve())
        os.environ["MY_KEY"] = "sk-the-real-key"
        who = ["--agent", "stand-in", "--model", f"{server.model()},key_env=MY_KEY"]
        sandbox = "auto" if shutil.which("bwrap") else "none"
        return cli(
            "run",
            "careops",
            *who,
            "--sandbox",
            sandbox,
            "--out",
            "out",
            *(flags or ("--n", 1)),
            expect=expect,
        )

    return run


@pytest.mark.parametrize(
    ("how", "answer", "status", "ended"),
    [
        ({}, "Hello.", 0, outcomes(failed=1)),
        ({"connects": False}, "Hello.", 3, outcomes(error=1)),
        ({"turns": 0}, "Hello.", 3, outcomes(error=1)),
        ({}, Response("Down.", status=500), 3, outcomes(error=1)),
        ({}, Response("prompt is too long", status=400), 0, outcomes(failed=1)),
        ({}, Response("No such model.", status=404), 2, outcomes()),
    ],
)
def test_whose_fault_whatever_the_harness_says(run, server, how, answer, status, ended):
    server.script = lambda request: answer
    run(expect=status, **how)
    assert result()["outcomes"] == ended


def test_a_dropped_connection_is_an_error_and_is_played_again(run, server):
    server.faults = Faults(1, ["drop"])
    run(expect=3)
    server.faults = Faults()
    run()
    assert (result()["outcomes"], result()["usage"]["agent"]["calls"]) == (outcomes(failed=1), 1)


def test_a_provider_that_hangs_is_an_error(run, server, exported):
    def script(request):
        server.latency = 4
        return "Hello."

    server.script = script
    run("--n", 1, "--timeout", 0.05, turns=2, expect=3)
    assert "had sent nothing" in exported()[0]["reason"]


def test_the_real_key_goes_to_the_provider_and_never_comes_back(run, server, exported):
    server.script = lambda request: Response(f"Down. You sent {request.headers['authorization']}", status=500)
    run(expect=3)
    assert server.requests[0].headers["authorization"] == "Bearer sk-the-real-key"
    assert "You sent Bearer [hidden]" in exported()[0]["programs"][0][
        "errors"
    ] and "sk-the" not in json.dumps(exported())


def test_the_budget_is_checked_between_trials(run, server):
    Path("prices.yaml").write_text("prices: {scripted: {input: 1, output: 0}}")
    server.script = lambda request: Response("Hello.", input_tokens=1_000_000)
    run("--n", 5, "--budget", 5, "--prices", "prices.yaml", turns=2, expect=3)
    assert (result()["cost_usd"], result()["n_trials"], result()["n_pending"]) == (4, 2, 3)


@pytest.mark.parametrize("wire", [anthropic, chat, gemini, responses])
@pytest.mark.parametrize("is_streamed", [False, True])
def test_tokens_are_read_from_every_format(wire, is_streamed):
    reply = wire.write(Response("Hi", cached_tokens=30, truncated=True), Envelope("id", "the-model", 100, 7))
    usage, *rest = read_reply(wire.stream(reply)[0] if is_streamed else json.dumps(reply).encode())
    assert (usage.input_tokens, usage.cache_read_tokens, usage.output_tokens, *rest) == (
        100,
        30,
        7,
        "the-model",
        True,
        "",
    )


@pytest.mark.parametrize(
    "event",
    [
        {"type": "error", "error": {"type": "overloaded"}},
        {"type": "response.failed", "response": {"error": {"code": "overloaded"}}},
    ],
)
def test_an_error_in_the_middle_of_a_stream_is_seen(event):
    assert "overloaded" in read_reply(f"data: {{}}\n\ndata: {json.dumps(event)}\n\n".encode()).error


@pytest.mark.parametrize(
    ("flags", "advice"),
    [
        (["--agent", "codex", "--model", "gpt-5.5"], "preceptor agents install codex"),
        (["--agent", "codex"], "needs a model"),
        (["--agent", "claude-code", "--model", "gpt-4.1"], "takes models of anthropic"),
        (["--agent", "hermes", "--model", "gpt-4.1", "--effort", "low"], "sets its own effort"),
        (["--agent", "baseline", "--tools", "cli"], "have a shell"),
        (["--agent", "cmd:"], "Write the command"),
        (["--agent", "cmd:echo 'a"], "not a shell command"),
        (["--agent", "cmd:echo", "--sandbox", "off"], "auto, none"),
        (["--agent", "http://user:secret@127.0.0.1/agent"], "cannot hold a login"),
    ],
)
def test_a_mistake_is_named_before_anything_starts(cli, flags, advice):
    assert advice in cli("run", "careops", *flags, "--out", "out", expect=2).err and not Path("out").exists()


def test_doctor_tells_what_is_absent_from_what_is_wrong(cli):
    os.environ["OPENAI_API_KEY"] = "sk-fine"
    states = {row["what"]: row["state"] for row in json.loads(cli("doctor", "--json").out)}
    assert (states["openai key"], states["data"], states["codex"]) == ("ok", "absent", "absent")
    os.environ["XAI_API_KEY"] = "sk-two\nlines"
    said = cli("doctor", "--agent", "codex", expect=1).out
    assert "problem xai key" in said and "problem codex" in said and "sk-" not in said
