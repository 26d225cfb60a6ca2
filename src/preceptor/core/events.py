"""The record of a trial. Grading reads nothing else."""

from collections.abc import Iterable
from typing import Any, Literal

from pydantic import Field

from preceptor.core.data import Frozen, Json
from preceptor.core.messages import Message, Reply, Role

AGENT = "agent"  # the seat of a suite that has only one

ToolStatus = Literal["success", "rejected"]


class MessageEvent(Frozen):
    kind: Literal["message"] = "message"
    seat: str
    role: Role
    content: str
    reasoning: str = ""
    truncated: bool = False


class ToolEvent(Frozen):
    kind: Literal["tool"] = "tool"
    seat: str
    tool: str
    arguments: Any
    status: ToolStatus
    result: Any
    time: str | None = None  # the world's simulated clock when the call returned


class Act(Frozen):
    name: str
    quote: str


class PersonEvent(Frozen):
    """What a simulated person made of the agent's words. The agent never sees it."""

    kind: Literal["person"] = "person"
    person: str
    listened: bool = True  # false in a conversation that was recorded elsewhere
    acts: tuple[Act, ...] = ()
    unplaced: tuple[str, ...] = ()  # questions that fit no act
    yes_no: tuple[str, str] | None = None  # the acts that a bare yes or no stood for
    disclosed: tuple[str, ...] = ()  # the facts given in reply
    put_off: tuple[str, ...] = ()  # the facts that were asked for and openly not given
    parting: str = ""  # last words, which the agent gets no turn to answer


Event = MessageEvent | ToolEvent | PersonEvent


def words_in(events: Iterable[Event]) -> str:
    """All that the agent said in these events."""
    said = (e.content for e in events if isinstance(e, MessageEvent) and e.role == "assistant")
    return "\n\n".join(text for text in said if text.strip())


class ProgramLog(Frozen):
    """What an agent's program left behind. Grading never reads it."""

    seat: str
    program: str
    version: str = ""
    exit_status: int | None = None  # None if it was stopped
    output: str = ""  # the end of it
    errors: str = ""
    transcript: Json = Field(default_factory=dict)  # a harness's last request, in its provider's form


class EventLog:
    """One seat's pen on the trial's shared list of events."""

    def __init__(self, events: list[Event], seat: str, programs: list[ProgramLog] | None = None) -> None:
        self._events = events
        self._programs = [] if programs is None else programs
        self.seat = seat

    def heard(self, message: Message) -> None:
        self._events.append(MessageEvent(seat=self.seat, role=message.role, content=message.content))

    def said(self, reply: Reply) -> None:
        self._events.append(
            MessageEvent(
                seat=self.seat,
                role="assistant",
                content=reply.text,
                reasoning=reply.reasoning,
                truncated=reply.truncated,
            )
        )

    def called(self, event: ToolEvent) -> None:
        self._events.append(event)

    def ran(self, program: ProgramLog) -> None:
        self._programs.append(program)


class Record(Frozen):
    events: tuple[Event, ...] = ()
    state: Json = Field(default_factory=dict)  # the world as the trial left it
    failure: str | None = None  # how the agent crashed, refused or ran out of turns
    programs: tuple[ProgramLog, ...] = ()

    @property
    def messages(self) -> list[MessageEvent]:
        return [event for event in self.events if isinstance(event, MessageEvent)]

    @property
    def tool_calls(self) -> list[ToolEvent]:
        return [event for event in self.events if isinstance(event, ToolEvent)]

    @property
    def truncated(self) -> bool:
        return any(message.truncated for message in self.messages)
