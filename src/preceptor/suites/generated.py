"""What every suite shares whose tasks are drawn from a seed and either pass or do not."""

import re
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from preceptor.core.data import Json
from preceptor.core.grade import Assessment, Check, Scored, Summary
from preceptor.core.task import Task
from preceptor.core.turn import Script
from preceptor.suites.base import Options, Selection, Suite
from preceptor.suites.pass_metrics import pass_metrics

STANDARD_SET_SIZE = 100
ANY_CHECK = "some check"


class Probe(NamedTuple):
    """An agent that differs from the oracle in one way."""

    name: str
    script: Script
    fails: str | None  # the check that it must fail, ANY_CHECK, or None if it must pass
    critical: bool | None = False  # None if it may be either
    blames: str = ""  # the one seat whose checks may fail


def scored(checks: Sequence[Check], metrics: dict[str, float]) -> Assessment:
    return Assessment(checks=tuple(checks), score=fmean(c.verdict == "pass" for c in checks), metrics=metrics)


class GeneratedSuite(Suite):
    generated = True
    unresolved_score = 0.0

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

    def usual_count(self, options: Options) -> int:
        """Of tasks, with no --n."""
        return STANDARD_SET_SIZE

    def task_id(self, seed: int, index: int) -> str:
        return f"{self.name}-{seed}-{index:04}"

    def tasks(self, selection: Selection) -> Iterator[Task]:
        places = [(selection.seed, index) for index in range(selection.n or STANDARD_SET_SIZE)]
        if selection.task_ids:
            named = (re.fullmatch(rf"{self.name}-(\d{{1,19}})-(\d{{4,9}})", id) for id in selection.task_ids)
            places = [(int(match[1]), int(match[2])) for match in named if match]
        return (self.generate(seed, index, selection.options) for seed, index in places)

    def summarize(self, trials: Sequence[Scored], settings: Json) -> Summary:
        return Summary(headline="pass_at_1", metrics=pass_metrics(trials) if trials else {})

    def trial_scores(self, trials: Sequence[Scored]) -> list[float]:
        return [float(trial.outcome == "passed") for trial in trials]
