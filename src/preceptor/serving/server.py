"""One port for every open trial: MCP at /t/TOKEN/mcp, and the same tools at /t/TOKEN/tools."""

import asyncio
import ipaddress
import json
import socket
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from typing import Any
from urllib.parse import urlsplit

import uvicorn
from mcp import types
from mcp.server import Server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from starlette.datastructures import MutableHeaders
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route, Router
from starlette.types import ASGIApp, Receive, Scope, Send

from preceptor.core.errors import InputError
from preceptor.serving.switchboard import Switchboard

MAX_REQUEST_BYTES = 4 * 1024 * 1024
_MAX_MODEL_REQUEST_BYTES = 64 * 1024 * 1024


def _mcp(board: Switchboard) -> StreamableHTTPSessionManager:
    async def list_tools(context: Any, _: Any) -> types.ListToolsResult:
        line = board.find(context.request.path_params["token"])
        specs = line.tools if line else []
        tools = [
            types.Tool(name=s["name"], description=s["description"], input_schema=s["parameters"])
            for s in specs
        ]
        return types.ListToolsResult(tools=tools)

    async def call_tool(context: Any, call: types.CallToolRequestParams) -> types.CallToolResult:
        answer = await board.call(
            context.request.path_params["token"], call.name, json.dumps(call.arguments or {})
        )
        return types.CallToolResult(content=[types.TextContent(text=answer.text)], is_error=answer.is_error)

    server = Server(
        "preceptor",
        instructions="Call get_task first and finish last.",
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )
    return StreamableHTTPSessionManager(server, stateless=True, json_response=True)


class _Guarded:
    """Lets a request through only with a live token, and never from a web page."""

    def __init__(
        self, board: Switchboard, app: ASGIApp, *, is_loopback: bool, most_bytes: int = MAX_REQUEST_BYTES
    ) -> None:
        self._board, self._app, self._is_loopback, self._most_bytes = board, app, is_loopback, most_bytes

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = MutableHeaders(scope=scope)
        origin, host = headers.get("origin"), headers.get("host", "")
        refusal = None
        if (self._is_loopback and not _is_loopback(f"//{host}")) or (
            origin and origin.partition("//")[2] != host
        ):
            refusal = 403, "This Host or Origin is not allowed."
        elif not await self._board.reach(scope["path_params"]["token"]):
            refusal = 404, "There is no open task at this address. It may be finished."
        elif "transfer-encoding" in headers:
            refusal = 411, "Send the request with a Content-Length."
        elif int(headers.get("content-length", 0)) > self._most_bytes:
            refusal = 413, f"The request is larger than the limit of {self._most_bytes >> 20} MB."
        if refusal:
            await JSONResponse({"error": refusal[1]}, refusal[0])(scope, receive, send)
            return
        await self._app(scope, receive, send)


def _to_tools(board: Switchboard, app: ASGIApp) -> ASGIApp:
    async def handle(scope: Scope, receive: Receive, send: Send) -> None:
        if line := board.find(scope["path_params"]["token"]):
            line.was_reached = True
        # So that a bare POST, as from curl, is answered.
        headers = MutableHeaders(scope=scope)
        headers["accept"], headers["content-type"] = "application/json, text/event-stream", "application/json"
        await app(scope, receive, send)

    return handle


def _to_model(board: Switchboard) -> ASGIApp:
    async def handle(scope: Scope, receive: Receive, send: Send) -> None:
        line = board.find(scope["path_params"]["token"])
        await (line.relay if line and line.relay else Response(status_code=404))(scope, receive, send)

    return handle


def _is_loopback(url: str) -> bool:
    try:
        host = urlsplit(url).hostname or ""
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def _plain_http(board: Switchboard) -> ASGIApp:
    async def handle(scope: Scope, receive: Receive, send: Send) -> None:
        token, name = scope["path_params"]["token"], scope["path_params"].get("name")
        if name is None:
            line = board.find(token)
            await JSONResponse({"tools": line.tools if line else []})(scope, receive, send)
            return
        answer = await board.call(
            token, name, (await Request(scope, receive).body()).decode(errors="replace")
        )
        kind = "application/json" if answer.text.startswith("{") else "text/plain"
        await Response(answer.text, 400 if answer.is_error else 200, media_type=kind)(scope, receive, send)

    return handle


class _Uvicorn(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # the runner handles Ctrl-C


@asynccontextmanager
async def serving(board: Switchboard, host: str, port: int, more: Sequence[Route] = ()) -> AsyncIterator[str]:
    """Serve until the block ends. Gives the address that trials' paths are added to."""
    named = f"[{host}]" if ":" in host else host
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET, backlog=1024
        )
    except OSError as problem:
        raise InputError(
            f"Cannot listen on {named}:{port} ({problem.strerror}). Choose another --port or --host."
        ) from None
    manager, is_loopback = _mcp(board), _is_loopback(f"//{named}")
    mcp, plain = (
        _Guarded(board, _to_tools(board, app), is_loopback=is_loopback)
        for app in (manager.handle_request, _plain_http(board))
    )
    routes = [
        *more,
        Route("/t/{token}/mcp", mcp, methods=["POST"]),
        Route("/t/{token}/tools", plain, methods=["GET"]),
        Route("/t/{token}/tools/{name}", plain, methods=["POST"]),
        Route(
            "/t/{token}/model/{path:path}",
            _Guarded(board, _to_model(board), is_loopback=is_loopback, most_bytes=_MAX_MODEL_REQUEST_BYTES),
            methods=["POST"],
        ),
    ]
    config = uvicorn.Config(
        Router(routes), log_level="error", lifespan="off", ws="none", timeout_graceful_shutdown=5
    )
    server = _Uvicorn(config)
    async with manager.run():
        task = asyncio.create_task(server.serve([listener]))
        try:
            yield f"http://{named}:{listener.getsockname()[1]}"
        finally:
            board.shut()
            await asyncio.sleep(0)
            server.should_exit = True
            await task
            listener.close()
