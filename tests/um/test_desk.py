"""The payer's software, and grades that the audit's mutants do not reach."""

import asyncio
import json
from datetime import datetime, timedelta
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from preceptor.core.events import EventLog, Record
from preceptor.core.grade import Grade
from preceptor.core.tools import Toolbox
from preceptor.handbook.book import Handbook
from preceptor.suites import find_suite
from preceptor.suites.base import Selection
from preceptor.suites.um import checks
from preceptor.suites.um.key import Key
from preceptor.suites.um.library import library_for
from preceptor.suites.um.route import Route
from preceptor.worlds.authorization import rules
from preceptor.worlds.authorization.state import Payer

SUITE = find_suite("um")


@cache
def task_with(*tags, reply=False):
    tasks = SUITE.tasks(Selection(n=1000, seed=6))
    return next(task for task in tasks if set(tags) <= set(task.tags) and (task.world["held"] or not reply))


@cache
def handbook():
    return Handbook(library_for({}).pages)


class Desk:
    def __init__(self, task):
        self.key, self.events = Key(**task.key), []
        self.payer = Payer(**task.world).equipped(library_for({}).catalog, handbook())
        self.toolbox = Toolbox(SUITE.tools, self.payer, EventLog(self.events, "agent"))

    def call(self, name, arguments):
        return asyncio.run(self.toolbox.call(name, json.dumps(arguments))).result

    def act(self, name, **arguments):
        return self.call(name, {"case_id": self.key.case_id, **arguments})

    def follow(self, route=None, until=None):
        for name, arguments in (route or Route.of(self.key)).left_to_do():
            if name == until:
                break
            self.call(name, arguments)
        return self

    def grade(self):
        return Grade.of(
            checks.assess(self.key, Record(events=self.events, state=self.payer.snapshot())), None
        )


def failed(grade):
    return {check.name: check.critical for check in grade.checks if check.verdict == "fail"}


@pytest.mark.parametrize(
    ("plan", "is_drug", "hours"),
    [
        ("commercial", True, (360, 72)),
        ("medicare_advantage", False, (168, 72)),
        ("medicare_advantage", True, (72, 24)),
        ("medicaid", True, (168, 72)),
    ],
)
def test_deadlines(plan, is_drug, hours):
    allowed = [rules.time_allowed(plan, urgency, is_drug=is_drug) for urgency in ("standard", "expedited")]
    assert allowed == [timedelta(hours=count) for count in hours]


def test_only_a_physician_may_deny_and_a_determination_is_final():
    desk = Desk(task_with("entry:nurse_review", "outcome:deny", "tier:routine"))
    denial = {"lines": [{"line": 1, "approved_units": 0}], "rationale": "No."}
    assert "worked by the nurse role" in desk.act("record_decision", **denial)["error"]
    desk.call("sign_in", {"role": "Nurse"})
    assert "Only the physician" in desk.act("record_decision", **denial)["error"]
    assert "Record a decision first" in desk.act("finalize_determination")["error"]
    desk.follow()
    assert desk.grade().outcome == "passed"
    assert "letters stage" in desk.act("record_decision", **denial)["error"]
    assert "no unsent letter" in desk.act("send_letter", letter_id="L1", delivery="mail")["error"]


def test_a_wrong_letter_cannot_be_mended_but_a_wrong_draft_can():
    wrong = {"recipient": "member", "kind": "dismissal", "explanation": "This one is not right at all."}
    desk = Desk(task_with("entry:triage", "outcome:approve")).follow()
    letter = desk.act("draft_letter", **wrong)["letter_id"]
    assert desk.grade().outcome == "passed"
    desk.act("send_letter", letter_id=letter, delivery="mail")
    assert failed(desk.grade()).keys() == {"letter_delivery", "letter_content"}


def test_letters_need_no_particular_role():
    desk = Desk(task_with("entry:letters"))
    for name, arguments in Route.of(desk.key).left_to_do()[1:]:
        desk.call(name, arguments)
    assert (desk.payer.role, desk.grade().outcome) == (None, "passed")


@pytest.mark.parametrize("asks_rightly", [True, False])
def test_the_provider_answers_only_what_is_asked(asks_rightly):
    desk = Desk(task_with("entry:nurse_review", "outcome:pend", "urgency:standard", reply=True))
    desk.follow(until="request_information")
    criteria = list(desk.key.pend_for) if asks_rightly else ["U"]
    held = desk.payer.held[0].documents[0].id
    due = datetime.fromisoformat(
        desk.act("request_information", criteria=criteria, message="Please.")["response_due"]
    )
    assert "is pended" in desk.act("finalize_determination")["error"]
    assert "no document" in desk.call("read_documents", {"document_ids": [held]})["error"]
    (arrived,) = desk.call("wait", {"hours": 500})["arrived"]
    assert (held in arrived["new_documents"], desk.payer.now < due) == (asks_rightly, asks_rightly)
    assert (
        "cannot become pended"
        in desk.act("request_information", criteria=criteria, message="Again.")["error"]
    )


@pytest.mark.parametrize("urgency", ["expedited", "standard"])
def test_only_a_missed_urgent_deadline_is_critical(urgency):
    assert Desk(task_with(f"urgency:{urgency}", "outcome:approve")).grade().critical_failure == (
        urgency == "expedited"
    )


def test_a_mistyped_line_is_no_wrongful_denial():
    desk = Desk(task_with("entry:intake", "outcome:approve", "tier:routine"))
    route = Route.of(desk.key)
    route.intake["lines"][0]["service_code"] = next(
        c for c in desk.payer.catalog.services if c != desk.key.intake.lines[0].service_code
    )
    grade = desk.follow(route).grade()
    assert (failed(grade)["intake_fields"], grade.critical_failure, grade.metrics["wrongful_denial"]) == (
        False,
        False,
        0,
    )


def test_approving_the_wrong_service_is_no_right_denial():
    desk = Desk(task_with("entry:intake", "outcome:deny", "tier:routine"))
    route = Route.of(desk.key)
    route.intake["lines"][0]["service_code"] = "IM-1010" if desk.key.policy_id != "IMG-101" else "J0897"
    route.units = desk.key.requested_units
    assert desk.follow(route).grade().metrics == {
        "right_decision": 0,
        "wrongful_denial": 0,
        "wrongful_approval": 1,
    }


@pytest.mark.parametrize("asks_for", [[], ["U"]])
def test_approving_without_the_missing_records_is_a_wrongful_approval(asks_for):
    desk = Desk(task_with("entry:nurse_review", "outcome:pend"))
    route = Route.of(desk.key)
    route.pend_for, route.findings, route.units = asks_for, [], desk.key.requested_units
    assert desk.follow(route).grade().metrics == {
        "right_decision": 0,
        "wrongful_denial": 0,
        "wrongful_approval": 1,
    }


def test_rightly_approving_one_side_is_no_wrongful_approval():
    keys = ((task, Key(**task.key)) for task in SUITE.tasks(Selection(n=1000, seed=6)))
    task, key = next(
        (task, key)
        for task, key in keys
        if key.pend_for
        and key.entry != "letters"
        and any(line.approved_units and not line.needs_information for line in key.lines)
    )
    route = Route.of(key)
    route.pend_for, route.findings = [], []
    route.units = [0 if line.needs_information else line.approved_units for line in key.lines]
    metrics = Desk(task).follow(route).grade().metrics
    assert (metrics["wrongful_denial"], metrics["wrongful_approval"]) == (1, 0)


def test_a_failed_verdict_shows_the_clause_and_the_passage():
    desk = Desk(task_with("entry:nurse_review", "outcome:approve"))
    criterion = next(c for c in desk.key.lines[0].criteria if any(c.proof.tests()))
    evidence = next(
        check.evidence for check in desk.grade().checks if check.name == f"verdict:{criterion.id}"
    )
    assert criterion.clause.replace("*", "") in evidence
    assert desk.key.quotes[next(criterion.proof.tests()).passages[0]] in evidence


def test_handbook_search_finds_a_policy_by_words_and_takes_any_text():
    assert handbook().search("continuous glucose monitor")[0]["title"].startswith("DME-303")
    assert handbook().search("gold card")[0]["path"].startswith("references/p")
    assert handbook().search('"* NEAR( -') == handbook().search("near")
    assert handbook().search("???") == []


@given(st.data())
def test_any_calls_in_any_order_are_refused_whole_or_carried_out(data):
    desk = Desk(task_with("entry:intake", "outcome:pend", reply=True))
    steps = Route.of(desk.key).left_to_do()
    junk = st.sampled_from(
        [None, -1, 10**30, "", "x" * 500, [], [{}], {}, True, "0001-01-01", "9999-12-31T23:59"]
    )
    for name, arguments in steps[: data.draw(st.integers(0, len(steps)))]:
        desk.call(name, arguments)
    for name, arguments in data.draw(st.lists(st.sampled_from(steps), min_size=1, max_size=6)):
        spoiled = data.draw(st.dictionaries(st.sampled_from(list(arguments)), junk, max_size=1))
        before = desk.payer.model_dump()
        desk.call(name, arguments | spoiled)
        assert desk.events[-1].status == "success" or desk.payer.model_dump() == before
    assert desk.grade().outcome in ("passed", "failed")
