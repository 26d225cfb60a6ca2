"""A model by way of its provider's batch API: half the price, and up to a day's wait."""

from collections.abc import Iterator, Sequence
from contextlib import AsyncExitStack, contextmanager
from dataclasses import replace

import pydantic_ai as pai
from pydantic import TypeAdapter
from pydantic_ai.models.batch import Batch, BatchRequest, BatchResult, EncodedBatchRequest

from preceptor.core.errors import BatchGone, InputError
from preceptor.core.messages import Reply
from preceptor.models import wire
from preceptor.models.endpoint import Endpoint, was_filtered
from preceptor.models.request import Completion, Request, Usage
from preceptor.models.spec import ModelSpec

_PROVIDERS = ("openai", "anthropic", "gemini")
_LINE_BREAKS = {code: f"\\u{code:04x}" for code in (0x85, 0x2028, 0x2029)}
_HANDLE = TypeAdapter(Batch)


class BatchEndpoint(Endpoint):
    """Its calls raise as `Endpoint.complete` does."""

    def __init__(self, spec: ModelSpec, cleanup: AsyncExitStack) -> None:
        if spec.provider_name not in _PROVIDERS:
            raise InputError(
                f"--batch needs a judge of OpenAI, Anthropic or Gemini, and {spec.label} is not."
            )
        # pydantic-ai sends OpenAI's batches to the Responses endpoint only.
        sent_as = spec.model_copy(update={"api": "responses"}) if spec.provider_name == "openai" else spec
        super().__init__(sent_as, {}, 4, cleanup)
        if self._model.batch_max_requests is None or self._credentials.headers:
            raise InputError(f"--batch: {spec.label} has no batch API, or has headers that it cannot carry.")

    async def encode(self, id: str, request: Request) -> EncodedBatchRequest:
        with self._explained():
            encoded = await self._model.batch_encode(
                BatchRequest(
                    custom_id=id,
                    messages=self._messages(request),
                    model_settings=self._settings,
                    model_request_parameters=wire.to_parameters(request, with_schema=self._takes_schema),
                )
            )
        # pydantic-ai reads an expired batch's file back with `splitlines`, which these would mislead.
        return replace(encoded, body=encoded.body.translate(_LINE_BREAKS))

    async def submit(self, requests: Sequence[EncodedBatchRequest]) -> str:
        """Gives the handle, which holds no secret."""
        with self._explained():
            return _HANDLE.dump_json(await self._model.batch_create(requests)).decode()

    async def collect(self, handle: str) -> dict[str, Completion | Exception] | None:
        """By id, for those that the provider reports on. None while it is still at work."""
        with self._explained(is_collecting=True):
            batch = await self._model.batch_status(_HANDLE.validate_json(handle))
            if batch.status != "ended":
                return None
            try:
                results = await self._model.batch_results(batch)
            except pai.ModelHTTPError as problem:
                if type(problem).__name__ != "BatchJobError":  # which pydantic-ai does not export
                    raise
                return {}  # it ended with nothing run
        return {result.custom_id: self._decode(result) for result in results}

    def _decode(self, result: BatchResult) -> Completion | Exception:
        asked = BatchRequest(custom_id=result.custom_id, messages=[], model_settings=self._settings)
        try:
            return wire.from_response(self._model.batch_decode(result, asked))
        except Exception as problem:
            refusal = Completion(Reply(refused=True), Usage(), served_by="")
            return refusal if was_filtered(problem) else self._explain(problem)

    @contextmanager
    def _explained(self, *, is_collecting: bool = False) -> Iterator[None]:
        try:
            yield
        except pai.UserError as problem:
            raise InputError(f"--batch, {self._spec.label}: {problem}") from None
        except Exception as problem:
            if is_collecting and isinstance(problem, pai.ModelHTTPError) and problem.status_code == 404:
                raise BatchGone("The provider no longer has it, or this key is another account's.") from None
            raise self._explain(problem) from None
