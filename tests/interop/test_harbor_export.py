import json
import os
import re
import shutil
import subprocess
import sys
import urllib.error
import urllib.request
from pathlib import Path

import pytest
from support import outcomes, result

HARBOR = shutil.which("harbor")
needs_harbor = pytest.mark.skipif(not HARBOR, reason="Harbor is not on the PATH")


def export(cli, suites, n=1):
    cli("run", suites, "--agent", "oracle", "--n", n, "--out", "made")
    cli("export", "harbor", "made", "--out", "tasks")


@pytest.mark.parametrize(
    ("suite", "calls_made", "reward"), [("um", None, 1), ("patient", None, 1), ("patient", 1, 0)]
)
@pytest.mark.slow
def test_the_world_grades_for_the_verifier_alone_and_only_once(cli, suite, calls_made, reward):
    export(cli, suite)
    (task,) = Path("tasks").iterdir()
    token = re.search(r'b"(\w+)"', (task / "tests/test.sh").read_text())[1]
    assert not any(
        token in (task / name).read_text()
        for name in ("task.toml", "instruction.md", "environment/Dockerfile")
    )
    command = [
        sys.executable,
        "-m",
        "preceptor.interop.harbor.world",
        task / "environment/world/task.json",
        "127.0.0.1",
        "0",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as world:
        address = world.stdout.readline().strip()

        def post(path, body):
            return urllib.request.urlopen(address + path, body.encode()).read()

        try:
            with pytest.raises(urllib.error.HTTPError, match="403"):
                post("/grade", "a guess")
            for name, arguments in json.loads((task / "solution/calls.json").read_text())[:calls_made]:
                post(f"/t/task/tools/{name}", json.dumps(arguments))
            assert json.loads(post("/grade", token))["binary_reward"] == reward
            with pytest.raises(urllib.error.HTTPError, match="404"):
                post("/t/task/tools/get_task", "{}")
        finally:
            world.kill()


def test_suites_that_code_cannot_grade_for_one_agent_are_refused(cli):
    cli("run", "arena", "--agent", "oracle", "--n", 1, "--out", "made")
    assert "2 agents" in cli("export", "harbor", "made", "--out", "tasks", expect=2).err
    assert not Path("tasks").exists()


def test_without_harbor_it_says_how_to_install_it(cli, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert "uv tool install" in cli("harbor", "--out", "out", "--", "-p", "tasks", expect=2).err


@pytest.mark.slow
@needs_harbor
def test_harbors_own_loader_and_validator_accept_our_exports(cli, server, rubric_run):
    from preceptor.testing import Call

    export(cli, "um,pa,cm,patient,careops")
    cli("run", "arena", "--agent", "oracle", "--n", 1, "--out", "arena")
    cli(*rubric_run(1, out="rubric"))
    server.script = lambda request: "Sorry." if request.tool_results else Call("get_case", "[not an object")
    cli("run", "um", "--model", server.model(), "--n", 1, "--out", "clumsy")
    for run in ("made", "arena", "rubric", "clumsy"):
        cli("export", "atif", run, "--out", f"atif/{run}")
    check = """
import json, pathlib
from harbor.models.task.task import Task
from harbor.utils.trajectory_validator import TrajectoryValidator
for folder in pathlib.Path("tasks").iterdir():
    config = Task(folder).config
    (server,) = config.environment.mcp_servers
    assert config.task.name == f"preceptor/{folder.name}"
    assert (server.transport, config.agent.timeout_sec) == ("streamable-http", 1800)
    print("task")
for file in pathlib.Path("atif").rglob("*.json"):
    assert (validator := TrajectoryValidator()).validate(json.loads(file.read_text())), validator.errors
    print("trajectory")
"""
    done = subprocess.run(
        [Path(HARBOR).resolve().with_name("python"), "-c", check], capture_output=True, text=True
    )
    assert done.stdout.split() == ["task"] * 5 + ["trajectory"] * 8, done.stderr


@pytest.mark.slow
@needs_harbor
@pytest.mark.skipif(not shutil.which("bwrap"), reason="bubblewrap is not installed")
def test_a_real_harbor_job_gets_our_grade(cli, exported):
    export(cli, "um", n=2)
    calls = Path("tasks/um-0-0001/solution/calls.json")
    calls.write_text(json.dumps([call for call in json.loads(calls.read_text()) if call[0] != "send_letter"]))
    offline = ["bwrap", "--dev-bind", "/", "/", "--unshare-net"]
    theirs = [
        "run",
        "-p",
        "tasks",
        "-a",
        "oracle",
        "-e",
        "bubblewrap_environment:Bubblewrap",
        "-n",
        "1",
        "-y",
    ]
    settings = {
        "PYTHONPATH": str(Path(__file__).parent),
        "WORLD_PYTHON": sys.executable,
        "LITELLM_LOCAL_MODEL_COST_MAP": "True",
    }
    command = [*offline, sys.executable, "-m", "preceptor", "harbor", "--out", "out", "--", *theirs]
    done = subprocess.run(
        command,
        env={name: os.environ[name] for name in ("PATH", "HOME")} | settings,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    assert result()["outcomes"] == outcomes(passed=1, failed=1)
    right, wrong = ({c["name"]: c["verdict"] for c in trial["checks"]} for trial in exported())
    assert right == {c["name"]: c["verdict"] for c in exported("made")[0]["checks"]}
    assert (wrong["decision"], wrong["letter_delivery"]) == ("pass", "fail")
    assert "another run" in cli("harbor", "--out", "made", "--", *theirs, expect=2).err
