import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from preceptor.cli import flags

if TYPE_CHECKING:
    from preceptor.decisions.compare import Comparison

BaseAgent = Annotated[str | None, Option(metavar="NAME", help="Which of the base run's agents or models.")]
NewAgent = Annotated[str | None, Option(metavar="NAME", help="Which of the new run's.")]

_LISTED = 8


def compare(
    base: Annotated[Path, Argument(metavar="BASE_DIR")],
    new: Annotated[Path, Argument(metavar="NEW_DIR")],
    base_agent: BaseAgent = None,
    new_agent: NewAgent = None,
    as_json: flags.AsJson = False,
) -> None:
    """Compare two runs, task by task."""
    from preceptor.cli.terminal import note
    from preceptor.decisions.compare import Comparison, pairings

    comparisons = [Comparison.of(pairing) for pairing in pairings(base, new, base_agent, new_agent)]
    for comparison in comparisons:
        for change in comparison.other_graders:
            note(f"Warning: on {comparison.suite}, the difference may not be the agent's. Another {change}.")
        if not as_json:
            _show(comparison)
    if as_json:
        lowest = min(comparisons, key=lambda c: (c.difference is None, c.difference or 0))
        print(
            json.dumps(
                {"format": 1, **lowest.model_dump(), "comparisons": [c.model_dump() for c in comparisons]},
                indent=2,
            )
        )


def _show(comparison: "Comparison") -> None:
    from preceptor.cli.terminal import print_table, printable
    from preceptor.decisions.gate import points

    print(printable(f"{comparison.suite}: {comparison.new_agent} against {comparison.base_agent}"))
    print(printable("\n".join(f"  {line}" for line in _findings(comparison))), end="\n\n")
    if comparison.checks:
        rows = (
            [
                c.name,
                c.n_pairs,
                f"{points(c.base)}%",
                f"{points(c.new)}%",
                f"{points(c.lo, '+')} to {points(c.hi, '+')}",
            ]
            for c in comparison.checks[: 2 * _LISTED]
        )
        print_table(
            ["check", "tasks", "failed before", "failed now", "95% interval of the change"], rows, left=1
        )
        print()


def _findings(comparison: "Comparison") -> list[str]:
    from preceptor.decisions.gate import points

    lines, c = [], comparison
    if c.base is None or c.new is None or c.difference is None or c.lo is None or c.hi is None:
        lines.append("No task has a score in both runs.")
    else:
        lines.append(
            f"{points(c.base)} to {points(c.new)} on {c.n_pairs:,} shared tasks: a difference of "
            f"{points(c.difference, '+')} points (95% interval {points(c.lo, '+')} to "
            f"{points(c.hi, '+')})."
        )
        if c.lo > 0 or c.hi < 0:
            lines.append(f"The new run is {'better' if c.lo > 0 else 'worse'}.")
        else:
            settle = (
                f" If the difference is real, about {c.tasks_to_settle:,} tasks in all would settle it."
                if c.tasks_to_settle
                else ""
            )
            lines.append(f"That could be chance.{settle}")
    before, now = (f"{c.critical_failures[side]} of {c.resolved[side]:,}" for side in ("base", "new"))
    lines.append(f"Critical failures: {before} trials before, {now} now.")
    for word, ids in (
        ("worse", [f.task_id for f in c.flipped if f.new < f.base]),
        ("better", [f.task_id for f in c.flipped[::-1] if f.new > f.base]),
    ):
        lines += [
            f"Tasks that got {word}, {len(ids)}: {', '.join(ids[:_LISTED])}{', ...' * (len(ids) > _LISTED)}"
        ] * bool(ids)
    lines += [f"Unresolved or not yet run: {c.unresolved['base']} before, {c.unresolved['new']} now."] * any(
        c.unresolved.values()
    )
    lines += [f"{c.n_unshared:,} tasks are in only one run, and are left out."] * bool(c.n_unshared)
    return [*lines, *(f"The runs differ in {setting}." for setting in c.other_settings)]
