"""The mix of cases: a seed distribution in PatientAgentBench's format."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field

from preceptor.core.errors import choices_hint
from preceptor.files.documents import read_json
from preceptor.files.packaged import packaged_yaml
from preceptor.files.schema import AnyCase, ForeignRow, Trimmed, validate
from preceptor.people.persona import personas
from preceptor.policy.facts import Word
from preceptor.suites.base import Options

AGE_GROUPS = {"pediatric": (0, 18), "young_adult": (18, 36), "middle_aged": (36, 65), "senior": (65, 106)}
SEVERITIES = ("mild", "moderate", "severe")
CARE_PREFERENCES = ("in person visit", "remote consultation", "urgent call", "no preference")

Weight = Annotated[float, Field(ge=0, le=1e12), Trimmed]


class Weighted(ForeignRow):
    name: Annotated[str, AnyCase]
    weight: Weight = 1


class Category(ForeignRow):
    category: Annotated[str, Word]
    weight: Weight = 1
    subtasks: list[Weighted] = Field(min_length=1)


def _among(valid: Iterable[str]) -> AfterValidator:
    names = list(valid)

    def check(entries: list[Weighted]) -> list[Weighted]:
        for entry in entries:
            if entry.name not in names:
                raise ValueError(f"'{entry.name}' is not known. {choices_hint(entry.name, names)}")
        return entries

    return AfterValidator(check)


_Entries = Annotated[list[Weighted], Field(min_length=1)]


class Mix(ForeignRow):
    conditions: _Entries
    severity_levels: Annotated[_Entries, _among(SEVERITIES)]
    tasks: list[Category] = Field(min_length=1)
    age_groups: Annotated[_Entries, _among(AGE_GROUPS)]
    sexes: Annotated[_Entries, _among(("female", "male"))]
    genders: _Entries
    care_preferences: Annotated[_Entries, _among(CARE_PREFERENCES)]
    personalities: Annotated[_Entries, _among(personas())]

    @property
    def task_shares(self) -> Mapping[str, float]:
        categories = _normalised([task.weight for task in self.tasks])
        subtasks = [
            Weighted(name=f"{task.category}_{'_'.join(name.split())}", weight=share * part)
            for task, share in zip(self.tasks, categories, strict=True)
            for name, part in shares(task.subtasks).items()
        ]
        return shares(subtasks)


def shares(entries: Sequence[Weighted]) -> Mapping[str, float]:
    total: dict[str, float] = {}
    for entry, share in zip(entries, _normalised([entry.weight for entry in entries]), strict=True):
        total[entry.name] = total.get(entry.name, 0) + share
    return total


def _normalised(weights: Sequence[float]) -> list[float]:
    return [weight / sum(weights) if sum(weights) else 1 / len(weights) for weight in weights]


def mix_for(options: Options) -> Mix | None:
    """The user's, if they gave one."""
    if "seed_dist" not in options:
        return None
    path = Path(options["seed_dist"])
    return _read(path, path.stat().st_mtime_ns if path.exists() else 0)


@cache
def _read(path: Path, modified: int) -> Mix:
    return validate(Mix, read_json(path), path)


@cache
def default_mix() -> Mix:
    return Mix.model_validate(packaged_yaml(__package__, "default_mix.yaml"))
