"""Reading a judge's yes or no. Anything doubtful is no verdict, never a guess."""

import json
import re
from typing import NamedTuple

from preceptor.core.data import storable
from preceptor.core.messages import ReplyFormat

_SCHEMA = {
    "type": "object",
    "properties": {"explanation": {"type": "string"}, "criteria_met": {"type": "boolean"}},
    "required": ["explanation", "criteria_met"],
    "additionalProperties": False,
}
_OBJECT_START = re.compile(r'\{\s*"')
_STATED = re.compile(r'(?<!\\)"criteria_met"\s*:\s*(true|false|)')
_DECODER = json.JSONDecoder(strict=False)


class Ruling(NamedTuple):
    met: bool
    explanation: str


def parse_ruling(text: str, *, truncated: bool = False) -> Ruling | None:
    """The verdict in a reply that holds its JSON bare, fenced or amid prose."""
    if truncated:
        return None  # what it holds may be a draft that the judge was about to overturn
    if set(_STATED.findall(text)) not in ({"true"}, {"false"}):
        return None
    ruling, position = None, 0
    while start := _OBJECT_START.search(text, position):
        try:
            found, position = _DECODER.raw_decode(text, start.start())
        except (ValueError, RecursionError):
            return None  # a whole object inside a broken one may be a quotation of the answer
        if isinstance(met := found.get("criteria_met"), bool):
            ruling = Ruling(met, storable(str(found.get("explanation") or "")))
    return ruling


def ruling_format(*, native: bool) -> ReplyFormat:
    return ReplyFormat(
        lambda reply: bool(parse_ruling(reply.text, truncated=reply.truncated)), _SCHEMA if native else None
    )


def no_ruling(text: str, *, truncated: bool) -> str:
    cause = " It ran out of tokens: raise its max_tokens." if truncated else ""
    return f"The judge gave no usable verdict.{cause} Its last reply: {text[:300]!r}"
