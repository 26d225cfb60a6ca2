"""The stage of one trial: it seats an agent, and keeps the record."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass, field

from preceptor.agents.brief import Brief
from preceptor.agents.tool_map import MappedToolbox, ToolMap
from preceptor.core.data import Json
from preceptor.core.errors import AgentFailure
from preceptor.core.events import AGENT, Event, EventLog, PersonEvent, ProgramLog, Record, words_in
from preceptor.core.messages import Message, Reply, ReplyFormat
from preceptor.core.stage import Seat, Simulator
from preceptor.core.task import Task
from preceptor.core.tools import Tool, Toolbox, World
from preceptor.handbook.tools import HasHandbook
from preceptor.models.model import Model
from preceptor.models.pool import Pool
from preceptor.models.request import Request
from preceptor.suites import find_suite


@dataclass(frozen=True)
class ModelSimulator:
    model: Model
    prompt: str | None

    async def ask(self, messages: Sequence[Message], slot: str, reply_format: ReplyFormat) -> Reply:
        return await self.model.ask(Request(tuple(messages)), slot, reply_format)


@dataclass
class TrialStage:
    task: Task
    settings: Json
    agent: Callable[[Brief], Seat]
    system: str | None = None
    model: Model | None = None
    max_turns: int = 1
    simulator: Simulator | None = None
    others: Mapping[str, tuple[Callable[[Brief], Seat], Model | None]] = field(
        default_factory=dict
    )  # by seat
    pool: Pool | None = None
    tool_maps: Mapping[str, ToolMap] = field(default_factory=dict)  # by seat
    _events: list[Event] = field(default_factory=list)
    _programs: list[ProgramLog] = field(default_factory=list)
    _world: World | None = None
    _cleanup: AsyncExitStack = field(default_factory=AsyncExitStack)

    async def play(self) -> None:
        async with self._cleanup:
            await find_suite(self.task.suite).play(self.task, self)

    def seat(
        self,
        world: World | None = None,
        tools: Sequence[Tool] = (),
        reply_format: ReplyFormat | None = None,
        *,
        cases: int = 1,
    ) -> Seat:
        return self._seat(AGENT, world, tools, self.system, reply_format=reply_format, cases=cases)

    def seat_to_converse(self, world: World, tools: Sequence[Tool], system: str) -> Seat:
        return _Speaker(self._seat(AGENT, world, tools, system, converses=True), self._events)

    def seat_as(self, name: str, world: World, tools: Sequence[Tool]) -> Seat:
        return self._seat(name, world, tools, self.system, converses=True)

    def note(self, event: PersonEvent) -> None:
        self._events.append(event)

    def record(self, failure: str | None) -> Record:
        return Record(
            events=tuple(self._events),
            state=self._world.snapshot() if self._world else {},
            failure=failure,
            programs=tuple(self._programs),
        )

    def _seat(
        self,
        name: str,
        world: World | None,
        tools: Sequence[Tool],
        system: str | None,
        *,
        reply_format: ReplyFormat | None = None,
        converses: bool = False,
        cases: int = 1,
    ) -> Seat:
        suite, log, self._world = (
            find_suite(self.task.suite),
            EventLog(self._events, name, self._programs),
            self._world or world,
        )
        agent, model = self.others.get(name, (self.agent, self.model))
        names = self.tool_maps.get(name)
        toolbox = (
            MappedToolbox(names, tools, world, log, cases) if names else Toolbox(tools, world, log, cases)
        )

        def pages() -> dict[str, str]:
            written: Mapping[str, str] = world.handbook.pages if isinstance(world, HasHandbook) else {}
            return {path: toolbox.reworded(text) for path, text in written.items()}

        brief = Brief(
            task_id=self.task.id,
            opening=(Message(role="system", content=toolbox.reworded(system)),) if system else (),
            toolbox=toolbox,
            log=log,
            model=model,
            max_turns=self.max_turns * cases,
            is_long=cases > 1,
            reply_format=reply_format,
            oracle=lambda: suite.oracle(self.task),
            baseline=suite.baseline,
            converses=converses,
            cleanup=self._cleanup,
            cases=cases,
            pool=self.pool,
            pages=pages,
        )
        for message in brief.opening:
            log.heard(message)
        return _LoggedSeat(agent(brief), log, toolbox)


@dataclass(frozen=True)
class _LoggedSeat:
    seat: Seat
    log: EventLog
    toolbox: Toolbox

    async def respond(self, messages: Sequence[Message]) -> Reply:
        messages = [Message(role=m.role, content=self.toolbox.reworded(m.content)) for m in messages]
        for message in messages:
            self.log.heard(message)
        reply = await self.seat.respond(messages)
        self.log.said(reply)
        if reply.refused:
            raise AgentFailure("The model, or its provider's filter, refused to answer.")
        return reply


@dataclass(frozen=True)
class _Speaker:
    seat: Seat
    events: list[Event]

    async def respond(self, messages: Sequence[Message]) -> Reply:
        start = len(self.events)
        reply = await self.seat.respond(messages)
        return reply.model_copy(update={"text": words_in(self.events[start:])})
