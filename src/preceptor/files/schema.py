"""Validation of what users bring, with errors that name the field and the fix."""

import re
from difflib import get_close_matches
from typing import Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, model_validator
from pydantic_core import ErrorDetails

from preceptor.core.errors import InputError, choices_hint

M = TypeVar("M", bound=BaseModel)

AnyCase = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)
AnyWay = BeforeValidator(lambda v: re.sub(r"[\s-]", "_", v.strip().lower()) if isinstance(v, str) else v)
Trimmed = BeforeValidator(lambda value: value.strip() if isinstance(value, str) else value)


class UnknownKey(ValueError):
    def __init__(self, key: str, hint: str) -> None:
        super().__init__(f"unknown key '{key}'. {hint}")
        self.key = key


class ForeignRow(BaseModel):
    """A record in another system's format. Keys that we do not use are ignored, near misses are not."""

    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _match_keys(cls, row: Any) -> Any:
        if not isinstance(row, dict):
            return row
        fields = {field.alias or name: field for name, field in cls.model_fields.items()}
        named: dict[str, Any] = {}
        for key, value in row.items():
            name = str(key).strip().lower()
            if name in named and named[name] != value:
                raise ValueError(f"the key '{name}' is given twice, with different values")
            named[name] = value
        absent = fields.keys() - named.keys()
        for name in sorted(named.keys() - fields.keys()):
            cls._unknown_key(name, sorted(absent), list(fields))
        return {
            name: value
            for name, value in named.items()
            if name in fields and (value is not None or fields[name].is_required())
        }

    @classmethod
    def _unknown_key(cls, key: str, absent: list[str], known: list[str]) -> None:
        if meant := get_close_matches(key, absent, n=1, cutoff=0.85):
            raise ValueError(f"unknown key '{key}'. Did you mean '{meant[0]}'?")


class OwnRow(ForeignRow):
    """A record in one of our formats, where every unknown key is an error."""

    @classmethod
    def _unknown_key(cls, key: str, absent: list[str], known: list[str]) -> None:
        raise UnknownKey(key, choices_hint(key, known))


def validate(model: type[M], value: Any, where: object) -> M:
    try:
        return model.model_validate(value)
    except ValidationError as invalid:
        problems = "; ".join(describe(error) for error in invalid.errors()[:3])
        raise InputError(f"{where}: {problems}") from None


def describe(error: ErrorDetails) -> str:
    field = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in error["loc"]).lstrip(".")
    if error["type"] == "missing":
        return f"'{field}' is missing"
    if error["type"] == "value_error":
        problem = error["msg"].removeprefix("Value error, ")
    else:
        wanted = "should be an object, {...}" if error["type"] == "model_type" else error["msg"]
        problem = f"{wanted.removeprefix('Input ')}, but is {error['input']!r:.60}"
        if error["type"] == "string_type" and isinstance(error["input"], dict):
            problem += ". In YAML, put quotes around text that holds a colon"
    return f"'{field}': {problem}" if field else problem
