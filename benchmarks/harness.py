"""What the benchmarks share: invented rows, a scripted server, and a timed run."""

import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

CRITERIA, LATENCY, CONCURRENCY = 11, 0.2, 120
PRECEPTOR = str(Path(sys.executable).with_name("preceptor"))


class Measured(NamedTuple):
    seconds: float
    megabytes: float  # the peak of the largest process
    calls: int = 0


def write_rows(path, count):
    """Invented rows about as long as the published ones."""
    with path.open("w") as file:
        for n in range(count):
            rubrics = [
                {
                    "criterion": f"Covers point {c} of case {n}. " * 7,
                    "points": c - 2 or 5,
                    "tags": [f"axis:{c % 5}"],
                }
                for c in range(CRITERIA)
            ]
            prompt = [{"role": "user", "content": f"A question about case {n}. " * 30}]
            row = {
                "prompt_id": f"row-{n}",
                "prompt": prompt,
                "rubrics": rubrics,
                "example_tags": [f"theme:{n % 7}"],
            }
            file.write(json.dumps(row) + "\n")


def measure(*words, expect=0):
    started = time.perf_counter()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL if expect else None}
    process = subprocess.Popen([PRECEPTOR, *map(str, words)], **quiet)
    _, status, usage = os.wait4(process.pid, 0)
    if (code := os.waitstatus_to_exitcode(status)) != expect:
        sys.exit(f"{words} ended with status {code}")
    return Measured(
        time.perf_counter() - started, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    )


@contextmanager
def scripted_model(latency):
    """Its name. It runs in another process."""
    serve = [sys.executable, "-m", "preceptor.testing", "--port", "0", "--latency", str(latency)]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().strip()
        finally:
            server.terminate()


def usage_in(folder):
    (result,) = json.loads(Path(folder, "summary.json").read_text())["results"]
    return result["usage"]


def rubric_run(rows, *flags):
    with tempfile.TemporaryDirectory() as scratch, scripted_model(LATENCY) as model:
        write_rows(data := Path(scratch, "rows.jsonl"), rows)
        given = {"data": data, "model": model, "judge": model, "concurrency": CONCURRENCY, "out": scratch}
        measured = measure("run", "healthbench", *(f"--{k}={v}" for k, v in given.items()), *flags)
        return measured._replace(calls=sum(usage["calls"] for usage in usage_in(scratch).values()))
