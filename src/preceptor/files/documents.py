"""JSON and JSON Lines, parsed but not yet validated."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from preceptor.core.data import Json, storable
from preceptor.core.errors import InputError
from preceptor.files.text import MEGABYTE, decode, read_bytes

MAX_LINE_BYTES = 16 * MEGABYTE

_LINE = re.compile(rb"[^\r\n]{1,%d}" % (MAX_LINE_BYTES + 1))
_SPANS_LINES = re.compile(rb"(?:\xef\xbb\xbf)?\s*(?:\[|\{[ \t]*[\r\n])")
_ARRAY_A_LINE = re.compile(rb"(?:\xef\xbb\xbf)?\s*\[[^\r\n]*\][ \t]*[\r\n]\s*[\[{]")
_BETWEEN_ROWS = re.compile(r"[\s,]*")
_SURROGATE_ESCAPE = re.compile(r"\\u[dD][89a-fA-F]")


def _unique_keys(pairs: list[tuple[str, Any]]) -> Json:
    values: Json = {}
    for key, value in pairs:
        if key in values and values[key] != value:
            raise ValueError(f"the key '{key}' is given twice, with different values")
        values[key] = value
    return values


_DECODER = json.JSONDecoder(object_pairs_hook=_unique_keys)


@contextmanager
def _parsing(path: Path, first_line: int = 1) -> Iterator[None]:
    try:
        yield
    except json.JSONDecodeError as invalid:
        where = f"{path}, line {first_line + invalid.lineno - 1}, column {invalid.colno}"
        raise InputError(f"{where}: not valid JSON ({invalid.msg}).") from None
    except RecursionError:
        raise InputError(f"{path}, from line {first_line}: nested too deeply.") from None
    except ValueError as invalid:
        raise InputError(f"{path}, from line {first_line}: {invalid}.") from None


def _parse(text: str) -> Any:
    value = _DECODER.decode(text)
    return storable(value) if _SURROGATE_ESCAPE.search(text) else value


def read_json(path: Path) -> Any:
    text = decode(read_bytes(path), path)
    with _parsing(path):
        return _parse(text)


def read_rows(path: Path) -> Iterator[tuple[int, Any]]:
    """Each row of a JSON Lines file or a JSON array, with the line that it starts on."""
    content = read_bytes(path)
    is_spanning = _SPANS_LINES.match(content) and not _ARRAY_A_LINE.match(content)
    rows = _spanning_rows(path, content) if is_spanning else _line_rows(path, content)
    empty = True
    for row in rows:
        empty = False
        yield row
    if empty:
        raise InputError(f"{path}: the file has no rows.")


def _line_rows(path: Path, content: bytes) -> Iterator[tuple[int, Any]]:
    # Split as bytes: text holds U+2028, which `str.splitlines` would take for a line end.
    line_end = b"\n" if b"\n" in content else b"\r"
    number, position = 1, 0
    for line in _LINE.finditer(content):
        number += content.count(line_end, position, line.start())
        position = line.end()
        where = f"{path}, line {number}"
        if line.end() - line.start() > MAX_LINE_BYTES:
            raise InputError(f"{where}: longer than the limit of {MAX_LINE_BYTES // MEGABYTE} MB a row.")
        if text := decode(line[0], where).strip():
            with _parsing(path, number):
                row = _parse(text)
            yield number, row


def _spanning_rows(path: Path, content: bytes) -> Iterator[tuple[int, Any]]:
    """An array of rows, or indented objects one after another."""
    text = decode(content, path).rstrip()
    position, end = 0, len(text)
    if text.lstrip().startswith("["):
        if not text.endswith("]"):
            last = text.count("\n") + 1
            raise InputError(f"{path}, line {last}: the array has no closing ']'. Is the file cut short?")
        position, end = text.index("[") + 1, end - 1
    number, counted = 1, 0
    while (gap := _BETWEEN_ROWS.match(text, position)) and (start := gap.end()) < end:
        number += text.count("\n", counted, start)
        counted = start
        with _parsing(path):
            row, position = _DECODER.raw_decode(text, start)
            row = storable(row)
        yield number, row
