"""Opening a run folder: any number of readers, one writer."""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout
from pydantic import BaseModel

from preceptor.core.errors import InputError
from preceptor.files.packaged import packaged_text

FORMAT = 3  # each only adds tables, and fields with defaults, so earlier ones are read as they are
DATABASE = "run.sqlite"

M = TypeVar("M", bound=BaseModel)

_APPLICATION_ID = int.from_bytes(b"PRCP")
_LOCK = ".lock"


def pack(value: BaseModel) -> bytes:
    return zlib.compress(value.model_dump_json().encode())


def unpack(model: type[M], body: bytes) -> M:
    return model.model_validate_json(zlib.decompress(body))


def require_run(folder: Path) -> None:
    if not (folder / DATABASE).is_file():
        inner = ", ".join(str(path.parent) for path in sorted(folder.glob(f"*/{DATABASE}"))[:8])
        raise InputError(
            f"{folder} is not a run folder: it has no {DATABASE}." + f" These are: {inner}" * bool(inner)
        )


@contextmanager
def reading(folder: Path) -> Iterator[sqlite3.Connection]:
    """A consistent view of the run, even while another process writes to it."""
    require_run(folder)
    with _connected(folder) as database:
        database.execute("PRAGMA query_only = ON")
        database.execute("BEGIN")
        yield database


@contextmanager
def writing(folder: Path) -> Iterator[sqlite3.Connection]:
    lock = FileLock(folder / _LOCK)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        lock.acquire(timeout=1)  # `status` holds it for an instant
    except Timeout:
        raise InputError(
            f"Another process is working on {folder}. See `preceptor status {folder}`."
        ) from None
    except OSError as problem:
        raise InputError(f"{folder} cannot be used as a run folder ({problem.strerror}).") from None
    try:
        with _connected(folder) as database:
            database.execute("PRAGMA journal_mode = WAL")
            database.execute("PRAGMA synchronous = NORMAL")
            if _format(database) < FORMAT:
                database.executescript(
                    f"BEGIN; {packaged_text(__package__, 'schema.sql')} "
                    f"PRAGMA application_id = {_APPLICATION_ID}; PRAGMA user_version = {FORMAT}; COMMIT;"
                )
            yield database
    finally:
        lock.release()


def is_being_written(folder: Path) -> bool:
    try:
        with FileLock(folder / _LOCK, timeout=0):
            return False
    except OSError as problem:
        return isinstance(problem, Timeout)


@contextmanager
def _connected(folder: Path) -> Iterator[sqlite3.Connection]:
    path = folder / DATABASE
    try:
        with closing(sqlite3.connect(path, timeout=30)) as database:
            database.row_factory = sqlite3.Row
            is_ours = database.execute("PRAGMA application_id").fetchone()[0] == _APPLICATION_ID
            if not is_ours and database.execute("SELECT 1 FROM sqlite_master").fetchone():
                raise InputError(f"{path} was not written by Preceptor. Choose another folder.")
            if _format(database) > FORMAT:
                raise InputError(
                    f"{path} has format {_format(database)}, from a newer Preceptor. Upgrade to open it."
                )
            yield database
    except sqlite3.DatabaseError as problem:
        raise InputError(f"{path} cannot be used ({problem}).") from None


def _format(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])
