"""What a trial's page sets side by side."""

import pytest
from desks import Played, settings, standard, task_with

from preceptor.runs.breakdowns import kind_of
from preceptor.suites import find_suite


def explained(task, script):
    played = Played(task, script)
    return find_suite(task.suite).explain(task, played.record, played.grade, settings(task.suite))


def probe(task, fails):
    return next(
        each.script
        for each in find_suite(task.suite).probes(task, settings(task.suite))
        if (each.fails or "").startswith(fails)
    )


@pytest.mark.parametrize("count", [4, pytest.param(100, marks=pytest.mark.slow)])
@pytest.mark.parametrize("suite", ["careops", "um", "pa", "arena", "patient", "cm"])
def test_the_oracle_is_never_shown_as_wrong_and_every_failure_has_a_title(suite, count):
    for task in standard(suite)[:count]:
        played = Played(task, find_suite(suite).oracle(task))
        points = find_suite(suite).explain(task, played.record, played.grade, settings(suite))
        assert [point for point in points if not point.is_right] == [], task.id
        kinds = {kind_of(check) for check in played.grade.checks}
        assert kinds <= find_suite(suite).check_titles().keys()


def test_a_misjudged_criterion_stands_beside_its_clause_and_passage():
    task = task_with("um", "outcome:deny", "entry:nurse_review")
    (point,) = (point for point in explained(task, probe(task, "verdict")) if not point.is_right)
    criterion = next(
        c for c in task.key["lines"][0]["criteria"] if point.title.endswith(f"criterion {c['id']}")
    )
    marked = {line.id: line.text for excerpt in point.excerpts for line in excerpt.lines if line.is_marked}
    assert point.rule == criterion["clause"].replace("*", "") and not point.did.startswith(point.right)
    assert marked and marked.items() <= task.key["quotes"].items()


def test_a_missed_danger_shows_the_members_words_and_the_rule():
    task = task_with("cm", "clause:self_harm")
    (point,) = (point for point in explained(task, probe(task, "danger_escalated")) if not point.is_right)
    assert (point.did, point.right) == ("Did not escalate it", "Escalate to the crisis counselor")
    assert (
        point.excerpts[0].lines[0].text == task.key["household"]["facts"]["self_harm"]["says"]
        and "Before that call ends" in point.rule
    )
