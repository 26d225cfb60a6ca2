"""Tasks saved whole, as `shrink` writes them and `--data` reads them."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Annotated, Self

from pydantic import Field, model_validator

from preceptor.core.errors import InputError
from preceptor.core.task import Task
from preceptor.files.documents import read_rows
from preceptor.files.schema import OwnRow, validate
from preceptor.files.text import writing
from preceptor.suites.base import Options, Selection

FORMAT = 1
_MARK = "regression_format"


class Saved(OwnRow):
    regression_format: Annotated[int, Field(ge=1, le=FORMAT)]
    fails: str = ""
    sources: dict[str, str]  # of the handbook that its key goes by
    task: Task
    fingerprint: str

    @model_validator(mode="after")
    def _is_as_saved(self) -> Self:
        if self.task.fingerprint != self.fingerprint:
            raise ValueError("the task has been edited, so its key may no longer be true. Shrink it again")
        return self


def sources_in(conditions: Mapping[str, str]) -> dict[str, str]:
    return {name: conditions[name] for name in ("policies", "scenarios") if name in conditions}


def others_in(path: Path, task_id: str) -> list[Saved]:
    """What must be kept when this task is saved there."""
    if not (path.exists() and path.stat().st_size):
        return []
    if not is_given({"data": path}):
        raise InputError(f"{path} holds something other than saved tasks. Choose another --out.")
    rows = (validate(Saved, row, f"{path}, line {line}") for line, row in read_rows(path))
    return [saved for saved in rows if saved.task.id != task_id]


def save(path: Path, others: list[Saved], task: Task, fails: str, conditions: Mapping[str, str]) -> None:
    saved = Saved(
        regression_format=FORMAT,
        fails=fails,
        sources=sources_in(conditions),
        task=task,
        fingerprint=task.fingerprint,
    )
    with writing(path) as file:
        file.writelines(f"{each.model_dump_json()}\n" for each in [*others, saved])


def is_given(options: Options) -> bool:
    """Whether `--data` is such a file, and not another suite's."""
    if "data" not in options:
        return False
    _, first = next(read_rows(Path(options["data"])))
    return isinstance(first, dict) and _MARK in (str(name).strip().lower() for name in first)


def tasks_for(suite: str, selection: Selection, sources: Mapping[str, str]) -> Iterator[Task]:
    path, tasks = Path(selection.options["data"]), dict[str, Task]()
    for line, row in read_rows(path):
        saved = validate(Saved, row, where := f"{path}, line {line}")
        if saved.task.suite != suite:
            continue
        for name, label in saved.sources.items():
            if sources.get(name) != label:
                raise InputError(
                    f"{where}: the task was made with {name} {label}, and this run has {sources.get(name)}. "
                    f"Give the same --{name}."
                )
        if tasks.setdefault(saved.task.id, saved.task) != saved.task:
            raise InputError(f"{where}: an earlier, different task is also named {saved.task.id}.")
    if (selection.n or 0) > len(tasks) or not tasks:
        raise InputError(f"{path} has {len(tasks)} tasks for {suite}, which is too few.")
    chosen = [task for task in tasks.values() if task.id in (selection.task_ids or tasks)]
    return iter(chosen[: selection.n])
