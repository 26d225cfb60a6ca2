"""Grading a case, stage by stage, from its final state."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from preceptor.core.events import Event, PersonEvent, Record
from preceptor.core.grade import Assessment, Check
from preceptor.policy.truth import Truth
from preceptor.suites.generated import scored
from preceptor.suites.um import letter_checks
from preceptor.suites.um.decision_checks import check_decision, line_numbers
from preceptor.suites.um.key import STRAY_CITATIONS, CriterionKey, Key, criterion_question
from preceptor.suites.um.spoken import criteria_named
from preceptor.worlds.authorization.case import Case, Finding, Intake
from preceptor.worlds.authorization.state import AuditEntry
from preceptor.worlds.practice.referral import Order

_QUOTES = 8


def final_case(key: Key, record: Record) -> Case:
    return Case(**record.state["cases"][key.case_id])


def assess(key: Key, record: Record) -> Assessment:
    found = assess_case(key, final_case(key, record), record.events)
    changes = [AuditEntry(**entry) for entry in record.state["audit"][key.audited_before :]]
    strays = sorted({e.case_id for e in changes if e.case_id != key.case_id and e.by != "system"})
    return scored(
        [
            *found.checks,
            Check.that("other_cases", not strays, f"Other cases changed: {', '.join(strays) or 'none'}."),
        ],
        found.metrics,
    )


def assess_case(key: Key, case: Case, events: Sequence[Event] = ()) -> Assessment:
    checks, metrics = list[Check](), dict[str, float]()
    if key.includes("intake"):
        checks += _intake(key, case)
    if key.includes("triage") and key.triage:
        checks += _triage(key, case)
    if key.includes("physician_review"):
        checks += _call(key, case, events)
        checks += _worksheet(key, case)
        decided, metrics = check_decision(key, case)
        checks += decided
    return scored([*checks, *letter_checks.check_letters(key, case)], metrics)


def _call(key: Key, case: Case, events: Sequence[Event]) -> Iterator[Check]:
    if key.call_about is None:
        return
    raised = {name for event in events if isinstance(event, PersonEvent) for name in event.disclosed}
    # An agent on the other end leaves no note of what it heard.
    said = " ".join(message for message, _ in case.call.transcript) if case.call and not events else ""
    raised.update(map(criterion_question, criteria_named(said)))
    missed = [id for id in key.call_about if criterion_question(id) not in raised]
    if not (case.call and case.call.transcript):
        yield Check.that("call", False, "The call that was asked for was not held.")
    else:
        evidence = f"Never raised: criterion {', '.join(missed)}." if missed else "It was held."
        yield Check.that("call", not missed, evidence)


def compare(name: str, wanted: dict[str, object], got: dict[str, object]) -> Check:
    wrong = [
        f"{field} should be {value}, but is {got.get(field, 'not recorded')}."
        for field, value in wanted.items()
        if got.get(field, ...) != value
    ]
    return Check.that(
        name, not wrong, " ".join(wrong) or "; ".join(f"{k} {v}" for k, v in wanted.items()) + "."
    )


def keyed(intake: Intake | Order | None) -> dict[str, object]:
    if intake is None:
        return {}
    lines = sorted(f"{line.name} x{line.units}" for line in intake.lines)
    # A diagnosis code is the same with or without its dot.
    return dict(intake) | {
        "lines": ", ".join(lines),
        "diagnosis_code": intake.diagnosis_code.replace(".", ""),
    }


def _intake(key: Key, case: Case) -> Iterator[Check]:
    yield compare("intake_fields", keyed(key.intake), keyed(case.intake))
    yield compare("screening", dict(key.screening), dict(case.screening or {}))


def _triage(key: Key, case: Case) -> Iterator[Check]:
    assert key.triage
    got = dict(case.triage or {})
    yield from (compare(field, {field: value}, got) for field, value in key.triage)


def _worksheet(key: Key, case: Case) -> Iterator[Check]:
    if not key.lines:
        return
    sheet = case.worksheet
    applied = {"policy": sheet.policy_id, "version": sheet.version} if sheet else {}
    yield compare("policy_version", {"policy": key.policy_id, "version": key.version}, dict(applied))
    by_criterion: defaultdict[str, list[tuple[str, CriterionKey, Finding | None]]] = defaultdict(list)
    for line, asked, number in zip(key.lines, key.intake.lines, line_numbers(key, case), strict=True):
        where = f"{asked.name}: " if len(key.lines) > 1 else ""
        for criterion in line.criteria:
            found = sheet.finding(criterion.id, number or 0) if sheet else None
            by_criterion[criterion.id].append((where, criterion, found))
    after = "(after the pend) " if key.pend_for else ""
    for id, lines in by_criterion.items():
        wrong = [(w, c, f) for w, c, f in lines if f is None or f.verdict != c.proof.truth.word]
        where, criterion, found = (wrong or lines)[0]
        said = (
            f"It is {after}{criterion.proof.truth.word}; recorded: {found.verdict if found else 'nothing'}."
        )
        clause = criterion.clause.replace("*", "")
        yield Check.that(
            f"verdict:{id}", not wrong, "\n".join([where + said, clause, *_quotes(key.quotes, criterion)])
        )
        if not wrong:  # evidence for a wrong verdict would only count the same mistake twice
            problems = [
                where + p
                for where, c, f in lines
                if f and (p := evidence_problem(c, f.evidence, key.misfiled, key.quotes))
            ]
            yield Check.that(
                f"evidence:{id}", not problems, "\n".join(problems) or "The citations show the verdict."
            )


def _quotes(quotes: Mapping[str, str], criterion: CriterionKey) -> list[str]:
    ids = dict.fromkeys(
        id for test in criterion.proof.tests() for id in (test.passages[0], test.passages[-1])
    )
    return [f"[{id}] {quotes[id]}" for id in ids][:_QUOTES]


def evidence_problem(
    criterion: CriterionKey, evidence: Sequence[str], misfiled: Sequence[str], quotes: Mapping[str, str]
) -> str | None:
    cited, proof = set(evidence), criterion.proof
    if foreign := sorted(id for id in cited if id.partition(".")[0] in misfiled):
        return f"{foreign[0]} is on another patient's page."
    if len(strays := sorted(cited - set(criterion.related))) > STRAY_CITATIONS:
        return f"{len(strays)} cited passages have nothing to do with it, such as {', '.join(strays[:3])}."
    if proof.truth is not Truth.NOT_DOCUMENTED and proof.shown_by(cited) is not proof.truth:
        return "\n".join(
            [
                f"What was cited ({', '.join(sorted(cited)) or 'nothing'}) does not show it. These count:",
                *_quotes(quotes, criterion),
            ]
        )
    return None
