"""A result's score for each kind of task, and how often each check fails."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from preceptor.core.data import Frozen
from preceptor.core.grade import RESOLVED, Check, Scored
from preceptor.runs.store import Details
from preceptor.stats.intervals import Estimate, clustered_mean, clustered_rate
from preceptor.suites.base import Suite

CHECK = "check"

_ONE_CRITERION = re.compile(r"(?<=verdict):.*|(?<=evidence):.*")


class Share(Frozen):
    name: str
    n: int
    value: float
    lo: float
    hi: float


def check_verdicts(checks: Iterable[Check]) -> dict[str, bool]:
    """Whether each kind of check failed. A policy's criteria are one kind, and a queue's cases are left
    out."""
    failed: dict[str, bool] = {}
    for check in checks:
        if (check.decisive or check.critical) and check.verdict in ("pass", "fail") and not _is_a_case(check):
            name = kind_of(check)
            failed[name] = failed.get(name, False) or check.verdict == "fail"
    return failed


def is_a_queue(tags: Iterable[str]) -> bool:
    """Its grade keeps only the checks that failed, so it gives no rates."""
    return any(tag.startswith(("marathon:", "load:")) for tag in tags)


def kind_of(check: Check) -> str:
    return _ONE_CRITERION.sub("", check.name)


def _is_a_case(check: Check) -> bool:
    return bool(re.fullmatch(r"[A-Z]+-?\d+", check.name))


def first_failure(checks: Iterable[Check]) -> Check | None:
    """The agent's own breakdown, or else the first critical failure, or else the first failure."""
    failed = [c for c in checks if c.verdict == "fail" and (c.decisive or c.critical) and not _is_a_case(c)]
    return min(failed, key=lambda check: (check.name != "agent_finished", not check.critical), default=None)


def cause_of(checks: Iterable[Check]) -> str:
    return kind_of(first) if (first := first_failure(checks)) else ""


class Tally:
    def __init__(self, suite: Suite, trials: Sequence[Scored]) -> None:
        self._suite = suite
        resolved = [trial for trial in trials if trial.outcome in RESOLVED]
        self._scores = iter(suite.trial_scores(resolved))
        self._values: defaultdict[tuple[str, str], list[tuple[str, float]]] = defaultdict(list)

    def add(self, trial: Scored, details: Details) -> None:
        """In the order of the trials."""
        score = next(self._scores) if trial.outcome in RESOLVED else self._suite.unresolved_score
        for tag in dict.fromkeys(details.tags) if score is not None and self._suite.is_a_mean else ():
            kind, colon, name = tag.partition(":")
            self._values[(kind if colon and kind != CHECK else "tag"), name if colon else tag].append(
                (trial.cluster, score or 0.0)
            )
        if not is_a_queue(details.tags):
            for name, has_failed in check_verdicts(details.checks).items():
                self._values[CHECK, name].append((trial.cluster, float(has_failed)))

    def breakdowns(self) -> dict[str, list[Share]]:
        """For a check, the share that failed it, highest first. For a tag, the score, lowest first."""
        found: defaultdict[str, list[Share]] = defaultdict(list)
        for (kind, name), values in sorted(self._values.items()):
            estimate: Estimate = (
                clustered_rate if self._suite.passes_or_fails or kind == CHECK else clustered_mean
            )(values)
            found[kind].append(Share(name=name, n=len(values), **estimate._asdict()))
        return {
            kind: sorted(shares, key=lambda share: (-share.value if kind == CHECK else share.value, -share.n))
            for kind, shares in found.items()
        }
