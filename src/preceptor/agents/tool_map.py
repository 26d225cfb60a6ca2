"""Our tools under the user's names. The record keeps ours, so that every check still holds."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from copy import deepcopy
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, StringConstraints

from preceptor.core.data import Json
from preceptor.core.errors import InputError, Refusal, choices_hint
from preceptor.core.events import EventLog, ToolEvent
from preceptor.core.tools import Tool, Toolbox, World
from preceptor.files.schema import OwnRow
from preceptor.files.yaml_file import YamlFile
from preceptor.handbook import tools as handbook_tools

_RESERVED = ("get_task", "say", "finish")
_READS_OUR_WORDS = {tool.name for tool in handbook_tools.TOOLS}

_Name = Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^\s*[A-Za-z0-9_-]{1,64}\s*$")]
# `get_case: fetch_case` is short for `get_case: {name: fetch_case}`.
_OrJustAName = BeforeValidator(lambda value: {"name": value} if isinstance(value, str) else value)


class _Change(OwnRow):
    name: _Name | None = None
    description: str | None = None
    hide: bool = False


class _ArgumentChange(_Change):
    value: Any = None  # sent in place of a hidden argument


class _ToolChange(_Change):
    arguments: dict[str, Annotated[_ArgumentChange, _OrJustAName]] = Field(default_factory=dict)

    def theirs(self, argument: str) -> str:
        return self.arguments.get(argument, _Change()).name or argument

    def hides(self, argument: str) -> bool:
        return self.arguments.get(argument, _Change()).hide


class ToolMap(OwnRow):
    format: Annotated[Literal[1], BeforeValidator(lambda value: 1 if value == "1" else value)] = 1
    tools: dict[str, Annotated[_ToolChange, _OrJustAName]] = Field(min_length=1)

    @classmethod
    def read(cls, path: Path, suites: Iterable[Sequence[Tool]]) -> Self:
        """`suites` holds the tools of each suite of the run."""
        file, suites = YamlFile(path), list(suites)
        self, known = file.validate(cls), [tool.name for tools in suites for tool in tools]
        for name in self.tools.keys() - set(known):
            hint = choices_hint(name, dict.fromkeys(known)) if known else "They have no tools."
            raise InputError(f"{file.where(['tools', name])}: no suite of this run has this tool. {hint}")
        for tools in suites:
            names = [self.of(tool.name).name or tool.name for tool in tools if not self.of(tool.name).hide]
            _refuse_clash([*names, *_RESERVED], str(path), "tools")
            for tool in tools:
                self._check_arguments(tool, file)
        return self

    def _check_arguments(self, tool: Tool, file: YamlFile) -> None:
        change, fields = self.of(tool.name), tool.arguments.model_fields
        for name, argument in change.arguments.items():
            where = file.where(["tools", tool.name, "arguments", name])
            if name not in fields:
                hint = choices_hint(name, fields) if fields else "It takes none."
                raise InputError(f"{where}: {tool.name} has no such argument. {hint}")
            if argument.value is not None and not argument.hide:
                raise InputError(f"{where}: a `value` goes with `hide: true`.")
            if argument.hide and argument.value is None and fields[name].is_required():
                raise InputError(f"{where}: {tool.name} needs this argument. To hide it, give it a `value`.")
            if argument.value is not None and (problem := tool.problem_with(name, argument.value)):
                raise InputError(f"{where}: {tool.name} would refuse this value. {problem}")
        names = [change.theirs(name) for name in fields if not change.hides(name)]
        _refuse_clash(names, file.where(["tools", tool.name]) if change.arguments else "", "arguments")

    def of(self, tool: str) -> _ToolChange:
        return self.tools.get(tool) or _ToolChange()

    def reworded(self, text: str) -> str:
        """Text of ours, naming their tools. A name that is also a word, such as wait, counts only in
        backticks."""

        def theirs(found: re.Match[str]) -> str:
            return self.of(found[0]).name or found[0]

        return re.sub(r"(?<=`)\w+(?=`)|\b[a-z0-9]+(?:_[a-z0-9]+)+\b", theirs, text)


def _refuse_clash(names: Sequence[str], where: str, what: str) -> None:
    for name, count in Counter(names).items():
        if count > 1:
            raise InputError(f"{where}: two {what} would be named '{name}'. Rename or hide one.")


class MappedToolbox(Toolbox):
    def __init__(
        self, names: ToolMap, tools: Sequence[Tool], world: World | None, log: EventLog, cases: int
    ) -> None:
        super().__init__(tools, world, log, cases)
        self._names = names
        self._offered = {names.of(t.name).name or t.name: t for t in tools if not names.of(t.name).hide}

    @property
    def specs(self) -> list[Json]:
        return [self._spec(name, tool) for name, tool in self._offered.items()]

    def _spec(self, name: str, tool: Tool) -> Json:
        change, parameters = self._names.of(tool.name), deepcopy(tool.spec["parameters"])
        for argument, schema in parameters["properties"].items():
            if description := change.arguments.get(argument, _Change()).description:
                schema["description"] = description
        parameters["properties"] = {
            change.theirs(a): s for a, s in parameters["properties"].items() if not change.hides(a)
        }
        parameters["required"] = [
            change.theirs(a) for a in parameters.get("required", ()) if not change.hides(a)
        ]
        description = change.description or self._names.reworded(tool.spec["description"])
        return {"name": name, "description": description, "parameters": parameters}

    def reworded(self, text: str) -> str:
        return self._names.reworded(text)

    def _in_our_terms(self, name: str, given: Json) -> tuple[str, Json]:
        if name not in self._offered:
            raise self._no_such_tool(name, self._offered)
        tool = self._offered[name]
        change = self._names.of(tool.name)
        ours = {change.theirs(a): a for a in tool.arguments.model_fields if not change.hides(a)}
        if unknown := [argument for argument in given if argument not in ours]:
            raise Refusal(f"Invalid arguments. {unknown[0][:100]}: {name} has no such argument.")
        fixed = {a: c.value for a, c in change.arguments.items() if c.value is not None}
        return tool.name, fixed | {ours[argument]: value for argument, value in given.items()}

    def _argument_name(self, tool: str, argument: str) -> str:
        return self._names.of(tool).theirs(argument)

    def _as_shown(self, event: ToolEvent) -> ToolEvent:
        if event.status != "success":
            is_about_a_name = event.result["error"].startswith("There is no tool")
            return (
                event
                if is_about_a_name
                else event.model_copy(update={"result": {"error": self.reworded(event.result["error"])}})
            )
        if event.tool not in _READS_OUR_WORDS:
            return event
        if isinstance(event.result, str):
            return event.model_copy(update={"result": self.reworded(event.result)})
        pages = [page | {"excerpt": self.reworded(page["excerpt"])} for page in event.result["pages"]]
        return event.model_copy(update={"result": {"pages": pages}})
