from importlib import import_module
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from preceptor.cli import flags
from preceptor.core.errors import InputError, choices_hint

_WRITERS = {
    "jsonl": "tables:write_jsonl",
    "csv": "tables:write_csv",
    "chi-csv": "chi.aggregate:write_aggregate",
    "atif": "atif:write_trajectories",
    "inspect": "inspect.logs:write_logs",
    "harbor": "harbor.tasks:write_tasks",
    "fhir": "fhir.export:write_bundles",
}


def export(
    kind: Annotated[str, Argument(metavar="FORMAT", help=f"{', '.join(_WRITERS)}.")],
    folder: flags.Folder,
    out: Annotated[
        Path, Option(metavar="PATH", help="A file for jsonl, csv and chi-csv; otherwise a folder.")
    ],
    grading: flags.GradingNumber = None,
    prices: flags.PriceFile = None,
    bootstrap_iters: Annotated[
        int | None, Option(min=40, metavar="N", help="For chi-csv. Default: 1000.")
    ] = None,
    bootstrap_seed: Annotated[int | None, Option(metavar="S", help="For chi-csv. Default: 0.")] = None,
) -> None:
    """Write a run's trials or tasks in another format."""
    from preceptor.models.prices import Prices
    from preceptor.runs import database
    from preceptor.runs.results import choose_grading
    from preceptor.runs.store import Store

    if (name := kind.lower().replace("_", "-")) not in _WRITERS:
        raise InputError(f"There is no format named '{kind}'. {choices_hint(kind, _WRITERS)}")
    if out.name.startswith(database.DATABASE):
        raise InputError(f"{out} is named like a run's database, which must not be overwritten.")
    settings = flags.given(
        prices=prices and Prices.load(prices), iterations=bootstrap_iters, seed=bootstrap_seed
    )
    if settings and name != "chi-csv":
        raise InputError("--prices and the --bootstrap flags apply only to chi-csv.")
    module, function = _WRITERS[name].split(":")
    try:
        write = getattr(import_module(f"preceptor.interop.{module}"), function)
    except ModuleNotFoundError as missing:
        if name not in ("inspect", "fhir"):
            raise
        raise InputError(
            f"{missing.name} is missing. Install Preceptor with its extra: pip install '.[{name}]'"
        ) from None
    with database.reading(folder) as connection:
        store = Store(connection)
        write(store, choose_grading(store, grading), out, **settings)
    print(f"Wrote {out}")
