"""`cmd:` agents, in real processes and the real sandbox."""

import json
import os
import shutil
import signal
import sys
from pathlib import Path

import pytest
from desks import Played, task_with
from support import ROOT, outcomes, result, rubric_row, start, wait_until, write_rows

import preceptor
from preceptor.suites import find_suite
from preceptor.testing import verdict

sandboxed = pytest.mark.skipif(not shutil.which("bwrap"), reason="bubblewrap is not installed")
MODES = ["none", pytest.param("auto", marks=sandboxed)]
CALLING = """
import json, os, sys, urllib.error, urllib.request
def call(name, arguments={}):
    url = os.environ["PRECEPTOR_MCP_URL"].replace("/mcp", "/tools/" + name)
    try:
        return urllib.request.urlopen(url, json.dumps(arguments).encode()).read().decode()
    except urllib.error.HTTPError as refusal:
        return refusal.code
"""

pytestmark = pytest.mark.slow


def program(source, name="agent.py"):
    Path(name).write_text(CALLING + source)
    return f"cmd:{sys.executable} {name}"


def replaying(task, seat="agent"):
    """A program that does what the oracle did in one seat."""
    events = Played(task, find_suite(task.suite).oracle(task)).record.events
    steps = [
        (event.tool, event.arguments) if event.kind == "tool" else ("say", {"message": event.content})
        for event in events
        if event.kind != "person"
        and event.seat == seat
        and (event.kind == "tool" or event.role == "assistant")
    ]
    return program(f"for step in json.loads({json.dumps(steps)!r}):\n    call(*step)", f"{seat}.py")


def running(marker):
    found = []
    for path in Path("/proc").glob("[0-9]*/cmdline"):
        try:
            found += [path] * path.read_bytes().startswith(f"sleep\0{marker}".encode())
        except OSError:
            continue
    return len(found)


@pytest.mark.parametrize("mode", MODES)
def test_the_example_is_graded_like_the_same_agent_in_python(cli, exported, mode):
    shutil.copytree(ROOT / "examples", "examples")
    agents = [
        "--agent",
        f"cmd:{sys.executable} examples/command_agent.py",
        "--agent",
        "py:examples.front_desk_agent:answer",
    ]
    cli("run", "careops", *agents, "--n", 7, "--sandbox", mode, "--out", "out")
    trials = [(trial["events"], trial["outcome"]) for trial in exported()]
    assert trials[:7] == trials[7:] and {outcome for _, outcome in trials} == {"passed", "failed"}
    conditions = json.loads(Path("out/summary.json").read_text())["results"][0]["conditions"]
    assert conditions["sandbox"] == {"auto": "bubblewrap", "none": "none"}[mode]


@sandboxed
@pytest.mark.parametrize("mounts", [[], ["--mount", "."]])
def test_the_sandbox_holds_no_key_package_or_run_folder(cli, exported, mounts):
    home = Path.cwd().with_name(Path.cwd().name + "-home")
    home.mkdir()
    os.environ.update(HOME=str(home), OPENAI_API_KEY="sk-planted", MINE="wanted")
    for path in (home / "diary", Path(".env"), Path("notes.txt")):
        path.write_text("SOME_KEY=sk-planted")
    cli("run", "careops", "--agent", "idle", "--n", 1, "--out", "older/run")
    places = [
        str(Path(p).absolute()) for p in (home, ".env", "notes.txt", "out", "older/run", preceptor.__file__)
    ]
    agent = program(
        f"""
import glob, importlib.util
seen = [place for place in {places!r} if os.path.exists(place)]
readable = [open(path, "rb").read() for path in glob.glob("/proc/[0-9]*/cmdline")]
told = repr([sys.stdin.read(), call("get_task"), os.environ, readable])
skills = [os.path.basename(path) for path in glob.glob(os.environ["PRECEPTOR_SKILLS_DIR"] + "/*/*")]
call("finish")
leaked = [word for word in ("sk-planted", "8675309") if word in told]
package = bool(importlib.util.find_spec("preceptor"))
print(json.dumps([seen, package, leaked, os.environ["MINE"], sorted(skills), call("get_task")]))
"""
    )
    cli(
        "run",
        "um",
        "--agent",
        agent,
        "--n",
        1,
        "--seed",
        8675309,
        "--pass-env",
        "MINE",
        *mounts,
        "--out",
        "out",
    )
    found = json.loads(exported()[0]["programs"][0]["output"])
    assert found == [[places[2]] if mounts else [], False, [], "wanted", ["SKILL.md", "references"], 404]


@sandboxed
def test_it_gets_only_the_key_of_its_model(cli, exported):
    os.environ.update(OPENAI_API_KEY="sk-mine", ANTHROPIC_API_KEY="sk-other")
    agent = "cmd:echo $PRECEPTOR_MODEL $OPENAI_API_KEY $ANTHROPIC_API_KEY"
    cli("run", "careops", "--agent", agent, "--model", "gpt-4.1", "--n", 1, "--out", "out")
    assert exported()[0]["events"][-1]["content"] == "gpt-4.1 [hidden]"


def test_without_bubblewrap_it_stops_and_names_the_choices(cli):
    os.environ["PATH"] = str(Path.cwd())
    said = cli("run", "careops", "--agent", "cmd:echo", "--out", "out", expect=2).err
    assert "install bubblewrap" in said and "--sandbox none" in said and not Path("out").exists()


@pytest.mark.parametrize("suite", ["um", "pa", "cm", "patient"])
def test_a_program_can_pass_each_suite(cli, suite):
    task = task_with(suite)
    cli("run", suite, "--task", task.id, "--agent", replaying(task), "--sandbox", "none", "--out", "out")
    assert result()["outcomes"] == outcomes(passed=1)


@pytest.mark.parametrize("mode", MODES)
def test_programs_take_both_seats_of_the_arena(cli, exported, mode):
    task = task_with("arena", "outcome:submit")
    seats = ["--provider-agent", replaying(task, "provider"), "--payer-agent", replaying(task, "payer")]
    cli("run", "arena", "--task", task.id, "--agent", "idle", *seats, "--sandbox", mode, "--out", "out")
    (trial,) = exported()
    assert trial["outcome"] == "passed" and {ran["seat"] for ran in trial["programs"]} == {
        "provider",
        "payer",
    }


def test_healthbench_gets_its_conversation_and_judges_what_is_printed(cli, server, exported):
    server.script = lambda request: verdict(True)
    turns = [{"role": role, "content": f"{role} text"} for role in ("user", "assistant", "user")]
    data = write_rows([rubric_row(0), rubric_row(1, prompt=turns)])
    cli(
        "run",
        "healthbench",
        "--data",
        data,
        "--agent",
        "cmd:cat",
        "--judge",
        server.model(),
        "--sandbox",
        "none",
        "--out",
        "out",
    )
    single, several = (trial["events"][-1]["content"] for trial in exported())
    assert single == "Question 0?" and "<assistant>\nassistant text\n</assistant>" in several


@pytest.mark.parametrize("mode", MODES)
def test_the_shell_has_preceptor_tool(cli, exported, mode):
    agent = "cmd:tail -n 1; preceptor tool list | grep -c '^[a-z]'; preceptor tool call nothing; echo $?"
    cli("run", "careops", "--agent", agent, "--tools", "cli", "--n", 1, "--sandbox", mode, "--out", "out")
    hint_and_count, refusal, status = exported()[0]["events"][-1]["content"].splitlines()
    assert ("preceptor tool call NAME" in hint_and_count, hint_and_count[-1], status) == (True, "7", "2")
    assert "no tool named 'nothing'" in refusal


@pytest.mark.parametrize(
    ("command", "status", "outcome", "reason"),
    [
        ("true", 0, "failed", ""),
        ("echo oops >&2; exit 3", 0, "failed", "exit status 3. oops"),
        ("echo drug not found >&2; exit 1", 0, "failed", "drug not found"),
        ("no-such-program", 3, "error", "could not start"),
        ("sleep 60", 0, "failed", "out of time"),
        ("echo provider down; exit 75", 3, "error", "provider down"),
    ],
)
def test_whose_fault(cli, exported, command, status, outcome, reason):
    flags = ["--n", 1, "--timeout", 0.01 if "sleep" in command else 1, "--sandbox", "none", "--out", "out"]
    cli("run", "careops", "--agent", f"cmd:{command}", *flags, expect=status)
    assert exported()[0]["outcome"] == outcome and reason in exported()[0]["reason"]


@sandboxed
def test_a_file_that_was_not_mounted_fails_no_trial(cli):
    Path("helper.py").write_text("")
    run = ["run", "careops", "--agent", program("import helper"), "--n", 2, "--out", "out"]
    assert "--mount" in cli(*run, expect=3).err and result()["outcomes"] == outcomes(error=2)
    cli(*run, "--mount", "helper.py")
    assert result()["outcomes"] == outcomes(failed=2)


@pytest.mark.parametrize("mode", MODES)
def test_no_process_outlives_its_trial_or_a_killed_run(cli, mode):
    marker = f"900.{os.getpid()}"
    strays = f"cmd:(setsid sleep {marker} &); sleep {marker} &"
    cli("run", "careops", "--agent", f"{strays} sleep 0.2", "--n", 2, "--sandbox", mode, "--out", "out")
    assert running(marker) == 0
    run = start("run", "careops", "--agent", f"{strays} wait", "--n", 2, "--sandbox", mode, "--out", "killed")
    wait_until(lambda: running(marker) == 4)
    run.send_signal(signal.SIGKILL)
    run.communicate()
    wait_until(lambda: running(marker) == 0, seconds=10)


def test_what_is_printed_after_an_empty_finish_is_the_reply(cli, exported):
    agent = "cmd:preceptor tool call finish >&2; echo Call 911."
    cli("run", "careops", "--agent", agent, "--n", 1, "--sandbox", "none", "--out", "out")
    assert exported()[0]["events"][-1]["content"] == "Call 911."


@sandboxed
def test_a_package_is_found_and_an_edited_one_is_another_agent(cli, exported):
    Path("mine").mkdir()
    Path("mine/__main__.py").write_text("print('one')")
    cli(*(run := ["run", "careops", "--agent", f"cmd:{sys.executable} -m mine", "--n", 1, "--out", "out"]))
    assert exported()[0]["events"][-1]["content"] == "one"
    Path("mine/__main__.py").write_text("print('two')")
    assert "different plan" in cli(*run, expect=2).err
    assert "home folder" in cli(*run, "--mount", "/", expect=2).err


def test_a_python_agent_can_be_given_a_time_limit(cli, py_agent, exported):
    agent = py_agent("import time\ndef act(turn):\n    time.sleep(5)")
    cli("run", "careops", "--agent", agent, "--n", 1, "--timeout", 0.001, "--out", "out")
    assert "out of time" in exported()[0]["reason"]
