"""Trials for people to label, under ids that give nothing away."""

from collections.abc import Collection, Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from preceptor.core.data import Json, digest
from preceptor.core.explanation import Question
from preceptor.decisions.pairing import is_resolved
from preceptor.runs.store import Store, Trial
from preceptor.suites import find_suite


class Item(NamedTuple):
    id: str
    trial: Trial
    questions: list[Question]
    settings: Json  # of grading

    @property
    def background(self) -> str:
        return find_suite(self.trial.task.suite).background(self.trial.task)


class Trials:
    """A run's resolved trials. One is never played again, so its id outlasts a resume or a regrade."""

    def __init__(self, store: Store) -> None:
        self._store, self._grading = store, store.current_grading
        self._settings = {
            name: suite.settings for name, suite in store.gradings()[self._grading].suites.items()
        }
        run = digest([store.created, store.plan.asked])
        self.entries = {
            variant: list(filter(is_resolved, store.entries(variant, self._grading)))
            for variant in store.count_trials()
        }
        self.ids = {
            digest([run, e.id, e.fingerprint])[:16]: e.id
            for entries in self.entries.values()
            for e in entries
        }

    def items(self, ids: Collection[str]) -> Iterator[Item]:
        for id in ids:
            trial = self._store.trial(self.ids[id], self._grading)
            assert trial.grade
            suite, settings = find_suite(trial.task.suite), self._settings[trial.task.suite]
            if questions := suite.questions(trial.task, trial.grade, settings):
                yield Item(id, trial, questions, settings)

    def sample(self, count: int, seed: int) -> list[Item]:
        """Every trial is as likely as any other, and so is any beginning of the list."""
        return list(islice(self.items(Random(seed).sample(list(self.ids), len(self.ids))), count))
