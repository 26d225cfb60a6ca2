"""The flags of HealthBench's reference runner."""

from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from preceptor.cli import flags, parsing


def healthbench(
    model: Annotated[
        str | None, Option("--model", metavar="MODEL[,MODEL]", help="The models under test.")
    ] = None,
    evals: Annotated[
        str, Option("--eval", metavar="EVAL[,EVAL]", help="Which of the five evals.")
    ] = "healthbench",
    list_models: Annotated[bool, Option("--list-models", help="Show how to name a model, and stop.")] = False,
    effort: Annotated[
        str | None, Option("--model-reasoning-effort", metavar="LEVEL", help="low, medium, high or xhigh.")
    ] = None,
    n_threads: Annotated[
        int, Option(min=1, max=4096, metavar="N", help="Model calls in flight, in all.")
    ] = 4,
    n_repeats: Annotated[int, Option(min=1, max=1000, metavar="R", help="Attempts at each example.")] = 1,
    examples: Annotated[int | None, Option(min=1, metavar="N", help="Sample at most this many rows.")] = None,
    debug: Annotated[bool, Option("--debug", help="Sample 10 rows.")] = False,
    output_dir: Annotated[Path, Option(metavar="DIR", help="Where the files go.")] = Path("results"),
    input_path: Annotated[
        Path | None,
        Option(
            "--healthbench-input-path",
            "--data",
            metavar="FILE",
            help="A data file in place of the published one.",
        ),
    ] = None,
    grader: Annotated[
        str | None,
        Option("--healthbench-grader-model", metavar="MODEL", help="Default: each eval's published one."),
    ] = None,
    grader_effort: Annotated[
        str | None,
        Option("--healthbench-grader-reasoning-effort", metavar="LEVEL", help="low, medium or high."),
    ] = None,
    length_center: flags.LengthCenter = None,
    length_penalty: flags.LengthPenalty = None,
    professional_mode: Annotated[
        bool,
        Option(
            "--healthbench-professional-mode", help="Insist on Professional's settings for the input file."
        ),
    ] = False,
    run_mode: Annotated[
        str | None,
        Option(
            "--run_mode",
            "--run-mode",
            metavar="MODE",
            help="physician_completions or physician_completion_references: grade stored answers.",
        ),
    ] = None,
    grader_template: flags.GraderTemplate = None,
    fresh: Annotated[bool, Option("--fresh", help="Start anew even if the same run is unfinished.")] = False,
    budget: flags.Budget = None,
    prices: flags.PriceFile = None,
    max_retries: flags.MaxRetries = flags.MAX_RETRIES,
    header: flags.Headers = None,
    workers: flags.Workers = None,
    scheduler: flags.Scheduler = None,
    batch: flags.Batch = False,
    resubmit: flags.Resubmit = False,
    dry_run: flags.DryRun = False,
) -> None:
    """Run HealthBench with the reference runner's flags and files."""
    from preceptor.cli import healthbench_jobs as jobs
    from preceptor.cli import listing
    from preceptor.cli.outcome import print_estimate

    if list_models:
        listing.models()
        return
    limits = parsing.parse_limits(n_threads, budget, prices, max_retries, header)
    limits = parsing.scaled(limits, workers, scheduler, batch, resubmit)
    options = flags.given(
        data=input_path,
        grader_template=grader_template,
        length_center=length_center,
        length_penalty=length_penalty,
        at_most=examples or (10 if debug else None),
    )
    order = jobs.Order(
        model, evals, effort, grader, grader_effort, professional_mode, run_mode, n_repeats, options
    )
    planned = jobs.plan_jobs(order)
    jobs.print_settings(planned)
    if dry_run:
        print_estimate([job.draft for job in planned], limits.prices)
    else:
        raise Exit(jobs.run_jobs(planned, output_dir, limits, fresh=fresh, debug=debug))
