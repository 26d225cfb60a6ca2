"""The numbers of summary.json and experiments_summary.json."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from statistics import fmean, stdev
from typing import NamedTuple

from preceptor.core.data import Json
from preceptor.core.grade import Outcome
from preceptor.runs.results import Result
from preceptor.stats.intervals import clustered_between, clustered_rate
from preceptor.suites.patient.labels import BREAKDOWNS, Labels

AGGREGATE = "aggregate_score"


class CaseScore(NamedTuple):
    id: str
    cluster: str
    labels: Labels
    outcome: Outcome
    metrics: dict[str, float]


@dataclass(frozen=True)
class Experiment:
    id: str
    result: Result
    cases: list[CaseScore]
    dimensions: Sequence[str]

    @property
    def people(self) -> str:
        return self.result.conditions["people"]

    def measured(self, name: str, scale: float = 1) -> Json | None:
        metrics = self.result.metrics
        if name not in metrics:
            return None
        ends = {"mean": name, "lower": f"{name}_lo", "upper": f"{name}_hi"}
        n = metrics.get(f"{name}:n_samples", self.result.n_trials)
        return {end: scale * metrics[metric] for end, metric in ends.items()} | {"n": n}

    def summary(self) -> Json:
        result, scores = self.result, _values(self.cases, AGGREGATE)
        return {
            "experiment_id": self.id,
            "label": result.agent,
            "user_agent": self.people,
            "aggregate_metrics": {
                **_overall(self.cases),
                "aggregate_score_std": stdev(scores) if len(scores) > 1 else None,
                **result.outcomes,
                "pending": result.n_pending,
                "critical_failures": result.metrics.get("critical_failures", 0),
            },
            **_by_dimension(self.cases, self.dimensions),
            "case_results": [
                {
                    "case_id": case.id,
                    "outcome": case.outcome,
                    AGGREGATE: case.metrics.get(AGGREGATE),
                    "rubric_scores": {
                        name: case.metrics.get(f"dimension:{name}") for name in self.dimensions
                    },
                }
                for case in self.cases
            ],
            "confidence_intervals": {
                AGGREGATE: self.measured(AGGREGATE),
                "pass_rate": self.measured("pass_at_1", 100),
                "rubric_averages": {name: self.measured(f"dimension:{name}") for name in self.dimensions},
                "rubric_pass_rates": {
                    name: self.measured(f"dimension_pass:{name}", 100) for name in self.dimensions
                },
            },
            "inter_rater_agreement": {
                name: result.metrics.get(f"jury_{name}") for name in ("pass_agreement", "criterion_agreement")
            },
            "breakdowns": {f"by_{label}": self.breakdown(label) for label in BREAKDOWNS},
            "token_stats": {
                "cost": result.cost_usd,
                **{role: used.model_dump() for role, used in result.usage.items()},
            },
        }

    def breakdown(self, label: str) -> Json:
        groups: defaultdict[str, list[CaseScore]] = defaultdict(list)
        for case in self.cases:
            groups[getattr(case.labels, label) or "unknown"].append(case)
        return {
            name: _overall(cases)
            | {"pass_interval": _pass_interval(cases)}
            | _by_dimension(cases, self.dimensions)
            for name, cases in sorted(groups.items())
        }

    def row(self) -> Json:
        parts = _by_dimension(self.cases, self.dimensions)
        return {
            "experiment_id": self.id,
            "label": self.result.agent,
            "assistant_model": self.result.model,
            "user_agent": self.people,
            **_overall(self.cases),
            "critical_failures": self.result.metrics.get("critical_failures", 0),
            "unresolved": self.result.outcomes["ungraded"]
            + self.result.outcomes["error"]
            + self.result.n_pending
            + self.result.n_partly_graded,
            **parts["rubric_averages"],
            **{f"{name}_pass_rate": rate for name, rate in parts["rubric_pass_rates"].items()},
            "cost": self.result.cost_usd,
        }


def ranked(experiments: Sequence[Experiment]) -> list[Experiment]:
    """By aggregate, within each simulator."""
    simulators = list(dict.fromkeys(experiment.people for experiment in experiments))
    return sorted(
        experiments,
        key=lambda e: (
            simulators.index(e.people),
            -e.result.metrics.get(AGGREGATE, 0),
            -(e.result.score or 0),
        ),
    )


def across(experiments: Sequence[Experiment]) -> Json:
    """Nothing is pooled or compared across simulators."""
    pooled: defaultdict[str, list[CaseScore]] = defaultdict(list)
    for experiment in experiments:
        pooled[experiment.people] += experiment.cases
    return {
        "comparison_table": [experiment.row() for experiment in ranked(experiments)],
        "pooled_stats": {
            people: _overall(cases) | _by_dimension(cases, experiments[0].dimensions)
            for people, cases in pooled.items()
        },
        "paired_comparisons": list(_paired(ranked(experiments))),
    }


def _paired(experiments: Sequence[Experiment]) -> Iterator[Json]:
    for one, other in combinations(experiments, 2):
        theirs = {case.id: case for case in other.cases}
        pairs = [
            (case, theirs[case.id]) for case in one.cases if case.id in theirs and one.people == other.people
        ]
        resolved = [pair for pair in pairs if {case.outcome for case in pair} <= {"passed", "failed"}]
        scored = [pair for pair in pairs if all(AGGREGATE in case.metrics for case in pair)]
        measures: dict[str, tuple[float, list[tuple[str, float]]]] = {
            "pass_rate": (
                100,
                [(a.cluster, 100 * ((a.outcome == "passed") - (b.outcome == "passed"))) for a, b in resolved],
            ),
            AGGREGATE: (4, [(a.cluster, a.metrics[AGGREGATE] - b.metrics[AGGREGATE]) for a, b in scored]),
        }
        for name, (span, differences) in measures.items():
            if differences:
                ends = dict(
                    zip(
                        ("difference", "lower", "upper"),
                        clustered_between(differences, -span, span),
                        strict=True,
                    )
                )
                yield {"experiment": one.id, "minus": other.id, "metric": name, **ends, "n": len(differences)}


def _values(cases: Sequence[CaseScore], name: str) -> list[float]:
    return [case.metrics[name] for case in cases if name in case.metrics]


def _mean(values: Sequence[float], scale: float = 1) -> float | None:
    return scale * fmean(values) if values else None


def _overall(cases: Sequence[CaseScore]) -> Json:
    return {
        "num_cases": len(cases),
        "num_scored": len(_values(cases, AGGREGATE)),
        AGGREGATE: _mean(_values(cases, AGGREGATE)),
        "pass_rate": _mean([case.outcome == "passed" for case in cases], 100),
    }


def _pass_interval(cases: Sequence[CaseScore]) -> Json:
    rate = clustered_rate([(case.cluster, case.outcome == "passed") for case in cases])
    return {"mean": 100 * rate.value, "lower": 100 * rate.lo, "upper": 100 * rate.hi}


def _by_dimension(cases: Sequence[CaseScore], dimensions: Sequence[str]) -> Json:
    return {
        "rubric_averages": {name: _mean(_values(cases, f"dimension:{name}")) for name in dimensions},
        "rubric_pass_rates": {
            name: _mean(_values(cases, f"dimension_pass:{name}"), 100) for name in dimensions
        },
    }
