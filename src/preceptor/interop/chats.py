"""Chat messages as OpenAI, Anthropic and LangChain record them, read into a trial's events."""

import json
from collections.abc import Sequence
from contextlib import suppress
from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, Field, model_validator

from preceptor.core.errors import choices_hint
from preceptor.core.events import Event, EventLog, PersonEvent, ToolEvent
from preceptor.core.messages import Message, Reply
from preceptor.files.schema import AnyCase, ForeignRow

_ROLES = {
    **dict.fromkeys(("user", "human", "patient"), "user"),
    **dict.fromkeys(("assistant", "ai", "agent", "model", "bot"), "assistant"),
    **dict.fromkeys(("system", "developer"), "system"),
    **dict.fromkeys(("tool", "function"), "tool"),
}
_LEFT_OUT = "left out"
_UNSHOWN_BLOCKS = ("thinking", "redacted_thinking", "reasoning", "reasoning_content")


class _Call(BaseModel):
    id: str | int | None = None
    name: str
    arguments: Any = None

    @model_validator(mode="before")
    @classmethod
    def _flatten(cls, call: Any) -> Any:
        if not isinstance(call, dict):
            return call
        flat = {**call, **(call["function"] if isinstance(call.get("function"), dict) else {})}
        arguments: Any = next((flat[name] for name in ("arguments", "args", "input") if name in flat), {})
        with suppress(ValueError, TypeError, RecursionError):
            arguments = json.loads(arguments)
        return flat | {"arguments": arguments}


def _blocks(content: Any) -> Any:
    parts = content if isinstance(content, list) else [] if content is None else [content]
    return [part if isinstance(part, dict) else {"type": "text", "text": str(part)} for part in parts]


class ChatMessage(ForeignRow):
    role: Annotated[str, AnyCase] = ""
    type: Annotated[str, AnyCase] = ""
    content: Annotated[list[dict[str, Any]], BeforeValidator(_blocks)] = Field(default_factory=list)
    tool_calls: list[_Call] = Field(default_factory=list)
    tool_call_id: str = ""
    status: Annotated[str, AnyCase] = ""

    @model_validator(mode="before")
    @classmethod
    def _from_other_layouts(cls, row: Any) -> Any:
        if not isinstance(row, dict):
            return row
        row = {**row, **row["data"], "type": row.get("type")} if isinstance(row.get("data"), dict) else row
        if row.get("type") == "function_call":
            return {**row, "role": "assistant", "tool_calls": [{**row, "id": row.get("call_id")}]}
        if row.get("type") == "function_call_output":
            return {**row, "role": "tool", "content": row.get("output"), "tool_call_id": row.get("call_id")}
        if row.get("type") == "reasoning":
            return {**row, "role": "tool", "content": None, "status": _LEFT_OUT}
        more = row["additional_kwargs"] if isinstance(row.get("additional_kwargs"), dict) else {}
        single = row.get("function_call") or more.get("function_call")
        calls = row.get("tool_calls") or more.get("tool_calls") or ([single] if single else None)
        return {**row, "tool_calls": calls} if calls else row

    @model_validator(mode="after")
    def _can_be_placed(self) -> Self:
        if (named := self.role or self.type) not in _ROLES:
            raise ValueError(f"'{named}' is not a message's role. {choices_hint(named, _ROLES)}")
        if not (self.model_fields_set & {"content", "tool_calls", "status"}):
            raise ValueError("a message needs 'content' or 'tool_calls'")
        _ = self.calls  # a malformed block is reported here, with its place
        return self

    @property
    def speaker(self) -> str:
        return _ROLES[self.role or self.type]

    @property
    def text(self) -> str:
        return _text(self.content)

    @property
    def calls(self) -> list[_Call]:
        # LangChain keeps a call in both places.
        return self.tool_calls or [
            _Call.model_validate(b) for b in self.content if b.get("type") == "tool_use"
        ]

    @property
    def results(self) -> list[tuple[str, str, bool]]:
        """The id of the call, if it has one; the result; and whether it is marked as an error."""
        if self.speaker == "tool":
            return (
                [] if self.status == _LEFT_OUT else [(self.tool_call_id, self.text, self.status == "error")]
            )
        blocks = (block for block in self.content if block.get("type") == "tool_result")
        return [
            (
                str(block.get("tool_use_id", "")),
                _text(_blocks(block.get("content"))),
                str(block.get("is_error")).lower() == "true",
            )
            for block in blocks
        ]


def _text(blocks: Sequence[dict[str, Any]]) -> str:
    shown = (b for b in blocks if b.get("type") not in (*_UNSHOWN_BLOCKS, "tool_use", "tool_result"))
    return "\n".join(
        str(b["text"])
        if "text" in b
        else f"[{b['type']}]"
        if "type" in b
        else json.dumps(b, ensure_ascii=False)
        for b in shown
    )


def events_of(messages: Sequence[ChatMessage], parting_mark: str | None = None) -> tuple[Event, ...]:
    events: list[Event] = []
    log, waiting = EventLog(events, "agent"), list[tuple[str, int]]()
    for message in messages:
        for id, result, is_error in message.results:
            if call := next((call for call in waiting if call[0] == id), waiting[0] if waiting else None):
                waiting.remove(call)
                events[call[1]] = events[call[1]].model_copy(
                    update={"result": result} | ({"status": "rejected"} if is_error else {})
                )
            else:
                log.called(
                    ToolEvent(seat=log.seat, tool="(unnamed)", arguments={}, status="success", result=result)
                )
        if message.speaker == "assistant":
            if message.text or not message.calls:
                log.said(Reply.of(message.text))
            for made in message.calls:
                waiting.append((str(made.id), len(events)))
                log.called(
                    ToolEvent(
                        seat=log.seat, tool=made.name, arguments=made.arguments, status="success", result=None
                    )
                )
        elif parting_mark and message is messages[-1] and parting_mark in message.text:
            events.append(PersonEvent(person="patient", parting=message.text, listened=False))
        elif message.speaker != "tool" and (message.text or not message.results):
            log.heard(Message(role="user" if message.speaker == "user" else "system", content=message.text))
    return tuple(events)
