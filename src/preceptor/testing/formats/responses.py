"""OpenAI Responses."""

from preceptor.core.data import Json
from preceptor.testing.formats import Envelope, Turns, server_sent, text_of
from preceptor.testing.formats.chat import error
from preceptor.testing.script import Response

__all__ = ["error", "read", "stream", "write"]


def read(body: Json) -> tuple[Turns, list[str]]:
    turns = [("system", body["instructions"])] if body.get("instructions") else []
    items = [{"role": "user", "content": body["input"]}] if isinstance(body["input"], str) else body["input"]
    for item in items:
        if item.get("type") == "function_call_output":
            turns.append(("tool", text_of(item["output"])))
        elif "content" in item and "role" in item:
            turns.append((item["role"].replace("developer", "system"), text_of(item["content"])))
    named = [tool for holder in (body, *items) for tool in holder.get("tools", ()) if "name" in tool]
    spaced = [f"{space['name']}/{tool['name']}" for space in named for tool in space.get("tools", ())]
    return turns, [tool["name"] for tool in named if "tools" not in tool] + spaced


def write(response: Response, envelope: Envelope) -> Json:
    output: list[Json] = []
    if response.reasoning:
        summary = [{"type": "summary_text", "text": response.reasoning}]
        output.append(
            {
                "type": "reasoning",
                "id": f"rs_{envelope.id}",
                "summary": summary,
                "encrypted_content": "c2lnbmVk",
            }
        )
    if response.text:
        content = [{"type": "output_text", "text": response.text, "annotations": []}]
        message = {"type": "message", "role": "assistant", "status": "completed", "content": content}
        output.append({"id": f"msg_{envelope.id}", **message})
    output += [
        {
            "type": "function_call",
            "id": f"fc_{envelope.id}_{index}",
            "call_id": f"call_{envelope.id}_{index}",
            "name": call.name.rpartition("/")[2],
            **({"namespace": call.name.partition("/")[0]} if "/" in call.name else {}),
            "arguments": call.as_text(),
        }
        for index, call in enumerate(response.calls)
    ]
    cut = "content_filter" if response.refused else "max_output_tokens" if response.truncated else None
    return {
        "id": f"resp_{envelope.id}",
        "object": "response",
        "created_at": 1,
        "model": envelope.model,
        "status": "incomplete" if cut else "completed",
        "incomplete_details": {"reason": cut} if cut else None,
        "output": output,
        "parallel_tool_calls": True,
        "tool_choice": "auto",
        "tools": [],
        "usage": {
            "input_tokens": envelope.input_tokens,
            "input_tokens_details": {"cached_tokens": response.cached_tokens},
            "output_tokens": envelope.output_tokens,
            "output_tokens_details": {"reasoning_tokens": len(response.reasoning) // 4},
            "total_tokens": envelope.input_tokens + envelope.output_tokens,
        },
    }


def stream(reply: Json) -> tuple[bytes, str]:
    events: list[Json] = [
        {
            "type": "response.created",
            "response": reply | {"status": "in_progress", "output": [], "usage": None},
        }
    ]
    events += (
        {"type": f"response.output_item.{stage}", "output_index": index, "item": item}
        for index, item in enumerate(reply["output"])
        for stage in ("added", "done")
    )
    events.append({"type": f"response.{reply['status']}", "response": reply})
    return server_sent({**event, "sequence_number": number} for number, event in enumerate(events))
