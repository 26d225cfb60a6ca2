"""CareOps Bench's two commands."""

import json
from pathlib import Path
from typing import Annotated

from typer import Exit, Option, Typer

from preceptor.cli import flags
from preceptor.core.errors import InputError, choices_hint

app = Typer(help="CareOps Bench's own commands.", no_args_is_help=True, rich_markup_mode=None)


@app.command()
def demo(
    scenario: Annotated[str, Option(metavar="NAME", help="The kind of request.")] = "reschedule",
    out: Annotated[Path | None, Option(metavar="DIR", help="Keep the run and its report here.")] = None,
) -> None:
    """Run the reference agent on one scenario."""
    from tempfile import TemporaryDirectory

    from preceptor.cli.outcome import carry_out, explain_ending, publish
    from preceptor.models.pool import Limits
    from preceptor.report.figures import score
    from preceptor.runs.planner import draft_run
    from preceptor.runs.request import RunRequest
    from preceptor.suites.base import Selection
    from preceptor.suites.careops.scenarios import SCENARIOS
    from preceptor.suites.careops.suite import CareOps

    name = scenario.lower().replace("-", "_")
    if name not in SCENARIOS:
        raise InputError(f"There is no scenario named '{scenario}'. {choices_hint(name, SCENARIOS)}")
    selection = Selection(task_ids=(CareOps().task_id(0, list(SCENARIOS).index(name)),))
    draft = draft_run(RunRequest([CareOps.name], selection, agents=["oracle"]))
    with TemporaryDirectory() as scratch:
        folder = out or Path(scratch)
        stop = carry_out(draft, folder, Limits())
        results = publish(folder)
        print(f"CareOps Bench demo: {name} | score={score(results.results[0].metrics.get('weighted_score'))}")
        raise Exit(explain_ending(folder, results, stop))


@app.command()
def evaluate(
    path: Annotated[Path, Option("--input", metavar="FILE", help="Recorded traces, as {cases: [...]}.")],
    min_score: Annotated[
        float, Option(metavar="X", help="Exit with 1 if the mean score is below this.")
    ] = 0.0,
    as_json: flags.AsJson = False,
) -> None:
    """Score recorded tool traces."""
    from statistics import fmean

    from preceptor.cli.terminal import note, print_table
    from preceptor.interop.careops_traces import score_file

    if not 0 <= min_score <= 1:
        raise InputError("--min-score must be between 0 and 1.")
    cases = score_file(path)
    mean, passed = fmean(case.score for case in cases), sum(case.passed for case in cases)
    rows = [
        {
            "id": c.id,
            **{name: part.score for name, part in c.parts.items()},
            "score": c.score,
            "passed": c.passed,
        }
        for c in cases
    ]
    if as_json:
        print(json.dumps({"score": mean, "passed": passed, "n_cases": len(cases), "cases": rows}, indent=2))
    else:
        cells = (
            [f"{value:.3f}" if isinstance(value, float) else value for value in row.values()] for row in rows
        )
        print_table(list(rows[0]), cells, left=1)
        print(
            f"\nCareOps Bench evaluate: {len(cases)} cases | score={mean:.3f} | passed={passed}/{len(cases)}"
        )
    if mean < min_score - 1e-12:  # a mean that equals the floor must not fail by rounding
        note(f"The score, {mean:.4f}, is below --min-score {min_score:g}.")
        raise Exit(1)
