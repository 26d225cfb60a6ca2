"""chi-Bench's own commands, on our suites."""

import re
import shutil
from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Exit, Option, Typer

from preceptor.cli import cb_submission, flags, listing, parsing
from preceptor.core.errors import InputError

_TRIALS_DIR = Path("logs/experiments")

app = Typer(help="chi-Bench's own commands.", no_args_is_help=True, rich_markup_mode=None)


def _group(name: str, help: str) -> Typer:
    app.add_typer(group := Typer(help=help, no_args_is_help=True, rich_markup_mode=None), name=name)
    return group


experiment = _group("experiment", "Run agents on tasks.")
app.add_typer(cb_submission.app, name="submission")
verifier, data = _group("verifier", "Grade again."), _group("data", "Check the tasks.")
_group("agent", "The agents.").command("list")(listing.agents)


@experiment.command()
def run(
    dataset: Annotated[
        str | None, Option(metavar="SUITE|TASK", help="A suite, a domain or one task's id.")
    ] = None,
    agent: Annotated[str | None, Option(metavar="NAME", help="See `cb agent list`. Default: loop.")] = None,
    model: Annotated[str | None, Option(metavar="NAME", help="See `preceptor list models`.")] = None,
    file: flags.ExperimentFile = None,
    provider_model: flags.ProviderModel = None,
    payer_model: flags.PayerModel = None,
    trials_dir: Annotated[Path | None, Option(metavar="DIR", help=f"Default: {_TRIALS_DIR}.")] = None,
    concurrency: Annotated[
        int | None, Option("-n", "--concurrency", min=1, metavar="C", help="Calls at once.")
    ] = None,
    tasks: Annotated[
        int | None, Option(min=1, metavar="N", help="Tasks of each suite. Default: 100.")
    ] = None,
    environment: Annotated[str, Option("-e", "--environment", metavar="NAME", help="Only local.")] = "local",
    budget: flags.Budget = None,
    prices: flags.PriceFile = None,
    dry_run: flags.DryRun = False,
) -> None:
    """Run one agent on a dataset, or a matrix file. The same command again resumes."""

    from preceptor.cli.experiment import run_experiment
    from preceptor.interop.naming import slug
    from preceptor.runs.experiment import Experiment, Row

    if environment.lower() != "local":
        raise InputError(
            f"-e {environment} goes through Harbor. Run without it (`--agent oracle` is free), then "
            "`preceptor export "
            f"harbor RUN --out tasks` and `preceptor harbor --out DIR -- -p tasks -a AGENT -e {environment}`."
        )
    row = flags.given(agent=agent, model=model, provider_model=provider_model, payer_model=payer_model)
    one = re.fullmatch(r"(\w+)-\d+-\d{4,}", Path(dataset or "").name)
    if file and not (dataset or row):
        matrix = Experiment.read(file)
        name = matrix.name or file.stem
    elif dataset and not file:
        matrix = Experiment(suites=[one[1] if one else Path(dataset).name], rows=[Row(**row)])
        name = "_".join([Path(dataset).name, *row.values()])
    else:
        raise InputError("Give either -f FILE, or --dataset with its agent and model.")
    shared = matrix.defaults.request()
    selection = replace(shared.selection, n=tasks or shared.selection.n, task_ids=(one[0],) if one else ())
    limits = parsing.parse_limits(
        concurrency or matrix.defaults.concurrency, budget, prices, matrix.defaults.max_retries, None
    )
    out = (trials_dir or matrix.defaults.trials_root or _TRIALS_DIR) / slug(name, 120)
    status = run_experiment(matrix, replace(shared, selection=selection), None if dry_run else out, limits)
    for folder in () if dry_run else _runs_under(out):
        _write_trials(folder)
    raise Exit(status)


@experiment.command()
def status(
    trials_dir: Annotated[Path, Option(metavar="DIR", help="Where the runs are.")] = _TRIALS_DIR,
) -> None:
    """Show how far each run is."""
    from preceptor.cli.status import status as show

    for folder in _runs_under(trials_dir):
        show(folder)


@experiment.command()
@verifier.command()
def rejudge(
    trial_root: Annotated[
        Path, Option("--trial-root", "--trials-dir", metavar="DIR", help="A run, or a folder of runs.")
    ],
    judge: flags.Judges = None,
    budget: Annotated[
        float | None, Option(metavar="USD", help="For each run, with what it has cost so far.")
    ] = None,
    prices: flags.PriceFile = None,
) -> None:
    """Grade stored trials again. No agent is called."""
    from preceptor.cli.outcome import conclude
    from preceptor.cli.terminal import progress_display
    from preceptor.runs import runner

    limits = parsing.parse_limits(flags.CONCURRENCY, budget, prices, flags.MAX_RETRIES, None)
    ending = 0
    for folder in _runs_under(trial_root):
        with progress_display() as watch:
            stop = runner.regrade(folder, parsing.parse_judges(judge, None, None, None), {}, limits, watch)
        ending = conclude(folder, stop) or ending
        _write_trials(folder)
        if stop:
            break
    raise Exit(ending)


@data.command()
def verify() -> None:
    """Check that the standard sets still generate their pinned fingerprints."""
    from preceptor.suites.standard import PINNED, standard_set_now

    are_same = {name: standard_set_now(name) == pinned for name, pinned in PINNED.items()}
    for name, is_same in are_same.items():
        print(
            f"{name} version {PINNED[name][0]}: "
            f"{'as pinned' if is_same else 'NOT as pinned. Reinstall Preceptor.'}"
        )
    raise Exit(not all(are_same.values()))


def _runs_under(root: Path) -> list[Path]:
    from preceptor.runs.database import DATABASE

    if found := sorted(path.parent for path in root.rglob(DATABASE)):
        return found
    if above := next((folder for folder in root.resolve().parents if (folder / DATABASE).is_file()), None):
        raise InputError(f"{root} is only part of a run. Name the whole of it: {above}")
    raise InputError(f"There is no run in {root}.")


def _write_trials(folder: Path) -> None:
    from preceptor.files.text import write_files
    from preceptor.interop.harbor.trials import DOMAINS
    from preceptor.interop.harbor.writing import trial_files
    from preceptor.runs import database
    from preceptor.runs.store import Store

    with database.reading(folder) as connection:
        grading = (store := Store(connection)).current_grading
        shutil.rmtree(folder / "trials", ignore_errors=True)
        for trial in (store.trial(id, grading) for id in store.graded(grading)):
            name, files = trial_files(store, trial, grading, for_packet=False)
            write_files(folder / "trials" / DOMAINS.get(trial.task.suite, trial.task.suite) / name, files)
