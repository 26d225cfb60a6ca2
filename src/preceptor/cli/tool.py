"""A served task's tools from a shell. It imports little, because an agent runs it for every call."""

from typing import Annotated

from typer import Argument, Option, Typer

from preceptor.cli import flags

app = Typer(
    help="Use a served task's tools, at $PRECEPTOR_MCP_URL.", no_args_is_help=True, rich_markup_mode=None
)

Url = Annotated[
    str, Option("--url", envvar="PRECEPTOR_MCP_URL", metavar="URL", help="As `preceptor serve` prints it.")
]


@app.command("list")
def list_tools(url: Url = "", as_json: flags.AsJson = False) -> None:
    """Describe the tools."""
    from preceptor.serving import shell_client

    shell_client.list_tools(url, as_json=as_json)


@app.command()
def call(
    name: Annotated[str, Argument(metavar="NAME")],
    arguments: Annotated[
        str, Argument(metavar="[JSON]", help="One object, or - to read it from standard input.")
    ] = "{}",
    url: Url = "",
) -> None:
    """Call a tool and print its result. A refused call exits with 2."""
    from preceptor.serving import shell_client

    shell_client.call(url, name, arguments)
