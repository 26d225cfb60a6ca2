"""The figures at the top of a report, suite by suite."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from preceptor.core.data import Json, digest
from preceptor.core.grade import Check
from preceptor.report import figures
from preceptor.runs.breakdowns import CHECK, kind_of
from preceptor.runs.results import PER_AGENT, Result
from preceptor.suites import find_suite

_DETAIL_SUFFIXES = ("_lo", "_hi", ":n_samples", ":bootstrap_std")
_HARMS = {
    "critical_failure_rate": "Critical failures",
    "wrongful_denial": "Wrongful denials",
    "wrongful_approval": "Wrongful approvals",
    "wrongly_withheld": "Wrongly not submitted",
    "wrongly_submitted": "Wrongly submitted",
    "under_triage": "Under-triage",
    "over_triage": "Over-triage",
}
_MOST_SLICES = 40
_FEWEST_SHARED = 5


class Figure(NamedTuple):
    value: float
    lo: float | None
    hi: float | None
    n: float | None


@dataclass
class Row:
    """One agent on one suite."""

    number: int
    result: Result
    run: str  # named only in a report of several
    tasks: str  # a digest of which they were
    settings: Mapping[str, object]
    causes: Counter[str] = field(default_factory=Counter)
    rank: int | None = None

    @property
    def name(self) -> str:
        return " · ".join(filter(None, [self.result.agent, self.result.model, self.run]))

    @property
    def is_ranked(self) -> bool:
        return "sees_key" not in self.result.conditions and self.result.score is not None

    def figure(self, name: str) -> Figure | None:
        metrics = self.result.metrics
        others = (metrics.get(f"{name}{suffix}") for suffix in ("_lo", "_hi", ":n_samples"))
        return Figure(metrics[name], *others) if name in metrics else None

    def metrics(self) -> Iterator[tuple[str, Figure | None]]:
        names = [name for name in self.result.metrics if not name.endswith(_DETAIL_SUFFIXES)]
        return (
            (name, self.figure(name))
            for name in sorted(names, key=lambda name: ("cluster:" in name, ":" in name))
        )


class Dot(NamedTuple):
    row: Row
    x: float  # from 0 to 1


@dataclass
class Board:
    suite: str
    rows: list[Row]

    def __post_init__(self) -> None:
        self.about, self.titles = find_suite(self.suite), find_suite(self.suite).check_titles()
        self.rows.sort(key=lambda row: (not row.is_ranked, -(row.result.score or 0)))
        scores = [row.result.score for row in self.rows if row.is_ranked]
        for row in self.rows[: len(scores)]:
            row.rank = scores.index(row.result.score) + 1

    def title(self, check: str) -> str:
        stopped = (
            check.endswith("agent_finished") and "The agent crashed, refused, or ran out of turns or time"
        )
        return stopped or self.titles.get(check) or figures.words(check)

    def failure_title(self, check: Check) -> str:
        kind = kind_of(check)
        return (
            self.title(kind)
            if check.verdict == "fail" and (kind in self.titles or kind == "agent_finished")
            else ""
        )

    @property
    def tested(self) -> list[Row]:
        """An oracle that passes everything has nothing to show below the leaderboard."""
        return [row for row in self.rows if row.is_ranked or row.causes] or self.rows

    @property
    def unlike(self) -> list[str]:
        """What the rows do not share, and so what keeps their scores from being compared as they stand."""
        described = [{"tasks": row.tasks, **row.result.conditions} for row in self.rows]
        names = dict.fromkeys(name for each in described for name in each if name not in PER_AGENT)
        return [name.replace("_", " ") for name in names if len({each.get(name) for each in described}) > 1]

    @property
    def causes(self) -> list[str]:
        return [cause for cause, _ in sum((row.causes for row in self.rows), Counter[str]()).most_common()]

    @property
    def harms(self) -> dict[str, str]:
        return {name: title for name, title in _HARMS.items() if any(row.figure(name) for row in self.rows)}

    @property
    def dimensions(self) -> list[str]:
        names = (name for row in self.rows for name in row.result.metrics)
        return list(
            dict.fromkeys(
                name
                for name in names
                if name.startswith("dimension:") and not name.endswith(_DETAIL_SUFFIXES)
            )
        )

    def slices(self) -> Iterator[tuple[str, list[str], int]]:
        """Each breakdown, the names that it shows (the weakest, for the best agent), and how many it has."""
        kinds = dict.fromkeys(kind for row in self.tested for kind in row.result.breakdowns)
        for kind in kinds:
            names = list(
                dict.fromkeys(
                    share.name for row in self.tested for share in row.result.breakdowns.get(kind, ())
                )
            )
            yield kind, names[:_MOST_SLICES], len(names)

    def cost_chart(self) -> Json | None:
        """On a logarithmic axis of whole powers of ten."""
        costs = {
            row.number: cost
            for row in self.rows
            if row.is_ranked and (cost := row.result.per_trial.get("cost_usd"))
        }
        if not costs:
            return None
        first = math.floor(math.log10(min(costs.values())))
        span = math.floor(math.log10(max(costs.values()))) + 1 - first
        return {
            "dots": [
                Dot(row, (math.log10(costs[row.number]) - first) / span)
                for row in self.rows
                if row.number in costs
            ],
            "ticks": [
                (step / span, f"${10.0 ** (first + step):.{max(0, -first - step)}f}")
                for step in range(span + 1)
            ],
        }


def without_rare_tags(result: Result) -> Result:
    """A tag that few trials have may be somebody's own words about one case."""
    kept = {
        kind: [share for share in shares if share.n >= _FEWEST_SHARED or kind == CHECK]
        for kind, shares in result.breakdowns.items()
    }
    rare = {
        name.removesuffix(":n_samples")
        for name, n in result.metrics.items()
        if name.endswith(":n_samples") and n < _FEWEST_SHARED
    }
    metrics = {
        name: value for name, value in result.metrics.items() if name not in rare or name == result.score_name
    }
    return result.model_copy(update={"breakdowns": {k: v for k, v in kept.items() if v}, "metrics": metrics})


def tasks_digest(fingerprints: Sequence[str]) -> str:
    return digest(sorted(set(fingerprints)))
