"""Runs an agent's program, and leaves none of its processes behind: warden.py SOCKET PORT COMMAND...

It needs only the standard library, because it runs inside the sandbox. The socket closes when the trial ends
or Preceptor dies, however that happens.
"""

import ctypes
import os
import signal
import socket
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

_SET_CHILD_SUBREAPER = 36


def _kill_what_is_left() -> None:
    """A process that left its group has been adopted by us."""
    while children := Path(f"/proc/self/task/{os.getpid()}/children").read_text().split():
        for pid in map(int, children):
            with suppress(OSError):
                os.kill(pid, signal.SIGKILL)
                os.waitpid(pid, 0)


def main(descriptor: str, port: str, *command: str) -> int:
    preceptor = socket.socket(fileno=int(descriptor))
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    # A sandbox with no network gets one port, whose connections Preceptor accepts from outside.
    doors = [socket.create_server(("127.0.0.1", int(port))).detach()] if int(port) else []
    program = subprocess.Popen(command, start_new_session=True)
    socket.send_fds(preceptor, [b"started"], doors)
    is_over = threading.Event()

    def watch(wait: Callable[[], object]) -> None:
        with suppress(OSError):
            wait()
        is_over.set()

    for wait in (program.wait, lambda: preceptor.recv(1)):
        threading.Thread(target=watch, args=(wait,), daemon=True).start()
    is_over.wait()
    with suppress(OSError):
        os.killpg(program.pid, signal.SIGKILL)
    status = program.wait()
    with suppress(OSError):
        _kill_what_is_left()
    return status if status >= 0 else 128 - status


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
