"""A seat taken by a program. It is started once, and ends the trial by `finish` or by exiting."""

import asyncio
import re
import shutil
import tempfile
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AsyncExitStack, contextmanager
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from preceptor.agents.brief import Brief
from preceptor.agents.clock import Clock, OutOfTime
from preceptor.agents.options import AgentOptions
from preceptor.agents.programs import process, warden
from preceptor.agents.programs.sandbox import PYTHON, Sandbox
from preceptor.core.errors import PreceptorError
from preceptor.core.events import ProgramLog
from preceptor.core.messages import Message, Reply
from preceptor.files.packaged import packaged_yaml
from preceptor.handbook.book import INDEX
from preceptor.serving import shell_client
from preceptor.serving.switchboard import Line

_KEPT_CHARS = 200_000


class Start(NamedTuple):
    command: Sequence[str]
    environment: Mapping[str, str]
    folder: Path
    skills: Path


class ProgramSeat(ABC):
    grace_seconds = 0.0  # to exit by itself once its trial is over

    def __init__(self, brief: Brief, options: AgentOptions, sandbox: Sandbox | None) -> None:
        self.brief, self.options, self._sandbox = brief, options, sandbox
        self._clock = Clock(options.seconds(brief.cases))
        self._is_started = False

    @abstractmethod
    def prepare(self, scratch: Path, url: str) -> Start:
        """`url` is the trial's, without `/mcp`."""

    @abstractmethod
    def reply_on_exit(self, status: int) -> Reply:
        """Or else raise whatever says whose fault it was."""

    @abstractmethod
    def identity(self) -> ProgramLog: ...

    def interruptions(self) -> list[asyncio.Future[PreceptorError]]:
        return []

    def excuse(self) -> PreceptorError | None:
        """Why the agent is not to blame for having given no reply, if it is not."""
        return None

    def stall(self) -> PreceptorError | None:
        """What used up its time, if that was not the agent."""
        return None

    async def respond(self, messages: Sequence[Message]) -> Reply:
        if self._is_started:
            self.line.hand_over(messages)
        else:
            self._is_started = True
            await self._start([*self.brief.opening, *messages])
        try:
            return await self._next_reply()
        except BaseException:
            self.line.is_open = False  # the other seat may play on, and this one must not
            await self._cleanup.aclose()
            raise

    async def _next_reply(self) -> Reply:
        interruptions = self.interruptions()
        endings: list[asyncio.Future[Any]] = [self.line.reply, self.process.ended, *interruptions]
        try:
            async with self._clock.running():
                await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
        except OutOfTime as late:
            raise self.excuse() or self.stall() or late from None
        async with self.line.one_at_a_time:  # a call that it left in flight counts
            reply = self.line.reply.result() if self.line.reply.done() else None
            self.line.is_open &= reply is not None
        if reply and reply.ends and not reply.text:  # it may be about to print its reply
            await asyncio.wait([self.process.ended], timeout=self.grace_seconds)
            return Reply.of(self.process.text(self.process.output).strip(), ends=True)
        if reply:
            return reply
        for interruption in filter(asyncio.Future.done, interruptions):
            raise interruption.result()
        if excuse := self.excuse():
            raise excuse
        return self.reply_on_exit(self.process.ended.result())

    async def _start(self, messages: Sequence[Message]) -> None:
        brief, exchange = self.brief, self.options.exchange
        self._cleanup = cleanup = await brief.cleanup.enter_async_context(AsyncExitStack())
        scratch = cleanup.enter_context(_scratch_folder())
        self.line = Line(
            brief.task_id, brief.cleanup, brief.log.seat, messages, brief.toolbox, brief.converses
        )
        self.line.needs_a_reply = not (self.grace_seconds and brief.toolbox.specs)
        token = exchange.board.open(self.line)
        cleanup.callback(exchange.board.close, token)
        start = self.prepare(scratch, f"{exchange.address}/t/{token}")
        _write_skill(start.skills, brief.pages())
        (scratch / "prompt").write_text(self._prompt(messages), "utf-8")
        runs_warden = [str(PYTHON), "-I", "-S", str(scratch / "warden.py")]
        port = 0
        if self._sandbox:
            runs_warden = [*self._sandbox.command(scratch, start.folder), *runs_warden]
            port = 0 if self._sandbox.has_network else urlsplit(exchange.address).port or 0
        running = process.started(
            runs_warden, start.command, start.environment, start.folder, scratch / "prompt", port
        )
        self.process = await cleanup.enter_async_context(running)
        cleanup.push_async_callback(self._wind_up, token)

    async def _wind_up(self, token: str) -> None:
        self.options.exchange.board.close(token)
        has_replied = self.line.reply.done() and not self.line.reply.exception()
        await asyncio.wait([self.process.ended], timeout=self.grace_seconds * has_replied)
        ended, process = self.process.ended, self.process
        output, errors = (process.text(kept)[-_KEPT_CHARS:] for kept in (process.output, process.errors))
        told = {"exit_status": ended.result() if ended.done() else None, "output": output, "errors": errors}
        self.brief.log.ran(self.identity().model_copy(update=told))

    def _prompt(self, messages: Sequence[Message]) -> str:
        wording = packaged_yaml(__package__, "wording.yaml")
        parts = [
            m.content if len(messages) == 1 else f"<{m.role}>\n{m.content}\n</{m.role}>" for m in messages
        ]
        notes = {
            "several_messages": len(messages) > 1,
            "conversation": self.brief.converses,
            "shell": self.options.tools == "cli" and bool(self.brief.toolbox.specs),
        }
        return "\n\n".join([*parts, *(wording[name] for name, applies in notes.items() if applies)])


@contextmanager
def _scratch_folder() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="agent-", ignore_cleanup_errors=True) as folder:
        _furnish(scratch := Path(folder).resolve())
        yield scratch


def _furnish(scratch: Path) -> None:
    for name in ("home/workspace", "bin", "tmp"):
        (scratch / name).mkdir(parents=True)
    shutil.copy(warden.__file__, scratch / "warden.py")
    client = scratch / "bin/preceptor"
    client.write_text(f"#!{PYTHON} -IS\n{Path(shell_client.__file__).read_text('utf-8')}", "utf-8")
    client.chmod(0o755)
    (scratch / "passwd").write_text(f"agent:x:1000:1000::{scratch / 'home'}:/bin/bash\n")
    (scratch / "group").write_text("agent:x:1000:\n")


def _write_skill(skills: Path, pages: Mapping[str, str]) -> None:
    named = re.search(r"^name: ([\w-]+)$", pages.get(INDEX, ""), re.MULTILINE)
    skills.mkdir(parents=True, exist_ok=True)
    for path, text in pages.items():
        file = skills / (named[1] if named else "handbook") / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, "utf-8")


def fresh_environment(scratch: Path, path: Sequence[str]) -> dict[str, str]:
    return {
        "HOME": str(scratch / "home"),
        "TMPDIR": str(scratch / "tmp"),
        "PATH": ":".join([str(scratch / "bin"), *path]),
        "LANG": "C.UTF-8",
        "USER": "agent",
        "DO_NOT_TRACK": "1",
    }
