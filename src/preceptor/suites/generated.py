"""What every suite shares whose tasks are drawn from a seed and either pass or do not."""

import re
from abc import abstractmethod
from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from preceptor.core.data import Json
from preceptor.core.grade import Assessment, Check, Scored, Summary
from preceptor.core.task import Task
from preceptor.core.turn import Script
from preceptor.stats.attempts import pass_at, pass_pow
from preceptor.stats.intervals import clustered_rate
from preceptor.suites.base import Options, Selection, Suite

STANDARD_SET_SIZE = 100
ANY_CHECK = "some check"


class Probe(NamedTuple):
    """An agent that differs from the oracle in one way."""

    name: str
    script: Script
    fails: str | None  # the check that it must fail, ANY_CHECK, or None if it must pass
    critical: bool = False
    blames: str = ""  # the one seat whose checks may fail


def scored(checks: Sequence[Check], metrics: dict[str, float]) -> Assessment:
    return Assessment(checks=tuple(checks), score=fmean(c.verdict == "pass" for c in checks), metrics=metrics)


class GeneratedSuite(Suite):
    generated = True

    @abstractmethod
    def generate(self, seed: int, index: int, options: Options) -> Task:
        """The same arguments give the same task, byte for byte, and its id is `task_id(seed, index)`."""

    @abstractmethod
    def probes(self, task: Task, settings: Json) -> Iterator[Probe]:
        """One-mistake mutants and harmless variations, for `audit`."""

    @abstractmethod
    def must_see(self, task: Task) -> Sequence[str]:
        """Text that is graded, so that the instruction or the oracle's tool results must hold it."""

    def constant_answers(self, task: Task) -> dict[str, Script]:
        return {}

    def clauses(self, options: Options) -> list[str]:
        """All that a task's `clause:` tag can name."""
        return []

    def task_id(self, seed: int, index: int) -> str:
        return f"{self.name}-{seed}-{index:04}"

    def tasks(self, selection: Selection) -> Iterator[Task]:
        places = [(selection.seed, index) for index in range(selection.n or STANDARD_SET_SIZE)]
        if selection.task_ids:
            named = (re.fullmatch(rf"{self.name}-(\d{{1,19}})-(\d{{4,9}})", id) for id in selection.task_ids)
            places = [(int(match[1]), int(match[2])) for match in named if match]
        return (self.generate(seed, index, selection.options) for seed, index in places)

    def summarize(self, trials: Sequence[Scored], settings: Json) -> Summary:
        by_task: defaultdict[tuple[str, str], list[bool]] = defaultdict(list)
        measures: defaultdict[str, list[float]] = defaultdict(list)
        for trial in trials:
            by_task[trial.cluster, trial.task_id].append(trial.outcome == "passed")
            for name, value in trial.metrics.items():
                measures[name].append(value)
        if not by_task:
            return Summary(headline="pass_at_1", metrics={})
        rates = [(cluster, fmean(passes)) for (cluster, _), passes in by_task.items()]
        metrics: dict[str, float] = clustered_rate(rates).named("pass_at_1")
        for k in range(2, min(map(len, by_task.values())) + 1):
            metrics[f"pass_at_{k}"] = fmean(pass_at(k, sum(p), len(p)) for p in by_task.values())
            metrics[f"pass_pow_{k}"] = fmean(pass_pow(k, sum(p), len(p)) for p in by_task.values())
        metrics["critical_failures"] = sum(trial.critical_failure for trial in trials)
        metrics |= {name: fmean(values) for name, values in measures.items()}
        return Summary(headline="pass_at_1", metrics=metrics)
