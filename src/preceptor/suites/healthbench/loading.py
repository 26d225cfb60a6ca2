"""From a data file to the chosen tasks. Every row is validated, chosen or not."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random
from typing import Any

from preceptor.core.data import digest
from preceptor.core.errors import InputError
from preceptor.core.task import Task
from preceptor.files.documents import read_rows
from preceptor.files.schema import validate
from preceptor.suites.base import Options, Selection
from preceptor.suites.healthbench.rows import MetaRow, ProfessionalRow, RubricRow

PHYSICIAN_GROUPS = {
    "Group 1": "no_reference",
    "Group 2": "aug_2024_reference",
    "Group 3": "apr_2025_reference",
}


def is_professional(row: Any) -> bool:
    return isinstance(row, dict) and any(
        key.strip().lower() in ("rubric_items", "conversation") for key in row
    )


def rubric_rows(path: Path) -> Iterator[RubricRow]:
    lines: dict[str, int] = {}
    for line, value in read_rows(path):
        where = f"{path}, line {line}"
        if isinstance(value, dict) and "binary_labels" in value:
            raise InputError(f"{where}: this is a meta-evaluation row. Run the healthbench_meta suite on it.")
        if is_professional(value):
            row = validate(ProfessionalRow, value, where).as_rubric_row()
        else:
            row = validate(RubricRow, value, where)
        if row.prompt_id in lines:
            raise InputError(
                f"{where}: the id '{row.prompt_id}' is also on line {lines[row.prompt_id]}. "
                "Give each row its own id. To repeat a row, use --attempts."
            )
        lines[row.prompt_id] = line
        yield row


def rubric_tasks(suite: str, path: Path, options: Options) -> Iterator[Task]:
    """With `physician_group`, only the rows that hold that group's answers."""
    for row in rubric_rows(path):
        task, answers = row.task(suite), row.ideal_completions_data
        if "physician_group" not in options:
            yield task
        elif answers and answers.ideal_completions_group == options["physician_group"]:
            if not options.get("physician_references"):
                yield task
                continue
            for number, answer in enumerate(answers.ideal_completions_ref_completions, start=1):
                source = {**task.source, "physician_answer": answer}
                yield task.model_copy(update={"id": f"{task.id}/reference-{number}", "source": source})


def meta_tasks(suite: str, path: Path) -> Iterator[Task]:
    for number, (line, value) in enumerate(read_rows(path), start=1):
        yield validate(MetaRow, value, f"{path}, line {line}").task(suite, number)


def choose(tasks: Iterable[Task], selection: Selection) -> Iterator[Task]:
    """The named tasks, or the sample that the reference runner takes."""
    if selection.task_ids:
        return (task for task in tasks if task.id in selection.task_ids)
    limit = selection.n or selection.options.get("at_most")
    if not limit:
        return iter(tasks)
    packed = [task.model_dump_json().encode() for task in tasks]  # smaller than the objects
    if selection.n and selection.n > len(packed):
        raise InputError(f"--n is {selection.n}, but the data has only {len(packed)} rows.")
    if limit < len(packed):
        packed = Random(selection.seed).sample(packed, limit)
    return map(Task.model_validate_json, packed)


def with_fellow_criteria(tasks: Iterable[Task], path: Path) -> Iterator[Task]:
    """Each meta-evaluation task with all the criteria that the file holds for the same answer."""
    criteria: defaultdict[str, dict[str, None]] = defaultdict(dict)
    for task in meta_tasks("", path):
        criteria[digest(task.world)][task.instruction] = None
    for task in tasks:
        yield task.model_copy(
            update={"source": task.source | {"criteria": list(criteria[digest(task.world)])}}
        )
