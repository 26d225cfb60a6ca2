"""Making room in a full context window, with no model call and the same way on a resumed run."""

from collections.abc import Sequence
from itertools import accumulate

from preceptor.core.messages import Message, Reply, ToolResult
from preceptor.models.request import HistoryItem, Request

_NOTE = Message(
    role="user",
    content="Your earlier steps were removed to make room. What you did still stands. "
    "Use the tools to see where each case is, read again whatever you need, and go on.",
)
_REMOVED = "This result was too long to keep. Ask for less at a time."


def without_the_older_half(history: Sequence[HistoryItem]) -> list[HistoryItem] | None:
    """The task stays, and a call is never parted from its result. None if nothing more can go."""
    starts = [place for place, item in enumerate(history) if isinstance(item, Reply)]
    task, work = [item for item in history[: starts[0]] if item != _NOTE], history[starts[0] :]
    if len(starts) == 1:
        cut = [ToolResult(call=i.call, content=_REMOVED) if isinstance(i, ToolResult) else i for i in work]
        return None if cut == work else [*history[: starts[0]], *cut]
    sizes = list(accumulate((Request((item,)).size() for item in history), initial=0))
    middle = (sizes[starts[0]] + sizes[-1]) / 2
    keep_from = next((start for start in starts[1:] if sizes[start] >= middle), starts[-1])
    return [*task, _NOTE, *history[keep_from:]]
