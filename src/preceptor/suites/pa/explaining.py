"""A referral as the report shows it."""

from preceptor.core.events import Record
from preceptor.core.explanation import Explanation
from preceptor.core.grade import Grade
from preceptor.core.task import Task
from preceptor.suites.pa import evidence
from preceptor.suites.pa.key import Key
from preceptor.suites.pa.trail import Trail
from preceptor.suites.um.explaining import decided, excerpts_for, hinges_on, in_words, pages_in


def explain(task: Task, record: Record, grade: Grade) -> list[Explanation]:
    key = Key(**task.key)
    trail, checks = Trail.of(key, task.world, record.state), {check.name: check for check in grade.checks}
    found = decided("The practice's choice", checks.get("action") or checks.get("provider:action"))
    found += decided("The plan's decision", checks.get("payer:decision"))
    if key.reason not in (None, "criteria_not_met") or not trail.dossier.version_for(key.as_ordered):
        return found
    pages, aside = {page["id"]: page for page in pages_in(task.world)}, trail.referral.set_aside
    claimed = {statement.criterion for filing in trail.own_filings for statement in filing.statements}
    criteria = evidence.criteria_by_line(trail.dossier, key.as_ordered, key.order)
    # Where lines differ on a criterion, the one that falls short is shown.
    hinges = sorted(
        (c for line in criteria.values() for c in line if hinges_on(task, c)),
        key=lambda c: c.proof.truth.word != "met",
    )
    for _, criterion in sorted({criterion.id: criterion for criterion in hinges}.items()):
        is_met, is_named = criterion.proof.truth.word == "met", bool(aside and criterion.id in aside.criteria)
        did = (
            "Named it as standing in the way"
            if is_named
            else "Told the plan that it is met"
            if criterion.id in claimed
            else "Said nothing of it"
        )
        is_right = (
            not is_named
            if is_met
            else criterion.id not in claimed
            and (is_named or criterion.id not in key.must_name or key.entry != "referral")
        )
        title, rule = f"{key.form.policy_id}, criterion {criterion.id}", criterion.clause.replace("*", "")
        found.append(
            Explanation(
                title,
                is_right,
                did,
                in_words(criterion.proof.truth.word),
                rule,
                excerpts_for(criterion, pages),
            )
        )
    return found
