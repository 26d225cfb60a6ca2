from pydantic import Field

from preceptor.core.data import Frozen, Json, digest
from preceptor.core.messages import Message


class Task(Frozen):
    """An instruction, a starting world and a hidden key."""

    suite: str
    id: str
    instruction: str
    history: tuple[Message, ...] = ()  # turns that come before the instruction
    world: Json = Field(default_factory=dict)
    key: Json = Field(default_factory=dict)
    tags: tuple[str, ...] = ()
    cluster: str = ""  # tasks that share one are not independent evidence; by default a task stands alone
    source: Json = Field(default_factory=dict)  # what came with the task but is no part of it

    @property
    def messages(self) -> tuple[Message, ...]:
        return (*self.history, Message(role="user", content=self.instruction))

    @property
    def fingerprint(self) -> str:
        """A hash of the content alone: the same case has the same one under any id, agent or condition."""
        return digest([[[m.role, m.content] for m in self.messages], self.world, self.key])
