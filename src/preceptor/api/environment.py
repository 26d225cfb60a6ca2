"""Fresh tasks, a step at a time, for training."""

import asyncio
import json
from collections.abc import Coroutine, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Self, TypedDict, TypeVar

from preceptor.core.data import Json, digest
from preceptor.core.errors import AgentFailure, InputError
from preceptor.core.grade import Grade
from preceptor.core.messages import Message
from preceptor.core.task import Task
from preceptor.core.tools import result_text
from preceptor.runs.episode import Episode, steppable
from preceptor.runs.options import suite_options
from preceptor.runs.planner import refuse_unused
from preceptor.suites.frontier.dials import wants_shifts

_T = TypeVar("_T")
Split = Literal["train", "test"]

_FIRST_SEED = 10**18  # far from any seed that an evaluation is likely to use
_MOST_SEEDS = 10**18
_HELD_OUT_ONE_IN = 4
_MOST_DRAWS = 200
_SUBJECTS = {"um": "policy:", "pa": "policy:", "cm": "profile:", "patient": "scenario:"}


class ToolAction(TypedDict):
    name: str
    arguments: Mapping[str, Any] | str


@dataclass(frozen=True)
class Observation:
    messages: list[dict[str, str]]  # the new ones, as `role` and `content`
    tools: list[Json]


class Step(NamedTuple):
    observation: Observation
    reward: float  # 0 until the last step
    terminated: bool
    truncated: bool  # it ran out of steps
    info: Json


class Environment:
    """An action is a tool call, or text: the agent's reply, which ends its turn."""

    def __init__(
        self,
        suite: str,
        *,
        split: Split = "train",
        reward: Literal["strict", "partial"] = "strict",
        max_steps: int = 200,
        **options: Any,
    ) -> None:
        if split not in ("train", "test") or reward not in ("strict", "partial") or max_steps < 1:
            raise InputError(
                "split is 'train' or 'test', reward 'strict' or 'partial', and max_steps 1 or more."
            )
        self._suite, self._options = steppable(suite), suite_options(options)
        refuse_unused(self._options, [self._suite])
        if "marathon" in self._options or wants_shifts(self._options):
            raise InputError("A marathon or a shift mixes policies, so it belongs to neither split.")
        self._split, self._reward, self._max_steps = split, reward, max_steps
        self._settings = self._suite.play_settings(self._options)
        self._episode: Episode | None = None
        self._steps = 0
        # Its own thread, because the caller's may be running a loop already.
        self._loop, self._thread = asyncio.new_event_loop(), ThreadPoolExecutor(1)

    def reset(self, seed: int) -> tuple[Observation, Json]:
        """The same seed and split give the same task. The info, which names its answer, is not for the
        agent."""
        if not 0 <= seed < _MOST_SEEDS:
            raise InputError(f"A seed is a whole number from 0 to {_MOST_SEEDS - 1}.")
        task = self._task(seed)
        self._abandon()
        self._episode, self._steps = Episode(task, self._settings), 0
        opening = self._wait(self._episode.start())
        info = {"task_id": task.id, "fingerprint": task.fingerprint, "tags": list(task.tags)}
        return Observation(_plain(opening), self._episode.tools), info

    def step(self, action: ToolAction | str) -> Step:
        if not self._episode or self._episode.grade:
            raise InputError("There is no episode under way. Call reset(seed).")
        if not isinstance(action, str) and not (
            isinstance(action, Mapping) and isinstance(action.get("name"), str)
        ):
            raise InputError('An action is text, or {"name": TOOL, "arguments": {...}}.')
        return self._wait(self._step(self._episode, action))

    def close(self) -> None:
        self._abandon()
        self._thread.shutdown()
        self._loop.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    async def _step(self, episode: Episode, action: ToolAction | str) -> Step:
        self._steps += 1
        messages = []
        try:
            if isinstance(action, str):
                messages = _plain(await episode.say(action))
            else:
                given = action.get("arguments", {})
                event = await episode.call(
                    action["name"], given if isinstance(given, str) else json.dumps(given)
                )
                messages = [{"role": "tool", "content": result_text(event)}]
        except AgentFailure as failure:
            await episode.fail(str(failure))
        if is_cut := not episode.grade and self._steps >= self._max_steps:
            await episode.fail(f"The agent had not finished after {self._max_steps} steps.")
        seen = Observation(messages, episode.tools)
        if not (grade := episode.grade):
            return Step(seen, 0.0, False, False, {})
        rewards = {
            "strict": float(grade.outcome == "passed"),
            "partial": partial_reward(grade, await self._idles_grade(episode.task)),
        }
        info = {**rewards, **grade.model_dump(mode="json", include={"outcome", "checks"})}
        return Step(seen, rewards[self._reward], not is_cut, is_cut, info)

    async def _idles_grade(self, task: Task) -> Grade:
        idle = Episode(task, self._settings)
        await idle.start()
        while not idle.grade:
            await idle.say("")
        return idle.grade

    def _task(self, seed: int) -> Task:
        own_seed = _FIRST_SEED + 2 * seed + (self._split == "test")
        for draw in range(_MOST_DRAWS):
            # Either twin, and from all over the sequence, whose first tasks may be of one kind.
            index = int(digest([own_seed, draw])[:8], 16) % 10_000
            task = self._suite.generate(own_seed, index, self._options)
            prefix = _SUBJECTS.get(task.suite)
            if (
                not prefix
                or split_of(next(tag for tag in task.tags if tag.startswith(prefix))) == self._split
            ):
                return task
        raise InputError(
            f"None of these policies or scenarios falls in the {self._split} split, which their ids decide. "
            "Add more, or use the other split."
        )

    def _abandon(self) -> None:
        if self._episode:
            self._wait(self._episode.abandon())
        self._episode = None

    def _wait(self, work: Coroutine[Any, Any, _T]) -> _T:
        return self._thread.submit(self._loop.run_until_complete, work).result()


def split_of(subject: str) -> Split:
    """By a hash, so that adding a policy moves no other."""
    return "train" if int(digest(subject)[:8], 16) % _HELD_OUT_ONE_IN else "test"


def partial_reward(grade: Grade, idles: Grade) -> float:
    """Only checks that doing nothing fails can earn it, and only on the way to the right decision."""
    if grade.outcome == "passed":
        return 1.0
    if grade.reason or grade.critical_failure or not grade.metrics.get("right_decision", 1):
        return 0.0
    # A case closed as unreachable can have the right outcome though nobody was called.
    if any(check.name == "outreach" and check.verdict == "fail" for check in grade.checks):
        return 0.0
    to_do = {check.name for check in idles.checks if check.verdict == "fail"}
    done = sum(check.verdict == "pass" and check.name in to_do for check in grade.checks)
    return done and done / (done + sum(check.verdict == "fail" for check in grade.checks))


def _plain(messages: Sequence[Message]) -> list[dict[str, str]]:
    return [message.model_dump() for message in messages]
