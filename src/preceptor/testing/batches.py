"""The batch APIs of OpenAI, Anthropic and Gemini. A batch is run when it is first found to be over."""

import json
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from aiohttp import web

from preceptor.core.data import Json

# From the format's name, the model if the path names it, and the body: the status and the reply's body.
Answerer = Callable[[str, str, Json, web.Request], Awaitable[tuple[int, Json]]]

_MOMENT = "2026-01-01T00:00:00Z"


@dataclass
class Job:
    api: str
    model: str
    requests: dict[str, Json]
    input_file: str = ""
    results: dict[str, tuple[int, Json]] | None = None


class Batches:
    def __init__(self, answer: Answerer) -> None:
        self.jobs: list[Job] = []
        self.are_held = False  # none ends while this is true
        self._answer, self._files = answer, list[bytes]()

    def routes(self) -> list[web.RouteDef]:
        return [
            web.post("/v1/files", self._openai_upload),
            web.post("/v1/batches", self._openai_create),
            web.get(r"/v1/batches/batch_{job:\d+}", self._openai_status),
            web.get(r"/v1/files/out_{job:\d+}/content", self._openai_results),
            web.post("/v1/messages/batches", self._anthropic_create),
            web.get(r"/v1/messages/batches/msgbatch_{job:\d+}", self._anthropic_status),
            web.get(r"/v1/messages/batches/msgbatch_{job:\d+}/results", self._anthropic_results),
            web.post("/upload/v1beta/files", self._gemini_upload),
            web.post("/v1beta/models/{model}:batchGenerateContent", self._gemini_create),
            web.get(r"/v1beta/batches/{job:\d+}", self._gemini_status),
            web.get(r"/{prefix:(?:download/)?}v1beta/files/out{job:\d+}:download", self._gemini_results),
            web.delete("/{file:.*}", self._delete),
        ]

    def _add(self, job: Job) -> int:
        self.jobs.append(job)
        return len(self.jobs) - 1

    def _lines(self, number: str) -> list[Json]:
        return [json.loads(line) for line in self._files[int(number)].splitlines()]

    async def _checked(self, http: web.Request) -> int:
        if (number := int(http.match_info["job"])) >= len(self.jobs):
            raise web.HTTPNotFound
        job = self.jobs[number]
        if job.results is None and not self.are_held:
            job.results = {
                id: await self._answer(job.api, job.model, body, http) for id, body in job.requests.items()
            }
        return number

    async def _results(self, http: web.Request, line: Callable[[str, int, Json], Json]) -> web.Response:
        results = self.jobs[await self._checked(http)].results or {}
        # Providers keep no order.
        return web.Response(text="\n".join(json.dumps(line(id, *results[id])) for id in reversed(results)))

    async def _delete(self, _: web.Request) -> web.Response:
        return web.json_response({})

    async def _openai_upload(self, http: web.Request) -> web.Response:
        file = (await http.post())["file"]
        assert isinstance(file, web.FileField)
        self._files.append(file.file.read())
        return web.json_response({"id": f"file_{len(self._files) - 1}", "object": "file"})

    async def _openai_create(self, http: web.Request) -> web.Response:
        file = (await http.json())["input_file_id"]
        requests = {line["custom_id"]: line["body"] for line in self._lines(file.removeprefix("file_"))}
        return self._openai_batch(self._add(Job("responses", "", requests, file)))

    async def _openai_status(self, http: web.Request) -> web.Response:
        return self._openai_batch(await self._checked(http))

    def _openai_batch(self, number: int) -> web.Response:
        job = self.jobs[number]
        ended = {"status": "completed", "output_file_id": f"out_{number}"} if job.results is not None else {}
        batch = {"id": f"batch_{number}", "status": "in_progress", "input_file_id": job.input_file}
        return web.json_response({**batch, "created_at": 1, **ended})

    async def _openai_results(self, http: web.Request) -> web.Response:
        return await self._results(
            http,
            lambda id, status, body: {"custom_id": id, "response": {"status_code": status, "body": body}},
        )

    async def _anthropic_create(self, http: web.Request) -> web.Response:
        requests = {each["custom_id"]: each["params"] for each in (await http.json())["requests"]}
        return self._anthropic_batch(self._add(Job("anthropic", "", requests)), http)

    async def _anthropic_status(self, http: web.Request) -> web.Response:
        return self._anthropic_batch(await self._checked(http), http)

    def _anthropic_batch(self, number: int, http: web.Request) -> web.Response:
        job, id = self.jobs[number], f"msgbatch_{number}"
        counts = dict.fromkeys(("processing", "errored", "canceled", "expired"), 0)
        return web.json_response(
            {
                "id": id,
                "processing_status": "in_progress" if job.results is None else "ended",
                "created_at": _MOMENT,
                "request_counts": counts | {"succeeded": len(job.requests)},
                "results_url": f"{http.url.origin()}/v1/messages/batches/{id}/results",
            }
        )

    async def _anthropic_results(self, http: web.Request) -> web.Response:
        def line(id: str, status: int, body: Json) -> Json:
            result = (
                {"type": "succeeded", "message": body}
                if status == 200
                else {"type": "errored", "error": body}
            )
            return {"custom_id": id, "result": result}

        return await self._results(http, line)

    async def _gemini_upload(self, http: web.Request) -> web.Response:
        if "upload" not in http.headers.get("X-Goog-Upload-Command", ""):
            self._files.append(b"")
            return web.json_response(
                {}, headers={"X-Goog-Upload-URL": str(http.url.with_query(n=len(self._files) - 1))}
            )
        self._files[number := int(http.query["n"])] += await http.read()
        state = "final" if "finalize" in http.headers["X-Goog-Upload-Command"] else "active"
        return web.json_response(
            {"file": {"name": f"files/{number}"}}, headers={"X-Goog-Upload-Status": state}
        )

    async def _gemini_create(self, http: web.Request) -> web.Response:
        file = (await http.json())["batch"]["inputConfig"]["fileName"]
        requests = {line["key"]: line["request"] for line in self._lines(file.removeprefix("files/"))}
        return self._gemini_batch(self._add(Job("gemini", http.match_info["model"], requests)))

    async def _gemini_status(self, http: web.Request) -> web.Response:
        return self._gemini_batch(await self._checked(http))

    def _gemini_batch(self, number: int) -> web.Response:
        ended = {"state": "BATCH_STATE_SUCCEEDED", "output": {"responsesFile": f"files/out{number}"}}
        metadata = {"state": "BATCH_STATE_RUNNING"} if self.jobs[number].results is None else ended
        return web.json_response({"name": f"batches/{number}", "metadata": metadata})

    async def _gemini_results(self, http: web.Request) -> web.Response:
        def line(id: str, status: int, body: Json) -> Json:
            code = {400: 3, 429: 8}.get(status, 13)  # as gRPC numbers them
            return {
                "key": id,
                **({"response": body} if status == 200 else {"error": body["error"] | {"code": code}}),
            }

        return await self._results(http, line)
