"""A record as it is stored. The handbook's pages, which most trials read, are kept once."""

import sqlite3
import zlib

from pydantic import Field

from preceptor.core.data import sha256
from preceptor.core.events import Record, ToolEvent
from preceptor.handbook.tools import read_handbook
from preceptor.runs.database import pack, unpack


class _Stored(Record):
    texts: dict[int, str] = Field(default_factory=dict)  # by an event's place, the digest of its result


def pack_record(database: sqlite3.Connection, record: Record) -> bytes:
    """Within the caller's transaction."""
    events, texts = list(record.events), {}
    for place, event in enumerate(events):
        if (
            isinstance(event, ToolEvent)
            and event.tool == read_handbook.name
            and isinstance(event.result, str)
        ):
            texts[place] = digest = sha256(event.result)[:32]
            if not database.execute("SELECT 1 FROM texts WHERE digest = ?", (digest,)).fetchone():
                database.execute(
                    "INSERT INTO texts VALUES (?, ?)", (digest, zlib.compress(event.result.encode()))
                )
            events[place] = event.model_copy(update={"result": None})
    return pack(_Stored(**dict(record) | {"events": tuple(events)}, texts=texts))


def unpack_record(database: sqlite3.Connection, body: bytes) -> Record:
    fields = dict(unpack(_Stored, body))
    events = list(fields["events"])
    for place, digest in fields.pop("texts").items():
        (text,) = database.execute("SELECT body FROM texts WHERE digest = ?", (digest,)).fetchone()
        events[place] = events[place].model_copy(update={"result": zlib.decompress(text).decode()})
    return Record(**fields | {"events": tuple(events)})
