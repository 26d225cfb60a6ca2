"""Storing trials that were played elsewhere."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from preceptor.core.errors import InputError
from preceptor.core.events import Record
from preceptor.core.grade import Grade
from preceptor.core.task import Task
from preceptor.runs import database
from preceptor.runs.access import environment
from preceptor.runs.plan import Grading, Plan
from preceptor.runs.store import PackedTask, PlannedTrial, Store


class PastTrial(NamedTuple):
    place: PlannedTrial
    record: Record | None  # None if it was never played
    grade: Grade | None  # None if it is yet to be graded
    seconds: float = 0


def store_import(
    folder: Path,
    plan: Plan,
    grading: Grading,
    tasks: Sequence[Task],
    trials: Sequence[PastTrial],
    *,
    resume: bool = False,
) -> None:
    """With `resume`, a folder that holds this very import is left as it is."""
    with database.writing(folder) as connection:
        store = Store(connection)
        is_same = store.holds_work() and store.plan.asked == plan.asked
        if is_same and resume:
            return
        # Importing again, say with --data this time, loses nothing unless a judge was paid since.
        if store.holds_judging() or (store.holds_work() and not is_same):
            raise InputError(
                f"{folder} already holds a run of other data, or one that was judged since. Choose "
                "another --out."
            )
        store.create(plan, grading, map(PackedTask.of, tasks), [trial.place for trial in trials])
        store.log_launch(environment([]))
        for trial_id, (_, record, grade, seconds) in enumerate(trials, start=1):
            if record:
                store.save_record(
                    trial_id, record, finished=not (grade and grade.outcome == "error"), seconds=seconds
                )
            if grade:
                store.save_grade(trial_id, store.current_grading, grade)
