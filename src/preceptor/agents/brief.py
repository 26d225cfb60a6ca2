from collections.abc import Callable, Mapping
from contextlib import AsyncExitStack
from dataclasses import dataclass

from preceptor.core.events import EventLog
from preceptor.core.messages import Message, ReplyFormat
from preceptor.core.tools import Toolbox
from preceptor.core.turn import Script
from preceptor.models.model import Model
from preceptor.models.pool import Pool


@dataclass(frozen=True)
class Brief:
    """What an agent kind is given to take a seat in one trial."""

    task_id: str
    opening: tuple[Message, ...]  # the system message, if there is one
    toolbox: Toolbox
    log: EventLog
    model: Model | None
    max_turns: int
    reply_format: ReplyFormat | None
    oracle: Callable[[], Script]
    baseline: Callable[[], Script]
    is_long: bool  # it may outlast a context window
    converses: bool  # it will be handed more than one message
    cleanup: AsyncExitStack  # closed when the trial ends
    cases: int = 1  # its limits grow with them
    pool: Pool | None = None
    pages: Callable[[], Mapping[str, str]] = dict  # of its handbook
