"""A served task's tools from a shell. It imports little, because an agent runs it for every call."""

import json
import sys
from typing import Annotated

from typer import Argument, Exit, Option, Typer

from preceptor.cli import flags
from preceptor.core.errors import InputError

app = Typer(
    help="Use a served task's tools, at $PRECEPTOR_MCP_URL.", no_args_is_help=True, rich_markup_mode=None
)

Url = Annotated[
    str, Option("--url", envvar="PRECEPTOR_MCP_URL", metavar="URL", help="As `preceptor serve` prints it.")
]


def _request(url: str, path: str, body: bytes | None = None) -> tuple[str, bool]:
    """The reply, and whether the call was accepted."""
    from http.client import HTTPException
    from urllib.error import HTTPError
    from urllib.request import ProxyHandler, build_opener

    if not url.startswith(("http://", "https://")):
        raise InputError("Set PRECEPTOR_MCP_URL to a URL that `preceptor serve` printed.")
    try:
        with build_opener(ProxyHandler({})).open(
            f"{url.rstrip('/').removesuffix('/mcp')}/{path}", body
        ) as reply:
            return reply.read().decode(), True
    except HTTPError as refusal:
        return refusal.read().decode(), False
    except (OSError, HTTPException) as problem:
        raise InputError(
            f"Nothing answers at that URL ({problem}). `serve` exits once all tasks are finished."
        ) from None


@app.command("list")
def list_tools(url: Url = "", as_json: flags.AsJson = False) -> None:
    """Describe the tools."""
    text, is_accepted = _request(url, "tools")
    if not is_accepted:
        raise InputError(text)
    tools = json.loads(text)["tools"]
    described = (f"{t['name']}: {t['description']}\n  {json.dumps(t['parameters'])}" for t in tools)
    print(json.dumps(tools, indent=2) if as_json else "\n".join(described))


@app.command()
def call(
    name: Annotated[str, Argument(metavar="NAME")],
    arguments: Annotated[
        str, Argument(metavar="[JSON]", help="One object, or - to read it from standard input.")
    ] = "{}",
    url: Url = "",
) -> None:
    """Call a tool and print its result. A refused call exits with 2."""
    from urllib.parse import quote

    body = sys.stdin.buffer.read() if arguments == "-" else arguments.encode(errors="replace")
    text, is_accepted = _request(url, f"tools/{quote(name, safe='')}", body)
    print(text)
    raise Exit(0 if is_accepted else 2)
