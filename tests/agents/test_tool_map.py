import json
import os
import tomllib
from pathlib import Path

import pytest
from support import ROOT, results, start

LOOKING = """
import json
def act(turn):
    calls = [("fetchCase", {}), ("fetchCase", {"case_id": "x"}), ("get_case", {}), ("wait", {})]
    results = [turn.call(*call) for call in [*calls, ("manual", {})]]
    spec = next(tool for tool in turn.tools if tool["name"] == "fetchCase")
    return json.dumps([turn.instruction, [tool["name"] for tool in turn.tools], spec, *results])
"""


def test_the_agent_sees_only_its_own_names_and_our_scripts_only_ours(cli, py_agent, exported):
    Path("map.yaml").write_text(
        "tools:\n  get_case: {name: fetchCase, description: Mine., arguments: {case_id: id}}\n"
        "  read_handbook: manual\n  wait: {hide: true}\n"
    )
    cli(
        "run",
        "um",
        "--agent",
        py_agent(LOOKING),
        "--agent",
        "oracle",
        "--tool-map",
        "map.yaml",
        "--n",
        1,
        "--out",
        "out",
    )
    mine, oracles = exported()
    instruction, names, spec, missing, ours, old, hidden, page = json.loads(mine["events"][-1]["content"])
    assert "`manual`" in instruction and "`fetchCase`" in page and "get_case" not in page
    assert {"get_case", "wait"}.isdisjoint(names)
    assert (spec["description"], spec["parameters"]["required"]) == ("Mine.", ["id"])
    assert "id: Field required" in missing["error"] and "case_id" not in missing["error"]
    assert "no such argument" in ours["error"] and all("no tool named" in r["error"] for r in (old, hidden))
    assert mine["events"][-2]["tool"] == "read_handbook" and oracles["outcome"] == "passed"
    assert ["tool_map" in entry["conditions"] for entry in results()] == [True, False]
    Path("map.yaml").write_text("tools: {get_case: other}")
    again = [
        "run",
        "um",
        "--agent",
        "py:agent_0:act",
        "--agent",
        "oracle",
        "--tool-map",
        "map.yaml",
        "--n",
        1,
        "--out",
        "out",
    ]
    assert "tool_map: was" in cli(*again, expect=2).err


def test_a_refusal_names_their_tool(cli, py_agent, exported):
    Path("map.yaml").write_text("tools: {sign_in: login}")
    source = """import re
def act(turn):
    turn.call("login", {"role": "physician"})
    case = re.search("PA-[0-9]+", turn.instruction)[0]
    return turn.call("complete_intake", {"case_id": case, "eligible": True, "in_network": True})["error"]
"""
    cli("run", "um", "--agent", py_agent(source), "--tool-map", "map.yaml", "--n", 1, "--out", "out")
    assert "login" in exported()[0]["events"][-1]["content"]


@pytest.mark.parametrize(
    ("tools", "advice"),
    [
        ("{verify_coverag: x}", "Did you mean 'verify_coverage'?"),
        ("{verify_coverage: update_contact}", "two tools would be named"),
        ("{verify_coverage: finish}", "two tools would be named"),
        ("{verify_coverage: 'a b'}", "pattern"),
        ("{verify_coverage: {hidden: true}}", "hide"),
        ("{verify_coverage: {arguments: {patient: id}}}", "Did you mean 'patient_id'?"),
        ("{verify_coverage: {arguments: {patient_id: service_date}}}", "two arguments would be named"),
        ("{verify_coverage: {arguments: {patient_id: {hide: true}}}}", "give it a `value`"),
        (
            "{create_clinical_handoff: {arguments: {urgency: {hide: true, value: soon}}}}",
            "would refuse this value",
        ),
    ],
)
def test_a_mistake_is_named(cli, tools, advice):
    Path("map.yaml").write_text(f"tools: {tools}")
    said = cli("run", "careops", "--agent", "idle", "--tool-map", "map.yaml", "--out", "out", expect=2).err
    assert "map.yaml" in said and advice in said


def test_the_example_suite_plugs_in():
    example = ROOT / "examples/refill_suite"
    ((group, entries),) = tomllib.loads((example / "pyproject.toml").read_text())["project"][
        "entry-points"
    ].items()
    Path("site/refills-1.dist-info").mkdir(parents=True)
    Path("site/refills-1.dist-info/METADATA").write_text("Name: refills\nVersion: 1\n")
    Path("site/refills-1.dist-info/entry_points.txt").write_text(
        f"[{group}]\nrefills = {entries['refills']}\n"
    )
    os.environ["PYTHONPATH"] = f"{Path('site').absolute()}{os.pathsep}{example}"
    report = json.loads(start("audit", "refills", "--n", 30, "--json").communicate()[0])
    assert (report["problems"], report["agents"]["oracle"]) == ([], 1) and 0 < report["agents"][
        "baseline"
    ] < 1
