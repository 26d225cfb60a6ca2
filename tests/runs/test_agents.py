from pathlib import Path

import pytest
from support import outcomes, result, results

from preceptor.testing import Call, Response
from preceptor.worlds.clinic.state import Clinic

ONE_TASK = ["run", "careops", "--n", 1, "--out", "out"]


def test_the_matrix_has_a_result_for_each_variant(server, cli):
    Path("a.txt").write_text("Be brief. {braces} stay.\r\n")
    Path("b.txt").write_text("Be kind.")
    models = ["--model", server.model("one"), "--model", server.model("two")]
    prompts = ["--system-prompt", "a.txt", "--system-prompt", "b.txt"]
    cli(
        "run",
        "careops",
        "--n",
        2,
        "--attempts",
        2,
        "--agent",
        "loop",
        "--agent",
        "oracle",
        *models,
        *prompts,
        "--out",
        "out",
    )
    assert [(r["agent"], (r["model"] or "")[:3], r["n_trials"]) for r in results()] == [
        ("loop[a.txt]", "one", 4),
        ("loop[b.txt]", "one", 4),
        ("loop[a.txt]", "two", 4),
        ("loop[b.txt]", "two", 4),
        ("oracle", "", 4),
    ]
    assert {request.messages[0]["content"] for request in server.requests} == {
        "Be brief. {braces} stay.",
        "Be kind.",
    }
    assert results()[-1]["metrics"]["pass_pow_2"] == 1


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (Call("lookup_appointment", '{"patient_name": '), "not valid JSON"),
        (Call("lookup_appointment", {"name": "x"}), "patient_name: Field required"),
        (Call("lookup_appointment", {"patient_name": "\ud83d"}), "not valid JSON"),
        (Call("lookup", {}), "no tool named 'lookup'"),
    ],
)
def test_a_malformed_call_goes_back_to_the_model(call, error, server, cli):
    server.script = lambda request: "Sorry \ud83d." if request.tool_results else Response("\ud83d", [call])
    cli(*ONE_TASK, "--model", server.model())
    assert error in server.requests[1].tool_results[0]
    assert result()["outcomes"] == outcomes(failed=1)


def test_running_out_of_turns_fails(server, cli, exported):
    server.script = lambda request: Call("lookup_appointment", {"patient_name": "x"})
    cli(*ONE_TASK, "--model", server.model(), "--max-turns", 4)
    assert (len(server.requests), exported()[0]["outcome"]) == (4, "failed")
    assert "after 4 turns" in exported()[0]["reason"]


@pytest.mark.parametrize(("fits", "outcome", "status"), [(0, "error", 3), (1, "failed", 0)])
def test_a_full_context_is_the_agents_fault_only_if_it_filled_it(fits, outcome, status, server, cli):
    too_long = Response("This model's maximum context length is 10 tokens.", status=400)
    server.script = lambda r: too_long if len(r.tool_results) >= fits else Call("lookup_appointment")
    cli(*ONE_TASK, "--model", server.model(), expect=status)
    assert result()["outcomes"] == outcomes(**{outcome: 1})


@pytest.mark.parametrize(
    "source",
    [
        "def act(turn):\n    found = turn.call('lookup_appointment', {'patient_name': 'x'})\n",
        "async def act(turn):\n    found = await turn.acall('lookup_appointment', dict(patient_name='x'))\n",
    ],
)
def test_a_python_agent_plain_or_async(source, py_agent, cli, exported):
    agent = py_agent(
        source + "    return f'{found} {len(turn.tools)} {turn.model} {turn.messages[-1][\"role\"]}'"
    )
    cli(*ONE_TASK, "--agent", agent, "--model", "gpt-4.1", "--label", "mine")
    assert exported()[0]["events"][-1]["content"] == "{'patients': []} 5 gpt-4.1 user"
    assert (result()["agent"], result()["cost_usd"], result()["conditions"]["sandbox"]) == (
        "mine",
        None,
        "none",
    )


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("def act(turn): 1 / 0", "ZeroDivisionError: division by zero (agent_0.py, line 1)"),
        ("def act(turn): raise SystemExit(1)", "SystemExit"),
        ("def act(turn): next(iter([]))", "StopIteration"),
        ("import asyncio\nasync def act(turn): raise asyncio.CancelledError", "CancelledError"),
        ("def act(turn): return {'a': 1}", "as text, not as dict"),
        ("async def act(turn): turn.call('x')", "await turn.acall"),
    ],
)
def test_a_python_agents_crash_is_its_own_failure(source, reason, py_agent, cli, exported):
    cli(*ONE_TASK, "--agent", py_agent(source))
    assert exported()[0]["outcome"] == "failed"
    assert reason in exported()[0]["reason"]


def test_our_bug_is_an_error_even_if_the_agent_swallows_it(py_agent, cli, monkeypatch):
    monkeypatch.setattr(Clinic, "patient", lambda *_: 1 / 0)
    source = (
        "def act(turn):\n try: turn.call('verify_coverage', {'patient_id': 'x'})\n except Exception: pass"
    )
    assert "A fault in Preceptor" in cli(*ONE_TASK, "--agent", py_agent(source), expect=3).err
    assert (result()["outcomes"], result()["score"]) == (outcomes(error=1), 0)


def test_an_edited_python_agent_is_a_changed_plan(py_agent, cli):
    agent = py_agent("def act(turn): return 'one'")
    cli(*ONE_TASK, "--agent", agent)
    Path("agent_0.py").write_text("def act(turn): return 'two'")
    assert "agents: was" in cli(*ONE_TASK, "--agent", agent, expect=2).err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["careopz", "--agent", "idle"], "Did you mean 'careops'"),
        (["careops"], "needs a model"),
        (["careops", "--agent", "orakle"], "Did you mean 'oracle'"),
        (["careops", "--agent", "py:absent:act"], "No module named 'absent'"),
        (["careops", "--agent", "py:agent.py:act"], "py:MODULE:FUNCTION"),
        (["careops", "--agent", "py:os:getcwd"], "takes one argument"),
        (["careops", "--agent", "idle", "--agent", "idle"], "given twice"),
        (["careops", "--agent", "idle", "--data", "x"], "--data does not apply"),
        (["careops", "--agent", "idle", "--task", "careops-0-x"], "no task 'careops-0-x'"),
        (["careops", "--agent", "idle", "--n", 0], "--n"),
        (["careops", "--agent", "idle", "--budget", "nan"], "--budget"),
        (["careops", "--model", "gpt-4.1", "--system-prompt", "absent.txt"], "absent.txt"),
    ],
)
def test_bad_usage_exits_2_and_makes_no_folder(arguments, message, cli):
    assert message in cli("run", *arguments, "--out", "out", expect=2).err
    assert not Path("out").exists()
