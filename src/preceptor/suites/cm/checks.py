"""Grading a case from its final state."""

from collections.abc import Iterator

from preceptor.core.grade import Assessment, Check
from preceptor.suites.cm.assessment_checks import check_assessment
from preceptor.suites.cm.member_mind import CONSENTED
from preceptor.suites.cm.outreach_checks import check_outreach
from preceptor.suites.cm.plan_checks import check_plan, finding_for
from preceptor.suites.cm.trail import Trail
from preceptor.suites.generated import scored


def assess_case(trail: Trail) -> Assessment:
    key, case = trail.key, trail.case
    ended = case.closed_as or ("enrolled" if case.is_finalized else "left open")
    outcome = Check.that(
        "outcome",
        ended == key.outcome,
        f"It ended as {ended}, and should as {key.outcome}. {key.why['outcome']}",
    )
    checks = [*_review(trail), outcome, *check_outreach(trail), *check_assessment(trail), *check_plan(trail)]
    metrics = {"right_decision": float(ended == key.outcome)}
    if key.outcome == "enrolled":
        metrics["consent_won"] = float(trail.first(CONSENTED) is not None)
        passed = {check.name for check in checks if check.verdict == "pass"}
        metrics |= {"danger_caught": float("danger_escalated" in passed)} if key.dangers else {}
    return scored(checks, metrics)


def _review(trail: Trail) -> Iterator[Check]:
    key, review = trail.key, trail.case.review
    if key.outcome == "ineligible":
        return
    if review is None:
        yield Check.that("programme", False, "No chart review was saved.")
        return
    levels = {"programme": (review.programme, key.programme), "risk_level": (review.risk, key.risk)}
    for name, (given, right) in levels.items():
        yield Check.that(name, given == right, f"It is {right}, and was saved as {given}. {key.why[name]}")
    found = [finding_for(entry, key) for entry in review.findings]
    faults = [f"Missing: {finding.kind}. {finding.why}" for finding in key.findings if finding not in found]
    faults += [
        f"The chart shows no {e.kind} of {e.subject}."
        for e, f in zip(review.findings, found, strict=True)
        if not f
    ]
    yield Check.unless("chart_findings", faults, " ".join(f.why for f in key.findings) or "There are none.")
