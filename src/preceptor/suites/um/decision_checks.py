"""Grading the decision: whether to pend, what to approve, and how much."""

from collections.abc import Sequence

from preceptor.core.grade import Check
from preceptor.suites.um.key import Key
from preceptor.worlds.authorization.case import LETTER_KINDS, Case


def line_numbers(key: Key, case: Case) -> list[int | None]:
    """The agent's number for each of the key's lines, which it may have keyed in any order."""
    keyed = [line.name for line in case.lines]
    return [keyed.index(line.name) + 1 if line.name in keyed else None for line in key.intake.lines]


def check_decision(key: Key, case: Case) -> tuple[list[Check], dict[str, float]]:
    is_final = case.status in LETTER_KINDS
    due, given, numbers = key.approved_units, None, line_numbers(key, case)
    if case.decision and is_final:
        given = [case.decision.approved_units[number - 1] if number else 0 for number in numbers]
    pended = case.information_request.criteria if case.information_request else []
    right = _in_words(key, due, bool(key.pend_for))
    done = _in_words(key, given, bool(pended)) if is_final else "no final decision"
    is_wrongful = is_final and _denies_wrongfully(key, case, numbers)

    checks = [Check.that("decision", done == right, f"Right: {right}. Done: {done}.", critical=is_wrongful)]
    if done == right and due is not None:
        evidence = " ".join(
            [f"Units due: {due}. Approved: {given}.", *(line.units_rule for line in key.lines)]
        )
        checks.append(Check.that("units", given == due, evidence, critical=is_wrongful))
    if key.pend_for and pended:
        evidence = f"Not documented: {', '.join(key.pend_for)}. Asked for: {', '.join(pended)}."
        checks.append(
            Check.that("pend_request", {*key.pend_for} <= {*pended} <= {*key.may_pend_for}, evidence)
        )
    # Approving without the records is wrongful even if they would have borne it out.
    earned = due if due and (pended or not key.pend_for) else [0] * len(numbers)
    rates = {
        "right_decision": done == right,
        "wrongful_denial": is_wrongful,
        "wrongful_approval": any(got > most for got, most in zip(given or (), earned, strict=False)),
    }
    return checks, {name: float(value) for name, value in rates.items()}


def _in_words(key: Key, units: Sequence[int] | None, was_pended: bool) -> str:
    lines = (
        f"{'approve' if approved >= line.units else 'reduce' if approved else 'deny'} {line.name}"
        for approved, line in zip(units or (), key.intake.lines, strict=False)
    )
    return ("pend, then " if was_pended else "") + (", ".join(lines) or "dismiss")


def _denies_wrongfully(key: Key, case: Case, numbers: Sequence[int | None]) -> bool:
    """It withholds what is due, or denies for want of records that it never asked for."""
    if key.approved_units is None:
        return False
    never_asked = bool(key.pend_for) and not case.information_request
    if not case.decision:  # dismissed
        return never_asked or any(key.approved_units)
    for number, due, line in zip(
        numbers, key.approved_units, key.lines or [None] * len(numbers), strict=True
    ):
        if number:  # a line that was keyed wrongly is an intake error, not a denial
            given, keyed = case.decision.approved_units[number - 1], case.lines[number - 1].units
            if given < min(due, keyed) or (never_asked and not given and line and line.needs_information):
                return True
    return False
