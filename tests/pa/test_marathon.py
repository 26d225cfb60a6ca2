import json
from functools import cache

import pytest
from desks import Played, calling
from support import outcomes, result

from preceptor.suites import find_suite
from preceptor.suites.base import Selection
from preceptor.suites.marathon import cases_of
from preceptor.suites.um import queue
from preceptor.suites.um.key import Key
from preceptor.suites.um.route import Route
from preceptor.testing import Call, Response


@cache
def marathon(suite, size=8):
    (task,) = find_suite(suite).tasks(Selection(options={"marathon": size}))
    return task


def linked(suite, link):
    return [key for key in marathon(suite, 25).key["cases"] if key["link"] == link][:2]


@pytest.mark.parametrize("suite", ["um", "pa"])
def test_the_oracle_passes_all_25_and_the_share_is_given_by_position(cli, suite):
    cli("run", suite, "--marathon", "--agent", "oracle", "--out", "out")
    found = result()
    assert (found["score_name"], found["score"], found["outcomes"]) == ("share_passed", 1, outcomes(passed=1))
    assert found["metrics"]["position:021-025"] == 1 and found["metrics"]["position:001-005:n_samples"] == 5
    assert all(
        f"link:{kind}" in found["metrics"]
        for kind in ("duplicate", "shared_limit", "coverage_change", "late_mail")
    )


def test_later_cases_depend_on_earlier_ones():
    first, second = linked("um", "duplicate")
    assert (first["screening"]["duplicate_of"], second["screening"]["duplicate_of"]) == (
        None,
        first["case_id"],
    )
    first, second = linked("um", "coverage_change")
    assert [key["screening"]["eligible"] for key in (first, second)] == [True, False]
    assert marathon("um", 25).world["members"][second["intake"]["member_id"]]["coverage_end"] is None
    first, second = (
        [line["approved_units"] for line in key["lines"]] for key in linked("um", "shared_limit")
    )
    assert sum(second) < sum(first)
    assert [key["reason"] for key in linked("pa", "duplicate")] == [None, "duplicate"]
    assert [key["reason"] for key in linked("pa", "coverage_change")] == [None, "not_covered"]
    first, second = (key["form"]["units"] for key in linked("pa", "shared_limit"))
    assert sum(second) < sum(first)


@pytest.mark.parametrize(("pends", "passes"), [(False, True), (True, False)])
def test_once_the_late_mail_has_come_there_is_nothing_to_pend_for(pends, passes):
    task = marathon("um")
    (key,) = (Key(**key) for key in cases_of(task) if key["mail_at"])
    route = Route.of(key)
    route.pend_for = route.pend_for if pends else []
    assert (
        key.case_id not in Played(task, calling(("wait", {"hours": 4}), *route.left_to_do())).failed
    ) is passes


def test_each_case_is_graded_alone_even_if_the_agent_then_crashes(cli, py_agent, exported):
    keys = [Key(**key) for key in cases_of(marathon("um"))]
    done = Played(marathon("um"), queue.working(keys[:4])).record.tool_calls
    steps = json.dumps([(call.tool, call.arguments) for call in done])
    agent = py_agent(
        f"import json\ndef act(turn):\n    for s in json.loads({steps!r}): turn.call(*s)\n    raise KeyError"
    )
    cli("run", "um", "--marathon", 8, "--agent", agent, "--out", "out")
    metrics = result()["metrics"]
    assert (result()["score"], metrics["position:001-002"], metrics["position:007-008"]) == (0.5, 1, 0)
    assert {check["part_of"] for check in exported()[0]["checks"]} == {"", *(key.case_id for key in keys[4:])}


def test_the_loop_survives_a_full_context_and_resumes_without_paying_again(cli, server):
    task = marathon("pa", 3)
    done = Played(task, find_suite("pa").oracle(task)).record.tool_calls
    steps = [(call.tool, call.arguments) for call in done]
    answered, limit = [], [10]

    def script(request):
        if sum(len(message["content"]) for message in request.messages) > 15_000:
            return Response("This model's maximum context length is 4000 tokens.", status=400)
        if len(answered) == limit[0]:
            return Response("Down.", status=500)
        answered.append(request)
        return Call(*steps[len(answered) - 1]) if len(answered) <= len(steps) else "Done."

    server.script, limit[0] = script, len(steps) - 2
    command = [
        "run",
        "pa",
        "--marathon",
        3,
        "--model",
        server.model(),
        "--people",
        "scripted",
        "--max-turns",
        30,
        "--out",
        "out",
    ]
    cli(*command, "--max-retries", 0, expect=3)
    assert result()["score"] == 0
    limit[0] = None
    cli(*command)
    assert result()["score"] == 1 and len(answered) == len(steps) + 1 and server.statuses["400"] >= 2
    assert "All 3 referrals" in answered[-1].messages[0]["content"] and "removed to make room" in str(
        answered[-1].messages
    )


def test_marathons_are_only_for_the_suites_that_have_them(cli):
    assert (
        "does not apply" in cli("run", "careops", "--agent", "idle", "--dry-run", "--marathon", expect=2).err
    )
    assert (
        "needs --marathon"
        in cli("run", "um", "--agent", "idle", "--task", marathon("um").id, "--dry-run", expect=2).err
    )


def test_the_baseline_goes_on_waiting_after_mail_that_it_ignores():
    referrals = Played(marathon("pa", 10), find_suite("pa").baseline()).record.state["referrals"].values()
    assert any(referral["closure"] for referral in referrals)
