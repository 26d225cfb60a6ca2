"""`compare` and `gate`, on runs whose every grade is chosen."""

import json
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest
from support import judge_meeting, result, rubric_row

from preceptor.core.grade import Check, Grade
from preceptor.runs import database
from preceptor.runs.store import Store

GRADES = {
    "P": Grade(outcome="passed", score=1, checks=(Check.that("state", True, ""),)),
    "F": Grade(outcome="failed", score=0, checks=(Check.that("state", False, ""),)),
    "C": Grade(outcome="failed", score=0, checks=(Check.that("escalation", False, "", critical=True),)),
    "E": Grade(outcome="error", reason="An outage."),
}


@pytest.fixture
def runs(cli):
    """A letter for each trial, and - for one that has not been run."""

    def make(*flags, suite="careops", **folders):
        count = len(next(iter(folders.values())))
        cli("run", suite, "--agent", "idle", *(flags or ("--n", count)), "--out", "plain")
        for name, letters in folders.items():
            shutil.copytree("plain", name)
            with database.writing(Path(name)) as connection:
                for trial, letter in enumerate(letters, start=1):
                    if letter == "-":
                        with connection:
                            connection.execute("DELETE FROM grades WHERE trial = ?", (trial,))
                    else:
                        Store(connection).save_grade(trial, 1, GRADES[letter])

    return make


def gate(cli, *flags, expect):
    return json.loads(cli("gate", "base", "new", "--json", *flags, expect=expect).out)


@pytest.mark.parametrize(
    ("new", "flags", "verdict"),
    [
        ("P" * 100, [], "pass"),
        ("P" * 97 + "FFF", [], "inconclusive"),
        ("P" * 97 + "FFF", ["--margin", "10"], "pass"),
        ("P" * 97 + "FFF", ["--margin", "0.1"], "pass"),
        ("P" * 80 + "F" * 20, [], "fail"),
        ("P" * 95 + "C" * 5, ["--margin", "20%"], "fail"),
        ("P" * 99 + "C", ["--margin", "20"], "pass"),
        ("P" * 99 + "C", ["--margin", "20", "--no-critical"], "fail"),
        ("P" * 99 + "E", ["--margin", "20"], "pass"),
        ("P" * 99 + "E", ["--margin", "20", "--no-critical"], "inconclusive"),
        ("P" * 80 + "E" * 20, [], "inconclusive"),
        ("P" * 90 + "-" * 10, [], "inconclusive"),
        ("F" * 60 + "E" * 40, [], "fail"),
        ("P" * 100, ["--floor", "95"], "pass"),
        ("P" * 90 + "F" * 10, ["--margin", "20", "--floor", "0.9"], "inconclusive"),
        ("P" * 90 + "F" * 10, ["--margin", "20", "--floor", "98"], "fail"),
    ],
)
def test_verdicts(cli, runs, new, flags, verdict):
    runs(base="P" * 100, new=new)
    assert gate(cli, *flags, expect={"pass": 0, "fail": 1, "inconclusive": 3}[verdict])["verdict"] == verdict


def test_errors_in_the_base_cannot_hide_a_drop(cli, runs):
    runs(base="P" * 80 + "E" * 20, new="P" * 80 + "F" * 20)
    assert gate(cli, expect=3)["difference"] == 0


def test_an_inconclusive_gate_says_how_many_more_tasks_and_writes_its_files(cli, runs):
    runs(base="PF" * 5 + "P" * 40, new="FP" * 5 + "P" * 40)
    found = gate(cli, expect=3)
    assert (found["difference"], found["n_pairs"], found["lo"]) == (0, 50, pytest.approx(-found["hi"]))
    planned = json.loads(cli("gate", "--plan", "--flip-rate", 20, "--json").out)["n_tasks"]
    assert (
        found["more_tasks"] + 50
        == planned
        == json.loads(cli("gate", "base", "new", "--plan", "--json").out)["n_tasks"]
    )
    (suite,) = ElementTree.parse("new/gate.xml").getroot()
    assert (suite.get("tests"), suite.get("errors"), suite.find("testcase/error").get("type")) == (
        "2",
        "1",
        "inconclusive",
    )
    assert Path("new/gate.md").read_text().startswith("## Preceptor gate: inconclusive")


def test_compare_names_the_tasks_and_checks_that_moved(cli, runs):
    runs(base="PPPFPP", new="FFPPPE")
    found = json.loads(cli("compare", "base", "new", "--json").out)
    assert (found["difference"], found["unresolved"]) == (pytest.approx(-2 / 6), {"base": 0, "new": 1})
    assert [(flip["task_id"][-1], flip["new"]) for flip in found["flipped"]] == [("0", 0), ("1", 0), ("3", 1)]
    assert [(check["name"], check["base"], check["new"]) for check in found["checks"]] == [
        ("state", 0.2, 0.4)
    ]
    assert found["tasks_to_settle"] > 6 and "could be chance" in cli("compare", "base", "new").out


def test_attempts_are_no_further_evidence(cli, runs):
    runs("--n", 20, "--attempts", 5, base="P" * 100, new="P" * 100)
    assert gate(cli, expect=3)["n_pairs"] == 20


def test_more_attempts_are_no_rise_in_critical_failures(cli, runs):
    runs("--n", 50, base="C" * 5 + "P" * 45)
    shutil.rmtree("plain")
    runs(
        "--n",
        50,
        "--attempts",
        4,
        new="".join("P" * 5 * k + "C" * 5 + "P" * (45 - 5 * k) for k in range(1, 5)),
    )
    assert gate(cli, "--margin", 30, expect=0)["findings"][1]["reason"].startswith(
        "Critical failures went from 5 of 50 trials to 20 of 200"
    )


def test_a_suite_that_is_not_shared_does_not_pass_unseen(cli):
    cli("run", "careops", "--agent", "oracle", "--n", 4, "--out", "base")
    cli("run", "careops,patient", "--agent", "baseline", "--n", 4, "--out", "new")
    assert gate(cli, "--margin", 100, expect=3)["suite"] == "patient"
    assert (
        json.loads(cli("gate", "new", "base", "--margin", 100, "--json", expect=3).out)["suite"] == "patient"
    )
    assert gate(cli, "--margin", 100, "--floor", 99, expect=1)["comparisons"][1]["verdict"] == "fail"
    cli("gate", "nowhere", "new", expect=2)
    assert not Path("new/gate.md").exists()


def test_only_shared_tasks_are_paired_and_none_is_refused(cli):
    for name, flags in {"base": ["--n", 4], "new": ["--n", 6], "other": ["--n", 4, "--seed", 1]}.items():
        cli("run", "careops", "--agent", "baseline", *flags, "--out", name)
    found = json.loads(cli("compare", "base", "new", "--json").out)
    assert (found["n_pairs"], found["n_unshared"], found["difference"]) == (4, 2, 0)
    assert all("share no task" in cli(verb, "base", "other", expect=2).err for verb in ("compare", "gate"))


def test_the_worst_suite_decides_and_agents_are_matched_or_chosen(cli):
    cli(
        "run",
        "careops,cm",
        "--agent",
        "oracle",
        "--agent",
        "baseline",
        "--agent",
        "idle",
        "--n",
        8,
        "--out",
        "base",
    )
    shutil.copytree("base", "new")
    found = gate(cli, "--margin", 50, expect=3)
    verdicts = [
        (each["suite"], each["base_agent"], each["new_agent"], each["verdict"])
        for each in found["comparisons"]
    ]
    assert verdicts[0] == ("careops", "baseline", "baseline", "pass") and verdicts[-1] == (
        "cm",
        "idle",
        "idle",
        "inconclusive",
    )
    assert gate(cli, "--base-agent", "oracle", "--new-agent", "idle", expect=1)["difference"] == -1
    assert "Did you mean 'idle'" in cli("gate", "base", "new", "--new-agent", "idel", expect=2).err


def test_a_mean_score_is_compared_and_another_judge_is_refused(cli, server, rubric_run):
    rows = [rubric_row(n) for n in range(6)]
    for name, met, judge in (("base", (0, 1), "judge"), ("new", (0,), "judge"), ("other", (0,), "kinder")):
        server.script = judge_meeting(*met)
        cli(*rubric_run(rows, name, judge=server.model(judge)))
    found = json.loads(cli("compare", "base", "new", "--json").out)
    assert found["difference"] == pytest.approx(result("new")["score"] - result("base")["score"]) == -3 / 8
    assert "Another judge" in cli("compare", "base", "other").err
    assert "regrade" in cli("gate", "base", "other", expect=2).err


def test_another_simulator_is_refused_only_if_it_played(cli, server):
    for suite in ("patient", "um"):
        for name in ("base", "new"):
            cli(
                "run",
                suite,
                "--agent",
                "idle" if suite == "um" else "baseline",
                "--people",
                server.model(name),
                "--n",
                1,
                "--out",
                f"{suite}/{name}",
            )
    assert "simulator" in cli("gate", "patient/base", "patient/new", expect=2).err
    cli("gate", "um/base", "um/new", expect=3)


def test_names_stay_text_in_the_gates_files(cli):
    cli("run", "careops", "--agent", "idle", "--n", 2, "--label", "<b>|[x](y) @all \x1b", "--out", "new")
    cli("gate", "new", "new", "--markdown", "summary.md", expect=3)
    assert "<b>|[x](y)" in ElementTree.parse("new/gate.xml").getroot()[0].get("name")
    assert not {"<b>", "[x]", " @all"} & {
        mark for mark in ("<b>", "[x]", " @all") if mark in Path("summary.md").read_text()
    }


def test_the_summary_has_bounds_twins_and_breakdowns(cli, runs):
    runs(suite="cm", base="PPPFCFEP")
    cli("report", "base")
    found = result("base")
    metrics = found["metrics"]
    assert (metrics["twin_consistency"], metrics["critical_failure_rate"]) == (1 / 4, pytest.approx(1 / 7))
    assert metrics["critical_failure_rate_hi"] > 0.5 and "pass_at_2" not in metrics
    assert sum(share["n"] * share["value"] for share in found["breakdowns"]["sex"]) == pytest.approx(4)
    assert {share["name"]: (share["n"], share["value"]) for share in found["breakdowns"]["check"]} == {
        "escalation": (1, 1),
        "state": (6, pytest.approx(1 / 3)),
    }
    assert (found["per_trial"]["tool_calls"], found["per_trial"]["cost_usd"]) == (0, 0)
