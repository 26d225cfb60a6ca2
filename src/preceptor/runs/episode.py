"""One trial whose agent is the caller: it acts a step at a time, with scripted people and no judge."""

import asyncio
from collections.abc import Sequence

from preceptor.agents.brief import Brief
from preceptor.core.data import Json
from preceptor.core.errors import AgentFailure, InputError
from preceptor.core.events import Record, ToolEvent
from preceptor.core.grade import Grade
from preceptor.core.messages import Message, Reply
from preceptor.core.task import Task
from preceptor.runs.stage import TrialStage
from preceptor.suites import find_suite
from preceptor.suites.generated import GeneratedSuite


def steppable(name: str) -> GeneratedSuite:
    suite = find_suite(name)
    if not isinstance(suite, GeneratedSuite):
        raise InputError(f"{suite.name} is not graded by code alone. Choose um, pa, cm, patient or careops.")
    if suite.seats:
        raise InputError(f"{suite.name} needs {len(suite.seats)} agents, and there is a place for one here.")
    return suite


async def graded_by_code(task: Task, record: Record) -> Grade:
    suite = find_suite(task.suite)
    return Grade.of(await suite.assess(task, record, suite.grading_settings({}, None), ()), record.failure)


class Episode:
    def __init__(self, task: Task, settings: Json) -> None:
        self.task = task
        self.grade: Grade | None = None  # once it is over
        self.stage = TrialStage(task, settings, self._take_seat)
        self._heard: list[Message] = []

    async def start(self) -> list[Message]:
        """The opening messages."""
        self._asked = asyncio.Event()
        self._play = asyncio.create_task(self.stage.play())
        return await self._until_asked()

    @property
    def tools(self) -> list[Json]:
        return self.brief.toolbox.specs

    async def call(self, name: str, arguments: str) -> ToolEvent:
        return await self.brief.toolbox.call(name, arguments)

    async def say(self, text: str) -> list[Message]:
        """End the agent's turn. Gives what it is told next, or nothing if that was the end."""
        self._asked.clear()
        self._reply.set_result(Reply.of(text))
        return await self._until_asked()

    async def fail(self, reason: str) -> None:
        self._asked.clear()
        self._reply.set_exception(AgentFailure(reason))
        await self._until_asked()

    async def abandon(self) -> None:
        self._play.cancel()
        await asyncio.gather(self._play, return_exceptions=True)

    def _take_seat(self, brief: Brief) -> "Episode":
        self.brief = brief
        self._heard += brief.opening
        return self

    async def respond(self, messages: Sequence[Message]) -> Reply:
        """The suite's side."""
        self._heard += messages
        self._reply: asyncio.Future[Reply] = asyncio.get_running_loop().create_future()
        self._asked.set()
        return await self._reply

    async def _until_asked(self) -> list[Message]:
        asked = asyncio.create_task(self._asked.wait())
        await asyncio.wait([asked, self._play], return_when=asyncio.FIRST_COMPLETED)
        asked.cancel()
        if self._play.done():
            failure = self._play.exception()
            if failure and not isinstance(failure, AgentFailure):
                raise failure
            self.grade = await graded_by_code(self.task, self.stage.record(str(failure) if failure else None))
        heard, self._heard = self._heard, []
        return heard
