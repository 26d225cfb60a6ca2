"""How a command that worked on a run ends: its files, its table and its exit status."""

from collections.abc import Sequence
from pathlib import Path

from preceptor.cli.terminal import note, print_table, progress_display, terminal_width
from preceptor.core.errors import InputError, PreceptorError, RunStopped
from preceptor.core.grade import OUTCOMES
from preceptor.models.pool import Limits
from preceptor.models.prices import Prices
from preceptor.report import REPORT, figures, write_outputs
from preceptor.runs import database, runner
from preceptor.runs.estimate import estimate
from preceptor.runs.planner import Draft
from preceptor.runs.results import PER_AGENT, Result, Results
from preceptor.runs.store import Store

BAD_INPUT, UNRESOLVED, INTERRUPTED = 2, 3, 130

_ROOM_FOR_THREE_NAMES = 110


def carry_out(
    draft: Draft, folder: Path, limits: Limits, *, may_regrade: bool = False
) -> PreceptorError | None:
    with progress_display() as watch:
        return runner.run(draft, folder, limits, watch, may_regrade=may_regrade)


def conclude(folder: Path, stop: PreceptorError | None = None, grading: int | None = None) -> int:
    """Write the folder's summary and report, print the results, and return the exit status."""
    try:
        results = publish(folder, grading)
    except InputError as problem:
        if not isinstance(stop, RunStopped):
            raise
        note(f"{stop}\nThere is no report yet: {problem}")  # as when the disk is full
        return UNRESOLVED
    print_results(results.results)
    print(f"\nReport: {folder / REPORT}")
    return explain_ending(folder, results, stop)


def publish(folder: Path, grading: int | None = None) -> Results:
    with database.reading(folder) as connection:
        return write_outputs(Store(connection), folder, grading)


def explain_ending(folder: Path, results: Results, stop: PreceptorError | None) -> int:
    with database.reading(folder) as connection:
        for reason, count in Store(connection).unresolved_reasons(results.grading):
            note(f"{count} unresolved, such as: {reason}")
        is_imported = Store(connection).plan.imported
    if isinstance(stop, InputError):
        note(f"Error: {stop}\nThe run stopped. Whatever was paid for is stored.")
        return BAD_INPUT
    if stop:
        note(str(stop))
    elif not results.is_complete and is_imported:
        note(
            "Some trials are unresolved. A judge can grade those that were played, but none can be "
            "played again."
        )
    elif not results.is_complete:
        note("Some trials are unresolved or not yet run. Repeat the run's own command to work on only those.")
    return INTERRUPTED if isinstance(stop, runner.Interrupted) else 0 if results.is_complete else UNRESOLVED


def print_results(results: Sequence[Result]) -> None:
    names = ["suite", "agent", *(["model"] if any(result.model for result in results) else [])]
    is_stacked = len(names) > 2 and terminal_width() < _ROOM_FOR_THREE_NAMES

    def row(result: Result) -> list[object]:
        who = [result.suite, result.agent, result.model or ""][: len(names)]
        scores = [figures.score(result.score), figures.interval(result.interval)]
        cells = ["\n".join(who)] if is_stacked else who
        return [*cells, *scores, *result.outcomes.values(), figures.money(result.cost_usd)]

    headings = [", ".join(names)] if is_stacked else names
    print_table(
        [*headings, "score", "95% interval", *OUTCOMES, "cost"], map(row, results), left=len(headings)
    )
    print("", *dict.fromkeys(line for result in results for line in _remarks(result)), sep="\n")


def _remarks(result: Result) -> list[str]:
    shared = {name: value for name, value in result.conditions.items() if name not in PER_AGENT}
    if shared["judge"] == "none":
        shared["judge"] = "none (graded by code alone)"
    settings = "".join(f"; {name.replace('_', ' ')} {value}" for name, value in shared.items())
    who = " ".join(filter(None, [result.suite, result.agent, result.model]))
    gaps = result.n_partly_graded
    remarks = {
        f"{result.suite}: the score is {result.score_name}{settings}.": True,
        f"{result.agent} sees the key and is not ranked.": "sees_key" in result.conditions,
        f"{result.agent} ran unsandboxed.": result.conditions.get("sandbox") == "none",
        f"{result.agent} used the tools from a shell.": result.conditions.get("tools") == "cli",
        f"{who}: {result.n_pending} trials have not been run.": result.n_pending > 0,
        f"{who}: {result.n_truncated} trials had a reply cut off at the token cap.": result.n_truncated > 0,
        f"{who}: {gaps} failed trials lack a judge's verdict. Rerun to add it.": gaps > 0,
    }
    return [remark for remark, applies in remarks.items() if applies]


def print_estimate(drafts: Sequence[Draft], prices: Prices) -> None:
    lines = [line for draft in drafts for line in estimate(draft, prices)]
    print_table(
        ["suite", "role", "model", "calls", "tokens in", "tokens out", "cost"],
        ([*line[:3], *(f"{count:,}" for count in line[3:6]), figures.money(line.cost_usd)] for line in lines),
        left=3,
    )
    costs = [line.cost_usd for line in lines]
    total = None if None in costs else sum(cost or 0.0 for cost in costs)
    trials, calls = sum(len(draft.trials) for draft in drafts), sum(line.calls for line in lines)
    print(f"\nEstimate: {trials:,} trials, {calls:,} calls, cost {figures.money(total)}. No call was made.")
    print("It assumes typical reply lengths, and counts neither reasoning tokens nor cache discounts.")
