from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from preceptor.cli import flags
from preceptor.core.errors import InputError


def report(
    folders: Annotated[
        list[Path], Argument(metavar="DIR...", help="A run folder, or several to merge.", show_default=False)
    ],
    grading: flags.GradingNumber = None,
    out: Annotated[
        Path | None, Option(metavar="FILE", help="Where a merged or numbers-only report goes.")
    ] = None,
    numbers_only: Annotated[
        bool, Option("--numbers-only", help="Leave out all case text, so that it can be shared.")
    ] = False,
) -> None:
    """Write a run's report.html and summary.json again, or one report of several runs."""
    from contextlib import ExitStack

    from preceptor.cli.outcome import conclude, print_results
    from preceptor.report.pages import Source, write_report
    from preceptor.runs import database
    from preceptor.runs.results import Results
    from preceptor.runs.store import Store

    folders = list({folder.resolve(): folder for folder in folders}.values())
    if len(folders) == 1 and not (out or numbers_only):
        conclude(folders[0], grading=grading)
        return
    if len(folders) > 1 and grading:
        raise InputError("--grading is for one run. A merged report shows each run's latest.")
    place, name = (folders[0], "report") if len(folders) == 1 else (Path(), "merged-report")
    path = flags.html_file(out) if out else place / f"{name}{'-numbers' * numbers_only}.html"
    names = [folder.resolve().name for folder in folders]
    with ExitStack() as cleanup:
        sources = []
        for folder, name in zip(folders, names, strict=True):
            store = Store(cleanup.enter_context(database.reading(folder)))
            shown = "" if len(folders) == 1 else name if names.count(name) == 1 else str(folder)
            sources.append(Source(store, Results.of(store, grading), shown))
        write_report(sources, path, numbers_only=numbers_only)
    print_results([result for source in sources for result in source.results.results])
    print(f"\nReport: {path}")
