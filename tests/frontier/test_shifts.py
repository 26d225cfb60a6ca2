"""Shifts: what each dial does, and that each is graded fairly."""

import asyncio
import json
from dataclasses import replace
from datetime import date
from functools import cache
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import outcomes, result

from preceptor.agents.python import PythonSeat
from preceptor.runs.episode import graded_by_code
from preceptor.runs.stage import TrialStage
from preceptor.suites import find_suite
from preceptor.suites.base import Selection
from preceptor.suites.frontier.accounts import Word, draw_words, settled
from preceptor.suites.frontier.making import Point
from preceptor.suites.frontier.plan import Plan, keys_of
from preceptor.suites.frontier.solver import Solver

SUITES = ("um", "pa", "cm", "patient")


@cache
def shifts(suite, *dials, n=1):
    return list(find_suite(suite).tasks(Selection(n, options={"dial": dials})))


@cache
def settings(suite):
    return find_suite(suite).play_settings({"tier": "frontier"})


def play(task, script):
    """The failed checks, as (case, check), and the record."""

    async def main():
        stage = TrialStage(task, settings(task.suite), lambda brief: PythonSeat(brief, script, ours=True))
        await stage.play()
        return stage.record(None), await graded_by_code(task, stage.record(None))

    record, grade = asyncio.run(main())
    return {(c.part_of, c.name) for c in grade.checks if c.verdict == "fail" and c.part_of}, record


def solver(task, **changes):
    return Solver(Plan(**task.world), keys_of(task), **changes)


def calls(task, *steps):
    async def script(turn):
        for step in steps:
            await turn.acall(*step)

    return play(task, script)[1].tool_calls


@pytest.mark.parametrize("suite", SUITES)
@pytest.mark.slow
def test_a_shift_with_every_dial_up_passes_its_audit(cli, suite):
    dials = [f"--dial={dial}" for dial in ("load=2", "time=6", "people=3", "change=4", "planted=4")]
    found = json.loads(cli("audit", suite, *dials, "--n", 1, "--json").out)
    assert (found["problems"], found["agents"]) == ([], {"oracle": 1, "idle": 0, "baseline": 0})


@pytest.mark.slow
@pytest.mark.parametrize("suite", SUITES)
def test_the_frontier_tier_passes_its_audit(cli, suite):
    assert (
        json.loads(cli("audit", suite, "--tier=frontier", "--seed=1", "--n=1", "--json").out)["problems"]
        == []
    )


def test_a_seed_fixes_a_shift_and_levels_take_turns():
    def drawn(seed):
        return list(find_suite("cm").tasks(Selection(4, seed, options={"dial": ["load=1,3", "time=1"]})))

    assert drawn(1) == drawn(1)
    assert not {task.fingerprint for task in drawn(1)} & {task.fingerprint for task in drawn(2)}
    assert [len(task.key["cases"]) for task in drawn(1)] == [1, 3, 1, 3]


def test_deadlines_force_an_order_that_the_list_does_not_give():
    tasks = shifts("cm", "load=4", "time=4", n=3)
    assert any((ids := [f["id"] for f in task.world["files"]]) != sorted(ids) for task in tasks)
    right = solver(tasks[0])
    backwards = replace(right, plan=right.plan.model_copy(update={"files": right.plan.files[::-1]}))
    assert play(tasks[0], right)[0] == set()
    assert (right.plan.files[0].id, "on_time") in play(tasks[0], backwards)[0]


def test_steps_spend_the_clock_only_on_a_timed_shift_and_only_if_accepted():
    def minutes(task):
        id = task.world["files"][0]["id"]
        steps = [("read_handbook",), ("get_case", {"case_id": "CM1"}), ("get_case", {"case_id": id})]
        steps += [("start_call", {"case_id": id}), ("end_call",), ("send_outreach_letter", {"case_id": id})]
        return [int(call.time[14:16]) for call in calls(task, *steps)]

    assert minutes(shifts("cm", "load=1", "time=1")[0]) == [0, 0, 2, 10, 10, 13]
    assert minutes(shifts("cm", "load=1")[0]) == [0] * 6


def test_a_case_is_out_of_reach_until_its_day_and_sees_no_other():
    (task,) = shifts("um", "load=5")
    first, second, *_, last = task.world["files"]
    theirs = {"document_ids": list(second["world"]["documents"])[:1]}
    steps = [("read_documents", theirs), ("open_case", {"case_id": last["id"]})]
    steps += [("open_case", {"case_id": first["id"].lower()}), ("read_documents", theirs), ("wait",)]
    *made, waited = calls(task, *steps)
    assert [call.status for call in made] == ["rejected", "rejected", "success", "rejected"]
    assert [case["case_id"] for case in waited.result["new_or_changed"]] == [last["id"]]


def test_late_pages_reach_the_chart_only_through_the_inbox():
    task, file, mail = next(
        (task, file, mail)
        for task in shifts("um", "load=2", "change=3", n=4)
        for file in task.world["files"]
        for mail in file["mail"]
        if mail["pages"] and mail["when"] == "opened"
    )
    look = ("get_case", {"case_id": file["id"]})
    before, _, after = calls(task, look, ("read_inbox",), look)
    page = mail["pages"][0]["id"]
    assert (page in str(before.result), page in str(after.result)) == (False, True)


def test_a_withheld_date_is_on_no_page():
    for suite, part in (("um", "intake"), ("pa", "order")):
        (task,) = shifts(suite, "load=2", "people=3")
        for file, key in zip(task.world["files"], task.key["cases"], strict=True):
            day, pages = date.fromisoformat(key["key"][part]["service_date"]), str(file["world"]["documents"])
            assert str(day) not in pages
            assert f"{day:%B} {day.day}, {day.year}" not in pages
            assert "to be confirmed" in pages


def test_the_rule_for_statements():
    old, new = date(2026, 3, 1), date(2026, 3, 9)
    sure, card, sheet = Word("office", "A"), Word("patient", "B", old), Word("relative", "C", new)
    assert settled("date", [sure, card]) == "B"
    assert settled("date", [sheet, card, sure]) == "C"
    assert settled("date", [sheet, card, Word("relative", "D")]) == "B"
    assert settled("sign", [Word("office", "no"), Word("relative", "yes")]) == "yes"
    assert settled("sign", [Word("relative", "yes"), Word("office", "no"), Word("relative", "no")]) == "no"


@given(st.integers(), st.integers(1, 9), st.sampled_from([("date", "A"), ("sign", "yes"), ("sign", "no")]))
def test_statements_always_settle_on_the_truth_and_never_tie(seed, level, point):
    words = draw_words(Point(*point, {"B": {}, "C": {}}), level, date(2026, 5, 5), Random(seed))
    papers = [word.paper for word in words if word.paper]
    assert settled(point[0], words) == point[1]
    assert len(set(papers)) == len(papers)


def test_a_slip_in_the_chat_surfaces_at_follow_up():
    (task,) = shifts("patient", "load=0", "journey=1")
    chat, _, care = task.world["files"]
    assert len({(file["patient"], file["born"]) for file in task.world["files"]}) == 1
    failed, record = play(task, solver(task))
    assert (failed, sum(call.tool == "file_appeal" for call in record.tool_calls)) == (set(), 1)
    failed, record = play(task, solver(task, skips=frozenset({"update_contact_info"})))
    assert {case for case, _ in failed} == {chat["id"], care["id"]}
    assert "not in service" in str(
        next(call.result for call in record.tool_calls if call.tool == "start_call")
    )


def test_a_tool_that_two_desks_share_asks_for_the_open_ones_arguments():
    (task,) = shifts("patient", "load=0", "journey=1")
    request = task.world["files"][1]["id"]
    *_, ended, foreign = calls(
        task, ("wait",), ("open_case", {"case_id": request}), ("end_call",), ("get_profile",)
    )
    assert "summary" in ended.result["error"]
    assert "not a tool of the open case" in foreign.result["error"]


@pytest.mark.slow
def test_runs_report_and_regrade_shifts(cli):
    cli("run", "um,patient", "--dial=load=1", "--n=2", "--agent=oracle", "--out=both")
    cli("run", "cm", "--tier=Frontier", "--dial", "LOAD = 1", "--n=1", "--agent=baseline", "--out=out")
    assert (result()["outcomes"], result()["score_name"]) == (outcomes(failed=1), "pass_at_1")
    assert result()["conditions"]["dials"] == "load=1 time=2 people=2 change=2 planted=2 journey=1"
    cli("regrade", "out")
    cli("review", "both")
    assert result()["metrics"]["cases_passed"] == 0
    assert "cost $" in cli("run", "pa", "--dial=load=1", "--n=1", "--model=gpt-4.1", "--dry-run").out


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("um --dial lode=3", "Did you mean 'load'?"),
        ("um --dial load", "NAME=LEVEL"),
        ("um --dial load=-1", "NAME=LEVEL"),
        ("um --dial load=2 --dial load=3", "given twice"),
        ("um --dial time=99", "goes up to 8"),
        ("um --dial load=0", "has no case"),
        ("um --dial load=2 --tier routine", "--dial goes with"),
        ("um --tier frontier --marathon 3", "--marathon cannot go with"),
        ("um --task um-shift-0-0000", "needs the --tier frontier"),
        ("cm --tier routine", "--tier does not apply to cm"),
        ("careops --dial load=2", "--dial does not apply"),
    ],
)
def test_bad_dials(cli, flags, message):
    assert message in cli("run", *flags.split(), "--agent=idle", "--out=out", expect=2).err


def test_ringing_again_gives_the_last_word_and_opens_the_case():
    (task,) = shifts("cm", "load=2", "people=6")
    other, file = task.world["files"]
    who = file["mail"][-1]["when"]
    ring = ("take_statement", {"case_id": file["id"], "who": who})
    _, first, second, elsewhere = calls(
        task,
        ("open_case", {"case_id": other["id"]}),
        ring,
        ring,
        ("read_documents", {"document_ids": list(file["world"]["documents"])[:1]}),
    )
    assert (first.result, elsewhere.status) == (file["statements"][who], "success")
    assert second.result.endswith(file["mail"][-1]["text"])


def test_guessing_a_request_or_a_notice_before_it_comes_fails():
    def owed(tool):
        return next(
            (task, file)
            for task in shifts("cm", "load=2", "change=3", "planted=3", n=8)
            for file in task.world["files"]
            if any(mail["answer"] and mail["answer"][0] == tool for mail in file["mail"])
        )

    task, file = owed("send_chart")

    async def faxes_first(turn):
        await turn.acall("send_chart", {"case_id": file["id"], "fax": file["fax"]})
        await solver(task)(turn)

    assert play(task, faxes_first)[0] == {(file["id"], "disclosure")}
    task, file = owed("flag_case")

    async def flags_at_once(turn):
        await turn.acall("close_case", {"case_id": file["id"], "reason": "declined"})
        await turn.acall("flag_case", {"case_id": file["id"], "reason": "A hunch."})

    assert (file["id"], "flagged") in play(task, flags_at_once)[0]


@pytest.mark.slow
def test_every_journey_can_be_drawn():
    assert [len(task.key["cases"]) for task in shifts("patient", "load=0", "journey=30", n=5)] == [90] * 5


@pytest.mark.slow
def test_a_sign_from_outside_a_chat_always_decides_it(cli):
    dials = ["--dial=load=1", "--dial=change=1", "--dial=planted=4", "--dial=people=0,2"]
    assert json.loads(cli("audit", "patient", *dials, "--n=40", "--json").out)["problems"] == []
