"""Prefix caches, grouped grading and batches."""

import json
import os
import re
import signal
import sqlite3
from contextlib import closing
from pathlib import Path
from unittest.mock import Mock

import pytest
from aiohttp import web
from support import is_judging, judge_meeting, outcomes, result, rubric_row, start, write_rows

from preceptor.core.messages import Reply
from preceptor.judges.grouped import parse_rulings
from preceptor.runs import batching
from preceptor.testing import Response
from preceptor.testing.script import default_script

JUDGES = {"gpt-4.1": "OPENAI", "claude-sonnet-4-5": "ANTHROPIC", "gemini-2.5-flash": "GEMINI"}
LONG = "An answer that goes on. " * 200


@pytest.fixture(autouse=True)
def providers(server, monkeypatch):
    monkeypatch.setattr(batching, "FIRST_POLL_SECONDS", 0.01)
    for name in JUDGES.values():
        os.environ[f"{name}_API_KEY"] = "key"
        os.environ[f"{name}_BASE_URL"] = server.url + "/v1" * (name == "OPENAI")
    os.environ["GOOGLE_GEMINI_BASE_URL"] = server.url
    server.script = judge_meeting(0, 2)


def judged(server):
    return [request for request in server.requests if is_judging(request)]


def ballot(*verdicts):
    return json.dumps(
        {"items": [{"number": n, "explanation": "", "criteria_met": met} for n, met in verdicts]}
    )


def test_one_call_fills_the_cache_before_the_rest_and_only_the_item_differs(cli, server, rubric_run):
    server.script, server.latency = judge_meeting(0, answer=LONG), 0.05
    cli(*rubric_run(1))
    prompts = [request.text for request in judged(server)]
    assert server.peak_in_flight == 2
    assert max(map(len, prompts)) - len(os.path.commonprefix(prompts)) < 50  # noqa: RUF071


def test_claude_is_told_where_the_shared_part_ends_if_it_is_long_enough(cli, server, rubric_run):
    for answer, marks in ((LONG, [True, False]), ("Short.", [False])):
        server.script = judge_meeting(0, answer=answer)
        cli(*rubric_run(1, out=answer[:2], judge="claude-sonnet-4-5"))
        blocks = judged(server)[-1].body["messages"][-1]["content"]
        assert ["cache_control" in block for block in blocks] == marks
        assert (blocks[0]["text"].endswith("<rubric_item>\n")) == marks[0]


def test_grouped_grading_makes_one_call_and_is_labelled(cli, server, rubric_run):
    server.script = lambda request: (
        ballot((3, True), (1, True), (2, False)) if is_judging(request) else "Yes."
    )
    assert "departed from" in cli(*rubric_run(2), "--grader-template=grouped").out
    assert (result()["score"], len(judged(server))) == ((5 - 4) / 8, 2)
    server.script = judge_meeting(0, 2)
    cli(*rubric_run(2, out="single"))
    assert "not graded and simulated alike" in cli("gate", "single", "out", expect=2).err


@pytest.mark.parametrize(
    "text",
    [
        ballot((1, True)),
        ballot((1, True), (1, False)),
        ballot((1, True), (2, True), (3, True)),
        ballot((1, True), (2, "true")),
        ballot((1, True), (2, True)) + ballot((1, True), (2, False)),
    ],
)
def test_a_doubtful_ballot_is_no_verdict(text):
    assert parse_rulings(Reply(text=text), 2) is None
    assert [ruling.met for ruling in parse_rulings(Reply(text=ballot((2, False), (1, True))), 2)] == [
        True,
        False,
    ]


def test_the_meta_evaluation_assesses_grouped_grading(cli, server):
    def row(completion, rubric, label):
        labels = {"binary_labels": [label], "anonymized_physician_ids": ["a"], "category": "c"}
        return {"prompt": rubric_row(0)["prompt"], "completion": completion, "rubric": rubric, **labels}

    def script(request):
        items = re.findall(r'<item number="(\d)">(\w+)', request.text)
        return ballot(*((int(number), text == "Sound") for number, text in items))

    server.script = script
    data = write_rows([row("A", "Flawed", False), row("B", "Sound", True), row("A", "Sound", True)])
    meta = ["run", "healthbench_meta", "--data", data, "--grader-template=grouped"]
    cli(*meta, "--model", server.model(), "--out=out")
    assert (result()["score"], result()["conditions"]["protocol"][:8]) == (1, "departed")
    assert sorted(request.text.count("<item ") for request in server.requests) == [1, 2, 2]
    cli(*meta, "--agent=oracle", "--out=proof")
    assert result("proof")["score"] == 1


@pytest.mark.parametrize("judge", JUDGES)
def test_a_batch_gives_the_same_grades_at_half_the_price(cli, server, rubric_run, judge):
    cli(*rubric_run(out="live", judge=judge))
    cli(*rubric_run(judge=judge), "--batch")
    live, batched = result("live"), result()
    assert (batched["score"], [len(job.requests) for job in server.batches.jobs]) == (live["score"], [9])
    assert batched["usage"]["judge"]["cost_usd"] == pytest.approx(live["usage"]["judge"]["cost_usd"] / 2)
    assert len(judged(server)) == 18


@pytest.mark.parametrize("judge", JUDGES)
@pytest.mark.slow
def test_only_what_failed_is_sent_again_and_not_for_ever(cli, server, rubric_run, judge):
    good = judge_meeting(0)
    trouble = {"Criterion 0 of row 0": Response("Busy.", status=500), "Criterion 1 of row 1": "No idea."}
    server.script = lambda r: next((reply for text, reply in trouble.items() if text in r.text), good(r))
    assert "Busy" in cli(*rubric_run(judge=judge), "--batch", expect=3).err
    assert [len(job.requests) for job in server.batches.jobs] == [9, 2, 2]
    assert result()["outcomes"] == outcomes(passed=1, ungraded=2)
    trouble.clear()
    cli(*rubric_run(judge=judge), "--batch")
    assert (len(server.batches.jobs[-1].requests), result()["outcomes"]) == (2, outcomes(passed=3))


@pytest.mark.slow
def test_a_killed_run_collects_its_batch_and_sends_none_twice(cli, server, rubric_run):
    server.batches.are_held, command = True, rubric_run(judge="claude-sonnet-4-5")
    with start(*command, "--batch") as running:
        assert any("Sent " in line for line in running.stderr)
        running.send_signal(signal.SIGKILL)
    assert "Add --batch" in cli(*command, expect=2).err
    server.batches.are_held = False
    cli(*command, "--batch")
    assert (len(server.batches.jobs), result()["outcomes"]) == (1, outcomes(passed=3))


def test_a_batch_of_unknown_fate_is_sent_again_only_on_request(cli, server, rubric_run, monkeypatch):
    command = [*rubric_run(judge="gpt-4.1"), "--batch"]
    with monkeypatch.context() as patch:  # the provider takes it, and its answer is lost
        patch.setattr(server.batches, "_openai_batch", lambda number: 1 / 0)
        cli(*command, expect=3)
    assert "--resubmit" in cli(*command, expect=3).err
    assert len(server.batches.jobs) == 1
    cli(*command, "--resubmit")
    with closing(sqlite3.connect("out/run.sqlite")) as database:
        assert database.execute("SELECT count(*) FROM batches").fetchone() == (0,)


def test_batches_are_split_and_keep_to_the_budget(cli, server, rubric_run, monkeypatch):
    monkeypatch.setattr(batching, "MOST_REQUESTS", 4)
    Path("prices.yaml").write_text(
        "prices: {agent: {input: 0, output: 0}, gpt-4.1: {input: 1000, output: 0}}"
    )
    command = [*rubric_run(judge="gpt-4.1"), "--batch", "--prices=prices.yaml"]
    assert "budget is reached" in cli(*command, "--budget=1", expect=3).err
    assert 0 < result()["outcomes"]["passed"] < 3
    assert sum(len(job.requests) for job in server.batches.jobs) * 0.15 < 1
    cli(*command, "--budget=10")
    sizes = [len(job.requests) for job in server.batches.jobs]
    assert (sum(sizes), max(sizes) <= 4) == (9, True)


def test_a_regrade_can_go_by_batch_and_other_judges_cannot(cli, server, rubric_run):
    assert "OpenAI, Anthropic or Gemini" in cli(*rubric_run(), "--batch", expect=2).err
    assert "no judge" in cli("run", "careops", "--agent=idle", "--batch", "--out=out", expect=2).err
    cli(*rubric_run())
    cli("regrade", "out", "--judge=gemini-2.5-flash", "--batch")
    assert (len(server.batches.jobs), result()["outcomes"]) == (1, outcomes(passed=3))


def test_a_judge_that_is_down_leaves_a_trial_ungraded_and_is_outvoted_on_a_panel(cli, server, rubric_run):
    good = judge_meeting(0)
    server.script = lambda request: (
        Response("Down.", status=500) if request.model == "down" else good(request)
    )
    command = [*rubric_run(1, judge=server.model("down")), "--max-retries=0"]
    cli(*command, expect=3)
    assert result()["outcomes"] == outcomes(ungraded=1)
    cli(*command, "--judge", server.model("second"), "--judge", server.model("third"))
    assert (result()["outcomes"], result()["score"]) == (outcomes(passed=1), 5 / 8)


def test_each_suite_batches_with_its_own_settings_for_the_judge(cli, server):
    server.script, data = (
        default_script,
        write_rows([rubric_row(0, prompt=[{"role": "user", "content": "A\u2028B"}])]),
    )
    cli(
        "run",
        "healthbench,um",
        "--n=1",
        "--data",
        data,
        "--agent=oracle",
        "--judge=gpt-4.1",
        "--batch",
        "--out=out",
    )
    caps = {
        ("A\u2028B" in request.text, request.body.get("max_output_tokens")) for request in server.requests
    }
    assert caps == {(True, 2048), (False, None)}
    assert all("\u2028" not in file.decode() for file in server.batches._files)


def test_a_sent_batch_keeps_its_share_of_the_budget_and_outlives_a_bad_key(
    cli, server, rubric_run, monkeypatch
):
    Path("prices.yaml").write_text(
        "prices: {agent: {input: 0, output: 100000}, gpt-4.1: {input: 1000, output: 0}}"
    )
    good = server.script
    server.script = lambda request: (
        Response("Down.", status=500) if request.text == "Question 2?" else good(request)
    )
    agent = f"{server.model('agent')},max_tokens=3"
    command = [
        *rubric_run(model=agent, judge="gpt-4.1"),
        "--batch",
        "--prices=prices.yaml",
        "--max-retries=0",
    ]
    with monkeypatch.context() as patch:
        patch.setattr(server.batches, "_checked", Mock(side_effect=web.HTTPUnauthorized))
        assert "cannot be collected now" in cli(*command, "--budget=9", "--resubmit", expect=3).err
    server.script, before = good, len(server.requests)
    assert "budget" in cli(*command, "--budget=1.5", expect=3).err
    assert len(server.requests) == before
    cli(*command)
    assert [len(job.requests) for job in server.batches.jobs] == [6, 3]
