"""How a suite meets an agent. A single reply, a conversation and a work queue are all this shape."""

from collections.abc import Sequence
from typing import Protocol

from preceptor.core.data import Json
from preceptor.core.messages import Message, Reply, ReplyFormat
from preceptor.core.tools import Tool, World


class Seat(Protocol):
    """An agent at work in one trial. It remembers what was said."""

    async def respond(self, messages: Sequence[Message]) -> Reply:
        """Hand over new messages and let the agent use its tools until it answers."""


class Stage(Protocol):
    @property
    def settings(self) -> Json:
        """What `Suite.play_settings` returned when the run was planned."""

    def seat(
        self, world: World | None = None, tools: Sequence[Tool] = (), reply_format: ReplyFormat | None = None
    ) -> Seat: ...
