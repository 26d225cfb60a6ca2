import asyncio
import hashlib
import json
import re
import socket
import threading
from collections import Counter
from collections.abc import Collection
from typing import Self

from aiohttp import web

from preceptor.core.data import Json
from preceptor.testing.batches import Batches
from preceptor.testing.formats import Envelope, WireFormat, anthropic, chat, converse, gemini, responses
from preceptor.testing.script import Call, Faults, Received, Response, Script, default_script

_ROUTES: list[tuple[str, str, WireFormat]] = [
    (r"/chat/completions$", "chat", chat),
    (r"/responses$", "responses", responses),
    (r"/messages$|/models/(?P<model>[^/]+):(stream)?[rR]awPredict$", "anthropic", anthropic),
    (r"/models/(?P<model>[^/]+):(streamG|g)enerateContent$", "gemini", gemini),
    (r"/model/(?P<model>.+)/converse(-stream)?$", "converse", converse),
]
_WIRES = {api: wire for _, api, wire in _ROUTES}
_KEY_HEADERS = ("authorization", "x-api-key", "api-key", "x-goog-api-key")


class ModelServer:
    """A model endpoint on loopback, answered by a function. Use it in a `with` block.

    Every attribute named in the constructor may be changed while it runs.
    """

    def __init__(
        self,
        script: Script = default_script,
        *,
        latency: float = 0.0,
        faults: Faults | None = None,
        api_key: str | None = None,
        models: Collection[str] | None = None,
        capacity: int | None = None,
        port: int = 0,
        record: bool = True,
    ) -> None:
        self.script = script
        self.latency = latency
        self.faults = faults or Faults()
        self.api_key = api_key
        self.models = models
        self.capacity = capacity
        self.record = record
        self.requests: list[Received] = []
        self.statuses: Counter[str] = Counter()
        self.in_flight = 0
        self.peak_in_flight = 0
        self.batches = Batches(self._answer_in_a_batch)
        self._port = port
        self._repeats: Counter[str] = Counter()

    @property
    def url(self) -> str:
        return f"http://127.0.0.1:{self._port}"

    def model(self, name: str = "scripted") -> str:
        """What to give `--model` or `--judge`."""
        return f"{name}@{self.url}/v1"

    def __enter__(self) -> Self:
        listener = socket.create_server(("127.0.0.1", self._port), backlog=1024)
        self._port = listener.getsockname()[1]
        self._loop = asyncio.new_event_loop()
        self._closing = asyncio.Event()
        self._thread = threading.Thread(
            target=self._loop.run_until_complete, args=(self._serve(listener),), daemon=True
        )
        self._thread.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join()
        self._loop.close()

    async def _serve(self, listener: socket.socket) -> None:
        app = web.Application(client_max_size=64 * 1024 * 1024)
        app.router.add_post("/token", self._grant_token)
        app.router.add_routes(self.batches.routes())
        app.router.add_post("/{path:.*}", self._handle)
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await runner.setup()
        await web.SockSite(runner, listener, backlog=1024).start()
        await self._closing.wait()
        await runner.cleanup()

    async def _grant_token(self, _: web.Request) -> web.Response:
        """Stands in for Google's OAuth endpoint: point a service account's `token_uri` here."""
        return web.json_response({"access_token": self.api_key or "scripted", "expires_in": 3600})

    async def _handle(self, http: web.Request) -> web.Response:
        routes = [(match, api, wire) for path, api, wire in _ROUTES if (match := re.search(path, http.path))]
        if not routes:
            raise web.HTTPNotFound
        match, api, wire = routes[0]
        content = await http.read()
        try:
            body = json.loads(content)
            request = self._receive(api, match.groupdict().get("model") or "", body, http)
        except (ValueError, LookupError, TypeError, AttributeError) as problem:
            return self._error(wire, Response(f"Malformed request: {problem!r}", status=400))
        identity = hashlib.sha256(content).hexdigest()[:16]
        self._repeats[identity] += 1
        fault = self.faults.draw(identity, self._repeats[identity])
        if fault == "drop" and http.transport:
            self.statuses["drop"] += 1
            http.transport.abort()
            return web.Response()
        response = self._turn_away(request, fault) or await self._answer(request)
        if response.status != 200:
            return self._error(wire, response)
        self.statuses["200"] += 1
        reply = wire.write(response, _envelope(identity, request, response))
        if body.get("stream") or http.path.endswith(("-stream", ":streamGenerateContent")):
            events, content_type = wire.stream(reply)
            return web.Response(body=events, content_type=content_type)
        return web.json_response(reply)

    def _receive(self, api: str, model: str, body: Json, http: web.Request) -> Received:
        turns, tools = _WIRES[api].read(body)
        messages = [{"role": role, "content": text} for role, text in turns]
        headers = {name.lower(): value for name, value in http.headers.items()}
        request = Received(api, model or body["model"], messages, tools, http.path_qs, headers, body)
        if self.record:
            self.requests.append(request)
        return request

    async def _answer_in_a_batch(
        self, api: str, model: str, body: Json, http: web.Request
    ) -> tuple[int, Json]:
        request = self._receive(api, model, body, http)
        response = self._turn_away(request, None) or await self._answer(request)
        if response.status != 200:
            return response.status, _WIRES[api].error(response.status, response.text)[0]
        return 200, _WIRES[api].write(response, _envelope("batched", request, response))

    def _turn_away(self, request: Received, fault: str | None) -> Response | None:
        keys = [request.headers.get(name, "").removeprefix("Bearer ") for name in _KEY_HEADERS]
        if self.api_key is not None and self.api_key not in keys:
            return Response(f"Incorrect API key provided: {' '.join(keys).strip()}", status=401)
        if self.models is not None and request.model not in self.models:
            return Response(f"The model {request.model} does not exist.", status=404)
        if fault is None and self.capacity is not None and self.in_flight >= self.capacity:
            fault = "429"
        if fault is None:
            return None
        return Response("A scripted fault.", status=int(fault), retry_after=self.faults.retry_after)

    async def _answer(self, request: Received) -> Response:
        self.in_flight += 1
        self.peak_in_flight = max(self.peak_in_flight, self.in_flight)
        try:
            await asyncio.sleep(self.latency)
            answer = self.script(request)
        except Exception as problem:
            return Response(f"The script raised {problem!r}", status=400)
        finally:
            self.in_flight -= 1
        if isinstance(answer, Response):
            return answer
        return Response(calls=[answer]) if isinstance(answer, Call) else Response(answer)

    def _error(self, wire: WireFormat, response: Response) -> web.Response:
        self.statuses[str(response.status)] += 1
        body, headers = wire.error(response.status, response.text)
        if response.retry_after is not None:
            headers["Retry-After"] = f"{response.retry_after:g}"
        return web.json_response(body, status=response.status, headers=headers)


def _envelope(identity: str, request: Received, response: Response) -> Envelope:
    sent = sum(len(message["content"]) for message in request.messages)
    written = len(response.text + response.reasoning) + sum(len(call.as_text()) for call in response.calls)
    return Envelope(
        id=identity,
        model=request.model,
        input_tokens=sent // 4 + 1 if response.input_tokens is None else response.input_tokens,
        output_tokens=written // 4 + 1 if response.output_tokens is None else response.output_tokens,
    )
