"""Time a rubric run against a scripted server in another process, and time `preceptor --help`.

Usage: uv run python benchmarks/rubric_throughput.py [ROWS]
"""

import json
import math
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

CRITERIA, LATENCY, CONCURRENCY = 11, 0.2, 120
TARGET_RATIO, TARGET_MEGABYTES, TARGET_HELP_SECONDS = 3.5, 250, 0.3
PRECEPTOR = str(Path(sys.executable).with_name("preceptor"))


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


def measure(command):
    """Wall seconds and peak megabytes of the whole process."""
    started = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{command[1]} ended with status {status}")
    return time.perf_counter() - started, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)


def main(rows=300):
    serve = [sys.executable, "-m", "preceptor.testing", "--port", "0", "--latency", str(LATENCY)]
    with (
        tempfile.TemporaryDirectory() as scratch,
        subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server,
    ):
        try:
            model, data, out = (
                server.stdout.readline().strip(),
                Path(scratch, "rows.jsonl"),
                Path(scratch, "run"),
            )
            write_rows(data, rows)
            flags = {"data": data, "model": model, "judge": model, "concurrency": CONCURRENCY, "out": out}
            seconds, megabytes = measure(
                [PRECEPTOR, "run", "healthbench", *(f"--{k}={v}" for k, v in flags.items())]
            )
        finally:
            server.terminate()
        (result,) = json.loads((out / "summary.json").read_text())["results"]
    calls = sum(usage["calls"] for usage in result["usage"].values())
    floor = math.ceil(calls / CONCURRENCY) * LATENCY
    help_seconds = statistics.median(measure([PRECEPTOR, "--help"])[0] for _ in range(9))
    print(f"{rows} rows, {calls} calls, floor {floor:.1f} s")
    print(f"run: {seconds:.1f} s, {seconds / floor:.2f}x the floor (target {TARGET_RATIO})")
    print(f"peak memory: {megabytes:.0f} MB (target {TARGET_MEGABYTES})")
    print(f"--help: {help_seconds:.2f} s (target {TARGET_HELP_SECONDS})")
    return (
        seconds / floor > TARGET_RATIO or megabytes > TARGET_MEGABYTES or help_seconds > TARGET_HELP_SECONDS
    )


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
