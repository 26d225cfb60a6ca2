"""Anthropic Messages, whole or streamed."""

import json
from collections.abc import Iterator

from preceptor.core.data import Json
from preceptor.testing.formats import Envelope, Turns, server_sent, stop_reason, text_of
from preceptor.testing.script import Response

_KINDS = {
    400: "invalid_request_error",
    401: "authentication_error",
    404: "not_found_error",
    429: "rate_limit_error",
    529: "overloaded_error",
}


def read(body: Json) -> tuple[Turns, list[str]]:
    turns = [("system", text_of(body["system"]))] if body.get("system") else []
    for message in body["messages"]:
        blocks = [] if isinstance(message["content"], str) else message["content"]
        results = [("tool", text_of(b.get("content"))) for b in blocks if b["type"] == "tool_result"]
        turns += results or [(message["role"], text_of(message["content"]))]
    return turns, [tool["name"] for tool in body.get("tools", ())]


def write(response: Response, envelope: Envelope) -> Json:
    content: list[Json] = []
    if response.reasoning:
        content.append({"type": "thinking", "thinking": response.reasoning, "signature": "c2lnbmVk"})
    if response.text:
        content.append({"type": "text", "text": response.text})
    content += [
        {
            "type": "tool_use",
            "id": f"toolu_{envelope.id}_{index}",
            "name": call.name,
            "input": call.as_object(),
        }
        for index, call in enumerate(response.calls)
    ]
    reason = stop_reason(
        response, done="end_turn", calls="tool_use", truncated="max_tokens", refused="refusal"
    )
    return {
        "id": f"msg_{envelope.id}",
        "type": "message",
        "role": "assistant",
        "model": envelope.model,
        "content": content,
        "stop_reason": reason,
        "stop_sequence": None,
        "usage": {
            "input_tokens": envelope.input_tokens - response.cached_tokens,
            "cache_read_input_tokens": response.cached_tokens,
            "cache_creation_input_tokens": 0,
            "output_tokens": envelope.output_tokens,
        },
    }


def stream(message: Json) -> tuple[bytes, str]:
    return server_sent(_events(message))


def _events(message: Json) -> Iterator[Json]:
    opening: Json = {
        **message,
        "content": [],
        "stop_reason": None,
        "usage": {**message["usage"], "output_tokens": 0},
    }
    yield {"type": "message_start", "message": opening}
    for index, block in enumerate(message["content"]):
        kind = block["type"]
        if kind == "tool_use":
            empty: Json = {"input": {}}
            delta = {"type": "input_json_delta", "partial_json": json.dumps(block["input"])}
        else:
            empty, delta = {kind: ""}, {"type": f"{kind}_delta", kind: block[kind]}
        yield {"type": "content_block_start", "index": index, "content_block": {**block, **empty}}
        yield {"type": "content_block_delta", "index": index, "delta": delta}
        yield {"type": "content_block_stop", "index": index}
    ending = {"stop_reason": message["stop_reason"], "stop_sequence": None}
    yield {"type": "message_delta", "delta": ending, "usage": message["usage"]}
    yield {"type": "message_stop"}


def error(status: int, message: str) -> tuple[Json, dict[str, str]]:
    return {"type": "error", "error": {"type": _KINDS.get(status, "api_error"), "message": message}}, {}
