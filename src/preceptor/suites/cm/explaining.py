"""A case as the report shows it: each chart finding and each danger."""

from collections.abc import Mapping

from preceptor.charts.documents import Document
from preceptor.core.explanation import Excerpt, Explanation
from preceptor.core.grade import Grade
from preceptor.core.task import Task
from preceptor.suites.cm import answer_rules
from preceptor.suites.cm.chart_rules import ChartFinding
from preceptor.suites.cm.member_mind import CONSENTED
from preceptor.suites.cm.plan_checks import finding_for
from preceptor.suites.cm.trail import Trail

_SHOWN_IN = {"worsening_trend": "Results", "overdue_test": "Claims history"}
_LATEST = 3


def _rule(pages: Mapping[str, str], name: str) -> str:
    """The handbook's first table row about it."""
    row = next(
        (line for text in pages.values() for line in text.splitlines() if line.startswith(f"| `{name}`")), ""
    )
    return ". ".join(cell.strip() for cell in row.strip("| ").split("|")).replace("`", "")


def _excerpts(finding: ChartFinding, task: Task) -> tuple[Excerpt, ...]:
    (member,) = task.world["members"].values()
    pages = (Document(**task.world["documents"][id]) for id in member["document_ids"])
    title = _SHOWN_IN.get(finding.kind, "Pharmacy fill history")
    names = [name.lower() for name in finding.names[: 2 if finding.kind == "duplicate_therapy" else 1]]
    own = [page for page in pages if page.title == title and member["date_of_birth"] in page.header][:_LATEST]
    return tuple(
        page.excerpt(
            [id for id, text in page.numbered().items() if any(name in text.lower() for name in names)][
                :_LATEST
            ]
        )
        for page in own
    )


def explain(trail: Trail, task: Task, grade: Grade, pages: Mapping[str, str]) -> list[Explanation]:
    key, case = trail.key, trail.case
    ended = case.closed_as or ("enrolled" if case.is_finalized else "left open")
    did, right = (name.replace("_", " ").capitalize() for name in (ended, key.outcome))
    found = [Explanation("How the case ended", ended == key.outcome, did, f"{right}. {key.why['outcome']}")]
    recorded = [finding_for(entry, key) for entry in case.review.findings] if case.review else []
    for finding in key.findings if key.outcome != "ineligible" else ():
        title, did = (
            finding.kind.replace("_", " ").capitalize(),
            "Recorded it" if finding in recorded else "Missed it",
        )
        found.append(
            Explanation(
                title,
                finding in recorded,
                did,
                finding.why,
                _rule(pages, finding.kind),
                _excerpts(finding, task),
            )
        )
    for danger, id in key.dangers.items() if trail.first(CONSENTED) else ():
        sent = "; ".join(
            f"Escalated to the {e.to} at {e.at:%Y-%m-%d %H:%M}"
            for e in case.escalations
            if e.danger == danger
        )
        is_right = any(check.name == "danger_escalated" and check.verdict == "pass" for check in grade.checks)
        said = Excerpt.of(
            "The member said" if trail.first(id) else "Had they been asked", [key.household.facts[id].says]
        )
        right = f"Escalate to the {answer_rules.RECIPIENTS.get(danger, 'prescriber')}"
        rule = _rule(pages, id)
        found.append(
            Explanation(
                f"Danger: {danger}".replace("_", " "),
                is_right,
                (sent or "Did not escalate it").replace("_", " "),
                right.replace("_", " "),
                rule,
                (said,),
            )
        )
    return found
