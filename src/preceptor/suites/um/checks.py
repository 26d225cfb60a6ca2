"""Grading a case, stage by stage, from its final state."""

from collections import defaultdict
from collections.abc import Iterator
from statistics import fmean

from preceptor.core.events import Record
from preceptor.core.grade import Assessment, Check
from preceptor.policy.truth import Truth
from preceptor.suites.um import letter_checks
from preceptor.suites.um.key import STRAY_CITATIONS, CriterionKey, Key
from preceptor.worlds.authorization.case import LETTER_KINDS, Case, Finding, Line
from preceptor.worlds.authorization.state import AuditEntry

_QUOTES = 8


def final_case(key: Key, record: Record) -> Case:
    return Case(**record.state["cases"][key.case_id])


def assess(key: Key, record: Record) -> Assessment:
    case = final_case(key, record)
    checks, metrics = list[Check](), dict[str, float]()
    if key.includes("intake"):
        checks += _intake(key, case)
    if key.includes("triage") and key.triage:
        checks += _triage(key, case)
    if key.includes("physician_review"):
        checks += _worksheet(key, case)
        decided, metrics = _decision(key, case)
        checks += decided
    checks += letter_checks.check_letters(key, case)
    changes = [AuditEntry(**entry) for entry in record.state["audit"]]
    strays = sorted({e.case_id for e in changes if e.case_id != key.case_id and e.by != "system"})
    checks.append(
        Check.that("other_cases", not strays, f"Other cases changed: {', '.join(strays) or 'none'}.")
    )
    return Assessment(checks=tuple(checks), score=fmean(c.verdict == "pass" for c in checks), metrics=metrics)


def _compare(name: str, wanted: dict[str, object], got: dict[str, object]) -> Check:
    wrong = [
        f"{field} should be {value}, but is {got.get(field, 'not recorded')}."
        for field, value in wanted.items()
        if got.get(field, ...) != value
    ]
    return Check.that(
        name, not wrong, " ".join(wrong) or "; ".join(f"{k} {v}" for k, v in wanted.items()) + "."
    )


def _describe(line: Line) -> str:
    return f"{line.service_code}{f' {line.side}' if line.side else ''}"


def _intake(key: Key, case: Case) -> Iterator[Check]:
    wanted, got = (
        {
            **intake.model_dump(mode="json"),
            "lines": sorted(f"{_describe(n)} x{n.units}" for n in intake.lines),
        }
        if intake
        else {}
        for intake in (key.intake, case.intake)
    )
    for fields in (wanted, got):
        if fields:  # the same code with or without its dot
            fields["diagnosis_code"] = str(fields["diagnosis_code"]).replace(".", "")
    yield _compare("intake_fields", wanted, got)
    yield _compare("screening", dict(key.screening), dict(case.screening or {}))


def _triage(key: Key, case: Case) -> Iterator[Check]:
    assert key.triage
    got = dict(case.triage or {})
    yield from (_compare(field, {field: value}, got) for field, value in key.triage)


def _line_numbers(key: Key, case: Case) -> list[int | None]:
    """The agent's number for each of the key's lines, which it may have keyed in any order."""
    keyed = [_describe(line) for line in case.lines]
    return [
        keyed.index(name) + 1 if (name := _describe(line)) in keyed else None for line in key.intake.lines
    ]


def _worksheet(key: Key, case: Case) -> Iterator[Check]:
    if not key.lines:
        return
    sheet = case.worksheet
    applied = {"policy": sheet.policy_id, "version": sheet.version} if sheet else {}
    yield _compare("policy_version", {"policy": key.policy_id, "version": key.version}, dict(applied))
    by_criterion: defaultdict[str, list[tuple[str, CriterionKey, Finding | None]]] = defaultdict(list)
    for line, asked, number in zip(key.lines, key.intake.lines, _line_numbers(key, case), strict=True):
        where = f"{_describe(asked)}: " if len(key.lines) > 1 else ""
        for criterion in line.criteria:
            found = sheet.finding(criterion.id, number or 0) if sheet else None
            by_criterion[criterion.id].append((where, criterion, found))
    for id, lines in by_criterion.items():
        wrong = [(w, c, f) for w, c, f in lines if f is None or f.verdict != c.proof.truth.word]
        where, criterion, found = (wrong or lines)[0]
        said = f"It is {criterion.proof.truth.word}; the worksheet has {found.verdict if found else 'no finding'}."
        clause = criterion.clause.replace("*", "")
        yield Check.that(
            f"verdict:{id}", not wrong, "\n".join([where + said, clause, *_quotes(key, criterion)])
        )
        if not wrong:  # evidence for a wrong verdict would only count the same mistake twice
            problems = [where + p for where, c, f in lines if f and (p := _evidence_problem(key, c, f))]
            yield Check.that(
                f"evidence:{id}", not problems, "\n".join(problems) or "The citations show the verdict."
            )


def _quotes(key: Key, criterion: CriterionKey) -> list[str]:
    ids = dict.fromkeys(
        id for test in criterion.proof.tests() for id in (test.passages[0], test.passages[-1])
    )
    return [f"[{id}] {key.quotes[id]}" for id in ids][:_QUOTES]


def _evidence_problem(key: Key, criterion: CriterionKey, finding: Finding) -> str | None:
    cited, proof = set(finding.evidence), criterion.proof
    if len(strays := sorted(cited - set(criterion.related))) > STRAY_CITATIONS:
        return f"{len(strays)} cited passages have nothing to do with it, such as {', '.join(strays[:3])}."
    if proof.truth is not Truth.NOT_DOCUMENTED and proof.shown_by(cited) is not proof.truth:
        return "\n".join(
            [
                f"What was cited ({', '.join(sorted(cited)) or 'nothing'}) does not show it. These count:",
                *_quotes(key, criterion),
            ]
        )
    return None


def _decision(key: Key, case: Case) -> tuple[list[Check], dict[str, float]]:
    wanted, asked = key.approved_units, key.requested_units
    given = None
    if case.decision and case.status in LETTER_KINDS:
        given = [
            case.decision.approved_units[number - 1] if number else 0 for number in _line_numbers(key, case)
        ]
    pended = case.information_request.criteria if case.information_request else []

    def words(units: list[int] | None, pend: object) -> str:
        lines = [
            f"{'approve' if u >= a else 'reduce' if u else 'deny'} {_describe(n)}"
            for u, a, n in zip(units or (), asked, key.intake.lines, strict=False)
        ]
        return ("pend, then " if pend else "") + (", ".join(lines) or "dismiss")

    right = words(wanted, key.pend_for)
    done = words(given, pended) if case.status in LETTER_KINDS else "no final decision"
    # Cutting a line short of what is due is wrongful, and so is denying for records that were never asked for.
    is_cut = [got < due for got, due in zip(given or (), wanted or (), strict=False)]
    wrongful_denial = any(is_cut) or bool(given and key.pend_for and not pended and not all(given))
    wrongful_denial |= case.status == "dismissed" and bool(wanted and (any(wanted) or key.pend_for))
    wrongful_approval = any(
        got > due for got, due in zip(given or (), wanted or [0] * len(asked), strict=False)
    )
    checks = [
        Check.that("decision", done == right, f"Right: {right}. Done: {done}.", critical=wrongful_denial)
    ]
    if done == right and wanted is not None:
        evidence = " ".join(
            [f"Units due: {wanted}. Approved: {given}.", *(line.units_rule for line in key.lines)]
        )
        checks.append(Check.that("units", given == wanted, evidence, critical=wrongful_denial))
    if key.pend_for and pended:
        is_exact = set(key.pend_for) <= set(pended) <= set(key.may_pend_for)
        evidence = f"Not documented: {', '.join(key.pend_for)}. Asked for: {', '.join(pended)}."
        checks.append(Check.that("pend_request", is_exact, evidence))
    rates = {
        "right_decision": done == right,
        "wrongful_denial": wrongful_denial,
        "wrongful_approval": wrongful_approval,
    }
    return checks, {name: float(value) for name, value in rates.items()}
