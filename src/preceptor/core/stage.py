"""How a suite meets an agent. A single reply, a conversation and a work queue are all this shape."""

from collections.abc import Sequence
from typing import Protocol

from preceptor.core.data import Json
from preceptor.core.events import PersonEvent
from preceptor.core.messages import Message, Reply, ReplyFormat
from preceptor.core.tools import Tool, World


class Seat(Protocol):
    """An agent at work in one trial. It remembers what was said."""

    async def respond(self, messages: Sequence[Message]) -> Reply:
        """Hand over new messages and let the agent use its tools until it answers."""


class Simulator(Protocol):
    """The model that plays the people of one trial."""

    @property
    def prompt(self) -> str | None:
        """The user's own instructions for it."""

    async def ask(self, messages: Sequence[Message], slot: str, reply_format: ReplyFormat) -> Reply: ...


class Company(Protocol):
    """What simulated people need of a trial."""

    @property
    def simulator(self) -> Simulator | None:
        """None if people are scripted."""

    def note(self, event: PersonEvent) -> None: ...


class Stage(Company, Protocol):
    @property
    def system(self) -> str | None:
        """The user's system prompt for the agent."""

    @property
    def settings(self) -> Json:
        """What `Suite.play_settings` returned when the run was planned."""

    def seat(
        self,
        world: World | None = None,
        tools: Sequence[Tool] = (),
        reply_format: ReplyFormat | None = None,
        *,
        cases: int = 1,
    ) -> Seat:
        """An agent's limits grow with the `cases` that it is to work in one sitting."""

    def seat_as(self, name: str, world: World, tools: Sequence[Tool]) -> Seat:
        """One of a suite's several seats. The first one's world is the one that is recorded."""

    def seat_to_converse(self, world: World, tools: Sequence[Tool], system: str) -> Seat:
        """Its replies hold all that it said between tool calls too. `system` replaces the user's."""
