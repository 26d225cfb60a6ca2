"""Bedrock Converse, whole or streamed."""

import json
import struct
import zlib
from collections.abc import Iterator

from preceptor.core.data import Json
from preceptor.testing.formats import Envelope, Turns, stop_reason, text_of
from preceptor.testing.script import Response

_KINDS = {
    400: "ValidationException",
    401: "UnrecognizedClientException",
    404: "ResourceNotFoundException",
    429: "ThrottlingException",
    503: "ServiceUnavailableException",
}


def read(body: Json) -> tuple[Turns, list[str]]:
    turns = [("system", text_of(body["system"]))] if body.get("system") else []
    for message in body["messages"]:
        results = [
            ("tool", text_of(b["toolResult"]["content"])) for b in message["content"] if "toolResult" in b
        ]
        turns += results or [(message["role"], text_of(message["content"]))]
    declared = body.get("toolConfig", {}).get("tools", ())
    return turns, [tool["toolSpec"]["name"] for tool in declared if "toolSpec" in tool]


def write(response: Response, envelope: Envelope) -> Json:
    content: list[Json] = []
    if response.reasoning:
        thought = {"text": response.reasoning, "signature": "c2lnbmVk"}
        content.append({"reasoningContent": {"reasoningText": thought}})
    if response.text:
        content.append({"text": response.text})
    content += [
        {
            "toolUse": {
                "toolUseId": f"tooluse_{envelope.id}_{index}",
                "name": call.name,
                "input": call.as_object(),
            }
        }
        for index, call in enumerate(response.calls)
    ]
    return {
        "output": {"message": {"role": "assistant", "content": content}},
        "stopReason": stop_reason(
            response, done="end_turn", calls="tool_use", truncated="max_tokens", refused="content_filtered"
        ),
        "metrics": {"latencyMs": 1},
        "usage": {
            "inputTokens": envelope.input_tokens - response.cached_tokens,
            "cacheReadInputTokens": response.cached_tokens,
            "outputTokens": envelope.output_tokens,
            "totalTokens": envelope.input_tokens + envelope.output_tokens,
        },
    }


def stream(reply: Json) -> tuple[bytes, str]:
    return b"".join(_frame(*event) for event in _events(reply)), "application/vnd.amazon.eventstream"


def _events(reply: Json) -> Iterator[tuple[str, Json]]:
    yield "messageStart", {"role": "assistant"}
    for index, block in enumerate(reply["output"]["message"]["content"]):
        at, deltas = {"contentBlockIndex": index}, [block]
        if use := block.get("toolUse"):
            start = {"toolUse": {"toolUseId": use["toolUseId"], "name": use["name"]}}
            yield "contentBlockStart", {**at, "start": start}
            deltas = [{"toolUse": {"input": json.dumps(use["input"])}}]
        elif thought := block.get("reasoningContent"):
            deltas = [{"reasoningContent": {name: value}} for name, value in thought["reasoningText"].items()]
        yield from (("contentBlockDelta", {**at, "delta": delta}) for delta in deltas)
        yield "contentBlockStop", at
    yield "messageStop", {"stopReason": reply["stopReason"]}
    yield "metadata", {"usage": reply["usage"], "metrics": reply["metrics"]}


def _frame(kind: str, event: Json) -> bytes:
    """One message in AWS's binary event-stream encoding."""
    fields = {
        b":event-type": kind.encode(),
        b":content-type": b"application/json",
        b":message-type": b"event",
    }
    string_type = 7
    headers = b"".join(
        bytes([len(k)]) + k + struct.pack(">BH", string_type, len(v)) + v for k, v in fields.items()
    )
    payload = json.dumps(event).encode()
    prelude = struct.pack(">II", 16 + len(headers) + len(payload), len(headers))
    message = prelude + struct.pack(">I", zlib.crc32(prelude)) + headers + payload
    return message + struct.pack(">I", zlib.crc32(message))


def error(status: int, message: str) -> tuple[Json, dict[str, str]]:
    return {"message": message}, {"x-amzn-ErrorType": _KINDS.get(status, "InternalServerException")}
