"""A run's settings from the words that users give them in, by a flag, a file or an argument."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from preceptor.core.data import Json
from preceptor.core.errors import InputError
from preceptor.models.spec import ModelSpec, parse_model
from preceptor.runs.plan import SCRIPTED, People

_PATHS = ("policies", "scenarios", "patients", "data", "seed_dist", "dimensions", "grader_template")


def suite_options(given: Json) -> Json:
    return {
        name: Path(value) if name in _PATHS else value for name, value in given.items() if value is not None
    }


def parse_judges(names: Sequence[str] | None, **settings: Any) -> list[ModelSpec] | None:
    if not names:
        if settings:
            raise InputError("The --judge-... settings need a --judge to apply to.")
        return None
    if "none" in (name.lower() for name in names):
        if len(names) > 1:
            raise InputError("--judge none cannot be given with another judge.")
        return []
    return [parse_model(name, **settings) for name in names]


def parse_people(name: str | None) -> People | None:
    return None if name is None else People(model=None if name.lower() == SCRIPTED else parse_model(name))
