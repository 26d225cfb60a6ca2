import json
import re
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from preceptor.cli import flags
from preceptor.cli.compare import BaseAgent, NewAgent
from preceptor.core.errors import InputError

_USUAL_FLIP_RATE = 0.15


def gate(
    base: Annotated[Path | None, Argument(metavar="BASE_DIR")] = None,
    new: Annotated[Path | None, Argument(metavar="NEW_DIR")] = None,
    margin: Annotated[str, Option(metavar="POINTS", help="The largest drop to accept: 5, 5% or 0.05.")] = "5",
    floor: Annotated[
        str | None, Option(metavar="POINTS", help="The new score must be shown to reach this.")
    ] = None,
    no_critical: Annotated[
        bool, Option("--no-critical", help="Any critical failure fails the gate.")
    ] = False,
    junit: Annotated[Path | None, Option(metavar="FILE", help="Default: NEW_DIR/gate.xml.")] = None,
    markdown: Annotated[Path | None, Option(metavar="FILE", help="Default: NEW_DIR/gate.md.")] = None,
    plan: Annotated[bool, Option("--plan", help="Only say how many tasks the margin needs.")] = False,
    flip_rate: Annotated[
        str | None,
        Option(metavar="PERCENT", help="For --plan: the tasks on which two runs disagree. Default: 15."),
    ] = None,
    base_agent: BaseAgent = None,
    new_agent: NewAgent = None,
    as_json: flags.AsJson = False,
) -> None:
    """Pass (exit 0), fail (1) or leave inconclusive (3) a new run against a base."""
    from preceptor.cli.terminal import printable
    from preceptor.decisions import ci_files
    from preceptor.decisions.compare import pairings
    from preceptor.decisions.gate import EXIT_STATUS, Gated, Rules, decisive
    from preceptor.files.text import writing
    from preceptor.runs.database import DATABASE

    rules = Rules(
        _share("--margin", margin), _share("--floor", floor, one_is_all=True) if floor else None, no_critical
    )
    if plan:
        _plan(
            rules.margin,
            _share("--flip-rate", flip_rate) if flip_rate else None,
            base,
            new,
            (base_agent, new_agent),
            as_json,
        )
        return
    if not (base and new):
        raise InputError("Name two run folders: preceptor gate BASE_DIR NEW_DIR.")
    files = [(junit or new / "gate.xml", ci_files.junit), (markdown or new / "gate.md", ci_files.markdown)]
    for path, _ in files:
        if path.name.startswith(DATABASE):
            raise InputError(f"{path} is named like a run's database, which must not be overwritten.")
        with suppress(OSError):  # so that a refusal leaves no earlier verdict to be published
            if ci_files.is_ours(path.read_text("utf-8", errors="replace")):
                path.unlink()
    results = [Gated.of(pairing, rules) for pairing in pairings(base, new, base_agent, new_agent)]
    for path, write in files:
        with writing(path) as file:
            file.write(write(results))
    worst = decisive(results)
    if as_json:
        every = [gated.as_json() for gated in results]
        print(
            json.dumps(
                {"format": 1, **worst.as_json(), "margin": rules.margin, "comparisons": every}, indent=2
            )
        )
    else:
        for gated in results:
            print(
                printable(
                    f"{gated.comparison.suite}: {gated.comparison.new_agent} against "
                    f"{gated.comparison.base_agent}"
                )
            )
            print(*(f"  {finding.verdict:<12} {finding.reason}" for finding in gated.findings), sep="\n")
            print(
                printable(
                    "".join(
                        f"  The runs differ in {setting}.\n" for setting in gated.comparison.other_settings
                    )
                )
            )
        print(f"Verdict: {worst.verdict}")
    raise Exit(EXIT_STATUS[worst.verdict])


def _share(flag: str, text: str, *, one_is_all: bool = False) -> float:
    """Under 1 it is a share, unless it has a percent sign."""
    from preceptor.cli.terminal import note

    if not (match := re.fullmatch(r"\s*(\d*\.?\d+)\s*(%?)\s*", text)) or float(match[1]) > 100:
        raise InputError(
            f"{flag} takes points from 0 to 100, as in 5 or 5%, or a share, as in 0.05. It is '{text}'."
        )
    number = float(match[1])
    is_share = not match[2] and (number < 1 or (number == 1 and one_is_all))
    if is_share and number >= 0.25 and flag == "--margin":
        note(
            f"Warning: --margin {text} is read as {100 * number:g} points. For {number:g} of a point, "
            f"write {number:g}%."
        )
    return number if is_share else number / 100


def _plan(
    margin: float,
    flip_rate: float | None,
    base: Path | None,
    new: Path | None,
    agents: tuple[str | None, str | None],
    as_json: bool,
) -> None:
    from preceptor.decisions.compare import pairings
    from preceptor.decisions.pairing import differences
    from preceptor.stats.differences import MOST_PAIRS, POWER, Differences

    if base and not new:
        raise InputError("--plan takes no run, or two, from which it learns how much their tasks differ.")
    rate = _USUAL_FLIP_RATE if flip_rate is None else flip_rate
    spreads, basis = (
        [Differences.expected(rate)],
        f"if the two runs disagree on {100 * rate:g}% of independent tasks (--flip-rate)",
    )
    if (
        base
        and new
        and (seen := [pairs for pairing in pairings(base, new, *agents) if (pairs := pairing.scores())])
    ):
        spreads, basis = (
            [differences(pairs).without_a_winner() for pairs in seen],
            "if runs differ task by task as much as these two do",
        )
    needs = [spread.pairs_to_tell_from(-margin) for spread in spreads]
    needed = None if None in needs else max(filter(None, needs))
    if as_json:
        print(json.dumps({"format": 1, "margin": margin, "n_tasks": needed, "power": POWER}))
    else:
        count = f"about {needed:,}" if needed else f"over {MOST_PAIRS:,}"
        print(
            f"A margin of {100 * margin:g} points needs {count} tasks a suite for an equally good "
            f"agent to pass {POWER:.0%} of the time, {basis}."
        )
