"""Time a rubric run in one process and on two workers, and time `preceptor --help`.

Usage: uv run python benchmarks/rubric_throughput.py [ROWS]
"""

import math
import statistics
import sys

from harness import CONCURRENCY, LATENCY, measure, rubric_run

TARGET_RATIO, TARGET_MEGABYTES, TARGET_HELP_SECONDS = 3.5, 250, 0.3


def main(rows=300):
    alone, shared = rubric_run(rows), rubric_run(rows, "--workers=2")
    floor = math.ceil(alone.calls / CONCURRENCY) * LATENCY
    help_seconds = statistics.median(measure("--help").seconds for _ in range(9))
    print(f"{rows} rows, {alone.calls} calls, floor {floor:.1f} s")
    print(
        f"one process: {alone.seconds:.1f} s, {alone.seconds / floor:.2f}x the floor (target {TARGET_RATIO})"
    )
    print(f"its peak memory: {alone.megabytes:.0f} MB (target {TARGET_MEGABYTES})")
    print(f"two workers: {shared.seconds:.1f} s, {shared.seconds / floor:.2f}x the floor")
    print(f"--help: {help_seconds:.2f} s (target {TARGET_HELP_SECONDS})")
    is_slow = alone.seconds / floor > TARGET_RATIO or help_seconds > TARGET_HELP_SECONDS
    return is_slow or alone.megabytes > TARGET_MEGABYTES


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
