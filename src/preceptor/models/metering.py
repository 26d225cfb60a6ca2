"""Reading the tokens, and any error, from a reply that is only passed on. It may be whole or streamed."""

import json
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from preceptor.core.data import Json
from preceptor.models.request import Usage

_ENDINGS = ("stop_reason", "finish_reason", "finishReason")
_CUT_OFF = ("max_tokens", "length", "MAX_TOKENS", "max_output_tokens")


class Reading(NamedTuple):
    usage: Usage
    served_by: str
    truncated: bool
    error: str  # one that came after a status of 200


def read_reply(body: bytes) -> Reading:
    counts: Json = {}
    served_by, error, endings = "", "", list[Any]()
    for event in _events(body):
        inner = next(
            (event[name] for name in ("message", "response") if isinstance(event.get(name), dict)), event
        )
        given = inner.get("usage") or inner.get("usageMetadata") or {}
        counts |= {name: value for name, value in given.items() if value}
        served_by = inner.get("model") or inner.get("modelVersion") or served_by
        if problem := inner.get("error") or (event.get("type") == "error" and event):
            error = json.dumps(problem)
        parts = [inner, inner.get("delta"), *(inner.get("choices") or ()), *(inner.get("candidates") or ())]
        endings += (part.get(name) for part in parts if isinstance(part, dict) for name in _ENDINGS)
        endings.append((inner.get("incomplete_details") or {}).get("reason"))
    return Reading(_usage(counts), served_by, any(ending in _CUT_OFF for ending in endings), error)


def _events(body: bytes) -> Iterator[Json]:
    streamed = [line[5:] for line in body.splitlines() if line.startswith(b"data:")]
    for text in streamed or [body]:
        with suppress(ValueError):
            if isinstance(event := json.loads(text), dict):
                yield event


def _usage(counts: Json) -> Usage:
    def count(*paths: str) -> int:
        """The sum of those that are there. Each provider has its own names."""
        places = (path.rpartition(".") for path in paths)
        return sum((counts.get(group, {}) if group else counts).get(name) or 0 for group, _, name in places)

    # Anthropic's input leaves out the cache, and Gemini's output the reasoning.
    cache = ("cache_read_input_tokens", "cache_creation_input_tokens")
    return Usage(
        input_tokens=count("prompt_tokens") or count("input_tokens", "promptTokenCount", *cache),
        cache_read_tokens=count(cache[0])
        or count(
            "prompt_tokens_details.cached_tokens",
            "input_tokens_details.cached_tokens",
            "cachedContentTokenCount",
        ),
        cache_write_tokens=count(cache[1]),
        output_tokens=count("completion_tokens")
        or count("output_tokens", "candidatesTokenCount", "thoughtsTokenCount"),
        reasoning_tokens=count(
            "completion_tokens_details.reasoning_tokens",
            "output_tokens_details.reasoning_tokens",
            "thoughtsTokenCount",
        ),
    )
