from pathlib import Path
from typing import Annotated

from typer import Exit, Option

_TASKS_A_SUITE = 28


def demo(
    out: Annotated[Path, Option(metavar="DIR", help="The run folder.")] = Path("preceptor-demo"),
) -> None:
    """Run the built-in agents, with no key and no network."""
    from preceptor.cli.outcome import carry_out, conclude
    from preceptor.models.pool import Limits
    from preceptor.runs.planner import draft_run
    from preceptor.runs.request import RunRequest
    from preceptor.suites import built_in_suites
    from preceptor.suites.base import Selection

    suites = [suite.name for suite in built_in_suites() if suite.generated]
    draft = draft_run(RunRequest(suites, Selection(n=_TASKS_A_SUITE), agents=["oracle", "baseline", "idle"]))
    raise Exit(conclude(out, carry_out(draft, out, Limits())))
