"""The evaluator, the solver and the checker."""

import itertools
import json
from datetime import date, timedelta
from pathlib import Path
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from preceptor.policy.conditions import Condition
from preceptor.policy.evaluate import Ask, read, review
from preceptor.policy.facts import Entry, Fact, Span
from preceptor.policy.loading import LIBRARY, read_policy
from preceptor.policy.model import Policy
from preceptor.policy.solve import Solver, clauses_of
from preceptor.policy.states import Setting
from preceptor.policy.truth import Truth

TODAY = date(2026, 3, 31)
MET, NOT_MET, SILENT = Truth.MET, Truth.NOT_MET, Truth.NOT_DOCUMENTED
SCORE = {"type": "measurement", "range": [0, 10]}
VISITS, DRUG = {"type": "course"}, {"type": "course", "source": "pharmacy"}


@pytest.mark.parametrize(
    ("fact", "test", "entries", "truth"),
    [
        (SCORE, {"at_least": 6}, [(1, 6)], MET),
        (SCORE, {"above": 6}, [(1, 6)], NOT_MET),
        (SCORE, {"at_most": 0}, [(1, 0)], MET),
        (SCORE, {"at_least": 6}, [(9, 8), (1, 5)], NOT_MET),
        (SCORE, {"at_least": 6, "within": "30 days"}, [(30, 8)], MET),
        (SCORE, {"at_least": 6, "within": "30 days"}, [(31, 8)], SILENT),
        (SCORE, {"at_least": 6}, [(9, 8), (1, 5, None, "unsigned")], MET),
        (SCORE, {"at_least": 6}, [(1, 8, "right")], SILENT),
        ({"type": "finding"}, {}, [(9, True), (1, False)], NOT_MET),
        (VISITS, {"weeks": 6}, [(42, True), (1, True)], MET),
        (VISITS, {"weeks": 6}, [(50, True, None, "evaluation"), (41, True), (1, True)], NOT_MET),
        (VISITS, {"weeks": 6, "visits": 3}, [(42, True), (1, True)], NOT_MET),
        (VISITS, {"visits": 1}, [(5, False)], NOT_MET),
        (VISITS, {"visits": 1}, [], SILENT),
        (DRUG, {"weeks": 8}, [(60, 28), (30, 28)], MET),
        (DRUG, {"weeks": 8}, [(60, 28), (30, 28, None, "reversed")], NOT_MET),
        (DRUG, {"weeks": 8}, [(9, 5), (3, "intolerant")], NOT_MET),
        (DRUG, {"weeks": 8, "or_intolerant": True, "within": "90 days"}, [(400, "intolerant")], MET),
        ({"type": "events"}, {"at_most": 0}, [], MET),
        ({"type": "events"}, {"below": 2, "within": "1 year"}, [(365, True), (9, True)], NOT_MET),
        ({"type": "events", "source": "history"}, {"at_most": 0}, [], SILENT),
        (
            {**SCORE, "type": "daily_log"},
            {"at_least": 4, "days": 2, "out_of": 3},
            [(1, (4, 0, 0, 4, 0, 4))],
            MET,
        ),
        (
            {**SCORE, "type": "daily_log"},
            {"at_least": 4, "days": 2, "out_of": 3},
            [(1, (4, 0, 0, 4))],
            NOT_MET,
        ),
    ],
)
def test_the_rules_of_evidence(fact, test, entries, truth):
    record = [Entry("x", TODAY - timedelta(days=days), *rest) for days, *rest in entries]
    assert read(Fact(name="x", **fact), Condition(fact="x", **test), record, "left", TODAY).truth is truth


@pytest.mark.parametrize(
    ("words", "start"), [("30 days", "2026-03-01"), ("1 Month", "2026-02-28"), ("2 years", "2024-03-31")]
)
def test_windows(words, start):
    assert str(Span.model_validate(words).start(TODAY)) == start


FACTS = "abcd"
conditions = st.recursive(
    st.sampled_from(FACTS).map(lambda fact: {"fact": fact}),
    lambda inner: st.one_of(
        inner.map(lambda part: {"not": part}),
        st.tuples(st.lists(inner, min_size=2, max_size=3), st.integers(1, 3)).map(
            lambda drawn: {"of": drawn[0], "at_least": min(drawn[1], len(drawn[0]))}
        ),
    ),
    max_leaves=4,
)


def policy_of(criterion, exclusion):
    rules = {
        "criteria": [{"id": 1, "title": "t", **criterion}],
        "exclusions": [{"id": "X", "title": "t", **exclusion}],
    }
    return Policy(
        **dict.fromkeys(["id", "title", "summary", "specialty"], "P"),
        format=1,
        category="other",
        services=[{"code": "S1", "name": "s"}],
        diagnoses=[{"code": "D", "name": "d"}],
        facts={name: {"type": "finding", "name": name} for name in FACTS},
        versions=[{"plans": "medicaid", "effective": "2026-01-01", "sites": "home", **rules}],
    )


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=60)
@given(conditions, conditions)
def test_the_solver_agrees_with_trying_every_record(criterion, exclusion):
    policy = policy_of(criterion, exclusion)
    (version,) = policy.versions

    def decision(record):
        return review(policy, version, Ask("S1", None, "home", 1, TODAY), record).decision

    records = [
        [Entry(name, TODAY, value) for name, value in zip(FACTS, values, strict=True) if value is not None]
        for values in itertools.product([True, False, None], repeat=len(FACTS))
    ]
    solver = Solver(policy, version.rules, Setting(Random(0), TODAY, None))
    assert (solver.solve() is not None) == any(decision(record) == "approve" for record in records)
    for clause in clauses_of(version.rules):
        for truth, expected in [(clause.favourable, "approve"), (clause.favourable.opposite, "deny")]:
            if states := solver.solve(clause, truth):
                assert decision([entry for state in states.values() for entry in state]) == expected


@pytest.mark.parametrize("file", sorted(LIBRARY.glob("*.yaml")), ids=lambda file: file.stem)
def test_each_built_in_policy_is_sound_and_has_no_cpt_code(file):
    policy = read_policy(file)
    assert len(policy.examples) >= 4
    assert not any(service.code[:4].isdigit() for service in policy.services)


def test_the_library_spans_the_categories_and_plans(cli):
    policies = json.loads(cli("list", "policies", "--json").out)
    assert len(policies) >= 24
    assert len({policy["category"] for policy in policies}) == 7
    assert len({plan for policy in policies for plan in policy["plans"]}) == 3
    assert "## Version 2" in cli("policy", "render", "img-101").out


@pytest.fixture
def scaffold(cli):
    cli("policy", "new", "own/knee.yaml")
    return Path("own/knee.yaml")


PAIN = "- {fact: pain, at_least: 6, within: 60 days}"


@pytest.mark.parametrize(
    ("old", "new", "status", "message"),
    [
        (PAIN, "- {fact: pain, at_least: 6, below: 4}", 1, "contradiction in criterion 1"),
        (
            "- {fact: narrowing, within: 12 months}",
            "- {fact: pain, at_least: 3, within: 60 days}",
            1,
            "unreachable",
        ),
        ("fact: infection, within: 30 days}", "fact: narrowing, within: 12 months}", 1, "criterion X1"),
        (
            "name: pain at the threshold, after eight weeks of naproxen",
            "name: x\n    not_met: 2",
            1,
            "expects not_met",
        ),
        (PAIN, "- {fact: pian, at_least: 6}", 2, "Did you mean 'pain'"),
        (PAIN, "- {fact: pain, at_leest: 6}", 2, "Did you mean 'at_least'"),
        (PAIN, "- {fact: pain, at_least: 6, within: 60}", 2, "such as `90 days`"),
        (PAIN, "- {fact: pain, at_least: 60}", 2, "must lie in the range"),
        (PAIN, "- {fact: pain, weeks: 6}", 2, "`weeks` does not apply"),
        (PAIN, "- {fact: pain}", 2, "it needs one of"),
        ("effective: 2026-07-01", "effective: 07/01/2026", 2, "YYYY-MM-DD"),
        ("effective: 2026-07-01", "effective: 2026-01-01", 2, "version 1 also takes effect"),
        ("based_on: 1", "based_on: 2", 2, "earlier version"),
        ("{side} knee pain", "{Side} knee pain", 2, "in lower case"),
        ("complaint: trouble walking", "complaint: a naproxen review", 2, "in every chart"),
        ("title: No infection at the site", "title: No infection, at the site", 2, "Put quotes"),
        ("id: X1", "id: 1.10", 2, "only letters and digits"),
        ("format: 1", "format: 2", 2, "reads format 1"),
        ("category: surgery", "categry: surgery", 2, "Did you mean 'category'"),
    ],
)
def test_check_names_a_fault_and_its_line(old, new, status, message, scaffold, cli):
    text = scaffold.read_text()
    scaffold.write_text(text.replace(old, new, 1))
    line = text[: text.index(old)].count("\n") + 1
    found = next(
        problem
        for problem in cli("policy", "check", "own", expect=status).err.splitlines()
        if message in problem
    )
    assert (
        line - 3 <= int(found.split("line ")[1].split(":")[0]) <= line
    )  # at it, or at the criterion that holds it
    assert message in cli("run", "um", "--policies", "own", "--agent", "idle", "--out", "out", expect=2).err


def test_a_policy_as_people_type_it_renders_the_same(scaffold, cli):
    clean = cli("policy", "render", scaffold).out
    typed = (
        scaffold.read_text()
        .replace("medicare_advantage", "Medicare Advantage")
        .replace("type: finding", "Type: FINDING")
    )
    scaffold.write_bytes(
        ("\ufeff" + typed.replace("at_least: 6", 'at_least: "6.0"')).replace("\n", "\r\n").encode()
    )
    assert cli("policy", "render", scaffold).out == clean


def test_new_overwrites_nothing_and_two_files_cannot_share_an_id(scaffold, cli):
    assert "exists already" in cli("policy", "new", scaffold, expect=2).err
    cli("policy", "new", "own/copy.yaml")
    assert "is also in" in cli("policy", "check", "own", expect=2).err


def test_a_service_name_leads_to_one_policy(scaffold, cli):
    ours = read_policy(next(LIBRARY.glob("img-101*"))).services[0].name
    scaffold.write_text(
        scaffold.read_text().replace("Radiofrequency treatment of the knee nerves", f'"{ours}"')
    )
    cli("handbook", "--policies", "own", "--out", "book")
    assert Path("book/references/platform/service-codes.md").read_text().count(f"| {ours} |") == 1
