import json
import signal
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest
from support import is_judging, judge_meeting, outcomes, result, rubric_row, start, untimed, wait_until

from preceptor.suites.careops.suite import CareOps
from preceptor.testing import Call, Response, verdict


def repeats(server):
    return sum(count - 1 for count in Counter(json.dumps(r.body) for r in server.requests).values())


@pytest.mark.slow
def test_after_kill_9_only_calls_in_flight_are_repeated(server, cli, rubric_run):
    cli(*rubric_run(25, out="whole"))
    server.requests.clear()
    server.latency = 0.03
    command = [*rubric_run(25), "--concurrency", 4]
    process = start(*command)
    wait_until(lambda: len(server.requests) >= 50)
    process.kill()
    process.communicate()
    assert len(server.requests) < 100
    cli(*command)
    assert repeats(server) <= 4
    assert untimed(result()) == untimed(result("whole"))


@pytest.mark.slow
def test_ctrl_c_stores_the_calls_in_flight(server, cli, rubric_run):
    server.latency = 0.2
    process = start(*rubric_run(20), "--concurrency", 3)
    wait_until(lambda: len(server.requests) >= 14)
    process.send_signal(signal.SIGINT)
    _, errors = process.communicate()
    assert process.returncode == 130
    assert "Traceback" not in errors and "again to resume" in errors
    assert result()["n_pending"] > 0
    server.latency = 0
    cli(*rubric_run(20))
    assert (len(server.requests), repeats(server)) == (80, 0)


@pytest.mark.slow
def test_during_a_run_status_works_and_a_second_writer_is_refused(server, cli, rubric_run):
    server.latency = 600
    process = start(*rubric_run())
    try:
        wait_until(lambda: server.requests)
        assert "running, 0 of 3 trials" in cli("status", "out").out
        assert "Another process" in cli(*rubric_run(), expect=2).err
        assert "Another process" in cli("regrade", "out", expect=2).err
        process.send_signal(signal.SIGINT)
        assert "Press Ctrl-C again" in process.stderr.readline()
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == 130
    finally:
        process.kill()
        process.communicate()
    assert json.loads(cli("status", "out", "--json").out)["state"] == "unfinished"


def test_a_finished_run_is_not_paid_for_again(server, cli, rubric_run):
    cli(*rubric_run())
    first = result()
    cli(*rubric_run(), "--concurrency", 2, "--max-retries", 1)
    assert (len(server.requests), result()) == (12, first)


def test_a_trial_resumes_in_the_middle_of_its_tool_loop(server, cli, exported):
    def three_lookups(request):
        done = len(request.tool_results)
        return Call("lookup_appointment", {"patient_name": f"Name {done}"}) if done < 3 else "Done."

    command = ["run", "careops", "--n", 1, "--model", server.model(), "--max-retries", 0, "--out", "out"]
    server.script = lambda r: Response(status=500) if len(r.tool_results) == 2 else three_lookups(r)
    cli(*command, expect=3)
    assert (exported()[0]["outcome"], len(exported()[0]["events"])) == ("error", 3)
    server.script = three_lookups
    cli(*command)
    assert [len(request.tool_results) for request in server.requests] == [0, 1, 2, 2, 3]
    assert len(exported()[0]["events"]) == 5


def test_an_unusable_judge_gets_three_tries_and_the_rerun_retries_only_those(server, cli, rubric_run):
    good = judge_meeting(0)
    server.script = lambda r: "I think so!" if "Criterion 1 of row 2" in r.text else good(r)
    assert "no usable verdict" in cli(*rubric_run(), expect=3).err
    assert (result()["outcomes"], len(server.requests)) == (outcomes(passed=2, ungraded=1), 14)
    assert (result()["score"], result()["metrics"]["overall_score:n_samples"]) == (5 / 8, 2)
    server.script = good
    cli(*rubric_run())
    assert (result()["outcomes"], len(server.requests)) == (outcomes(passed=3), 15)


def test_a_judge_that_never_answers_usably_gives_no_score(server, cli, rubric_run):
    server.script = lambda request: "Looks fine to me."
    cli(*rubric_run(), expect=3)
    assert (result()["outcomes"], result()["score"]) == (outcomes(ungraded=3), None)
    assert set(Counter(r.text for r in server.requests if is_judging(r)).values()) == {3}


def test_attempts_never_share_replies(server, cli, rubric_run, exported):
    server.script = lambda r: verdict(True) if is_judging(r) else f"Answer {len(server.requests)}"
    cli(*rubric_run(1), "--attempts", 3, "--concurrency", 1)
    assert len({trial["events"][-1]["content"] for trial in exported()}) == 3
    assert (result()["n_tasks"], result()["n_trials"], len(server.requests)) == (1, 3, 12)


@pytest.mark.parametrize(
    ("flags", "difference"),
    [
        (["--attempts", 2], "attempts: was 1, now 2"),
        (["--n", 2], "n: was (not given), now 2"),
        (["--temperature", 0.3], "temperature=0.3"),
        (["--system-prompt", "rows.jsonl"], "system prompts: was (not given), now rows.jsonl#"),
        (["--judge-temperature", 1], "preceptor regrade"),
        (["--length-center", 10, "--length-penalty", 1], "length_adjustment: was (not given)"),
    ],
)
def test_a_changed_plan_is_refused_with_the_difference(flags, difference, server, cli, rubric_run):
    cli(*rubric_run())
    assert difference in cli(*rubric_run(), *flags, expect=2).err
    assert len(server.requests) == 12


def test_changed_data_is_refused_but_data_saved_again_is_not(cli, rubric_run):
    command = rubric_run()
    cli(*command)
    Path("rows.jsonl").write_text("\ufeff" + json.dumps([rubric_row(n) for n in range(3)], indent=2))
    cli(*command)
    assert (
        "data: was 3 tasks #" in cli(*rubric_run([rubric_row(n, (5, 3, -5)) for n in range(3)]), expect=2).err
    )


def test_a_mistyped_name_can_be_corrected_in_the_same_folder(server, cli, rubric_run):
    server.models = ["agent", "judge"]
    cli(*rubric_run(model=server.model("agnet")), expect=2)
    cli(*rubric_run(judge=server.model("jugde")), expect=2)
    cli(*rubric_run())
    assert result()["outcomes"] == outcomes(passed=3)
    assert sum(request.model == "agent" for request in server.requests) == 3


def test_a_resumed_run_may_take_its_key_from_elsewhere(server, cli, rubric_run, monkeypatch):
    server.script = lambda request: "No verdict."
    cli(*rubric_run(), expect=3)
    server.script, server.api_key = judge_meeting(0), "rotated"
    monkeypatch.setenv("NEW_KEY", "rotated")
    cli(*rubric_run(judge=server.model("judge") + ",key_env=NEW_KEY"))
    assert result()["outcomes"] == outcomes(passed=3)


def test_a_later_generator_still_resumes_the_stored_tasks(server, cli, exported, monkeypatch):
    command = ["run", "careops", "--n", 3, "--model", server.model(), "--max-retries", 0, "--out", "out"]
    server.script = lambda request: Response(status=500) if len(server.requests) == 1 else "Hello."
    cli(*command, "--concurrency", 1, expect=3)
    before, generate = [trial["fingerprint"] for trial in exported()], CareOps.generate
    monkeypatch.setattr(CareOps, "version", 2)
    monkeypatch.setattr(CareOps, "generate", lambda self, seed, *rest: generate(self, seed + 1, *rest))
    cli(*command)
    assert ([trial["fingerprint"] for trial in exported()], len(server.requests)) == (before, 4)


def test_regrade_calls_no_agent_and_keeps_the_earlier_grades(server, cli, rubric_run, exported):
    server.script = judge_meeting(0)
    cli(*rubric_run())
    server.script = judge_meeting(0, 1)
    for _ in range(2):
        cli("regrade", "out", "--judge", server.model("other"))
    assert Counter(request.model for request in server.requests) == {"agent": 3, "judge": 9, "other": 9}
    assert (result()["score"], result()["conditions"]["judge"]) == (1, server.model("other"))
    assert [trial["score"] for trial in exported("out", "--grading", 1)] == [5 / 8] * 3
    assert "Grading 2 (shown)" in cli("status", "out").out
    cli("report", "out", "--grading", 1)
    assert result()["score"] == 5 / 8


def test_a_new_length_adjustment_reuses_the_verdicts(server, cli, rubric_run):
    server.script = judge_meeting(0, answer="x" * 600)
    cli(*rubric_run())
    cli("regrade", "out", "--length-center", 100, "--length-penalty", 0.125)
    assert (result()["metrics"]["overall_score_length_adjusted"], len(server.requests)) == (0.5, 12)


def test_regrade_keeps_showing_trials_that_ended_in_error(server, cli, rubric_run):
    good = judge_meeting(0)
    server.script = lambda r: Response(status=400) if r.text == "Question 1?" else good(r)
    cli(*rubric_run(), expect=3)
    cli("regrade", "out", "--judge", server.model("other"), expect=3)
    assert result()["outcomes"] == outcomes(passed=2, error=1)
    server.script = good
    cli(*rubric_run(judge=server.model("other")))
    assert result()["outcomes"] == outcomes(passed=3)


def test_the_run_records_what_affects_its_score(cli, rubric_run, server):
    cli(*rubric_run(model=server.model("gpt-4.1")))
    Path("rows.jsonl").unlink()
    status = json.loads(cli("status", "out", "--json").out)
    (variant,), grading = status["plan"]["variants"], status["gradings"]["1"]["suites"]["healthbench"]
    assert (variant["system"], variant["model"]["temperature"]) == ("You are a helpful assistant.", 0.5)
    assert "<<rubric_item>>" in grading["settings"]["template"]["text"]
    assert {"preceptor", "pydantic-ai-slim"} <= status["launches"][0]["versions"].keys()
    cli("report", "out")
    assert "Question 2?" in Path("out/report.html").read_text()


def test_a_folder_that_is_not_ours_or_is_newer_is_left_alone(cli, rubric_run):
    assert "not a run folder" in cli("status", "nowhere", expect=2).err
    cli(*rubric_run())
    with closing(sqlite3.connect("out/run.sqlite")) as database:
        database.execute("PRAGMA user_version = 99")
    assert "newer Preceptor" in cli(*rubric_run(), expect=2).err
    Path("out/run.sqlite").write_text("something else entirely")
    assert "cannot be used" in cli(*rubric_run(), expect=2).err
    assert Path("out/run.sqlite").read_text() == "something else entirely"


def test_a_moved_endpoint_is_called_out(server, cli, monkeypatch):
    command = ["run", "careops", "--n", 1, "--model", "gpt-4.1", "--out", "out"]
    monkeypatch.setenv("OPENAI_API_KEY", "key")
    for path, warned in [("one", False), ("one", False), ("two", True)]:
        monkeypatch.setenv("OPENAI_BASE_URL", f"{server.url}/{path}")
        assert ("is now at" in cli(*command).err) == warned


def test_a_run_whose_launches_recorded_only_hosts_resumes_without_paying_again(server, cli, rubric_run):
    cli(*rubric_run())
    with closing(sqlite3.connect("out/run.sqlite")) as connection, connection:
        connection.execute("UPDATE launches SET environment = replace(environment, 'addresses', 'hosts')")
    paid = len(server.requests)
    cli(*rubric_run())
    assert len(server.requests) == paid and result()["outcomes"] == outcomes(passed=3)
