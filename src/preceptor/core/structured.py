"""Reading one JSON object out of a model's reply. Anything doubtful is no answer, never a guess."""

import json
import re
from collections.abc import Callable
from typing import Any, TypeVar

from preceptor.core.data import Json, storable
from preceptor.core.messages import Reply

T = TypeVar("T")

_OBJECT_START = re.compile(r'\{\s*"')
_DECODER = json.JSONDecoder(strict=False)


def object_schema(**properties: Json) -> Json:
    """In the strict form that providers ask for."""
    return {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }


def read_object(reply: Reply, read: Callable[[Any], T]) -> T | None:
    """What `read` makes of the reply's object, be it bare, fenced or amid prose.

    `read` raises `ValueError` for an object that is not the answer. Two answers are as bad as none.
    """
    if reply.truncated or reply.refused:
        return None
    answers, position = [], 0
    while start := _OBJECT_START.search(reply.text, position):
        try:
            found, position = _DECODER.raw_decode(reply.text, start.start())
        except (ValueError, RecursionError):
            return None
        try:
            answers.append(read(storable(found)))
        except ValueError:
            continue
    return answers[0] if answers and all(answer == answers[0] for answer in answers) else None
