"""A trial's tools from a shell. It needs only the standard library, because a sandbox gets a copy as
`preceptor`."""

import json
import os
import sys
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.parse import quote
from urllib.request import ProxyHandler, build_opener

REFUSED = 2

_USAGE = "Usage: preceptor tool list [--json] | preceptor tool call NAME [JSON or - for standard input]"


def _request(url: str, path: str, body: bytes | None = None) -> str:
    """Exits unless the call is accepted."""
    problem = "Set PRECEPTOR_MCP_URL to a URL that `preceptor serve` printed."
    if url.startswith(("http://", "https://")):
        try:
            with build_opener(ProxyHandler({})).open(
                f"{url.rstrip('/').removesuffix('/mcp')}/{path}", body
            ) as reply:
                return str(reply.read().decode())
        except HTTPError as refusal:
            problem = refusal.read().decode()
            if body is not None:
                print(problem)
                sys.exit(REFUSED)
        except (OSError, HTTPException) as silence:
            problem = f"Nothing answers at that URL ({silence}). `serve` exits once all tasks are finished."
    print(f"Error: {problem}", file=sys.stderr)
    sys.exit(REFUSED)


def list_tools(url: str, *, as_json: bool) -> None:
    tools = json.loads(_request(url, "tools"))["tools"]
    described = (f"{t['name']}: {t['description']}\n  {json.dumps(t['parameters'])}" for t in tools)
    print(json.dumps(tools, indent=2) if as_json else "\n".join(described))


def call(url: str, name: str, arguments: str = "{}") -> None:
    body = sys.stdin.buffer.read() if arguments == "-" else arguments.encode(errors="replace")
    print(_request(url, f"tools/{quote(name, safe='')}", body))


def main(words: list[str]) -> None:
    url = os.environ.get("PRECEPTOR_MCP_URL", "")
    if words in (["tool", "list"], ["tool", "list", "--json"]):
        list_tools(url, as_json="--json" in words)
    elif words[:2] == ["tool", "call"] and len(words) in (3, 4):
        call(url, *words[2:])
    else:
        print(_USAGE, file=sys.stderr)
        sys.exit(REFUSED)


if __name__ == "__main__":
    main(sys.argv[1:])
