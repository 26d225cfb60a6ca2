"""The stage of one trial: it seats an agent, and keeps the record."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from preceptor.agents.brief import Brief
from preceptor.core.data import Json
from preceptor.core.errors import AgentFailure
from preceptor.core.events import Event, EventLog, Record
from preceptor.core.messages import Message, Reply, ReplyFormat
from preceptor.core.stage import Seat
from preceptor.core.task import Task
from preceptor.core.tools import Tool, Toolbox, World
from preceptor.models.model import Model
from preceptor.suites import find_suite


@dataclass
class TrialStage:
    task: Task
    settings: Json
    agent: Callable[[Brief], Seat]
    system: str | None = None
    model: Model | None = None
    max_turns: int = 1
    _events: list[Event] = field(default_factory=list)
    _world: World | None = None

    def seat(
        self, world: World | None = None, tools: Sequence[Tool] = (), reply_format: ReplyFormat | None = None
    ) -> Seat:
        suite, log, self._world = find_suite(self.task.suite), EventLog(self._events, "agent"), world
        brief = Brief(
            task_id=self.task.id,
            opening=(Message(role="system", content=self.system),) if self.system else (),
            toolbox=Toolbox(tools, world, log),
            log=log,
            model=self.model,
            max_turns=self.max_turns,
            reply_format=reply_format,
            oracle=lambda: suite.oracle(self.task),
            baseline=suite.baseline,
        )
        for message in brief.opening:
            log.heard(message)
        return _LoggedSeat(self.agent(brief), log)

    def record(self, failure: str | None) -> Record:
        return Record(
            events=tuple(self._events), state=self._world.snapshot() if self._world else {}, failure=failure
        )


@dataclass(frozen=True)
class _LoggedSeat:
    seat: Seat
    log: EventLog

    async def respond(self, messages: Sequence[Message]) -> Reply:
        for message in messages:
            self.log.heard(message)
        reply = await self.seat.respond(messages)
        self.log.said(reply)
        if reply.refused:
            raise AgentFailure("The model, or its provider's filter, refused to answer.")
        return reply
