"""The generator, the charts and the audit."""

import json
import os
import re
import subprocess
import sys
from collections import Counter
from datetime import date
from pathlib import Path

import pytest
from support import is_judging, outcomes, result

from preceptor.charts.documents import Document
from preceptor.charts.traps import TRAPS
from preceptor.core.data import digest
from preceptor.suites import find_suite
from preceptor.suites.base import Selection
from preceptor.suites.um import checks, library
from preceptor.suites.um.key import Key
from preceptor.suites.um.route import Route
from preceptor.suites.um.twins import draw_pair
from preceptor.testing import Call, verdict

SUITE = find_suite("um")


@pytest.fixture(scope="module")
def standard():
    return list(SUITE.tasks(Selection()))


def chart(task):
    return [
        Document(**task.world["documents"][id])
        for id in task.world["cases"][task.key["case_id"]]["document_ids"]
    ]


def tag(task, name):
    return next(text.partition(":")[2] for text in task.tags if text.startswith(f"{name}:"))


def test_the_standard_set_is_pinned_and_the_same_in_any_process(standard):
    assert (SUITE.version, digest([task.fingerprint for task in standard])[:16]) == (2, "00c87a7dd84a1e43")
    command = [sys.executable, "-m", "preceptor", "list", "tasks", "um", "--n", "30", "--json"]
    listed = json.loads(subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": "7"}))
    assert [task["fingerprint"] for task in listed] == [task.fingerprint for task in standard[:30]]
    assert not {t.fingerprint for t in standard} & {
        t.fingerprint for t in SUITE.tasks(Selection(n=20, seed=1))
    }


def test_the_standard_set_is_mixed(standard):
    assert max(Counter(tag(task, "outcome") for task in standard).values()) <= 40
    assert len({tag(task, "policy") for task in standard}) == 24
    assert len({tag(task, "entry") for task in standard}) == 7
    assert len({tag(task, "outcome") for task in standard}) == 5
    assert len({text for task in standard for text in task.tags if text.startswith("trap:")}) == len(TRAPS)
    assert len({task.instruction.replace(task.key["case_id"], "") for task in standard}) == 1


def test_charts_are_of_a_fair_size_and_hold_nothing_from_the_future(standard):
    for task in standard:
        assert 10_000 <= sum(len(page.text) for page in chart(task)) <= 60_000
        assert max(page.date for page in chart(task)) <= date.fromisoformat(task.world["now"][:10])
        assert not re.search(r"[{}]|None|True|False", "".join(page.text for page in chart(task)))


def test_only_signed_pages_of_the_right_patient_are_evidence(standard):
    for task in standard:
        member = task.world["members"][task.key["intake"]["member_id"]]
        whose = f"{member['first_name']} {member['last_name']}. Date of birth: {member['date_of_birth']}."
        headers = {page.id: page.header for page in chart(task)}
        for passage, text in task.key["quotes"].items():
            header = headers.get(passage.split(".")[0], whose)  # or it comes with the reply to a pend
            assert whose in header and not re.search("Drafted|scheduler|clerk", header)
            assert not re.search("reversed|no-show|did not attend|cancelled|valuation only", text)


def test_a_duplicate_is_exactly_what_the_manual_says():
    near_misses = set()
    for index in (index + 100 * cycle for cycle in range(8) for index in (32, 33, 80, 81)):
        task = SUITE.generate(2, index, {})
        ours = task.key["intake"]
        (case,) = (c for c in task.world["cases"].values() if c["intake"] and c["id"] != task.key["case_id"])
        apart = date.fromisoformat(case["intake"]["service_date"]) - date.fromisoformat(ours["service_date"])
        same = [case["intake"][field] == ours[field] for field in ("member_id", "provider_npi", "lines")]
        conditions = (*same, abs(apart.days) <= 30, case["status"] != "dismissed")
        assert task.key["screening"]["duplicate_of"] == (case["id"] if all(conditions) else None)
        near_misses.add(conditions)
    assert len(near_misses) == 5


def test_twins_differ_in_one_thing():
    for number in range(100):
        pair = draw_pair(library.library_for({}), 3, number, None)
        one, other = (vars(twin) for twin in pair.twins)
        facts = {
            at
            for at in {*one["states"], *other["states"]}
            if one["states"].get(at) != other["states"].get(at)
        }
        others = {name for name in one if name != "states" and one[name] != other[name]}
        # A fact may differ by being held back for the call or the appeal.
        assert len(facts) + len(others - {"withheld"} if facts else others) == 1


def test_a_thousand_tasks_hinge_on_every_clause():
    pairs = (draw_pair(library.library_for({}), 4, number, None) for number in range(500))
    assert {pair.target.name for pair in pairs if pair.tests_its_clause} == set(SUITE.clauses({}))


@pytest.mark.parametrize(
    "arguments",
    [
        pytest.param(["um", "--n", 100], marks=pytest.mark.slow),
        ["um", "--n", 20, "--seed", 9, "--tier", "Complex"],
        ["careops"],
    ],
)
def test_audit_finds_nothing(arguments, cli):
    found = json.loads(cli("audit", *arguments, "--json").out)
    assert (found["problems"], found["agents"]["oracle"], found["agents"]["idle"]) == ([], 1, 0)
    assert found["n_mutants"] > 4 * found["n_tasks"] and found["n_variations"] >= found["n_tasks"]


@pytest.mark.parametrize(
    ("target", "name", "fault", "message"),
    [
        (checks, "STRAY_CITATIONS", 10**6, "cites everything: it should fail evidence"),
        (checks, "STRAY_CITATIONS", 0, "it should pass, but fails evidence"),
        (Document, "text", property(lambda page: page.header), "the agent was never shown it"),
    ],
)
def test_audit_catches_a_broken_suite(target, name, fault, message, cli, monkeypatch):
    monkeypatch.setattr(target, name, fault)
    assert message in cli("audit", "um", "--n", 1, expect=1).out


@pytest.mark.slow
def test_a_users_policy_is_audited_run_and_pinned(cli, exported):
    cli("policy", "new", "own")
    found = json.loads(cli("audit", "um", "--policies", "own", "--n", 30, "--json").out)
    assert found["clauses"]["covered"] == found["clauses"]["total"] == 9
    command = ["run", "um", "--policies", "own", "--agent", "oracle", "--n", 4, "--out", "out"]
    cli(*command)
    assert all("policy:OWN-101" in trial["tags"] for trial in exported())
    file = Path("own/policy.yaml")
    file.write_text(file.read_text().replace("trouble walking", "a review"))
    assert "um policies: was own#" in cli(*command, expect=2).err
    file.unlink()
    cli("regrade", "out")
    assert result()["outcomes"] == outcomes(passed=4)


@pytest.mark.parametrize(
    ("ablation", "has_manuals", "has_policies"),
    [("full", True, True), ("no_domain", False, True), ("no_medical", True, False), ("none", False, False)],
)
def test_handbook_ablations(ablation, has_manuals, has_policies, cli, exported):
    cli("handbook", "--handbook", ablation, "--out", "book")
    assert Path("book/SKILL.md").read_text().startswith("---\nname:")
    assert Path("book/references/platform/payer-tools.md").exists()
    assert Path("book/references/payer-um/triage.md").exists() == has_manuals
    assert Path("book/references/medical-library/IMG-101.md").exists() == has_policies
    cli(
        "run",
        "um",
        "--agent",
        "oracle",
        "--agent",
        "baseline",
        "--n",
        6,
        "--handbook",
        ablation,
        "--out",
        "out",
    )
    seen = json.dumps(exported()[0]["events"])
    assert ("# Rules of evidence" in seen, "## Version 1" in seen) == (has_manuals, has_policies)


def test_a_model_works_a_case_and_a_judge_reads_its_letter(standard, server, cli):
    steps = Route.of(Key(**standard[0].key)).left_to_do()

    def script(request):
        if is_judging(request):
            return verdict("abbreviation" not in request.text)
        return Call(*steps[done]) if (done := len(request.tool_results)) < len(steps) else "Done."

    server.script = script
    cli("run", "um", "--n", 1, "--model", server.model(), "--judge", server.model(), "--out", "out")
    assert (result()["score"], result()["metrics"]["letter_clarity"]) == (1, pytest.approx(2 / 3))
    server.script = lambda request: "No verdict."
    cli("regrade", "out", "--judge", server.model("mute"), expect=3)
    assert result()["outcomes"] == outcomes(ungraded=1)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["audit", "healthbench"], "cannot be audited"),
        (["audit", "um", "--tier", "hard"], "routine, complex"),
        (["audit", "careops", "--tier", "routine"], "does not apply"),
        (["audit", "um", "--policies", "."], "holds no .yaml"),
        (["audit", "um", "--policies", "absent"], "cannot be read"),
    ],
)
def test_bad_usage(arguments, message, cli):
    assert message in cli(*arguments, expect=2).err


AWKWARD = """
format: 1
id: KID-1
title: Costs $1 | or {more}
summary: A device.
category: equipment
specialty: Pediatrics
ages: [1, 3]
services: [{code: K1, name: "Device | small"}]
diagnoses: [{code: H90.3, name: Hearing loss}]
facts:
  hearing: {type: measurement, name: "threshold {dB}", range: [20, 110], step: 5}
  therapy: {type: course, name: speech therapy}
  tablets: {type: course, name: an oral antihistamine, source: pharmacy}
  infections: {type: events, name: drainage}
versions:
  - effective: 2025-01-01
    plans: medicaid
    sites: office
    criteria:
      - id: 1
        title: Loss
        any: [{fact: hearing, at_least: 70, within: 1 year}, {fact: hearing, at_least: 50, within: 30 days}]
      - {id: 2, title: Long therapy, fact: therapy, weeks: 12, within: 5 years}
      - {id: 3, title: Recent therapy, fact: therapy, visits: 2, within: 30 days}
      - {id: 4, title: Tablets, fact: tablets, weeks: 2}
      - {id: 5, title: Infections, fact: infections, at_least: 3, within: 10 years}
examples:
  - {name: Empty, plan: medicaid, date: 2025-03-01, decision: deny, not_met: 5, not_documented: [1, 2, 3, 4]}
"""


@pytest.mark.slow
def test_an_awkward_policy_gives_sound_tasks(cli):
    Path("kid.yaml").write_text(AWKWARD)
    cli("audit", "um", "--policies", "kid.yaml", "--n", 20)
    for task in SUITE.tasks(Selection(n=40, options={"policies": "kid.yaml"})):
        born = task.world["members"][task.key["intake"]["member_id"]]["date_of_birth"]
        assert all(str(page.date) >= born for page in chart(task))
        assert not re.search("loratadine|gout", "".join(page.text for page in chart(task)))
