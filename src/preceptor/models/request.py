"""One model call, in our own terms."""

import json
from dataclasses import dataclass

from preceptor.core.data import Frozen, Json, digest
from preceptor.core.messages import Message, Reply, ToolResult
from preceptor.models.spec import ModelSpec

HistoryItem = Message | Reply | ToolResult


@dataclass(frozen=True)
class Request:
    history: tuple[HistoryItem, ...]
    tools: tuple[Json, ...] = ()
    schema: Json | None = None  # asked for natively where the endpoint can
    shared: int = 0  # how many characters of the last message other calls also start with

    def _content(self) -> list[object]:
        items: list[object] = []
        for item in self.history:
            if isinstance(item, Message):
                items.append([item.role, item.content])
            elif isinstance(item, Reply):
                items.append(["reply", item.text, [[c.name, c.arguments] for c in item.tool_calls]])
            else:
                items.append(["tool", item.content])
        return [items, self.tools, self.schema]

    def digest(self, model: ModelSpec) -> str:
        """Finds the stored reply on resume. Changing what it covers makes stored runs pay again."""
        settings: list[object] = [model.effort, model.temperature, model.max_tokens, model.api]
        settings += [model.extras.model_dump()] if model.extras else []
        return digest([model.provider_name, model.name, model.url, settings, self._content()])

    def size(self) -> int:
        """The request's length in bytes, near enough."""
        return len(json.dumps(self._content(), ensure_ascii=False).encode())


class Usage(Frozen):
    input_tokens: int = 0  # cache reads and writes included
    cache_read_tokens: int = 0
    cache_write_tokens: int = 0
    output_tokens: int = 0  # reasoning included
    reasoning_tokens: int = 0


@dataclass(frozen=True)
class Completion:
    reply: Reply
    usage: Usage
    served_by: str  # the model's name as the provider reported it
    cost_usd: float | None = None
    charged_usd: float = 0.0  # to the budget: the cost or, if that is unknown, what was set aside
    seconds: float = 0.0
