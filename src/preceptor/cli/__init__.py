"""The command line. Commands import what they need when they run, so that `--help` answers at once."""

import sys

import typer

from preceptor.cli import (
    agents,
    audit,
    careops,
    cb,
    compare,
    demo,
    doctor,
    export,
    flags,
    gate,
    grade,
    handbook,
    harbor,
    healthbench,
    horizon,
    importing,
    listing,
    patient_bench,
    policy,
    regrade,
    report,
    review,
    run,
    serve,
    shrink,
    status,
    tool,
)
from preceptor.core.errors import InputError, Outage, RunStopped

app = typer.Typer(
    help="Evaluate healthcare AI agents. Start with `preceptor demo`, which needs no key.",
    no_args_is_help=True,
    rich_markup_mode=None,
    add_completion=False,
    pretty_exceptions_enable=False,  # its tracebacks can print local variables, keys among them
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(demo.demo)
app.command()(run.run)
app.command()(status.status)
app.command()(report.report)
app.command()(compare.compare)
app.command()(gate.gate)
app.command()(review.review)
app.command()(regrade.regrade)
app.command()(grade.grade)
app.command()(audit.audit)
app.command()(horizon.horizon)
app.command()(shrink.shrink)
app.command()(serve.serve)
app.command()(handbook.handbook)
app.command()(export.export)
app.command("import")(importing.import_)
app.command()(healthbench.healthbench)
app.command()(harbor.harbor)
app.command()(doctor.doctor)
app.add_typer(agents.app, name="agents")
app.add_typer(tool.app, name="tool")
app.add_typer(policy.app, name="policy")
app.add_typer(careops.app, name="careops")
app.add_typer(cb.app, name="cb")
app.add_typer(patient_bench.app, name="patient-bench")
app.add_typer(listing.app, name="list")


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"preceptor {version('preceptor')}")
        raise typer.Exit


@app.callback()
def _start(
    version: bool = typer.Option(
        False, "--version", callback=_show_version, is_eager=True, help="Show the version."
    ),
) -> None:
    from preceptor.cli.terminal import prepare_process

    prepare_process()


def main() -> None:
    try:
        app(flags.with_default_sizes(sys.argv[1:]), prog_name="preceptor")
    except InputError as problem:
        print(f"Error: {problem}", file=sys.stderr)
        sys.exit(2)
    except (Outage, RunStopped) as problem:
        print(f"Stopped: {problem}", file=sys.stderr)
        sys.exit(3)
