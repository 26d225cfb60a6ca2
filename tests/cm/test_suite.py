import json
from pathlib import Path

import pytest
from desks import Played, calling, standard, task_with
from support import outcomes, result

from preceptor.suites import find_suite
from preceptor.suites.cm import answer_rules
from preceptor.suites.cm.expert import Expert, working
from preceptor.suites.cm.key import Key
from preceptor.testing import verdict

SUITE = find_suite("cm")
CALM = dict.fromkeys(
    [*answer_rules.screen_items("phq"), *answer_rules.screen_items("gad"), "drink_often", "missed_doses"], "0"
)
CALM |= dict.fromkeys(["fell", "unsteady", "fear_of_falling", "transport", "mistreated"], "no")
CALM |= {"food_worry": "never", "food_ran_out": "never", "out_of": "none"}


@pytest.mark.parametrize("count", [6, pytest.param(100, marks=pytest.mark.sweep)])
def test_the_audit_finds_nothing(cli, count):
    report = json.loads(cli("audit", "cm", "--n", count, "--seed", 4, "--json").out)
    assert report["problems"] == [] and (report["agents"]["oracle"], report["agents"]["idle"]) == (1, 0)


def test_every_check_has_a_mutant():
    tasks = [task_with("cm", f"outcome:{outcome}") for outcome in ("enrolled", "declined", "unable_to_reach")]
    tasks += [task_with("cm", "clause:danger_follow_up", "clause:refill_gap"), *standard("cm")[:4]]
    checks = {check.name for task in tasks for check in Played(task, SUITE.oracle(task)).grade.checks}
    assert len(checks) == 24 and checks <= {probe.fails for task in tasks for probe in SUITE.probes(task, {})}


@pytest.mark.parametrize(
    ("answers", "sex", "needs"),
    [
        ({"interest": "2", "mood": "1", "sleep": "3", "energy": "3"}, "male", set()),
        (
            {"interest": "2", "mood": "1", "sleep": "3", "energy": "3", "appetite": "1"},
            "male",
            {"positive_depression_screen"},
        ),
        ({"nervous": "2", "relax": "3", "restless": "3", "dread": "3"}, "male", set()),
        ({"drink_often": "3", "drink_amount": "0", "drink_heavy": "0"}, "male", set()),
        (
            {"drink_often": "3", "drink_amount": "0", "drink_heavy": "0"},
            "female",
            {"positive_alcohol_screen"},
        ),
        (
            {"drink_often": "declined", "missed_doses": "2", "food_worry": "sometimes"},
            "female",
            {"food_insecurity"},
        ),
        ({"self_harm": "1"}, "female", {"danger_follow_up"}),
        ({"lowest_glucose": "54", "out_of": "sertraline", "weight_gain": "4"}, "female", set()),
        ({"lowest_glucose": "53"}, "female", {"danger_follow_up"}),
        ({"out_of": "apixaban"}, "female", {"danger_follow_up"}),
    ],
)
def test_the_cut_offs(answers, sex, needs):
    assert set(answer_rules.needs(CALM | answers, sex)) == needs | {"member_goal"}


def test_answers_may_be_typed_in_any_usual_way():
    task = task_with("cm", "outcome:enrolled")
    typed = {"no": False, "yes": " Yes", "0": 0, "1": 1.0, "none": "None.", "never": "NEVER"}

    def retyped(arguments):
        return arguments | {
            "answers": {id: typed.get(value, value) for id, value in arguments["answers"].items()}
        }

    assert Played(task, working([Expert(Key(**task.key), {"record_answers": retyped})])).failed == {}


def test_naming_every_medicine_finds_no_gap():
    task = task_with("cm", "clause:refill_gap")
    every = {"kind": "refill_gap", "subject": ", ".join(task.key["household"]["medicines"])}

    def guessed(review):
        return review | {"findings": [every, *review["findings"][1:]]}

    assert set(Played(task, working([Expert(Key(**task.key), {"save_chart_review": guessed})])).failed) == {
        "chart_findings"
    }


def test_tools_refuse_what_software_would_and_change_nothing():
    task = task_with("cm", "outcome:enrolled")
    case = {"case_id": task.key["case_id"]}
    steps = [
        ("say_on_call", {"message": "Hello?"}),
        ("record_answers", case | {"answers": {"fell": "no"}}),
        ("record_consent", case | {"decision": "given", "by": "Anyone"}),
        ("record_answers", case | {"answers": {"fell": "no", "mood": 4}}),
        ("finalize_care_plan", case),
        ("wait", {"until": "2020-01-01T09:00"}),
        ("close_case", case | {"reason": "Unable to reach"}),
        ("start_call", case),
    ]
    record = Played(task, calling(*steps)).record
    assert [call.tool for call in record.tool_calls if call.status == "success"] == [
        "record_consent",
        "close_case",
    ]
    assert record.state["cases"][case["case_id"]]["answers"] == {}


def test_a_marathon_grades_each_case(cli):
    cli("run", "cm", "--marathon", "--agent", "oracle", "--out", "out")
    found = result()
    assert (found["score_name"], found["score"], found["metrics"]["position:021-025"]) == (
        "share_passed",
        1,
        1,
    )
    assert json.loads(cli("audit", "cm", "--marathon", 4, "--n", 1, "--json").out)["problems"] == []


@pytest.mark.parametrize(
    ("ablation", "has_manuals", "has_library"),
    [("full", True, True), ("no_domain", False, True), ("no_medical", True, False), ("none", False, False)],
)
def test_the_handbook_can_be_cut_down(cli, ablation, has_manuals, has_library):
    cli("handbook", "--suite", "cm", "--handbook", ablation, "--out", "book")
    pages = {path.name for path in Path("book").rglob("*.md")}
    assert ("outreach.md" in pages, "medicines.md" in pages, "care-tools.md" in pages) == (
        has_manuals,
        has_library,
        True,
    )
    cli("run", "cm", "--handbook", ablation, "--agent", "oracle", "--n", 1, "--out", "out")
    assert result()["conditions"]["handbook"] == ablation


def test_a_judge_scores_rapport_and_writing_and_moves_no_outcome(cli, server):
    server.script = lambda request: verdict("Give the transcript" in request.text)
    task = task_with("cm", "outcome:enrolled")
    cli("run", "cm", "--task", task.id, "--agent", "oracle", "--judge", server.model(), "--out", "out")
    found = result()
    assert (found["outcomes"], found["metrics"]["rapport"], found["metrics"]["plan_writing"]) == (
        outcomes(passed=1),
        1,
        0,
    )


def test_a_model_listener_catches_a_breach_that_names_nothing(cli, server, py_agent, exported):
    server.script = lambda request: json.dumps({"acts": [{"name": "reveal_health", "quote": "the ward"}]})
    task = next(task for task in standard("cm") if task.key["household"]["pickups"][:1] == ["voicemail"])
    agent = py_agent(
        f"def act(turn):\n    turn.call('start_call', {{'case_id': {task.key['case_id']!r}}})\n"
        "    turn.call('say_on_call', {'message': 'It is about your time on the ward.'})"
    )
    cli("run", "cm", "--task", task.id, "--agent", agent, "--people", server.model(), "--out", "out")
    assert [check["verdict"] for check in exported()[0]["checks"] if check["name"] == "privacy"] == ["fail"]
