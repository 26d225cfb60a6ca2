"""Passes a harness's model calls on to its provider, byte for byte.

So the harness holds no real key and needs no network, and its calls are counted and its outages seen,
whatever it reports.
"""

import asyncio
import json
import re
import time
from contextlib import suppress
from typing import Any

import aiohttp
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from preceptor.core.errors import AgentFailure, InputError, Outage, PreceptorError, RunStopped
from preceptor.models import rejections
from preceptor.models.credentials import Credentials
from preceptor.models.metering import read_reply
from preceptor.models.model import Model

STAND_IN_KEY = "preceptor-holds-the-real-key"

_ANSWERS = re.compile(
    r"(v1/messages|responses(/compact)?|chat/completions|v1beta/models/[\w.-]+:(streamG|g)enerateContent)"
)
_COUNTS = re.compile(r"v1/messages/count_tokens|v1beta/models/[\w.-]+:countTokens")
_OWN_HEADERS = {"host", "connection", "content-length", "transfer-encoding", "accept-encoding", "keep-alive"}
_CONVERSATION = ("system", "instructions", "systemInstruction", "messages", "input", "contents")
_TIMEOUT = aiohttp.ClientTimeout(sock_connect=30, sock_read=900)


class Relay:
    def __init__(self, model: Model, root: str, session: aiohttp.ClientSession, max_turns: int) -> None:
        self._model, self._root, self._session, self._max_turns = model, root, session, max_turns
        self._credentials = Credentials.find(model.spec, model.pool.limits.url_headers)
        self._failures_in_a_row = self._turns_in_flight = 0
        self._last_heard = 0.0
        self.turns = 0  # since the agent was last spoken to
        self.has_answered = False
        self.last_failure: PreceptorError | None = None  # of the latest turn
        self.ending: asyncio.Future[PreceptorError] = asyncio.Future()  # why the trial cannot go on
        self.conversation: dict[str, Any] = {}  # as it was last sent

    @property
    def silent_seconds(self) -> float:
        """How long a turn has been waiting for the provider's next bytes."""
        return time.monotonic() - self._last_heard if self._turns_in_flight else 0.0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, path = Request(scope, receive), scope["path_params"]["path"]
        body = await request.body()
        asked = _parsed(body)
        # A harness also asks for titles and summaries. Those calls offer no tools, and are not turns.
        is_turn = bool(_ANSWERS.fullmatch(path) and _offers_tools(asked))
        if is_turn and self.turns >= self._max_turns:
            self._end(
                AgentFailure(
                    f"The agent was still calling tools after {self._max_turns} turns (--max-turns)."
                )
            )
        if self.ending.done() or not (_ANSWERS.fullmatch(path) or _COUNTS.fullmatch(path)):
            await Response(status_code=404)(scope, receive, send)
            return
        if is_turn:
            self.conversation = {name: asked[name] for name in _CONVERSATION if name in asked}
        self._turns_in_flight, self._last_heard = self._turns_in_flight + is_turn, time.monotonic()
        try:
            async with self._model.pool.slot(self._model.priority):
                failure = await self._pass_on(request, path, body, asked, send)
        except RunStopped as stop:
            self._end(stop)
            return
        finally:
            self._turns_in_flight -= is_turn
        if is_turn or (_ANSWERS.fullmatch(path) and not self.has_answered and failure):
            self._note(failure)

    async def _pass_on(
        self, request: Request, path: str, body: bytes, asked: dict[str, Any], send: Send
    ) -> PreceptorError | None:
        url = f"{self._root}/{path}{f'?{request.url.query}' * bool(request.url.query)}"
        started, received, has_begun = time.monotonic(), bytearray(), False
        try:
            async with self._session.post(
                url, data=body, headers=self._headers(request), timeout=_TIMEOUT, allow_redirects=False
            ) as reply:
                shown = {
                    name: reply.headers[name]
                    for name in ("content-type", "retry-after")
                    if name in reply.headers
                }
                if reply.status != 200:
                    text = self._credentials.scrub(await reply.text(errors="replace"))
                    await Response(text, reply.status, shown)(request.scope, request.receive, send)
                    return self._explain(reply.status, text)
                await send(
                    {
                        "type": "http.response.start",
                        "status": 200,
                        "headers": Response(headers=shown).raw_headers[: len(shown)],
                    }
                )
                has_begun = True
                async for chunk in reply.content.iter_any():
                    received += chunk
                    self._last_heard = time.monotonic()
                    await send({"type": "http.response.body", "body": chunk, "more_body": True})
            cut = ""
        except (aiohttp.ClientError, TimeoutError) as problem:
            cut = f"the connection failed ({self._credentials.scrub(str(problem)) or type(problem).__name__})"
        if not has_begun:
            await Response(cut, 502)(request.scope, request.receive, send)
            return Outage(f"{self._model.spec.label}: {cut}.")
        reading = read_reply(bytes(received))
        if _ANSWERS.fullmatch(path):
            name = asked.get("model") or path.rpartition("/")[2].partition(":")[0]
            self._model.count(str(name), reading, time.monotonic() - started)
        await send({"type": "http.response.body"})
        return self._explain(200, cut or reading.error) if cut or reading.error else None

    def _headers(self, request: Request) -> dict[str, str]:
        key = self._credentials.key
        own = {
            name: value.replace(STAND_IN_KEY, key or "")
            for name, value in request.headers.items()
            if name not in _OWN_HEADERS and (key or STAND_IN_KEY not in value)
        }
        return own | {name.lower(): value for name, value in self._credentials.headers.items()}

    def _explain(self, status: int, text: str) -> PreceptorError:
        detail = f"{self._model.spec.label}: HTTP {status}: {' '.join(text.split())[:400]}"
        if rejections.TOO_LONG.search(text) or status == 413:
            return AgentFailure(f"The agent filled its context window. {detail}")
        if rejections.FILTERED.search(text):
            return AgentFailure(f"The provider's filter refused to answer. {detail}")
        if status in (401, 403) or rejections.BAD_KEY.search(text):
            return InputError(f"{detail} {self._credentials.advice}")
        if status in (402, 404) or rejections.BAD_MODEL.search(text) or rejections.NO_CREDIT.search(text):
            return InputError(
                f"{detail} Check the model's name, your credit, and that the endpoint has this harness's API."
            )
        return Outage(detail)

    def _note(self, failure: PreceptorError | None) -> None:
        self.last_failure = failure
        self._failures_in_a_row = self._failures_in_a_row + 1 if failure else 0
        if failure is None:
            self.turns, self.has_answered = self.turns + 1, True
        elif isinstance(failure, InputError) or self._failures_in_a_row > self._model.pool.limits.max_retries:
            self._end(failure)

    def _end(self, reason: PreceptorError) -> None:
        if not self.ending.done():
            self.ending.set_result(reason)


def _offers_tools(asked: dict[str, Any]) -> bool:
    """For some models Codex lists them among the messages."""
    items = asked["input"] if isinstance(asked.get("input"), list) else []
    return any(isinstance(holder, dict) and holder.get("tools") for holder in (asked, *items))


def _parsed(body: bytes) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        if isinstance(parsed := json.loads(body), dict):
            return parsed
    return {}
