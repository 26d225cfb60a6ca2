"""A user's own recorded conversations, stored so that a jury can grade them."""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import Field

from preceptor.core.data import digest
from preceptor.core.errors import InputError
from preceptor.core.events import Record
from preceptor.core.task import Task
from preceptor.files.documents import read_rows
from preceptor.files.schema import ForeignRow, validate
from preceptor.interop.chats import ChatMessage, events_of
from preceptor.runs.imports import PastTrial, store_import
from preceptor.runs.plan import Grading, Plan, SuitePlan, Variant
from preceptor.runs.store import PlannedTrial
from preceptor.suites import find_suite
from preceptor.suites.patient.build import SUITE
from preceptor.suites.patient.key import Unkeyed


class _Conversation(ForeignRow):
    id: str = ""
    conversation_id: str = ""
    messages: list[ChatMessage] = Field(default_factory=list)
    conversation: list[ChatMessage] = Field(default_factory=list)
    profile: Any = ""
    story: str = ""
    tags: list[str] = Field(default_factory=list)


class _LoneMessage(ChatMessage):
    conversation_id: str = ""


class Recorded(NamedTuple):
    task: Task
    record: Record


def read_conversations(path: Path) -> list[Recorded]:
    found: dict[str, Recorded] = {}
    for number, (where, row) in enumerate(_conversations(path), start=1):
        id, messages = (
            row.id or row.conversation_id or f"conversation-{number}",
            row.messages or row.conversation,
        )
        if id in found:
            raise InputError(f"{where}: an earlier conversation also has the id '{id}'.")
        if not {"user", "assistant"} <= {message.speaker for message in messages}:
            raise InputError(
                f"{where}: 'messages' must hold at least one from the user and one from the assistant."
            )
        found[id] = Recorded(_task(id, row, messages), Record(events=events_of(messages)))
    return list(found.values())


def _conversations(path: Path) -> Iterator[tuple[str, _Conversation]]:
    """A row is a conversation, a bare list of messages, or one message of the conversation that it names."""
    loose: defaultdict[str, list[ChatMessage]] = defaultdict(list)
    for line, row in read_rows(path):
        where, keys = (
            f"{path}, line {line}",
            {key.strip().lower() for key in row} if isinstance(row, dict) else set(),
        )
        if keys & {"role", "content", "type"} and not keys & {"messages", "conversation"}:
            message = validate(_LoneMessage, row, where)
            loose[message.conversation_id].append(message)
        else:
            yield where, validate(_Conversation, {"messages": row} if isinstance(row, list) else row, where)
    for id, messages in loose.items():
        yield f"{path}, conversation '{id}'" if id else str(path), _Conversation(id=id, messages=messages)


def _task(id: str, row: _Conversation, messages: Sequence[ChatMessage]) -> Task:
    given = row.profile if isinstance(row.profile, str) else json.dumps(row.profile, ensure_ascii=False)
    # With no profile, the system messages are all that tells what the assistant knew of the patient.
    record = given or "\n\n".join(message.text for message in messages if message.speaker == "system")
    return Task(
        suite=SUITE,
        id=id,
        instruction=next(message.text for message in messages if message.speaker == "user"),
        key=Unkeyed(story=row.story, record=record, own_tools=True).model_dump(),
        tags=tuple(row.tags),
    )


def store_conversations(recorded: Sequence[Recorded], folder: Path, grading: Grading, label: str) -> None:
    checksum = digest(
        [[task.model_dump(mode="json"), record.model_dump(mode="json")] for task, record in recorded]
    )
    plan = Plan(
        asked={"conversations": f"{len(recorded)} #{checksum[:12]}", "label": label},
        suites={SUITE: SuitePlan(version=find_suite(SUITE).version)},
        variants=(Variant(suite=SUITE, name=label, agent="imported"),),
        max_turns=1,
        imported=True,
    )
    trials = [
        PastTrial(PlannedTrial(0, number, 1), each.record, None) for number, each in enumerate(recorded)
    ]
    store_import(folder, plan, grading, [each.task for each in recorded], trials, resume=True)
