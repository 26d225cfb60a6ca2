"""YAML that people write, with the line of every value."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import yaml
from pydantic import ValidationError

from preceptor.core.data import storable
from preceptor.core.errors import InputError
from preceptor.files.schema import M, UnknownKey, describe
from preceptor.files.text import read_text

MAX_VALUES = 200_000
MAX_DEPTH = 100

Place = tuple[str | int, ...]

_NUMBER_SIGN = re.compile(r" #\d")
_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def yaml_files(path: Path, advice: str) -> list[Path]:
    """The file itself, or those anywhere in a folder."""
    if not path.is_dir():
        return [path]
    found = [file for file in path.rglob("*") if file.suffix.lower() in (".yaml", ".yml")]
    files = sorted(file for file in found if not any(p.startswith(".") for p in file.relative_to(path).parts))
    if not files:
        raise InputError(f"{path} holds no .yaml file. {advice}")
    return files


def _hint(text: str, line: int) -> str:
    causes = {
        "\t": "Indent with spaces, not tabs.",
        "\xa0": "Replace the no-break spaces with plain ones.",
        "```": "Remove the ``` lines around it.",
    }
    nearby = "".join(text.split("\n")[max(0, line - 2) : line])
    fixes = [fix for mark, fix in causes.items() if mark in nearby]
    return (
        fixes[0] if fixes else "Check the indents, and put quotes around text that holds a colon or a brace."
    )


class YamlFile:
    """Every scalar is read as text, and its field decides its type: `no`, `1.10` and `0101` stay as typed."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lines: dict[Place, int] = {}
        self._values = 0
        self._text = text = read_text(path)
        try:
            self._refuse_early(text)
            root = yaml.compose(text, _Loader)
        except yaml.MarkedYAMLError as invalid:
            line = invalid.problem_mark.line + 1 if invalid.problem_mark else 1
            raise InputError(
                f"{path}, line {line}: not valid YAML ({invalid.problem}). {_hint(text, line)}"
            ) from None
        except yaml.YAMLError as invalid:
            raise InputError(f"{path}: not valid YAML ({invalid}).") from None
        if root is None:
            raise InputError(f"{path}: the file is empty.")
        self.value = self._read(root, ())

    def where(self, place: Sequence[str | int]) -> str:
        """The file and the line of a value or, if it is absent, of what should hold it."""
        known = tuple(part.lower() if isinstance(part, str) else part for part in place)
        while known and known not in self._lines:
            known = known[:-1]
        return f"{self.path}, line {self._lines.get(known, 1)}"

    def validate(self, model: type[M]) -> M:
        try:
            return model.model_validate(self.value)
        except ValidationError as invalid:
            problems = []
            for error in invalid.errors()[:10]:
                cause = error.get("ctx", {}).get("error")
                place = (*error["loc"], cause.key) if isinstance(cause, UnknownKey) else error["loc"]
                problems.append(f"{self.where(place)}: {describe(error)}")
            raise InputError("\n".join(problems)) from None

    def _refuse_early(self, text: str) -> None:
        depth = values = 0
        for event in yaml.parse(text, _Loader):
            values += isinstance(event, yaml.NodeEvent)
            if values > MAX_VALUES:
                raise InputError(f"{self.path}: more than {MAX_VALUES:,} keys and values.")
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH:
                raise InputError(f"{self.path}: nested more than {MAX_DEPTH} levels deep.")

    def _read(self, node: yaml.Node, place: Place) -> Any:
        self._lines.setdefault(place, node.start_mark.line + 1)
        self._values += 1
        if self._values > MAX_VALUES or len(place) > MAX_DEPTH:
            raise InputError(f"{self.path}: more than {MAX_VALUES:,} values once aliases are expanded.")
        if isinstance(node, yaml.SequenceNode):
            return [self._read(item, (*place, index)) for index, item in enumerate(node.value)]
        if isinstance(node, yaml.ScalarNode):
            if not node.style and _NUMBER_SIGN.match(self._text, node.end_mark.index):
                raise InputError(
                    f"{self.where(place)}: from ' #' on, this is a comment. Put quotes around the text."
                )
            return None if node.tag.endswith(":null") else storable(node.value)
        assert isinstance(node, yaml.MappingNode)
        own: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        for key, value in node.value:
            where = f"{self.path}, line {key.start_mark.line + 1}"
            if not isinstance(key, yaml.ScalarNode):
                raise InputError(
                    f"{where}: a key must be plain text. Put quotes around text that starts with {{."
                )
            if key.value in own:
                raise InputError(f"{where}: '{key.value}' is given twice.")
            if key.tag.endswith(":merge") and isinstance(value, yaml.MappingNode):
                merged |= self._read(value, (*place, "<<"))
                continue
            if node.flow_style and value.tag.endswith(":null") and not value.value:
                raise InputError(
                    f"{where}: '{key.value}' stands alone after a comma. Put quotes around text that holds "
                    "a comma, and write decimals with a point."
                )
            inner = (*place, key.value.strip().lower())
            self._lines[inner] = key.start_mark.line + 1
            own[key.value] = self._read(value, inner)
        return merged | own
