"""One module for each wire format: `read` a request, `write` a reply, and shape an `error`."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Protocol

from preceptor.core.data import Json
from preceptor.testing.script import Response

Turns = list[tuple[str, str]]


@dataclass(frozen=True)
class Envelope:
    """What the server adds to a scripted response."""

    id: str
    model: str
    input_tokens: int
    output_tokens: int


class WireFormat(Protocol):
    def read(self, body: Json) -> tuple[Turns, list[str]]:
        """The (role, text) turns and the tools' names."""

    def write(self, response: Response, envelope: Envelope) -> Json: ...

    def stream(self, reply: Json) -> tuple[bytes, str]:
        """What `write` gave as a stream, and its content type."""

    def error(self, status: int, message: str) -> tuple[Json, dict[str, str]]:
        """The body and any headers."""


def text_of(content: str | list[Json] | None) -> str:
    """The text in a message's content, whether that is a string or a list of blocks."""
    return content if isinstance(content, str) else "".join(block.get("text", "") for block in content or ())


def stop_reason(response: Response, *, done: str, calls: str, truncated: str, refused: str) -> str:
    if response.refused:
        return refused
    return truncated if response.truncated else calls if response.calls else done


def server_sent(events: Iterable[Json], last: str = "") -> tuple[bytes, str]:
    named = ((f"event: {event['type']}\n" if "type" in event else "", json.dumps(event)) for event in events)
    return ("".join(f"{name}data: {data}\n\n" for name, data in named) + last).encode(), "text/event-stream"
