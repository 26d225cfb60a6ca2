from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from preceptor.cli import flags, parsing
from preceptor.core.errors import InputError


def grade(
    path: Annotated[Path, Argument(metavar="FILE", help="JSON Lines of chat messages.")],
    out: Annotated[Path, Option(metavar="DIR", help="The run folder.")],
    judge: flags.Judges = None,
    judge_effort: flags.JudgeEffort = None,
    judge_temperature: flags.JudgeTemperature = None,
    judge_max_tokens: flags.JudgeMaxTokens = None,
    dimensions: flags.Dimensions = None,
    weights: flags.Weights = None,
    aggregation: flags.Aggregation = None,
    label: flags.Label = None,
    concurrency: flags.Concurrency = flags.CONCURRENCY,
    budget: flags.Budget = None,
    prices: flags.PriceFile = None,
    max_retries: flags.MaxRetries = flags.MAX_RETRIES,
    header: flags.Headers = None,
) -> None:
    """Put the jury on conversations recorded elsewhere. The same command again resumes."""
    from preceptor.cli.outcome import conclude
    from preceptor.cli.terminal import progress_display
    from preceptor.interop.recorded import read_conversations, store_conversations
    from preceptor.runs import runner
    from preceptor.runs.planner import draft_grading
    from preceptor.suites import find_suite

    if not (jurors := parsing.parse_judges(judge, judge_effort, judge_temperature, judge_max_tokens)):
        raise InputError("Recorded conversations have no key, so name at least one juror with --judge MODEL.")
    options = flags.given(dimensions=dimensions, weights=weights, aggregation=aggregation)
    limits = parsing.parse_limits(concurrency, budget, prices, max_retries, header)
    grading = draft_grading([find_suite("patient")], jurors, options)
    store_conversations(read_conversations(path), out, grading, label or "recorded")
    with progress_display() as watch:
        stop = runner.regrade(out, jurors, options, limits, watch)
    raise Exit(conclude(out, stop))
