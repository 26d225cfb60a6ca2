"""One model at one address: a single try at a call, and what its failure means."""

import asyncio
import re
import socket
from collections.abc import Mapping
from contextlib import AsyncExitStack

from pydantic_ai import exceptions as pai
from pydantic_ai.direct import model_request
from pydantic_ai.messages import ModelMessage

from preceptor.core.errors import ContextExceeded, InputError, Outage
from preceptor.core.messages import Reply
from preceptor.models import rejections, wire
from preceptor.models.clients import TIMEOUT_SECONDS, build_model
from preceptor.models.credentials import Credentials
from preceptor.models.request import Completion, Request, Usage
from preceptor.models.retry import Transient
from preceptor.models.spec import ModelSpec


class Endpoint:
    def __init__(
        self, spec: ModelSpec, url_headers: Mapping[str, str], connections: int, cleanup: AsyncExitStack
    ) -> None:
        self._spec = spec
        self._credentials = Credentials.find(spec, url_headers)
        try:
            self._model = build_model(spec, self._credentials, connections, cleanup)
            self._takes_schema = bool(self._model.profile.get("supports_json_schema_output"))
        except pai.UserError as problem:
            raise InputError(f"{spec.label}: {self._credentials.scrub(str(problem))}") from None
        self._settings = wire.to_settings(spec, self._model, dict(self._credentials.headers))

    async def complete(self, request: Request) -> Completion:
        """Raises `Transient` if another try may work, `InputError` if no call can, and otherwise `Outage`."""
        try:
            if not (request.schema and self._takes_schema):
                return await self._send(request, with_schema=False)
            try:
                return await self._send(request, with_schema=True)
            except pai.ModelRequestRejectedError as rejection:
                if was_filtered(rejection) or isinstance(
                    self._explain(rejection), InputError | ContextExceeded
                ):
                    raise
            # There are no probe calls, so a rejection is how we learn that an endpoint takes no schema.
            completion = await self._send(request, with_schema=False)
            self._takes_schema = False
            return completion
        except Transient:
            raise
        except Exception as problem:
            if was_filtered(problem):
                return Completion(Reply(refused=True), Usage(), served_by="")
            raise self._explain(problem) from None

    async def _send(self, request: Request, *, with_schema: bool) -> Completion:
        # A cache write costs extra, and only a tool loop is sure to send the same prefix again.
        settings = self._settings | {"cache": bool(request.tools)}
        async with asyncio.timeout(TIMEOUT_SECONDS):
            response = await model_request(
                self._model,
                self._messages(request),
                model_settings=settings,
                model_request_parameters=wire.to_parameters(request, with_schema=with_schema),
                instrument=False,
            )
        if wire.ending(response) in ("error", "abort") and not response.tool_calls:
            raise Transient(f"{self._spec.label}: the provider ended its reply with an error.")
        return wire.from_response(response)

    def _messages(self, request: Request) -> list[ModelMessage]:
        messages = wire.to_messages(wire.with_suffix(request.history, self._spec))
        # Other providers find a shared prefix by themselves.
        is_marked = request.shared and self._spec.family.startswith("claude") and not self._spec.url
        return wire.with_cache_point(messages, request.shared) if is_marked else messages

    def _explain(self, problem: Exception) -> Exception:
        label = self._spec.label
        detail = " ".join(self._credentials.scrub(_detail(problem)).split())[:400]
        rejected = isinstance(problem, pai.ModelRequestRejectedError)
        if isinstance(problem, pai.ModelAuthenticationError) or (
            rejected and rejections.BAD_KEY.search(detail)
        ):
            return InputError(f"{label}: access was denied ({detail}). {self._credentials.advice}")
        if isinstance(problem, pai.ModelNotFoundError) or (rejected and rejections.BAD_MODEL.search(detail)):
            fix = "Check the name, and that the URL ends as the server expects, usually in /v1."
            fix = fix if self._spec.url else "Check the name, and that your account has this model."
            return InputError(f"{label}: the model was not found ({detail}). {fix}")
        if isinstance(problem, pai.ModelQuotaExceededError):
            return InputError(f"{label}: the account is out of quota ({detail}). Add credit, then rerun.")
        if isinstance(problem, pai.ModelContextWindowExceededError) or (
            rejected and rejections.TOO_LONG.search(detail)
        ):
            return ContextExceeded(f"{label}: the request does not fit the context window ({detail}).")
        if rejected or not isinstance(problem, pai.ModelAPIError | pai.UnexpectedModelBehavior | OSError):
            return Outage(f"{label}: the request was rejected ({detail}).")
        if _never_connected(problem):
            return Transient(
                f"{label}: cannot connect. Is the server running at that address?", unreachable=True
            )
        return Transient(
            f"{label}: {detail}",
            retry_after=_retry_after(problem),
            rate_limited=isinstance(problem, pai.ModelRateLimitError | pai.ModelOverloadedError),
        )


def _detail(problem: Exception) -> str:
    if not isinstance(problem, pai.ModelHTTPError):
        return str(problem) or type(problem).__name__
    body = problem.body
    while isinstance(body, dict) and (
        key := next((k for k in body if k.lower() in ("error", "message")), None)
    ):
        body = body[key]
    return f"HTTP {problem.status_code}: {body}"


def was_filtered(problem: Exception) -> bool:
    is_refusal = isinstance(problem, pai.ModelHTTPError) and problem.status_code in (400, 403)
    return is_refusal and bool(rejections.FILTERED.search(str(problem)))


def _retry_after(problem: Exception) -> float | None:
    """pydantic-ai reads whole seconds and dates, but some servers send a fraction."""
    header = (getattr(problem, "headers", None) or {}).get("retry-after", "")
    return float(header) if re.fullmatch(r"\d+\.\d+", header) else getattr(problem, "retry_after", None)


def _never_connected(problem: BaseException | None) -> bool:
    while problem is not None:
        if isinstance(problem, ConnectionRefusedError | socket.gaierror):
            return True
        problem = problem.__cause__ or problem.__context__
    return False
