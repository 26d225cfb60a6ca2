"""A tool is declared once, as a typed function. Its schema and its validation derive from that."""

import inspect
import json
import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any, Protocol, get_type_hints

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, create_model
from pydantic.json_schema import GenerateJsonSchema
from pydantic_core import from_json, to_jsonable_python

from preceptor.core.data import Json, storable
from preceptor.core.errors import AgentFailure, Refusal, choices_hint
from preceptor.core.events import EventLog, ToolEvent, ToolStatus

MAX_ARGUMENT_CHARS = 200_000
MAX_TOOL_CALLS = 10_000
_MAX_ECHO_CHARS = 2_000
_MAX_DEPTH = 32

ARGUMENT_RULES = ConfigDict(
    extra="forbid", str_strip_whitespace=True, coerce_numbers_to_str=True, allow_inf_nan=False
)
# Models often fill an optional argument with "" when they mean to leave it out.
BlankIsAbsent = BeforeValidator(lambda value: None if isinstance(value, str) and not value.strip() else value)


class World(Protocol):
    @property
    def now(self) -> datetime:
        """The simulated clock."""

    def snapshot(self) -> Json:
        """What grading needs to know about the final state."""


class _WithoutTitles(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


@dataclass(frozen=True)
class Tool:
    function: Callable[..., Any]  # takes the world, then the agent's arguments; may be async
    role: str
    writes: bool

    @property
    def name(self) -> str:
        return self.function.__name__

    @cached_property
    def arguments(self) -> type[BaseModel]:
        hints = get_type_hints(self.function, include_extras=True)
        _world, *parameters = inspect.signature(self.function).parameters.values()
        fields: dict[str, Any] = {
            p.name: (hints[p.name], ... if p.default is p.empty else p.default) for p in parameters
        }
        return create_model(self.name, __config__=ARGUMENT_RULES, **fields)

    def problem_with(self, argument: str, value: Any) -> str:
        try:
            self.arguments.model_validate({argument: value})
        except ValidationError as invalid:
            return next((error["msg"] for error in invalid.errors() if error["loc"][0] == argument), "")
        return ""

    @cached_property
    def spec(self) -> Json:
        """What an agent is told: `name`, `description` and `parameters`, a JSON Schema."""
        parameters = self.arguments.model_json_schema(schema_generator=_WithoutTitles)
        del parameters["title"]
        description = " ".join((self.function.__doc__ or "").split())
        return {"name": self.name, "description": description, "parameters": parameters}


def tool(*, role: str, writes: bool) -> Callable[[Callable[..., Any]], Tool]:
    """Declare a tool. It raises `Refusal` before it changes anything, or not at all."""

    def declare(function: Callable[..., Any]) -> Tool:
        if not re.fullmatch("[a-z0-9_]+", function.__name__) or not function.__doc__:
            raise ValueError(f"tool {function.__name__} needs a docstring and a name in [a-z0-9_]")
        return Tool(function, role, writes)

    return declare


class Toolbox:
    """One seat's tools on one trial's world. Every call leaves one event, accepted or not."""

    def __init__(self, tools: Sequence[Tool], world: World | None, log: EventLog, cases: int = 1) -> None:
        self._tools = {tool.name: tool for tool in tools}
        self._world = world
        self._log = log
        self._calls, self._most = 0, max(MAX_TOOL_CALLS, cases * MAX_TOOL_CALLS // 25)
        # Kept so that an agent which swallows the exception cannot change whose fault it was.
        self.fault: Exception | None = None

    @property
    def specs(self) -> list[Json]:
        return [tool.spec for tool in self._tools.values()]

    async def call(self, name: str, arguments: str) -> ToolEvent:
        """Run a tool on its arguments, given as JSON text."""
        self._calls += 1
        if self._calls > self._most:
            self.fault = self.fault or AgentFailure(f"The agent made more than {self._most:,} tool calls.")
        if self.fault:
            raise self.fault
        name = storable(name[:_MAX_ECHO_CHARS])
        given: Any = storable(arguments[:_MAX_ECHO_CHARS])
        status: ToolStatus = "success"
        try:
            given = _parse(arguments)
            name, given = self._in_our_terms(name, given)
            result = to_jsonable_python(await self._run(name, given))
        except Refusal as refusal:
            status, result = "rejected", {"error": str(refusal)}
        except Exception as fault:
            self.fault = fault
            raise
        time = self._world.now.isoformat() if self._world else None
        event = ToolEvent(
            seat=self._log.seat, tool=name, arguments=given, status=status, result=result, time=time
        )
        self._log.called(event)
        return self._as_shown(event)

    def reworded(self, text: str) -> str:
        """Text of ours that may name tools, as this seat is to read it."""
        return text

    def _in_our_terms(self, name: str, given: Json) -> tuple[str, Json]:
        if name not in self._tools:
            raise self._no_such_tool(name, self._tools)
        return name, given

    def _argument_name(self, tool: str, argument: str) -> str:
        return argument

    def _as_shown(self, event: ToolEvent) -> ToolEvent:
        return event

    @staticmethod
    def _no_such_tool(name: str, offered: Collection[str]) -> Refusal:
        hint = choices_hint(name, offered) if offered else "This task has no tools."
        return Refusal(f"There is no tool named '{name}'. {hint}")

    async def _run(self, name: str, given: Json) -> Any:
        tool = self._tools[name]
        try:
            arguments = tool.arguments.model_validate(given)
        except ValidationError as invalid:
            problems = []
            for error in invalid.errors()[:10]:
                argument, *within = map(str, error["loc"])
                problems.append(f"{'.'.join([self._argument_name(name, argument), *within])}: {error['msg']}")
            raise Refusal(f"Invalid arguments. {'; '.join(problems)}") from None
        result = tool.function(self._world, **dict(arguments))
        return await result if inspect.isawaitable(result) else result


def result_text(event: ToolEvent) -> str:
    return event.result if isinstance(event.result, str) else json.dumps(event.result, ensure_ascii=False)


def _parse(arguments: str) -> Json:
    if len(arguments) > MAX_ARGUMENT_CHARS:
        raise Refusal(f"The arguments are longer than the limit of {MAX_ARGUMENT_CHARS:,} characters.")
    try:
        given = from_json(storable(arguments).strip() or "{}", allow_inf_nan=False)
    except ValueError as invalid:
        raise Refusal(f"The arguments are not valid JSON: {invalid}.") from None
    if not isinstance(given, dict):
        raise Refusal("The arguments must be one JSON object.")
    if _depth(given) > _MAX_DEPTH:
        raise Refusal(f"The arguments are nested more than {_MAX_DEPTH} levels deep.")
    return given


def _depth(value: Any) -> int:
    if not isinstance(value, dict | list):
        return 0
    return 1 + max(map(_depth, value.values() if isinstance(value, dict) else value), default=0)
