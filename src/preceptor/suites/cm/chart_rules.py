"""From a history to its findings, programme and risk level. The manuals quote these figures."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import date, timedelta

from preceptor.core.data import Frozen
from preceptor.suites.cm.history import History
from preceptor.suites.cm.medicine import medicine
from preceptor.worlds.care.terms import FindingKind, Programme, Risk

GAP_DAYS = 7
TRANSITION_DAYS = 14
ADMISSION_DAYS = 365
EMERGENCY_DAYS = 180
COMPLEX_CONDITIONS = 3
COMPLEX_ADMISSIONS = 2
OLD_AGE = 75
MODERATE_POINTS, HIGH_POINTS = 3, 6
FIRST_CALL_DAYS = 7
FIRST_CALL_BUSINESS_DAYS = 2


class ChartFinding(Frozen):
    kind: FindingKind
    names: tuple[str, ...]  # any of them names it
    why: str
    latest: float | None = None  # of a trend


def findings(history: History) -> list[ChartFinding]:
    return [*_gaps(history), *_duplicates(history), *_trends(history), *_overdue(history)]


def _gaps(history: History) -> Iterator[ChartFinding]:
    for drug in history.medicines_on(history.today):
        last = max(fill for fill in history.fills if fill.drug == drug and fill.is_paid)
        if (days := history.days_since(last.day) - last.supply) > GAP_DAYS:
            why = (
                f"The last paid fill of {drug}, {last.supply} days on {last.day}, ran out {days} days before."
            )
            yield ChartFinding(kind="refill_gap", names=(drug,), why=why)


def _duplicates(history: History) -> Iterator[ChartFinding]:
    filled: defaultdict[str, set[str]] = defaultdict(set)
    for fill in history.fills:
        if fill.is_paid and fill.day >= (history.discharged_on or date.max):
            filled[medicine().class_of(fill.drug)].add(fill.drug)
    for kind, drugs in filled.items():
        if len(drugs) > 1:
            why = (
                f"Both {' and '.join(sorted(drugs))} were filled since the discharge of "
                f"{history.discharged_on}."
            )
            yield ChartFinding(kind="duplicate_therapy", names=(*sorted(drugs), kind), why=why)


def _trends(history: History) -> Iterator[ChartFinding]:
    own = sorted((report for report in history.reports if not report.is_misfiled), key=lambda r: r.day)
    for name in own[-1].values:
        measure, (first, second, third) = medicine().measures[name], (r.values[name] for r in own[-3:])
        steps = measure.worsening(first, second), measure.worsening(second, third)
        if min(steps) > 0 and sum(steps) >= measure.steps_to_a_trend:
            why = f"{name} went from {first:g} to {second:g} to {third:g} {measure.unit}."
            yield ChartFinding(kind="worsening_trend", names=(name, *measure.also), why=why, latest=third)


def _overdue(history: History) -> Iterator[ChartFinding]:
    for name in medicine().tracked("test", history.conditions):
        test = medicine().tests[name]
        last = max(entry.day for entry in history.tests if (entry.test, entry.status) == (name, "paid"))
        if history.days_since(last) > test.days:
            why = f"The last paid claim for the {name} is of {last}, and it is due every {test.days} days."
            yield ChartFinding(kind="overdue_test", names=(name, *test.also), why=why)


def ineligibility(history: History) -> str:
    if history.covered_until and history.covered_until < history.today:
        return f"Coverage ended on {history.covered_until}."
    return "The member has elected hospice." if history.is_in_hospice else ""


def _admissions(history: History) -> int:
    return sum(s.kind == "inpatient" and history.days_since(s.end) <= ADMISSION_DAYS for s in history.stays)


def programme(history: History) -> tuple[Programme, str]:
    """And why."""
    kinds = [medicine().conditions[name].kind for name in history.conditions]
    if history.discharged_on and history.days_since(history.discharged_on) <= TRANSITION_DAYS:
        return "transitions_of_care", f"An inpatient stay ended on {history.discharged_on}."
    listed, admissions = len(kinds) - kinds.count("other"), _admissions(history)
    why = (
        f"No inpatient stay ended in the last {TRANSITION_DAYS} days, and {admissions} in the last "
        f"{ADMISSION_DAYS}. "
        f"Listed conditions: {listed}, of which behavioral: {kinds.count('behavioral')}."
    )
    if listed >= COMPLEX_CONDITIONS and admissions >= COMPLEX_ADMISSIONS:
        return "complex_care", why
    return "behavioral_health" if "behavioral" in kinds else "chronic_disease", why


def risk(history: History) -> tuple[Risk, str]:
    points = {
        "inpatient stays": 2 * _admissions(history),
        "emergency visits and observation stays": sum(
            s.kind != "inpatient" and history.days_since(s.end) <= EMERGENCY_DAYS for s in history.stays
        ),
        "findings": len(findings(history)),
        "age": int(history.age >= OLD_AGE),
    }
    total = sum(points.values())
    level: Risk = "high" if total >= HIGH_POINTS else "moderate" if total >= MODERATE_POINTS else "low"
    return level, f"{total} points: {', '.join(f'{n} for {what}' for what, n in points.items())}."


def first_call_by(today: date, chosen: Programme) -> date:
    if chosen != "transitions_of_care":
        return today + timedelta(days=FIRST_CALL_DAYS)
    later = (today + timedelta(days=n) for n in range(1, 7))
    return [day for day in later if day.weekday() < 5][FIRST_CALL_BUSINESS_DAYS - 1]
