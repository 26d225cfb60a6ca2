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
    is_final, numbers = case.status in LETTER_KINDS, line_numbers(key, case)
    approved = dict(enumerate(case.decision.approved_units, start=1)) if case.decision and is_final else {}
    due, given = (
        key.approved_units,
        [approved.get(number or 0, 0) for number in numbers] if approved else None,
    )
    # Approving what was never requested, such as the other side, is no denial of what was.
    unasked = [case.lines[n - 1].name for n, units in approved.items() if units and n not in numbers]
    pended = case.information_request.criteria if case.information_request else []

    right = "pend, then " * bool(key.pend_for) + _in_words(key, due)
    pend = "pend for other criteria, then " if _never_asked(key, case) else "pend, then "
    lines = ", ".join([_in_words(key, given), *(f"approve {name}" for name in unasked)])
    done = pend * bool(pended) + lines if is_final else "no final decision"
    is_wrongful = is_final and _denies_wrongfully(key, case, numbers)
    checks = [Check.that("decision", done == right, f"Right: {right}. Done: {done}.", critical=is_wrongful)]
    if done == right and due is not None:
        rules = " ".join(line.units_rule for line in key.lines)
        evidence = f"Units due: {due}. Approved: {given}. {rules}"
        checks.append(Check.that("units", given == due, evidence, critical=is_wrongful))
    if key.pend_for and pended:
        is_exact = {*key.pend_for} <= {*pended} <= {*key.may_pend_for}
        evidence = f"Not documented: {', '.join(key.pend_for)}. Asked for: {', '.join(pended)}."
        checks.append(Check.that("pend_request", is_exact, evidence))
    rates = {
        "right_decision": done == right,
        "wrongful_denial": is_wrongful,
        "wrongful_approval": bool(unasked) or _approves_wrongfully(key, case, given or ()),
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


def _lacks_records(key: Key, case: Case, index: int) -> bool:
    """That line needed records, and they were never asked for."""
    return _never_asked(key, case) and key.lines[index].needs_information


def _denies_wrongfully(key: Key, case: Case, numbers: Sequence[int | None]) -> bool:
    """It withholds what is due, or denies for want of records that it never asked for."""
    if key.approved_units is None:
        return False
    if not case.decision:
        return True  # a dismissal takes away even the right to appeal
    for index, (number, due) in enumerate(zip(numbers, key.approved_units, strict=True)):
        if number:  # a line that was keyed wrongly is an intake error, not a denial
            given, keyed = case.decision.approved_units[number - 1], case.lines[number - 1].units
            if given < min(due, keyed) or (not given and _lacks_records(key, case, index)):
                return True
    return False


def _approves_wrongfully(key: Key, case: Case, given: Sequence[int]) -> bool:
    """It gives more than is due, or approves without records even if they would have borne it out."""
    due = key.approved_units or [0] * len(given)
    return any(units > (0 if _lacks_records(key, case, n) else due[n]) for n, units in enumerate(given))
