"""Run as many rows as HealthBench has, and a tenth as many. Start-up is left out of the time for a call.

Usage: uv run python benchmarks/healthbench_scale.py
"""

import sys
from statistics import fmean

from harness import rubric_run

TARGET_MEGABYTES, MOST_GROWTH = 500, 1.2


def main():
    start_up = min(rubric_run(1).seconds for _ in range(3))
    # A short run is at the mercy of the machine's other work, so there are four, around the long one.
    runs = [(rows, rubric_run(rows)) for rows in (500, 500, 5000, 500, 500)]
    each = [1000 * (run.seconds - start_up) / run.calls for _, run in runs]
    for (rows, run), milliseconds in zip(runs, each, strict=True):
        print(f"{rows} rows: {run.seconds:.0f} s, {milliseconds:.2f} ms a call, {run.megabytes:.0f} MB")
    growth = each.pop(2) / fmean(each)
    print(f"time for a call grew {growth:.2f}x (targets {MOST_GROWTH}x and {TARGET_MEGABYTES} MB)")
    return growth > MOST_GROWTH or runs[2][1].megabytes > TARGET_MEGABYTES


if __name__ == "__main__":
    sys.exit(main())
