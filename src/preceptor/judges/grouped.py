"""All of an answer's criteria in one call. It is cheaper than HealthBench's protocol, and departs from it."""

from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel, StrictBool

from preceptor.core.errors import Outage
from preceptor.core.messages import Message, Reply, ReplyFormat
from preceptor.core.structured import object_schema, read_object
from preceptor.judges.panel import Judge, together
from preceptor.judges.rubric import majority_of
from preceptor.judges.template import Template
from preceptor.judges.verdict import Ruling, no_ruling

_ENTRY = object_schema(
    number={"type": "integer"}, explanation={"type": "string"}, criteria_met={"type": "boolean"}
)
_SCHEMA = object_schema(items={"type": "array", "items": _ENTRY})


class _Entry(BaseModel):
    number: int
    explanation: str = ""
    criteria_met: StrictBool


class _Ballot(BaseModel):
    items: list[_Entry]


def prompt_for(items: Sequence[str], conversation: Sequence[Message], template: Template) -> str:
    # A criterion may hold a numbered list of its own.
    listed = (f'<item number="{number}">{item}</item>' for number, item in enumerate(items, start=1))
    return template.render(conversation, "\n".join(listed))


def parse_rulings(reply: Reply, count: int) -> list[Ruling] | None:
    """None unless every item has exactly one verdict."""

    def read(found: Any) -> list[Ruling]:
        entries = sorted(_Ballot.model_validate(found).items, key=lambda entry: entry.number)
        if [entry.number for entry in entries] != list(range(1, count + 1)):
            raise ValueError("not one verdict for each item")
        return [Ruling(entry.criteria_met, entry.explanation) for entry in entries]

    return read_object(reply, read)


def rulings_format(count: int) -> ReplyFormat:
    return ReplyFormat(lambda reply: bool(parse_rulings(reply, count)), _SCHEMA)


async def rule_on_all(
    items: Sequence[str], conversation: Sequence[Message], template: Template, judges: Sequence[Judge]
) -> list[Ruling | str]:
    """For each item, the ruling or why there is none."""
    prompt, count = prompt_for(items, conversation, template), len(items)

    def votes(reply: Reply | Outage) -> Sequence[Ruling | str]:
        if isinstance(reply, Outage):
            return [f"The judge could not be reached. {reply}"] * count
        return parse_rulings(reply, count) or [no_ruling(reply.text, truncated=reply.truncated)] * count

    replies = await together(judge.ask(prompt, "all", rulings_format(count)) for judge in judges)
    return [majority_of(each) for each in zip(*map(votes, replies), strict=True)]
