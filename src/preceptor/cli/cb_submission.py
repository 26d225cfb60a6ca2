"""`preceptor cb submission`."""

from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option, Typer

from preceptor.cli import flags, parsing
from preceptor.core.errors import InputError

if TYPE_CHECKING:
    from preceptor.interop.chi.submission import Submission
    from preceptor.runs.planner import Draft

app = Typer(help="From a submission file to a packet.", no_args_is_help=True, rich_markup_mode=None)

File = Annotated[Path, Option("-f", "--file", "--config", metavar="FILE", help="The submission's YAML.")]
Domains = Annotated[
    list[str] | None, Option("--domain", metavar="pa|um|cm", help="Only this one. Repeatable.")
]


def _drafts(submission: "Submission", domains: list[str] | None) -> "dict[Path, Draft]":
    from preceptor.cli.experiment import with_keys
    from preceptor.cli.terminal import note
    from preceptor.interop.chi.submission import OUR_DATASET
    from preceptor.runs.planner import draft_run

    if (version := submission.dataset.version) != OUR_DATASET:
        note(
            f"{version} needs its own simulator: see `preceptor harbor`. This is on Preceptor's "
            "tasks, as the packet will say."
        )
    shared = with_keys(submission.run.request(), submission.run, submission.root)
    return {
        submission.folder(s): draft_run(submission.request(shared, s)) for s in submission.suites(domains)
    }


@app.command()
def validate(file: File, domain: Domains = None) -> None:
    """Check the file, its agent and its model. No call is made."""
    from preceptor.interop.chi.submission import Submission

    drafts = _drafts(Submission.read(file), domain)
    print(
        f"{file} is valid: {sum(len(d.trials) for d in drafts.values())} trials in "
        f"{', '.join(f.name for f in drafts)}."
    )


@app.command()
def run(
    file: File,
    domain: Domains = None,
    budget: flags.Budget = None,
    prices: flags.PriceFile = None,
    dry_run: flags.DryRun = False,
) -> None:
    """Run its trials. The same command again resumes."""
    from preceptor.cli.experiment import carry_out_all
    from preceptor.cli.outcome import print_estimate
    from preceptor.interop.chi.submission import Submission

    submission = Submission.read(file)
    limits = parsing.parse_limits(
        submission.run.concurrency, budget, prices, submission.run.max_retries, None
    )
    if dry_run:
        print_estimate(list(_drafts(submission, domain).values()), limits.prices)
    else:
        raise Exit(carry_out_all(_drafts(submission, domain), limits))


@app.command()
def status(file: File, domain: Domains = None) -> None:
    """Show how far each domain is."""
    from preceptor.cli.status import status as show
    from preceptor.interop.chi.submission import Submission
    from preceptor.runs.database import DATABASE

    submission = Submission.read(file)
    for folder in map(submission.folder, submission.suites(domain)):
        if (folder / DATABASE).is_file():
            show(folder)
        else:
            print(f"{folder}: not started.")


@app.command()
def prepare(
    file: File,
    domain: Domains = None,
    imported: Annotated[
        Path | None, Option("--run", metavar="DIR", help="An imported run of the official tasks.")
    ] = None,
) -> None:
    """Write the packet."""
    from preceptor.interop.chi.packet import NOT_FOR_THEM, write_packet
    from preceptor.interop.chi.submission import Submission
    from preceptor.runs import database
    from preceptor.runs.resume import refuse_if_other
    from preceptor.runs.store import Store

    submission = Submission.read(file)
    drafts = {} if imported else _drafts(submission, domain)
    for folder, draft in drafts.items():
        if not (folder / database.DATABASE).is_file():
            raise InputError(
                f"{folder.name} has not been run. Use `submission run`, or name the others with --domain."
            )
        refuse_if_other(folder, draft)  # or the packet would name an agent that did not play
    with ExitStack() as cleanup:
        stores = [
            Store(cleanup.enter_context(database.reading(f))) for f in ([imported] if imported else drafts)
        ]
        if imported and not stores[0].plan.imported:
            raise InputError(f"--run is for an imported run of the official tasks, which {imported} is not.")
        packet = write_packet(submission, file, stores, submission.suites(domain))
    print(f"Wrote {packet}" + ("" if imported else f"\n{NOT_FOR_THEM}"))


@app.command()
def verify(
    packet: Annotated[Path | None, Argument(metavar="PACKET", help="Its folder.")] = None,
    file: Annotated[
        Path | None, Option("-f", "--file", metavar="FILE", help="Or this submission's newest.")
    ] = None,
) -> None:
    """Check a packet's schema, counts and figures, and replay it if it is ours."""
    from preceptor.cli.terminal import printable
    from preceptor.interop.chi import verify as verifying
    from preceptor.interop.chi.submission import Submission

    if file and not packet:
        packet = max((Submission.read(file).root / "packet").glob("[0-9]*"), default=None)
    if not packet:
        raise InputError("Name a packet's folder, or with -f a submission that has been prepared.")
    found = verifying.verify(packet)
    for line in [
        *(f"Note: {note}" for note in found.notes),
        *(f"Problem: {problem}" for problem in found.problems),
    ]:
        print(printable(line))
    print(f"{packet}: {found.n_trials} trials, {found.n_replayed} replayed, {len(found.problems)} problems.")
    raise Exit(bool(found.problems))
