"""Translation between our requests and replies and pydantic-ai's."""

import json
from collections.abc import Sequence
from typing import Any, cast

from pydantic_ai import messages as pai
from pydantic_ai.models import Model, ModelRequestParameters
from pydantic_ai.output import OutputObjectDefinition
from pydantic_ai.settings import ModelSettings
from pydantic_ai.tools import ToolDefinition

from preceptor.core.data import Json, storable
from preceptor.core.errors import InputError
from preceptor.core.messages import Message, Reply, ToolCall
from preceptor.models.request import Completion, HistoryItem, Request, Usage
from preceptor.models.spec import Extras, ModelSpec

_TRANSLATED_EFFORT = ("gemini", "vertex", "bedrock", "openrouter", "zai")


def to_settings(spec: ModelSpec, model: Model, headers: dict[str, str]) -> ModelSettings:
    settings: Json = {"temperature": spec.temperature, "max_tokens": spec.max_tokens}
    settings["extra_headers"] = headers or None
    if spec.uses_responses_api or spec.provider_name == "bedrock-mantle":
        settings["openai_store"] = False  # the Responses API keeps conversations unless told not to
    if spec.effort:
        settings |= _effort(spec, model)
    if spec.extras:
        settings |= _extras(spec, spec.extras)
    return cast(ModelSettings, {key: value for key, value in settings.items() if value is not None})


def _extras(spec: ModelSpec, extras: Extras) -> Json:
    budget, body = extras.thinking_budget, extras.body or {}
    thinking = {"type": "enabled", "budget_tokens": budget} if budget else None
    if spec.provider_name == "bedrock":
        fields = body | ({"thinking": thinking} if thinking else {})
        return {"bedrock_additional_model_requests_fields": fields or None}
    if thinking and spec.provider_name != "anthropic":
        raise InputError(
            f"{spec.label}: only Anthropic and Bedrock take thinking_budget. Use reasoning_effort."
        )
    return {"extra_body": body or None, "anthropic_thinking": thinking}


def with_suffix(history: Sequence[HistoryItem], spec: ModelSpec) -> Sequence[HistoryItem]:
    """The suffix ends the first message, which is the system's if there is one."""
    first, *rest = history
    if not (spec.extras and spec.extras.prompt_suffix and isinstance(first, Message)):
        return history
    return [Message(role=first.role, content=f"{first.content}\n{spec.extras.prompt_suffix}"), *rest]


def _effort(spec: ModelSpec, model: Model) -> Json:
    profile = model.profile
    is_messages_api = spec.provider_name in ("anthropic", "vertex") and spec.name.startswith("claude-")
    if (
        is_messages_api
        and profile.get("anthropic_supports_effort")
        and spec.effort not in ("none", "minimal")
    ):
        return {"anthropic_effort": spec.effort}
    if spec.provider_name not in ("anthropic", *_TRANSLATED_EFFORT):
        return {"openai_reasoning_effort": spec.effort}
    if not (profile.get("supports_thinking") or profile.get("thinking_always_enabled")):
        raise InputError(f"{spec.label}: this model has no reasoning effort to set. Leave the option out.")
    return {"thinking": False if spec.effort == "none" else spec.effort}


def to_parameters(request: Request, *, with_schema: bool) -> ModelRequestParameters:
    tools = [
        ToolDefinition(name=t["name"], description=t["description"], parameters_json_schema=t["parameters"])
        for t in request.tools
    ]
    if not (with_schema and request.schema):
        return ModelRequestParameters(function_tools=tools)
    output = OutputObjectDefinition(request.schema, name="reply", strict=True)
    return ModelRequestParameters(
        function_tools=tools, output_mode="native", output_object=output, prompted_output_template=False
    )


def to_messages(history: Sequence[HistoryItem]) -> list[pai.ModelMessage]:
    messages: list[pai.ModelMessage] = []
    for item in history:
        part: pai.ModelRequestPart
        if isinstance(item, Reply):
            messages.append(_to_response(item))
            continue
        if not isinstance(item, Message):
            part = pai.ToolReturnPart(item.call.name, item.content, item.call.id)
        elif item.role == "assistant":
            messages.append(pai.ModelResponse([pai.TextPart(item.content)]))
            continue
        else:
            part = (pai.SystemPromptPart if item.role == "system" else pai.UserPromptPart)(item.content)
        previous = messages.pop().parts if messages and isinstance(messages[-1], pai.ModelRequest) else ()
        messages.append(pai.ModelRequest([*cast(Any, previous), part]))
    return messages


def with_cache_point(messages: list[pai.ModelMessage], place: int) -> list[pai.ModelMessage]:
    """At that character of the last message, which is the user's."""
    *earlier, last = cast(Any, messages[-1].parts)
    split = pai.UserPromptPart([last.content[:place], pai.CachePoint(), last.content[place:]])
    return [*messages[:-1], pai.ModelRequest([*earlier, split])]


def _to_response(reply: Reply) -> pai.ModelMessage:
    if reply.native:
        return pai.ModelMessagesTypeAdapter.validate_python([reply.native])[0]
    return pai.ModelResponse([pai.TextPart(reply.text)] if reply.text else [])


def ending(response: pai.ModelResponse) -> str | None:
    """Why the reply ended. Compatible servers have words of their own, which pydantic-ai only passes on."""
    return response.finish_reason or (response.provider_details or {}).get("finish_reason")


def from_response(response: pai.ModelResponse) -> Completion:
    thoughts = [part.content for part in response.parts if isinstance(part, pai.ThinkingPart)]
    calls = tuple(
        ToolCall(
            id=storable(call.tool_call_id),
            name=storable(call.tool_name),
            arguments=storable(call.args if isinstance(call.args, str) else json.dumps(call.args or {})),
        )
        for call in response.tool_calls
    )
    refused = response.finish_reason == "content_filter"
    refusal = (response.provider_details or {}).get("refusal") if refused else None
    reply = Reply.of(
        response.text or (refusal if isinstance(refusal, str) else ""),
        "\n\n".join(thoughts),
        tool_calls=calls,
        truncated=ending(response) in ("length", "max_tokens", "model_length"),
        refused=refused,
        native=_native(response) if calls else None,
    )
    used = response.usage
    usage = Usage(
        input_tokens=used.input_tokens,
        cache_read_tokens=used.cache_read_tokens,
        cache_write_tokens=used.cache_write_tokens,
        output_tokens=used.output_tokens,
        reasoning_tokens=used.output_reasoning_tokens or used.details.get("reasoning_tokens", 0),
    )
    return Completion(reply, usage, served_by=storable(response.model_name or ""))


def _native(response: pai.ModelResponse) -> Json:
    (dumped,) = pai.ModelMessagesTypeAdapter.dump_python([response], exclude_none=True)
    return cast(Json, storable(json.loads(json.dumps(dumped, default=str))))
