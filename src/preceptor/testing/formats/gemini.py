"""Gemini generateContent, on the Gemini API and on Vertex."""

import json

from preceptor.core.data import Json
from preceptor.testing.formats import Envelope, Turns, server_sent, stop_reason, text_of
from preceptor.testing.script import Response

_STATUSES = {
    400: "INVALID_ARGUMENT",
    401: "UNAUTHENTICATED",
    404: "NOT_FOUND",
    429: "RESOURCE_EXHAUSTED",
    503: "UNAVAILABLE",
}


def read(body: Json) -> tuple[Turns, list[str]]:
    turns = [("system", text_of(body["systemInstruction"]["parts"]))] if "systemInstruction" in body else []
    for content in body["contents"]:
        parts = [part for part in content["parts"] if not part.get("thought")]
        results = [
            ("tool", _result(p["functionResponse"]["response"])) for p in parts if "functionResponse" in p
        ]
        turns += results or [("assistant" if content.get("role") == "model" else "user", text_of(parts))]
    tools = [
        declared["name"] for t in body.get("tools", ()) for declared in t.get("functionDeclarations", ())
    ]
    return turns, tools


def _result(response: Json) -> str:
    """The format wants an object, so clients wrap a tool's text in one with a single key."""
    values = list(response.values())
    return values[0] if len(values) == 1 and isinstance(values[0], str) else json.dumps(response)


def write(response: Response, envelope: Envelope) -> Json:
    parts: list[Json] = [{"text": response.reasoning, "thought": True}] if response.reasoning else []
    if response.text:
        parts.append({"text": response.text})
    parts += [
        {"functionCall": {"name": call.name, "args": call.as_object()}, "thoughtSignature": "c2lnbmVk"}
        for call in response.calls
    ]
    reason = stop_reason(response, done="STOP", calls="STOP", truncated="MAX_TOKENS", refused="SAFETY")
    return {
        "responseId": envelope.id,
        "modelVersion": envelope.model,
        "candidates": [{"index": 0, "content": {"role": "model", "parts": parts}, "finishReason": reason}],
        "usageMetadata": {
            "promptTokenCount": envelope.input_tokens,
            "cachedContentTokenCount": response.cached_tokens,
            "candidatesTokenCount": envelope.output_tokens,
            "totalTokenCount": envelope.input_tokens + envelope.output_tokens,
        },
    }


def stream(reply: Json) -> tuple[bytes, str]:
    return server_sent([reply])


def error(status: int, message: str) -> tuple[Json, dict[str, str]]:
    return {"error": {"code": status, "message": message, "status": _STATUSES.get(status, "INTERNAL")}}, {}
