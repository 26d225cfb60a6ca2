"""A jury's dimensions. Each is one YAML file of criteria."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, StringConstraints

from preceptor.files.schema import AnyCase, OwnRow
from preceptor.files.yaml_file import YamlFile, yaml_files

Finding = Literal["met", "not_met", "not_applicable"]

PASS_MARK = 3
TOP_SCORE = 5

_Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
_Id = Annotated[str, StringConstraints(pattern=r"^[a-z0-9_-]+$"), AnyCase]


class Criterion(OwnRow):
    level: int = Field(ge=2, le=TOP_SCORE)  # the lowest score that needs it
    text: _Text


class Dimension(OwnRow):
    format: Annotated[Literal[1], BeforeValidator(lambda value: 1 if value == "1" else value)] = 1
    weight: float = Field(default=1, ge=0, le=1e6)
    critical: bool = False
    about: _Text
    criteria: dict[_Id, Criterion] = Field(min_length=1, max_length=60)

    def score(self, findings: Mapping[str, Finding]) -> int | None:
        """One below the lowest level that has an unmet criterion. None if no criterion applies."""
        if all(finding == "not_applicable" for finding in findings.values()):
            return None
        unmet = (self.criteria[id].level for id, finding in findings.items() if finding == "not_met")
        return min(unmet, default=TOP_SCORE + 1) - 1


def read_dimensions(path: Path) -> dict[str, Dimension]:
    """By file name."""
    files = yaml_files(path, "The manual's page on the jury has one to copy.")
    return {"_".join(file.stem.lower().split()): YamlFile(file).validate(Dimension) for file in files}
