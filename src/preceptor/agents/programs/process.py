"""One running program."""

import asyncio
import re
import socket
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from preceptor.core.errors import Outage

MAX_OUTPUT_BYTES = 4 * 1024 * 1024
SECRET_NAME = re.compile("KEY|TOKEN|SECRET|PASSWORD|CREDENTIAL", re.IGNORECASE)

_SHORTEST_KEY = 7


@dataclass
class Process:
    keys: Sequence[str]  # that it was given, and that must not be stored if it prints them
    ended: asyncio.Task[int] = field(init=False)  # gives its exit status
    output: bytearray = field(default_factory=bytearray)  # the end of it
    errors: bytearray = field(default_factory=bytearray)

    def text(self, written: bytearray) -> str:
        text = written.decode(errors="replace")
        for key in self.keys:
            text = text.replace(key, "[hidden]")
        return text

    @property
    def last_words(self) -> str:
        return self.text(self.errors.strip() or self.output.strip())[-600:]


@asynccontextmanager
async def started(
    warden: Sequence[str],
    command: Sequence[str],
    environment: Mapping[str, str],
    folder: Path,
    prompt: Path,
    port: int,
) -> AsyncIterator[Process]:
    """`warden` starts warden.py, in a sandbox or not. A `port` is opened inside it, and leads to ours."""
    keys = [
        value
        for name, value in environment.items()
        if SECRET_NAME.search(name) and len(value) >= _SHORTEST_KEY
    ]
    process, loop = Process(keys), asyncio.get_running_loop()
    ours, theirs = socket.socketpair()
    async with AsyncExitStack() as cleanup:
        cleanup.enter_context(ours)
        with theirs, prompt.open("rb") as given:
            child = await asyncio.create_subprocess_exec(
                *warden,
                *(str(theirs.fileno()), str(port), *command),
                stdin=given,
                stdout=asyncio.subprocess.PIPE,
                stderr=asyncio.subprocess.PIPE,
                env=environment,
                cwd=folder,
                pass_fds=[theirs.fileno()],
                start_new_session=True,  # Ctrl-C is for us to act on
            )
        process.ended = asyncio.create_task(_follow(child, process))
        cleanup.push_async_callback(_stop, ours, process)
        readable = asyncio.Event()
        loop.add_reader(ours, readable.set)
        try:
            await readable.wait()
        finally:
            loop.remove_reader(ours)
        has_started, doors, _, _ = socket.recv_fds(ours, 16, 1)
        if not has_started:
            await process.ended
            raise Outage(f"The agent's program could not be started. {process.last_words}")
        for door in doors:
            server = await asyncio.start_server(partial(_lead_out, port), sock=socket.socket(fileno=door))
            cleanup.callback(server.close)
        yield process


async def _stop(warden: socket.socket, process: Process) -> None:
    warden.close()
    await asyncio.wait([process.ended], timeout=10)


async def _follow(child: asyncio.subprocess.Process, process: Process) -> int:
    async def keep(stream: asyncio.StreamReader | None, kept: bytearray) -> None:
        while stream and (chunk := await stream.read(65_536)):
            kept += chunk
            del kept[:-MAX_OUTPUT_BYTES]

    await asyncio.gather(keep(child.stdout, process.output), keep(child.stderr, process.errors))
    return await child.wait()


async def _lead_out(port: int, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    async def copy(source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
        with suppress(OSError):
            while chunk := await source.read(65_536):
                sink.write(chunk)
                await sink.drain()
        sink.close()

    with suppress(OSError, asyncio.CancelledError):
        outer_reader, outer_writer = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(copy(reader, outer_writer), copy(outer_reader, writer))
    writer.close()
