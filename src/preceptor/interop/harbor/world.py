"""The program in an exported task's world container: python -m preceptor.interop.harbor.world FILE"""

import asyncio
import secrets
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.routing import Route

from preceptor.agents.brief import Brief
from preceptor.core.data import Frozen, Json
from preceptor.core.errors import AgentFailure
from preceptor.core.grade import Grade
from preceptor.core.messages import Message, Reply
from preceptor.core.task import Task
from preceptor.interop.harbor.writing import scorecard
from preceptor.runs.episode import graded_by_code
from preceptor.runs.stage import TrialStage
from preceptor.serving.server import serving
from preceptor.serving.switchboard import Line, Switchboard

PORT, AGENTS_TOKEN = 8000, "task"


class WorldFile(Frozen):
    format: Literal[1] = 1
    task: Task
    settings: Json
    verifiers_token: str  # Harbor copies the tests in only after the agent has stopped


class _World:
    def __init__(self, file: WorldFile) -> None:
        self.board, self.is_ready, self._file = Switchboard(), asyncio.Event(), file
        self._line: Line | None = None
        self._is_over = False
        self._play = asyncio.create_task(self._played())

    async def _played(self) -> Grade:
        stage, failure = TrialStage(self._file.task, self._file.settings, self._take_seat), None
        try:
            await stage.play()
        except AgentFailure as problem:
            failure = str(problem)
        finally:
            self.board.close(AGENTS_TOKEN)
            self.is_ready.set()
        return await graded_by_code(self._file.task, stage.record(failure))

    def _take_seat(self, brief: Brief) -> "_World":
        self._brief = brief
        return self

    async def respond(self, messages: Sequence[Message]) -> Reply:
        brief = self._brief
        if self._is_over:
            return Reply(ends=True)
        if self._line:
            self._line.hand_over(messages)
        else:
            opening = [*brief.opening, *messages]
            self._line = Line(brief.task_id, self, brief.log.seat, opening, brief.toolbox, brief.converses)
            self.board.open(self._line, AGENTS_TOKEN)
            self.is_ready.set()
        return await self._line.reply

    async def grade(self, request: Request) -> JSONResponse:
        """Ends the trial, if the agent left without doing so."""
        if not secrets.compare_digest(await request.body(), self._file.verifiers_token.encode()):
            return JSONResponse({"error": "Only the verifier may ask for the grade."}, 403)
        self._is_over = True
        if self._line and not self._line.reply.done():
            self._line.reply.set_result(Reply(ends=True))
        return JSONResponse(scorecard(await asyncio.shield(self._play)))


async def serve(file: WorldFile, host: str, port: int) -> None:
    world = _World(file)
    await world.is_ready.wait()
    async with serving(world.board, host, port, [Route("/grade", world.grade, methods=["POST"])]) as address:
        print(address, flush=True)
        await asyncio.Future()


if __name__ == "__main__":
    path, host, port = [*sys.argv[1:], "0.0.0.0", str(PORT)][:3]
    asyncio.run(serve(WorldFile.model_validate_json(Path(path).read_bytes()), host, int(port)))
