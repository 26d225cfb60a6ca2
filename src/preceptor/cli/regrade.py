from typing import Annotated

from typer import Exit, Option

from preceptor.cli import flags, parsing


def regrade(
    folder: flags.Folder,
    judge: flags.Judges = None,
    judge_effort: flags.JudgeEffort = None,
    judge_temperature: flags.JudgeTemperature = None,
    judge_max_tokens: flags.JudgeMaxTokens = None,
    dimensions: flags.Dimensions = None,
    weights: flags.Weights = None,
    aggregation: flags.Aggregation = None,
    listener: Annotated[
        str | None,
        Option(
            "--listener",
            "--people",
            metavar="MODEL|scripted|recorded",
            help="Who hears the agent's words this time.",
        ),
    ] = None,
    grader_template: flags.GraderTemplate = None,
    length_center: flags.LengthCenter = None,
    length_penalty: flags.LengthPenalty = None,
    concurrency: flags.Concurrency = flags.CONCURRENCY,
    budget: flags.Budget = None,
    prices: flags.PriceFile = None,
    max_retries: flags.MaxRetries = flags.MAX_RETRIES,
    header: flags.Headers = None,
    workers: flags.Workers = None,
    scheduler: flags.Scheduler = None,
    batch: flags.Batch = False,
    resubmit: flags.Resubmit = False,
) -> None:
    """Grade a run again, keeping its earlier grades.

    No agent is called. Whatever is not given stays as in the current grading.
    """
    from preceptor.cli.outcome import conclude
    from preceptor.cli.terminal import progress_display
    from preceptor.runs import runner

    judges = parsing.parse_judges(judge, judge_effort, judge_temperature, judge_max_tokens)
    options = flags.given(
        dimensions=dimensions,
        weights=weights,
        aggregation=aggregation,
        listener=listener,
        grader_template=grader_template,
        length_center=length_center,
        length_penalty=length_penalty,
    )
    limits = parsing.parse_limits(concurrency, budget, prices, max_retries, header)
    limits = parsing.scaled(limits, workers, scheduler, batch, resubmit)
    with progress_display() as watch:
        stop = runner.regrade(folder, judges, options, limits, watch)
    raise Exit(conclude(folder, stop))
