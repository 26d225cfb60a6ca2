from typing import Annotated

from typer import Argument, Typer

from preceptor.core.errors import InputError, choices_hint

app = Typer(help="Install third parties' agent harnesses.", no_args_is_help=True, rich_markup_mode=None)


@app.command()
def install(
    names: Annotated[list[str], Argument(metavar="NAME...", help="See `preceptor list agents`.")],
) -> None:
    """Install the tested version of each, into Preceptor's cache."""
    from preceptor.agents.harnesses import all_harnesses, installing
    from preceptor.cli.terminal import note

    harnesses = all_harnesses()
    for name in (name for name in names if name not in harnesses):
        raise InputError(f"There is no harness named '{name}'. {choices_hint(name, harnesses)}")
    for harness in (harnesses[name] for name in names):
        if not installing.Installation.find(harness):
            note(f"Installing {harness.name} {harness.version}. This can take a few minutes.")
        print(f"{harness.name} {harness.version} is in {installing.install(harness).folder}")
