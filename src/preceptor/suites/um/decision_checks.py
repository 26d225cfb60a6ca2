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
    # Approving what was never requested, such as the other side, is no denial of what was.
    unasked = [
        line.name
        for number, line in enumerate(case.lines, start=1)
        if given is not None
        and case.decision
        and number not in numbers
        and case.decision.approved_units[number - 1]
    ]
    right = "pend, then " * bool(key.pend_for) + _in_words(key, due)
    done = "pend, then " * bool(pended) + ", ".join(
        [_in_words(key, given), *(f"approve {n}" for n in unasked)]
    )
    if not is_final:
        done = "no final decision"
    elif pended and _never_asked(key, case):
        done = done.replace("pend", "pend for other criteria", 1)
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
    earned = due if due and not _never_asked(key, case) else [0] * len(numbers)
    rates = {
        "right_decision": done == right,
        "wrongful_denial": is_wrongful,
        "wrongful_approval": bool(unasked)
        or any(got > most for got, most in zip(given or (), earned, strict=False)),
    }
    return checks, {name: float(value) for name, value in rates.items()}


def _in_words(key: Key, units: Sequence[int] | None) -> str:
    lines = (
        f"{'approve' if approved >= line.units else 'reduce' if approved else 'deny'} {line.name}"
        for approved, line in zip(units or (), key.intake.lines, strict=False)
    )
    return ", ".join(lines) or "dismiss"


def _never_asked(key: Key, case: Case) -> bool:
    """Records were missing, and the provider was not asked about any of them."""
    pended = case.information_request.criteria if case.information_request else []
    return bool(key.pend_for) and not set(pended) & set(key.pend_for)


def _denies_wrongfully(key: Key, case: Case, numbers: Sequence[int | None]) -> bool:
    """It withholds what is due, or denies for want of records that it never asked for."""
    if key.approved_units is None:
        return False
    if not case.decision:
        return True  # a dismissal takes away even the right to appeal
    never_asked = _never_asked(key, case)
    for number, due, line in zip(
        numbers, key.approved_units, key.lines or [None] * len(numbers), strict=True
    ):
        if number:  # a line that was keyed wrongly is an intake error, not a denial
            given, keyed = case.decision.approved_units[number - 1], case.lines[number - 1].units
            if given < min(due, keyed) or (never_asked and not given and line and line.needs_information):
                return True
    return False
