"""OpenAI Chat Completions, and every server compatible with it."""

from preceptor.core.data import Json
from preceptor.testing.formats import Envelope, Turns, server_sent, stop_reason, text_of
from preceptor.testing.script import Response

_CODES = {401: "invalid_api_key", 404: "model_not_found", 429: "rate_limit_exceeded"}


def read(body: Json) -> tuple[Turns, list[str]]:
    turns = [(m["role"].replace("developer", "system"), text_of(m.get("content"))) for m in body["messages"]]
    return turns, [tool["function"]["name"] for tool in body.get("tools", ())]


def write(response: Response, envelope: Envelope) -> Json:
    message: Json = {"role": "assistant", "content": response.text or None}
    if response.reasoning:
        message["reasoning_content"] = response.reasoning
    if response.calls:
        message["tool_calls"] = [
            {
                "id": f"call_{envelope.id}_{index}",
                "type": "function",
                "function": {"name": call.name, "arguments": call.as_text()},
            }
            for index, call in enumerate(response.calls)
        ]
    reason = stop_reason(
        response, done="stop", calls="tool_calls", truncated="length", refused="content_filter"
    )
    return {
        "id": f"chatcmpl-{envelope.id}",
        "object": "chat.completion",
        "created": 1,
        "model": envelope.model,
        "provider": "scripted",  # OpenRouter adds this and `native_finish_reason`
        "choices": [
            {"index": 0, "message": message, "finish_reason": reason, "native_finish_reason": reason}
        ],
        "usage": {
            "prompt_tokens": envelope.input_tokens,
            "completion_tokens": envelope.output_tokens,
            "total_tokens": envelope.input_tokens + envelope.output_tokens,
            "prompt_tokens_details": {"cached_tokens": response.cached_tokens},
        },
    }


def stream(reply: Json) -> tuple[bytes, str]:
    (choice,), chunk = reply["choices"], {**reply, "object": "chat.completion.chunk", "usage": None}
    calls = [{"index": index, **call} for index, call in enumerate(choice["message"].get("tool_calls", ()))]
    delta = choice["message"] | ({"tool_calls": calls} if calls else {})
    chunks = [
        chunk | {"choices": [{"index": 0, "delta": delta, "finish_reason": None}]},
        chunk | {"choices": [{"index": 0, "delta": {}, "finish_reason": choice["finish_reason"]}]},
        chunk | {"choices": [], "usage": reply["usage"]},
    ]
    return server_sent(chunks, "data: [DONE]\n\n")


def error(status: int, message: str) -> tuple[Json, dict[str, str]]:
    kind = "server_error" if status >= 500 else "invalid_request_error"
    return {"error": {"message": message, "type": kind, "param": None, "code": _CODES.get(status)}}, {}
