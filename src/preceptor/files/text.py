"""Bytes and text in, whole files out."""

import gzip
import os
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from io import BufferedIOBase
from pathlib import Path
from typing import TextIO

from preceptor.core.errors import InputError

MEGABYTE = 1024 * 1024
MAX_DATA_BYTES = 512 * MEGABYTE
MAX_TEXT_BYTES = MEGABYTE


def read_bytes(path: Path, limit: int = MAX_DATA_BYTES) -> bytes:
    """A file's content, unzipped if it is gzip."""
    try:
        with path.open("rb") as file:
            stream = gzip.GzipFile(fileobj=file) if file.peek(2)[:2] == b"\x1f\x8b" else file
            # Measuring takes a fraction of the time and memory that reading does.
            is_too_large = file.seekable() and _is_longer(stream, limit)
            content = b"" if is_too_large else stream.read(limit + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error) as damage:
        raise InputError(
            f"{path}: the gzip file is damaged or cut short ({damage}). Copy it again."
        ) from None
    except OSError as problem:
        raise InputError(f"{path}: cannot be read ({problem.strerror}). Check the path.") from None
    if is_too_large or len(content) > limit:
        raise InputError(f"{path}: larger than the limit of {limit // MEGABYTE} MB.")
    return content


def _is_longer(stream: BufferedIOBase, limit: int) -> bool:
    is_longer = any(stream.tell() > limit for _ in iter(lambda: stream.read(MEGABYTE), b""))
    stream.seek(0)
    return is_longer


def decode(content: bytes, where: object) -> str:
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise InputError(f"{where}: not UTF-8 text. Save the file with the UTF-8 encoding.") from None


def read_text(path: Path) -> str:
    """A prompt or settings file, with its line ends made `\\n`."""
    return decode(read_bytes(path, MAX_TEXT_BYTES), path).replace("\r\n", "\n").replace("\r", "\n")


def read_prompt(path: Path) -> str:
    prompt = read_text(path).strip()
    if not prompt:
        raise InputError(f"{path}: the file is empty.")
    return prompt


@contextmanager
def writing(path: Path) -> Iterator[TextIO]:
    """Write a file that appears whole or not at all."""
    partial = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with partial.open("w", encoding="utf-8", newline="") as file:
                yield file
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as problem:
        raise InputError(f"{path}: cannot be written ({problem.strerror}).") from None


def write_files(folder: Path, files: Mapping[str, str | bytes]) -> None:
    """By their paths within the folder."""
    for name, content in files.items():
        with writing(folder / name) as file:
            file.buffer.write(content.encode() if isinstance(content, str) else content)


def as_text(cell: object) -> object:
    """Keep a spreadsheet from running text as a formula."""
    is_formula = isinstance(cell, str) and (
        cell.lstrip().startswith(tuple("=+-@")) or cell.startswith(("\t", "\r"))
    )
    return f"'{cell}" if is_formula else cell
