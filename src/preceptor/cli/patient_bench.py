"""PatientAgentBench's verbs and flags."""

import logging
from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Exit, Option, Typer

from preceptor.cli import flags, parsing
from preceptor.core.errors import InputError, choices_hint

app = Typer(help="PatientAgentBench's own commands.", no_args_is_help=True, rich_markup_mode=None)

_LEVELS = ("debug", "info", "warning", "error", "critical")

ConfigFile = Annotated[
    Path | None, Option("--config", metavar="FILE", help="Default: the run's own, or a sample.")
]
RunDir = Annotated[Path, Option(metavar="DIR", help="A run's folder.")]
Parallel = Annotated[int, Option(min=1, max=4096, metavar="N", help="Model calls in flight.")]
LogLevel = Annotated[str, Option(metavar="LEVEL", help="Which notices to print.")]
Verbose = Annotated[bool, Option("--verbose", "-v", help="The same as --log-level DEBUG.")]


def _set_log_level(level: str, verbose: bool) -> None:
    if level.lower() not in _LEVELS:
        raise InputError(f"--log-level cannot be '{level}'. {choices_hint(level, _LEVELS)}")
    logging.getLogger("preceptor").setLevel("DEBUG" if verbose else level.upper())


@app.command("generate", help="Hold the conversations, and leave the scoring to `evaluate`.")
@app.command("benchmark", help="Hold the conversations and score them. With --run-dir, resume.")
def converse(
    context: Context,
    cases: Annotated[
        Path | None, Option("--cases", "-c", metavar="FILE", help="Default: 20 generated.")
    ] = None,
    config: ConfigFile = None,
    run_dir: Annotated[Path | None, Option(metavar="DIR", help="Resume the run in this folder.")] = None,
    output_dir: Annotated[Path, Option(metavar="DIR", help="Where a new run's folder goes.")] = Path(
        "output"
    ),
    max_parallel: Parallel = 1,
    num_cases: Annotated[int, Option(min=0, metavar="N", help="Only the first so many. 0 is all.")] = 0,
    case_id: Annotated[list[str] | None, Option(metavar="ID", help="Only this case. Repeatable.")] = None,
    budget: flags.Budget = None,
    prices: flags.PriceFile = None,
    max_retries: flags.MaxRetries = flags.MAX_RETRIES,
    dry_run: flags.DryRun = False,
    log_level: LogLevel = "INFO",
    verbose: Verbose = False,
) -> None:
    from preceptor.cli import patient_bench_jobs as jobs

    _set_log_level(log_level, verbose)
    limits = parsing.parse_limits(max_parallel, budget, prices, max_retries, None)
    order = jobs.Order(cases, config, run_dir, output_dir, num_cases, case_id or [])
    raise Exit(jobs.converse(order, limits, evaluated=context.info_name == "benchmark", dry_run=dry_run))


@app.command()
def evaluate(
    run_dir: RunDir,
    config: ConfigFile = None,
    max_parallel: Parallel = 1,
    dimensions: flags.Dimensions = None,
    weights: flags.Weights = None,
    budget: flags.Budget = None,
    prices: flags.PriceFile = None,
    max_retries: flags.MaxRetries = flags.MAX_RETRIES,
    log_level: LogLevel = "INFO",
    verbose: Verbose = False,
) -> None:
    """Score a folder's conversations, be they ours or the original tool's."""
    from preceptor.cli import patient_bench_jobs as jobs

    _set_log_level(log_level, verbose)
    limits = parsing.parse_limits(max_parallel, budget, prices, max_retries, None)
    raise Exit(jobs.evaluate(run_dir, config, flags.given(dimensions=dimensions, weights=weights), limits))


@app.command()
def analyze(
    run_dir: RunDir,
    config: ConfigFile = None,
    max_samples: Annotated[
        int, Option(min=1, metavar="N", help="Explanations for each dimension and score.")
    ] = 25,
    max_parallel: Parallel = 1,
    log_level: LogLevel = "INFO",
    verbose: Verbose = False,
) -> None:
    """Have the config's analyzer_model write up a scored run."""
    from preceptor.cli.patient_bench_jobs import load_config
    from preceptor.interop.patient_bench import writers
    from preceptor.interop.patient_bench.importing import experiment_folders
    from preceptor.models.pool import Limits
    from preceptor.runs.errands import run_errand

    _set_log_level(log_level, verbose)
    evidence = {path: writers.evidence_of(path, max_samples) for path in experiment_folders(run_dir)}
    if not (analyzer := load_config(config, run_dir)[1].analyzer_model):
        raise InputError("The config has no analyzer_model. Give one that has with --config FILE.")
    journal, limits = run_dir / "analysis_replies.jsonl", Limits(max_parallel)
    for path in run_errand(
        analyzer.spec(), limits, journal, lambda model: writers.analyze(model, evidence, run_dir)
    ):
        print(f"Wrote {path}")


@app.command("generate-seeds")
def generate_seeds(
    count: Annotated[int, Option("--count", "-n", min=1, metavar="N", help="How many cases.")],
    seed_dist: flags.SeedDist = None,
    scenarios: flags.Scenarios = None,
    config: Annotated[
        Path | None, Option(metavar="FILE", help="Its seed_generator_model enriches each story.")
    ] = None,
    output: Annotated[
        Path | None, Option("--output", "-o", metavar="FILE", help="Default: data/benchmark_TIME.json.")
    ] = None,
    seed: Annotated[
        int | None, Option("--seed", "-s", min=0, metavar="S", help="Default: a new one.")
    ] = None,
    max_parallel: Parallel = 1,
    log_level: LogLevel = "INFO",
    verbose: Verbose = False,
) -> None:
    """Write a file of new cases, each with its key. With no --config it calls no model."""
    from preceptor.cli import patient_bench_jobs as jobs

    _set_log_level(log_level, verbose)
    jobs.generate_seeds(
        count, seed, flags.given(seed_dist=seed_dist, scenarios=scenarios), config, output, max_parallel
    )


@app.command("review-annotate")
def review_annotate(
    run_dir: RunDir,
    num_samples: Annotated[int, Option(min=1, max=2000, metavar="N", help="Conversations on the page.")] = 20,
    seed: Annotated[int, Option(min=0, metavar="S", help="Picks them.")] = 0,
    log_level: LogLevel = "INFO",
    verbose: Verbose = False,
) -> None:
    """Write a page on which people score a random sample of conversations."""
    from preceptor.cli.review import write_page

    _set_log_level(log_level, verbose)
    page = run_dir / "review" / "review.html"
    print(f"Wrote {len(write_page(run_dir, num_samples, seed, page))} conversations to {page}.")
    print(
        "Put the files that it saves beside it, and run: preceptor patient-bench align-check "
        f"--annotation-dir {page.parent}"
    )


@app.command("align-check")
def align_check(
    more_files: Annotated[list[Path] | None, Argument(metavar="[FILE]...", hidden=True)] = None,
    annotation_dir: Annotated[
        Path | None, Option(metavar="DIR", help="A folder of the annotators' files.")
    ] = None,
    annotation_files: Annotated[list[Path] | None, Option(metavar="FILE...", help="Or the files.")] = None,
    run_dir: Annotated[
        Path | None, Option(metavar="DIR", help="Their run, if they are not inside it.")
    ] = None,
    as_json: flags.AsJson = False,
    log_level: LogLevel = "INFO",
    verbose: Verbose = False,
) -> None:
    """Compare the jury with people, from our review page's files or the original tool's."""
    from preceptor.cli import review
    from preceptor.decisions.agreement import Agreements
    from preceptor.decisions.correction import Correction
    from preceptor.interop.patient_bench import annotations
    from preceptor.runs.database import DATABASE

    _set_log_level(log_level, verbose)
    found = sorted(annotation_dir.glob("*.json")) if annotation_dir else []
    found = [path for path in found if path.name.startswith("labels") or annotations.is_theirs(path)]
    if not (files := [*found, *(annotation_files or ()), *(more_files or ())]):
        raise InputError(
            "There is no annotation file. Give --annotation-dir DIR or --annotation-files FILE..."
        )
    theirs = list(filter(annotations.is_theirs, files))
    rated, corrected = list(annotations.read_annotations(theirs)), list[Correction]()
    if ours := [path for path in files if path not in theirs]:
        holders = (folder for folder in ours[0].resolve().parents if (folder / DATABASE).is_file())
        if not (run := run_dir or next(holders, None)):
            raise InputError(f"{ours[0]} does not hold the jury's scores. Name its run with --run-dir DIR.")
        more, corrected = review.read_back(run, ours)
        rated += more
    if not any(row.answers for row in rated):
        raise InputError("These files hold no scores by people.")
    folder = annotation_dir or files[0].parent
    review.show(Agreements.of(rated), corrected, folder / "agreement.json", as_json=as_json)
    if annotations.write_scatter(rated, folder / "agreement.png") and not as_json:
        print(f"Wrote {folder / 'agreement.png'}")
