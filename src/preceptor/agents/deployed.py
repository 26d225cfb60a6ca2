"""The user's agent at a URL. We call it, so it need not be able to reach us."""

import asyncio
import json
import secrets
from collections.abc import Sequence
from dataclasses import replace
from typing import Any
from urllib.parse import urlsplit

from pydantic import BaseModel, ValidationError

from preceptor.agents.brief import Brief
from preceptor.agents.clock import Clock
from preceptor.agents.kind import Agent
from preceptor.agents.loop import Loop
from preceptor.agents.options import AgentOptions
from preceptor.core.data import Json, storable
from preceptor.core.errors import AgentFailure, InputError
from preceptor.core.messages import Message, Reply
from preceptor.models.credentials import Credentials
from preceptor.models.retry import Health, Retries, Transient
from preceptor.models.spec import ModelSpec, parse_model

PROTOCOL = 1
MAX_REPLY_BYTES = 4 * 1024 * 1024

_MISADDRESSED = (401, 403, 404, 405)
_UNAVAILABLE = (408, 429, 502, 503, 504)


class _ToolCall(BaseModel):
    name: str
    arguments: Any = None


class _Answer(BaseModel):
    reply: str | None = None
    tool_calls: list[_ToolCall] | None = None


def deployed_agent(name: str, options: AgentOptions) -> Agent:
    """`name` is a URL, with any of a model's options after it."""
    address = parse_model(f"agent@{name}")
    url = name.partition(",")[0].strip()
    if urlsplit(url).path.rstrip("/").endswith(("/chat/completions", "/v1")):

        def model_for(named: ModelSpec | None) -> ModelSpec:
            sampling = named.model_dump(include={"effort", "temperature", "max_tokens"}) if named else {}
            return parse_model(f"{named.name if named else 'agent'}@{name}", **sampling)

        return Agent(name, Loop, calls_our_models=True, model_for=model_for)
    health = Health()
    agent = Agent(name, lambda brief: _DeployedSeat(url, address, brief, options, health), is_users=True)

    def check_ready() -> None:
        Credentials.find(address, {})

    return replace(agent, running=options.exchange.running, check_ready=check_ready)


class _DeployedSeat:
    def __init__(
        self, url: str, address: ModelSpec, brief: Brief, options: AgentOptions, health: Health
    ) -> None:
        assert brief.pool
        self._url, self._brief, self._options, self._health, self._pool = (
            url,
            brief,
            options,
            health,
            brief.pool,
        )
        self._credentials = Credentials.find(address, brief.pool.limits.url_headers)
        self._session, self._clock = secrets.token_urlsafe(12), Clock(options.seconds(brief.cases))
        self._messages: list[Json] = [message.model_dump() for message in brief.opening]
        self._step = 0

    async def respond(self, messages: Sequence[Message]) -> Reply:
        brief = self._brief
        self._messages += (message.model_dump() for message in messages)
        for _ in range(brief.max_turns):
            answer = await self._ask()
            reply, calls = Reply.of(answer.reply or ""), answer.tool_calls or []
            made = {"tool_calls": [call.model_dump() for call in calls]} if calls else {}
            self._messages.append({"role": "assistant", "content": reply.text, **made})
            if not calls:
                return reply
            if reply.text:
                brief.log.said(reply)
            for call in calls:
                given = (
                    call.arguments if isinstance(call.arguments, str) else json.dumps(call.arguments or {})
                )
                event = await brief.toolbox.call(call.name, given)
                self._messages.append({"role": "tool", "name": call.name, "content": event.result})
        raise AgentFailure(f"The agent was still calling tools after {brief.max_turns} turns (--max-turns).")

    async def _ask(self) -> _Answer:
        brief, self._step = self._brief, self._step + 1
        request = {
            "protocol": PROTOCOL,
            "session": self._session,
            "step": self._step,
            "model": brief.model.spec.label if brief.model else None,
            "messages": self._messages,
            "tools": brief.toolbox.specs,
        }
        retries = Retries(self._health, self._pool.limits.max_retries)
        while True:
            try:
                async with self._clock.running():
                    answer = await self._post(request)
            except Transient as failure:
                await asyncio.sleep(retries.delay_after(failure))
                self._pool.check_running()
            else:
                self._health.succeeded()
                return answer

    async def _post(self, request: Json) -> _Answer:
        import aiohttp

        key, scrub = self._credentials.key, self._credentials.scrub
        headers = {**({"Authorization": f"Bearer {key}"} if key else {}), **self._credentials.headers}
        timeout, body = aiohttp.ClientTimeout(sock_connect=30), bytearray()
        try:
            session = self._options.exchange.session
            async with session.post(
                self._url, json=request, headers=headers, timeout=timeout, allow_redirects=False
            ) as reply:
                while len(body) <= MAX_REPLY_BYTES and (chunk := await reply.content.readany()):
                    body += chunk
        except aiohttp.ClientError as problem:
            is_absent = isinstance(problem, aiohttp.ClientConnectorError)
            raise Transient(
                f"{self._url} cannot be reached: {scrub(str(problem))}", unreachable=is_absent
            ) from None
        detail = (
            f"{self._url} answered HTTP {reply.status}: "
            f"{scrub(' '.join(body[:400].decode(errors='replace').split()))}"
        )
        if reply.status in _UNAVAILABLE:
            wait = reply.headers.get("retry-after", "")
            raise Transient(detail, retry_after=float(wait) if wait.isdecimal() else None)
        if reply.status >= 400 and reply.status not in _MISADDRESSED:
            raise AgentFailure(f"The agent crashed or refused. {detail}")
        if reply.status >= 300:
            advice = "Check the URL, and any key. An OpenAI-compatible one ends in /chat/completions."
            raise InputError(f"{detail} {advice}")
        try:
            answer = _Answer.model_validate(storable(json.loads(body)))
        except (ValueError, RecursionError, ValidationError):
            answer = _Answer()
        if answer.reply is None and answer.tool_calls is None:
            raise AgentFailure(
                f'The agent must send JSON of up to 4 MB, with "reply" or "tool_calls". {detail}'
            )
        return answer
