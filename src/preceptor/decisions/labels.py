"""The files that the review page saves."""

from collections.abc import Iterable, Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, StringConstraints

from preceptor.core.errors import InputError
from preceptor.decisions.sampling import Item, Trials
from preceptor.files.documents import read_json
from preceptor.files.schema import AnyCase, OwnRow, validate

LABELS_FORMAT = 1

Answers = Mapping[str, float | None]  # by question. None where it does not apply
Labels = dict[str, dict[str, Answers]]  # by item, then by rater


class _Label(OwnRow):
    item: Annotated[str, AnyCase]
    answers: dict[str, float | None]
    comment: str = ""


class _LabelFile(OwnRow):
    format: Annotated[Literal[1], BeforeValidator(lambda value: 1 if value == "1" else value)]
    rater: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
    saved_at: datetime
    labels: list[_Label] = Field(min_length=1)


def label_files(paths: Iterable[Path]) -> list[Path]:
    found = []
    for path in paths:
        if not (files := sorted(path.glob("labels*.json")) if path.is_dir() else [path]):
            raise InputError(f"{path} holds no labels*.json file, as the review page saves them.")
        found += files
    return found


def read_labels(paths: Iterable[Path], trials: Trials) -> tuple[Labels, dict[str, Item]]:
    """Of one rater's answers to an item, the latest stand."""
    files = [(path, validate(_LabelFile, read_json(path), path)) for path in label_files(paths)]
    labels: Labels = {}
    items: dict[str, Item] = {}
    names: dict[str, str] = {}
    for path, file in sorted(
        files, key=lambda pair: pair[1].saved_at.replace(tzinfo=pair[1].saved_at.tzinfo or UTC)
    ):
        rater = names.setdefault(
            " ".join(file.rater.casefold().split()), file.rater
        )  # or one person would agree with themselves
        for number, label in enumerate(file.labels):
            where = f"{path}: labels[{number}]"
            if label.item not in trials.ids or not (
                item := items.get(label.item) or next(trials.items([label.item]), None)
            ):
                raise InputError(
                    f"{where} is of no graded trial in this run. Was its page made from another?"
                )
            _check(label.answers, item, where)
            items[item.id] = item
            labels.setdefault(item.id, {})[rater] = label.answers
    return labels, items


def _check(answers: Answers, item: Item, where: str) -> None:
    questions = {question.id: question for question in item.questions}
    for id, answer in answers.items():
        if id not in questions:
            raise InputError(
                f"{where}: this trial has no question '{id}'. Has the run been regraded in another way since?"
            )
        if (written := "" if answer is None else f"{answer:g}") not in (
            allowed := [value for value, _ in questions[id].choices]
        ):
            raise InputError(
                f"{where}: '{id}' is {written or 'null'}, and should be one of "
                f"{', '.join(value or 'null' for value in allowed)}."
            )
