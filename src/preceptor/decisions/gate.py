"""A release's verdict."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple, Self

from preceptor.core.data import Frozen, Json
from preceptor.core.errors import InputError
from preceptor.decisions.compare import Comparison
from preceptor.decisions.pairing import Pairing, differences, is_resolved
from preceptor.stats.differences import MOST_PAIRS, rise_beyond_chance

Verdict = Literal["pass", "inconclusive", "fail"]

EXIT_STATUS: dict[Verdict, int] = {"pass": 0, "fail": 1, "inconclusive": 3}

_WORST_LAST: tuple[Verdict, ...] = ("pass", "inconclusive", "fail")
_CHANCE = 0.05


class Rules(NamedTuple):
    margin: float = 0.05
    floor: float | None = None
    no_critical: bool = False


class Finding(Frozen):
    rule: str
    verdict: Verdict
    reason: str


def worst(verdicts: Iterable[Verdict]) -> Verdict:
    return max(verdicts, key=_WORST_LAST.index)


def points(share: float, sign: str = "") -> str:
    return f"{100 * share + 0.0:{sign}.1f}"


class Gated(Frozen):
    verdict: Verdict
    findings: list[Finding]
    more_tasks: int | None  # that would decide an inconclusive score
    comparison: Comparison

    @classmethod
    def of(cls, pairing: Pairing, rules: Rules) -> Self:
        if pairing.other_graders:
            raise InputError(
                f"The two runs of {pairing.new.suite.name} were not graded and simulated alike, so a "
                f"difference may not be the agent's ({'; '.join(pairing.other_graders)}). "
                "Use `preceptor regrade` to give both one judge, and run both with the same --people."
            )
        findings, comparison = list(_findings(pairing, rules)), Comparison.of(pairing)
        more = None
        if (pairs := pairing.scores()) and _margin(pairing, rules, None).verdict == "inconclusive":
            needed = differences(pairs).pairs_to_tell_from(-rules.margin)
            more = needed and max(1, needed - len(pairs))
            advice = (
                f"About {more:,} more tasks would decide it."
                if more
                else f"It is so near the margin that {MOST_PAIRS:,} tasks would not decide it."
            )
            findings[0] = findings[0].model_copy(update={"reason": f"{findings[0].reason} {advice}"})
        left_out = {
            "tasks are in only one run": comparison.n_unshared,
            "trials are unresolved": sum(comparison.unresolved.values()),
        }
        told = "".join(
            f" {count:,} {what}."
            for what, count in left_out.items()
            if count and what not in findings[0].reason
        )
        findings[0] = findings[0].model_copy(update={"reason": findings[0].reason + told})
        return cls(
            verdict=worst(f.verdict for f in findings),
            findings=findings,
            more_tasks=more,
            comparison=comparison,
        )

    def as_json(self) -> Json:
        return self.model_dump(exclude={"comparison"}) | self.comparison.model_dump()


def decisive(gated: Sequence[Gated]) -> Gated:
    """The worst verdict and, among equals, the lowest difference."""
    return max(
        gated,
        key=lambda each: (
            _WORST_LAST.index(each.verdict),
            each.comparison.difference is not None,
            -(each.comparison.difference or 0),
        ),
    )


def _findings(pairing: Pairing, rules: Rules) -> Iterator[Finding]:
    tests = [_margin, _critical, *[_floor] * (rules.floor is not None), *[_no_critical] * rules.no_critical]
    unresolved = pairing.unresolved(pairing.base) + pairing.unresolved(pairing.new)
    for test in tests:
        finding = test(pairing, rules, None)
        # With every unresolved trial against the new run, and then with every one for it.
        if (
            unresolved
            and len({finding.verdict, *(test(pairing, rules, score).verdict for score in (0.0, 1.0))}) > 1
        ):
            reason = (
                f"{finding.reason} But {unresolved} trials are unresolved, and could change that. Resume "
                "the runs."
            )
            finding = Finding(rule=finding.rule, verdict="inconclusive", reason=reason)
        yield finding


def _beyond(lo: float, hi: float, limit: float) -> Verdict:
    return "pass" if lo > limit else "fail" if hi < limit else "inconclusive"


def _margin(pairing: Pairing, rules: Rules, unresolved: float | None) -> Finding:
    if not (pairs := pairing.scores(unresolved)):
        return Finding(rule="score", verdict="inconclusive", reason="No task has a score in both runs.")
    value, lo, hi = differences(pairs).interval()
    verdict = _beyond(lo, hi, -rules.margin)
    meaning = {"pass": "rules out", "fail": "shows", "inconclusive": "neither shows nor rules out"}[verdict]
    reason = (
        f"The score moved by {points(value, '+')} points ({points(lo, '+')} to {points(hi, '+')}) on "
        f"{len(pairs):,} tasks, which {meaning} a drop of more than {100 * rules.margin:g}."
    )
    return Finding(rule="score", verdict=verdict, reason=reason)


def _critical(pairing: Pairing, rules: Rules, unresolved: float | None) -> Finding:
    pairs = pairing.critical_failures(None if unresolved is None else 1 - unresolved)
    chance = rise_beyond_chance([(pair.cluster, pair.new - pair.base) for pair in pairs])
    before, now = (
        f"{pairing.critical_count(side)} of {pairing.trials(side):,}" for side in (pairing.base, pairing.new)
    )
    counts = f"Critical failures went from {before} trials to {now}"
    if chance < _CHANCE:
        return Finding(
            rule="critical failures",
            verdict="fail",
            reason=f"{counts}, a rise beyond chance (p = {chance:.2g}).",
        )
    return Finding(
        rule="critical failures", verdict="pass", reason=f"{counts}, which is no rise beyond chance."
    )


def _floor(pairing: Pairing, rules: Rules, unresolved: float | None) -> Finding:
    """On every task of the new run, shared or not."""
    if not (pairs := Pairing(pairing.new, pairing.new).scores(unresolved)):
        return Finding(rule="floor", verdict="inconclusive", reason="The new run has no score.")
    (value, lo, hi), floor = pairing.new_score(pairs), rules.floor or 0.0
    reason = (
        f"The new score is {points(value)} ({points(lo)} to {points(hi)}), against a floor of "
        f"{100 * floor:g}."
    )
    return Finding(rule="floor", verdict="pass" if lo >= floor else _beyond(lo, hi, floor), reason=reason)


def _no_critical(pairing: Pairing, rules: Rules, unresolved: float | None) -> Finding:
    """On every task of the new run, shared or not."""
    entries = [entry for attempts in pairing.new.tasks.values() for entry in attempts]
    count = sum(bool(entry.scored and entry.scored.critical_failure) for entry in entries)
    is_unknown = pairing.new.suite.passes_or_fails and not all(map(is_resolved, entries))
    reason = (
        f"The new run has {count} critical "
        f"failures{', but some of its trials are unresolved' * (is_unknown and not count)}."
    )
    return Finding(
        rule="no critical failure",
        verdict="fail" if count else "inconclusive" if is_unknown else "pass",
        reason=reason,
    )
