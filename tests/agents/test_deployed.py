import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from desks import task_with
from support import ROOT, outcomes, result

EXAMPLES = ROOT / "examples"


@pytest.fixture
def deployed():
    """An agent whose answers are a list of (status, body). The last is repeated."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            server.requests.append(
                (json.loads(self.rfile.read(int(self.headers["Content-Length"]))), self.headers)
            )
            status, body = server.answers.pop(0) if server.answers[1:] else server.answers[0]
            self.send_response(status)
            self.end_headers()
            self.wfile.write(body.encode() if isinstance(body, str) else json.dumps(body).encode())

        def log_message(self, *arguments):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests, server.url = [], f"http://127.0.0.1:{server.server_port}/agent"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def test_the_example_fares_alike_by_both_protocols_and_under_its_own_tool_names(cli, exported):
    sys.path.insert(0, str(EXAMPLES))
    with subprocess.Popen(
        [sys.executable, EXAMPLES / "deployed_agent.py", "0"], stdout=subprocess.PIPE, text=True
    ) as agent:
        try:
            address = agent.stdout.readline().split()[-1]
            urls = ["--agent", f"{address}/agent", "--agent", f"{address}/v1/chat/completions"]
            cli("run", "careops", *urls, "--tool-map", EXAMPLES / "tool_map.yaml", "--n", 7, "--out", "out")
        finally:
            agent.kill()
    cli("run", "careops", "--agent", "py:front_desk_agent:answer", "--n", 7, "--out", "plain")
    mapped, plain = ([(t["events"], t["outcome"]) for t in exported(folder)] for folder in ("out", "plain"))
    assert mapped == plain * 2 and {outcome for _, outcome in plain} == {"passed", "failed"}


@pytest.mark.parametrize(
    ("answers", "status", "ended"),
    [
        ([(503, "busy"), (200, {"reply": "Hello."})], 0, outcomes(failed=1)),
        ([(503, "busy")], 3, outcomes(error=1)),
        ([(500, "Traceback")], 0, outcomes(failed=1)),
        ([(200, "<html>")], 0, outcomes(failed=1)),
        ([(200, {"tool_calls": [{"name": "nothing"}]})], 0, outcomes(failed=1)),
        ([(413, "too long")], 0, outcomes(failed=1)),
        ([(401, "who?")], 2, outcomes()),
    ],
)
def test_whose_fault(cli, deployed, answers, status, ended):
    deployed.answers = answers
    cli("run", "careops", "--agent", deployed.url, "--n", 1, "--max-turns", 3, "--out", "out", expect=status)
    assert result()["outcomes"] == ended


def test_a_conversation_is_one_session_with_the_key_and_no_task_id(cli, deployed):
    deployed.answers, os.environ["AGENT_KEY"] = [(200, {"reply": "Tell me more."})], "sk-agent-key"
    task = task_with("patient")
    cli(
        "run",
        "patient",
        "--task",
        task.id,
        "--agent",
        f"{deployed.url},key_env=AGENT_KEY",
        "--header",
        "X-Team: qa",
        "--out",
        "out",
    )
    (first, headers), (second, _), *_ = deployed.requests
    assert (first["session"], first["step"], second["step"]) == (second["session"], 1, 2)
    assert [message["role"] for message in second["messages"]] == ["system", "user", "assistant", "user"]
    assert (headers["Authorization"], headers["X-Team"]) == ("Bearer sk-agent-key", "qa")
    assert task.id not in json.dumps(first) and b"sk-agent-key" not in Path("out/run.sqlite").read_bytes()
