"""What the commands print. Results go to standard output; progress and notices go to standard error."""

import gc
import io
import logging
import sys
import time
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from rich.box import SIMPLE_HEAD
from rich.console import Console
from rich.table import Table
from rich.text import Text

from preceptor.core.errors import InputError

if TYPE_CHECKING:
    from preceptor.runs.runner import Progress, Watcher

_SECONDS_BETWEEN_LOG_LINES = 30


class _ToStandardError(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        note(record.getMessage())


def load_keys(path: Path) -> None:
    from dotenv import load_dotenv

    try:
        load_dotenv(path, encoding="utf-8-sig", interpolate=False)
    except UnicodeDecodeError:
        raise InputError(f"{path}: not UTF-8 text. Save the file with the UTF-8 encoding.") from None


def prepare_process() -> None:
    """Load `.env`, and turn log records and libraries' warnings into plain notices."""
    gc.set_threshold(50_000)  # the default rescans the SDKs' many classes all through a run
    load_keys(Path(".env"))
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    logger = logging.getLogger("preceptor")
    logger.handlers, logger.propagate = [_ToStandardError()], False
    logger.setLevel(logging.INFO)
    warnings.showwarning = lambda message, *_, **__: note(f"Warning: {message}")


def note(text: str) -> None:
    print(printable(text), file=sys.stderr)


def printable(text: str) -> str:
    """Without the control codes by which a model's text could drive the terminal."""
    return "".join(c if c.isprintable() or c == "\n" else " " for c in text)


def print_table(columns: Sequence[str], rows: Iterable[Sequence[object]], *, left: int) -> None:
    """The first `left` columns hold text, and the rest numbers."""
    table = Table(box=SIMPLE_HEAD, pad_edge=False, show_edge=False, collapse_padding=True)
    for index, column in enumerate(columns):
        is_text = index < left
        table.add_column(column, justify="left" if is_text else "right", no_wrap=not is_text, overflow="fold")
    for row in rows:
        table.add_row(*(Text(printable(str(cell))) for cell in row))
    Console(width=terminal_width()).print(table)


def terminal_width() -> int:
    """A pipe or a log gets whole lines."""
    return Console().width if sys.stdout.isatty() else 400


@contextmanager
def progress_display() -> Iterator["Watcher"]:
    """A bar on a terminal, and an occasional line in a log."""
    from rich import progress as bars

    from preceptor.report.figures import money

    console = Console(stderr=True)
    bar = bars.Progress(
        bars.BarColumn(),
        bars.MofNCompleteColumn(),
        bars.TextColumn("trials, {task.description}"),
        bars.TimeRemainingColumn(),
        bars.TextColumn("left"),
        console=console,
        transient=True,
        disable=not console.is_terminal,
        speed_estimate_period=300,
    )
    last_line = time.monotonic()

    def watch(progress: "Progress") -> None:
        nonlocal last_line
        detail = f"cost {money(progress.cost_usd)},"
        if progress.unresolved:
            detail = f"{progress.unresolved} unresolved, {detail}"
        if not bar.tasks:
            bar.add_task(detail, total=progress.total, completed=progress.done)
        bar.update(bar.task_ids[0], completed=progress.done, description=detail)
        left = bar.tasks[0].time_remaining
        if bar.disable and left and time.monotonic() - last_line > _SECONDS_BETWEEN_LOG_LINES:
            last_line = time.monotonic()
            note(f"{progress.done}/{progress.total} trials, {detail} about {left / 60:.0f} min left")

    if not bar.disable:
        bar.start()
    try:
        yield watch
    finally:
        if not bar.disable:
            bar.stop()
