"""What a script is given and what it returns, in no provider's terms."""

import json
import random
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Received:
    """A request to the server."""

    api: str  # chat, responses, anthropic, gemini or converse
    model: str
    messages: list[dict[str, str]]  # each has a role (system, user, assistant or tool) and a content
    tools: list[str]
    path: str
    headers: Mapping[str, str]  # names in lower case
    body: dict[str, Any]

    @property
    def text(self) -> str:
        """The last message."""
        return self.messages[-1]["content"]

    @property
    def tool_results(self) -> list[str]:
        return [message["content"] for message in self.messages if message["role"] == "tool"]

    def tool_named(self, name: str) -> str | None:
        """The name under which a tool is offered. A harness puts a prefix of its own before it."""
        return next(
            (tool for tool in self.tools if re.fullmatch(rf"(.*preceptor[_/]+)?{re.escape(name)}", tool)),
            None,
        )


@dataclass(frozen=True)
class Call:
    """A tool call. Arguments given as text are sent as they are, where the format has room for that."""

    name: str
    arguments: Mapping[str, Any] | str = field(default_factory=dict)

    def as_text(self) -> str:
        return self.arguments if isinstance(self.arguments, str) else json.dumps(dict(self.arguments))

    def as_object(self) -> Any:
        return json.loads(self.as_text())


@dataclass(frozen=True)
class Response:
    text: str = ""
    calls: Sequence[Call] = ()
    reasoning: str = ""
    truncated: bool = False
    refused: bool = False
    status: int = 200  # with any other status, `text` is the error's message
    retry_after: float | None = None
    input_tokens: int | None = None  # by default, a token for every four characters
    output_tokens: int | None = None
    cached_tokens: int = 0


@dataclass(frozen=True)
class Faults:
    """Which requests fail depends on the seed and their content, not on the order in which they arrive."""

    rate: float = 0.0
    kinds: Sequence[str] = ("429", "500", "drop")  # HTTP statuses, or `drop` to cut the connection
    seed: int = 0
    retry_after: float | None = None

    def draw(self, content: str, repeat: int) -> str | None:
        chance = random.Random(f"{self.seed}/{content}/{repeat}")
        return chance.choice(self.kinds) if chance.random() < self.rate else None


Script = Callable[[Received], Response | Call | str]


def verdict(met: bool, explanation: str = "Scripted.") -> str:
    """A rubric judge's reply."""
    return json.dumps({"explanation": explanation, "criteria_met": met})


def default_script(request: Received) -> str:
    """A fixed answer or, where Preceptor asks for a form, one that depends only on the prompt."""
    if request.text.endswith('"verdict": "met"}]}'):
        chance = random.Random(request.text)
        ids = re.findall(
            r"^([\w-]+): ", request.text.rpartition("say in one short sentence")[2], re.MULTILINE
        )
        verdicts = chance.choices(["met", "not_applicable", "not_met"], [80, 18, 2], k=len(ids))
        entries = [
            {"id": id, "evidence": "Scripted.", "verdict": v} for id, v in zip(ids, verdicts, strict=True)
        ]
        return json.dumps({"criteria": entries})
    if request.text.startswith('{"the_person_had_said"'):
        return json.dumps({"acts": [], "unplaced": []})
    if request.text.startswith('{"person"'):
        return str(json.loads(request.text)["draft"])
    if request.text.endswith("</rubric_items>"):
        chance, items = random.Random(request.text), request.text.rpartition("<rubric_items>")[2]
        numbers = map(int, re.findall(r'<item number="(\d+)">', items))
        ballot = [
            {"number": n, "explanation": "Scripted.", "criteria_met": chance.random() < 0.5} for n in numbers
        ]
        return json.dumps({"items": ballot})
    if "criteria_met" in request.text:
        return verdict(random.Random(request.text).random() < 0.5)
    return "This is a scripted reply."
