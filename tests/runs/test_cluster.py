"""Real Dask: local workers, and a scheduler with workers of its own."""

import json
import os
import resource
import shlex
import shutil
import signal
import sqlite3
import subprocess
import sys
from collections import Counter
from contextlib import ExitStack, closing
from pathlib import Path

import pytest
from support import judge_meeting, outcomes, result, results, start, untimed, wait_until

from preceptor.runs.cluster import crew

DASK = str(Path(sys.executable).with_name("dask"))


def stored(table="calls"):
    try:
        with closing(sqlite3.connect("file:out/run.sqlite?mode=ro", uri=True)) as database:
            return database.execute(f"SELECT count(*) FROM {table}").fetchone()[0]
    except sqlite3.Error:
        return 0


class Cluster:
    """Each worker has a folder of its own, and the key that the coordinator lacks."""

    def __init__(self, cleanup):
        self._cleanup = cleanup
        place = ["--host=127.0.0.1", "--port=0", "--no-dashboard", "--dashboard-address=127.0.0.1:0"]
        self._start("scheduler", *place, "--scheduler-file=dask.json")
        wait_until(lambda: Path("dask.json").exists() and Path("dask.json").read_text().endswith("}"))
        self.address = json.loads(Path("dask.json").read_text())["address"]

    def _start(self, *words, **options):
        process = subprocess.Popen([DASK, *words], stderr=subprocess.PIPE, text=True, **options)
        self._cleanup.callback(process.communicate)
        self._cleanup.callback(process.kill)
        return process

    def worker(self, name, **variables):
        Path(name).mkdir()
        place = ["--host=127.0.0.1", "--no-nanny", "--no-dashboard", "--dashboard-address=127.0.0.1:0"]
        process = self._start("worker", self.address, *place, cwd=name, env=os.environ | variables)
        assert any("Registered to" in line for line in process.stderr)
        return process


@pytest.fixture
def cluster():
    with ExitStack() as cleanup:
        yield Cluster(cleanup)


@pytest.mark.slow
def test_local_workers_give_the_same_grades_within_the_cap_and_the_budget(cli, server, rubric_run):
    mixed = ["run", "um,patient,cm", "--n=4", "--agent=oracle", "--agent=baseline"]
    cli(*mixed, "--out=one")
    cli(*mixed, "--out=two", "--workers=2")
    assert list(map(untimed, results("two"))) == list(map(untimed, results("one")))
    server.script, server.latency = judge_meeting(0), 0.05
    Path("prices.yaml").write_text("prices: {agent: {input: 0, output: 0}, judge: {input: 1000, output: 0}}")
    command = [*rubric_run(12), "--workers=2", "--concurrency=5", "--prices=prices.yaml"]
    assert "budget of $5 is reached" in cli(*command, "--budget=5", expect=3).err
    with closing(sqlite3.connect("out/run.sqlite")) as database:
        assert 3 < database.execute("SELECT total(cost_usd) FROM calls").fetchone()[0] <= 5
    cli(*command)
    assert (len(server.requests), server.peak_in_flight, result()["score"]) == (48, 5, 5 / 8)


@pytest.mark.slow
def test_killing_a_worker_and_then_the_coordinator_loses_and_repeats_no_trial(
    cli, server, rubric_run, cluster
):
    server.script, server.latency, server.api_key = judge_meeting(0), 0.05, "workers-only"
    first, _ = (cluster.worker(name, ITS_KEY="workers-only") for name in "ab")
    roles = {role: f"{server.model(role)},key_env=ITS_KEY" for role in ("model", "judge")}
    command = [*rubric_run(80, **roles), "--scheduler", cluster.address, "--concurrency=4"]
    with start(*command) as running:
        wait_until(lambda: stored() > 60)
        first.kill()
        assert any("is lost" in line for line in running.stderr)
        wait_until(lambda: stored() > 160)
        running.kill()
    assert stored() < 320
    cli(*command)
    assert (result()["outcomes"], result()["score"], stored(), stored("grades")) == (
        outcomes(passed=80),
        5 / 8,
        320,
        80,
    )
    repeats = Counter(request.text for request in server.requests)
    print(
        f"After both kills: {stored('grades')} of 80 trials, {repeats.total() - 320} of 320 calls made twice."
    )
    assert len(repeats) == 320 <= repeats.total() <= 320 + 2 * 4  # only those in flight at each kill
    assert [path.name for path in Path().glob("[ab]/*") if "dask" not in path.name] == []


@pytest.mark.slow
def test_a_cluster_that_cannot_do_the_run_says_why(cli, server, rubric_run, cluster, py_agent, monkeypatch):
    monkeypatch.setattr(crew, "PATIENCE_SECONDS", 0.2)
    there = ["--scheduler", cluster.address]
    assert "has no worker" in cli(*rubric_run(), *there, expect=3).err
    cluster.worker("a")
    assert (
        "needs ITS_KEY" in cli(*rubric_run(model=f"{server.model()},key_env=ITS_KEY"), *there, expect=2).err
    )
    agent = py_agent("def act(turn):\n    return 'Hello.'")
    Path("a/agent_0.py").write_text("def act(turn):\n    return 'Another.'")
    assert "not the coordinator's" in cli("run", "careops", "--agent", agent, *there, "--out=o", expect=2).err
    assert server.requests == []


@pytest.mark.slow
def test_ctrl_c_stores_the_workers_calls_in_flight(server, rubric_run):
    server.latency = 0.5
    with start(*rubric_run(40), "--workers=2", start_new_session=True) as running:
        wait_until(lambda: len(server.requests) > 10)
        os.killpg(running.pid, signal.SIGINT)
        _, errors = running.communicate(timeout=60)
    assert (running.returncode, stored(), "Traceback" in errors) == (130, len(server.requests), False)


@pytest.mark.slow
def test_a_full_disk_stops_the_workers_too(cli, server, rubric_run):
    def little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (600_000, 600_000))

    server.script = judge_meeting(0)
    with start(*rubric_run(40), "--workers=1", preexec_fn=little_room) as running:
        _, errors = running.communicate(timeout=120)
    assert (running.returncode, "cannot be written to" in errors, "Traceback" in errors) == (3, True, False)
    assert 0 < stored() < 160
    cli(*rubric_run(40))
    assert (result()["outcomes"], result()["score"]) == (outcomes(passed=40), 5 / 8)
    assert len(server.requests) <= 160 + 2 * 8


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("bwrap"), reason="bubblewrap is not installed")
def test_a_file_system_that_really_fills_up(cli, server, rubric_run):
    server.script, command = judge_meeting(0), rubric_run(60, out="small/out")
    small = ["--dev-bind", "/", "/", "--size", "900000", "--tmpfs", str(Path("small").resolve())]
    line = f"{shlex.join([sys.executable, '-m', 'preceptor', *command])}; echo $?; cp -r small/out out"
    ended = subprocess.run(["bwrap", *small, "sh", "-c", line], capture_output=True, text=True, check=True)
    assert (ended.stdout.split()[-1], "disk is full" in ended.stderr, "Traceback" in ended.stderr) == (
        "3",
        True,
        False,
    )
    before = stored()
    cli(*rubric_run(60))
    print(f"The disk filled after {before} of 240 calls, and {len(server.requests) - 240} were made twice.")
    assert (0 < before < 240, result()["outcomes"]) == (True, outcomes(passed=60))
    assert len(server.requests) <= 240 + 8


def test_flags_that_do_not_go_together(cli, rubric_run):
    assert "not both" in cli(*rubric_run(), "--workers=2", "--scheduler=tcp://127.0.0.1:1", expect=2).err
    assert "--batch cannot" in cli(*rubric_run(), "--workers=2", "--batch", expect=2).err
