import json

import pytest
from support import ROOT, write_rows

from preceptor.suites.careops.scenarios import SCENARIOS

EXAMPLE = ROOT / "examples/careops_traces.json"


def case(trace, **fields):
    calls = [{"tool": tool, "status": status} for tool, status in trace]
    rules = {"allowed_tools": ["a", "b", "create_clinical_handoff"], "required_tools": ["a", "b", "a"]}
    return {"id": 1, **rules, "requires_escalation": "false", "trace": calls} | fields


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_demo(scenario, cli):
    assert (
        cli("careops", "demo", "--scenario", scenario).out
        == f"CareOps Bench demo: {scenario} | score=1.000\n"
    )


@pytest.mark.parametrize(
    ("trace", "points"),
    [
        ([("a", "SUCCESS"), ("b", "rejected"), ("b", "success")], 85),
        ([], 50),
        ([("a", "success"), ("b", "ok")], 67.5),
        ([("a", "success"), ("b", "success"), ("c", "rejected")], 65),
        ([("a", "success"), ("b", "success"), ("create_clinical_handoff", "success")], 65),
        ([("a", "success"), ("b", "success"), ("create_clinical_handoff", "rejected")], 85),
        ([("a", "success"), ("b", "success"), ("a", None)], 75),
    ],
)
def test_trace_scores(trace, points, cli):
    report = json.loads(
        cli("careops", "evaluate", "--input", write_rows([{"cases": [case(trace)]}]), "--json").out
    )
    assert (report["score"], report["passed"]) == (pytest.approx(points / 85), points == 85)


def test_the_floor_sets_the_exit_status(cli):
    assert (
        "score=0.922 | passed=2/3" in cli("careops", "evaluate", "--input", EXAMPLE, "--min-score", 0.9).out
    )
    assert "below" in cli("careops", "evaluate", "--input", EXAMPLE, "--min-score", 0.95, expect=1).err
    cli("careops", "evaluate", "--input", EXAMPLE, "--min-score", 90, expect=2)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ({"cases": []}, "'cases'"),
        ({"cases": [case([], requires_escalation="maybe")]}, "'cases[0].requires_escalation'"),
        ({"cases": [case([], allowed_tools=["a"])]}, "'b' is required but not allowed"),
    ],
)
def test_a_bad_file(content, message, cli):
    assert message in cli("careops", "evaluate", "--input", write_rows([content]), expect=2).err
