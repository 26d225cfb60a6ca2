import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from preceptor.testing import Call


@pytest.mark.slow
def test_inspect_reads_our_log(cli, exported):
    from inspect_ai.log import read_eval_log

    cli("run", "um", "--agent", "baseline", "--agent", "oracle", "--n", 3, "--attempts", 2, "--out", "out")
    cli("export", "inspect", "out", "--out", "logs")
    logs = [read_eval_log(path) for path in sorted(Path("logs").iterdir())]
    theirs = {
        (log.eval.solver, s.id, s.epoch): s.scores["checks"].value == "C" for log in logs for s in log.samples
    }
    assert theirs == {(t["agent"], t["task_id"], t["attempt"]): t["outcome"] == "passed" for t in exported()}
    assert logs[1].results.scores[0].metrics["pass_at_1"].value == 1
    assert any(message.role == "tool" for message in logs[1].samples[0].messages)
    assert "2 rows" in cli("export", "inspect", "out", "--out", "one.eval", expect=2).err


@pytest.mark.slow
@pytest.mark.parametrize("suite", ["um", "patient"])
def test_inspect_gives_the_grades_that_we_give(cli, exported, server, suite):
    from inspect_ai.log import read_eval_log

    cli("run", suite, "--agent", "oracle", "--n", 6, "--out", "oracle")
    routes = {}
    for number, trial in enumerate(exported("oracle")):
        steps = [e for e in trial["events"] if e["kind"] == "tool" or e.get("role") == "assistant"]
        route = [Call(e["tool"], e["arguments"]) if e["kind"] == "tool" else e["content"] for e in steps]
        # Some go wrong: one skips a late step, and one begins with a call that is refused.
        routes.setdefault(
            trial["instruction"],
            [route, route[:-3] + route[-1:], [Call("get_case", {"nonsense": 1}), *route]][number % 3],
        )

    def script(request):
        route = routes[next(message["content"] for message in request.messages if message["role"] == "user")]
        done = sum(message["role"] == "assistant" for message in request.body["messages"])
        return route[done] if done < len(route) else "Goodbye."

    server.script = script
    cli("run", suite, "--model", server.model(), "--people", "scripted", "--n", 6, "--out", "out")
    ours = {
        t["task_id"]: (t["outcome"] == "passed", {c["name"]: c["verdict"] for c in t["checks"]})
        for t in exported()
    }
    tools = server.requests[0].body["tools"]
    server.requests.clear()
    command = [
        Path(sys.executable).with_name("inspect"),
        "eval",
        f"preceptor/{suite}",
        "-T",
        "n=6",
        "--model",
        "openai-api/local/m",
    ]
    keys = {"LOCAL_API_KEY": "dummy", "LOCAL_BASE_URL": server.model().partition("@")[2]}
    subprocess.run([*command, "--display", "none", "--log-dir", "logs"], env=os.environ | keys, check=True)
    log = read_eval_log(next(Path("logs").glob("*.eval")))
    assert log.status == "success", log.error
    assert {
        s.id: (s.scores["checks"].value == "C", s.scores["checks"].metadata["checks"]) for s in log.samples
    } == ours
    assert {passed for passed, _ in ours.values()} == {True, False}
    offered = server.requests[0].body["tools"]
    assert [t["function"]["name"] for t in offered] == [t["function"]["name"] for t in tools]
    assert json.dumps(offered).count('"enum"') >= json.dumps(tools).count('"enum"')
