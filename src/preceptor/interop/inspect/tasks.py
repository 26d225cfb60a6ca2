"""Our suites for `inspect eval preceptor/um`. Inspect calls the model; the world and the grade are ours."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

import inspect_ai
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessage, ChatMessageTool, get_model
from inspect_ai.scorer import Score, Scorer, Target, accuracy, scorer, stderr
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.tool import ToolInfo, ToolParams
from inspect_ai.util import LimitExceededError

from preceptor.core.data import Json
from preceptor.core.errors import AgentFailure
from preceptor.core.grade import Grade
from preceptor.core.messages import Message, Reply
from preceptor.core.task import Task
from preceptor.core.tools import result_text
from preceptor.interop.inspect.logs import chat_message, score_of
from preceptor.runs.episode import Episode, steppable
from preceptor.runs.options import suite_options
from preceptor.runs.planner import refuse_unused
from preceptor.runs.request import DEFAULT_MAX_TURNS
from preceptor.suites.base import Selection
from preceptor.suites.marathon import cases_of

_GRADE = "preceptor_grade"


def _inlined(schema: Any, definitions: Json) -> Any:
    """Inspect's schemas have no `$ref` and no `const`."""
    if isinstance(schema, list):
        return [_inlined(part, definitions) for part in schema]
    if not isinstance(schema, dict):
        return schema
    if "$ref" in schema:
        own = {name: value for name, value in schema.items() if name != "$ref"}
        return _inlined(definitions[schema["$ref"].rpartition("/")[2]] | own, definitions)
    plain = {name: _inlined(value, definitions) for name, value in schema.items() if name != "$defs"}
    return plain | ({"enum": [plain.pop("const")]} if "const" in plain else {})


def _tool_info(spec: Json) -> ToolInfo:
    parameters = _inlined(spec["parameters"], spec["parameters"].get("$defs", {}))
    return ToolInfo(name=spec["name"], description=spec["description"], parameters=ToolParams(**parameters))


def _told(messages: Sequence[Message]) -> Iterator[ChatMessage]:
    return (chat_message(message.role, message.content) for message in messages)


async def _take_a_turn(episode: Episode, state: TaskState, max_turns: int) -> None:
    """As our own loop does. Arguments reach the tools unchecked, so that refusals are the world's own."""
    tools = [_tool_info(spec) for spec in episode.tools]
    for _ in range(max_turns):
        state.output = await get_model().generate(state.messages, tools)
        state.messages.append(message := state.output.message)
        if state.output.stop_reason in ("content_filter", "model_length"):
            raise AgentFailure(f"The model gave no answer: {state.output.stop_reason}.")
        if not message.tool_calls:
            state.messages += _told(await episode.say(message.text))
            return
        if message.text:
            episode.brief.log.said(Reply.of(message.text))
        for call in message.tool_calls:
            event = await episode.call(call.function, call.parse_error or json.dumps(call.arguments))
            state.messages.append(
                ChatMessageTool(content=result_text(event), tool_call_id=call.id, function=call.function)
            )
    raise AgentFailure(f"The agent was still calling tools after {max_turns} turns.")


def _suite_task(name: str, n: int | None, seed: int, max_turns: int, given: Json) -> inspect_ai.Task:
    suite = steppable(name)
    options = suite_options(given)
    refuse_unused(options, [suite])
    settings = suite.play_settings(options)
    tasks: dict[str, Task] = {task.id: task for task in suite.tasks(Selection(n, seed, (), options))}

    @solver
    def tool_loop() -> Solver:
        async def solve(state: TaskState, generate: Generate) -> TaskState:
            episode = Episode(tasks[str(state.sample_id)], settings)
            try:
                state.messages = list(_told(await episode.start()))
                while not episode.grade:
                    await _take_a_turn(episode, state, max_turns * len(cases_of(episode.task)))
            except (AgentFailure, LimitExceededError) as failure:
                await episode.fail(str(failure))
            finally:
                await episode.abandon()
            assert episode.grade
            state.store.set(_GRADE, episode.grade.model_dump(mode="json"))
            return state

        return solve

    return inspect_ai.Task(
        dataset=[
            Sample(
                id=t.id,
                input=t.instruction,
                metadata={"tags": t.tags, "cluster": t.cluster or t.id, "fingerprint": t.fingerprint},
            )
            for t in tasks.values()
        ],
        solver=tool_loop(),
        scorer=checks(),
        version=suite.version,
    )


@scorer(metrics=[accuracy(), stderr(cluster="cluster")])
def checks() -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        if (grade := state.store.get(_GRADE)) is None:
            raise RuntimeError("The trial was cut short, or played by another solver, so it has no grade.")
        return score_of(Grade(**grade))

    return score


def _register(name: str) -> None:
    @inspect_ai.task(name=name)
    def suite(
        n: int | None = None,
        seed: int = 0,
        max_turns: int = DEFAULT_MAX_TURNS,
        tier: str | None = None,
        handbook: str | None = None,
        marathon: int | None = None,
        policies: str | None = None,
        scenarios: str | None = None,
        patients: str | None = None,
    ) -> inspect_ai.Task:
        given = {
            "tier": tier,
            "handbook": handbook,
            "marathon": marathon,
            "policies": policies,
            "scenarios": scenarios,
            "patients": patients,
        }
        return _suite_task(name, n, seed, max_turns, given)


for _name in ("um", "pa", "cm", "patient", "careops"):
    _register(_name)
