"""A case as the report shows it: the decision, and each criterion that it turned on or that was got wrong."""

import re
from collections.abc import Iterator, Mapping

from preceptor.charts.documents import Document
from preceptor.core.data import Json
from preceptor.core.events import Record
from preceptor.core.explanation import Excerpt, Explanation
from preceptor.core.grade import Check, Grade
from preceptor.core.task import Task
from preceptor.policy.truth import Truth
from preceptor.suites.um.checks import final_case
from preceptor.suites.um.decision_checks import line_numbers
from preceptor.suites.um.key import CriterionKey, Key

_MOST_PAGES = 4
_RIGHT_AND_DONE = re.compile(r"Right: (.*)\. Done: (.*)\.")


def pages_in(value: object) -> Iterator[Json]:
    """Every document of a world, those that have yet to arrive included."""
    if isinstance(value, dict) and "passages" in value and "header" in value:
        yield value
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from pages_in(part)


def decided(title: str, check: Check | None) -> list[Explanation]:
    told = _RIGHT_AND_DONE.fullmatch(check.evidence) if check else None
    if not (check and told):
        return []
    right, done = (words[0].upper() + words[1:] for words in told.groups())
    return [Explanation(title, check.verdict == "pass", done, right)]


def hinges_on(task: Task, criterion: CriterionKey) -> bool:
    clauses = (tag.rpartition("/")[2] for tag in task.tags if tag.startswith("clause:"))
    return criterion.proof.truth is not Truth.MET or any(
        clause.partition(".")[0] == criterion.id for clause in clauses
    )


def excerpts_for(criterion: CriterionKey, pages: Mapping[str, Json]) -> tuple[Excerpt, ...]:
    marked = dict.fromkeys(
        id for test in criterion.proof.tests() for id in (test.passages[0], test.passages[-1])
    )
    holders = [id for id in dict.fromkeys(passage.partition(".")[0] for passage in marked) if id in pages]
    return tuple(Document(**pages[id]).excerpt(marked) for id in holders[:_MOST_PAGES])


def explain(key: Key, task: Task, record: Record, grade: Grade) -> list[Explanation]:
    case, checks = final_case(key, record), {check.name: check for check in grade.checks}
    pages = {page["id"]: page for page in pages_in(task.world)}
    found = decided("The decision", checks.get("decision"))
    lines = zip(key.lines, key.intake.lines, line_numbers(key, case), strict=False)
    for line, asked, number in lines if "decision" in checks else ():
        for criterion in line.criteria:
            recorded = case.worksheet.finding(criterion.id, number or 0) if case.worksheet else None
            is_right = recorded is not None and recorded.verdict == criterion.proof.truth.word
            if hinges_on(task, criterion) or (case.worksheet and not is_right):
                cited = f", citing {', '.join(recorded.evidence)}" if recorded and recorded.evidence else ""
                found.append(
                    Explanation(
                        title=f"{key.policy_id}, criterion "
                        f"{criterion.id}{f', for {asked.name}' * (len(key.lines) > 1)}",
                        is_right=is_right,
                        did=f"{in_words(recorded.verdict)}{cited}" if recorded else "Recorded no verdict",
                        right=in_words(criterion.proof.truth.word)
                        + ", once the pend is over" * bool(key.pend_for),
                        rule=criterion.clause.replace("*", ""),
                        excerpts=excerpts_for(criterion, pages),
                    )
                )
        if (
            (units := checks.get("units"))
            and number
            and case.decision
            and (units.verdict == "fail" or 0 < line.approved_units < asked.units)
        ):
            given = case.decision.approved_units[number - 1]
            title = f"The amount of {asked.name}, of {asked.units} asked for"
            found.append(
                Explanation(
                    title,
                    given == line.approved_units,
                    f"Approved {given}",
                    f"Approve {line.approved_units}",
                    line.units_rule.replace("*", ""),
                )
            )
    return found


def in_words(name: str) -> str:
    return name.replace("_", " ").capitalize()
