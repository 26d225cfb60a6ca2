"""`python -m preceptor.testing`: the default script, served until interrupted."""

import threading
from contextlib import suppress

import typer

from preceptor.testing import Faults, ModelServer


def serve(port: int = 8000, latency: float = 0.0, fault_rate: float = 0.0, seed: int = 0) -> None:
    """Serve a scripted model on loopback. Port 0 takes a free one."""
    faults = Faults(fault_rate, seed=seed)
    with ModelServer(latency=latency, faults=faults, port=port, record=False) as server:
        print(server.model(), flush=True)
        with suppress(KeyboardInterrupt):
            threading.Event().wait()


if __name__ == "__main__":
    typer.run(serve)
