from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from preceptor.cli import flags
from preceptor.core.errors import InputError, choices_hint


def export(
    kind: Annotated[str, Argument(metavar="FORMAT", help="jsonl or csv.")],
    folder: flags.Folder,
    out: Annotated[Path, Option(metavar="PATH", help="The file to write.")],
    grading: flags.GradingNumber = None,
) -> None:
    """Write a row for each trial of a run."""
    from preceptor.interop import tables
    from preceptor.runs import database
    from preceptor.runs.results import choose_grading
    from preceptor.runs.store import Store

    writers = {"jsonl": tables.write_jsonl, "csv": tables.write_csv}
    if kind.lower() not in writers:
        raise InputError(f"There is no format named '{kind}'. {choices_hint(kind, writers)}")
    if out.name.startswith(database.DATABASE):
        raise InputError(f"{out} is named like a run's database, which must not be overwritten.")
    with database.reading(folder) as connection:
        store = Store(connection)
        writers[kind.lower()](store, choose_grading(store, grading), out)
    print(f"Wrote {out}")
