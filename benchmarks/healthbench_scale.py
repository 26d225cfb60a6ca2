"""Run as many rows as HealthBench has, and a tenth as many. Start-up is left out of the time for a call.

Usage: uv run python benchmarks/healthbench_scale.py
"""

import sys

from harness import rubric_run

TARGET_MEGABYTES, MOST_GROWTH = 500, 1.2


def main():
    start_up, each = rubric_run(1).seconds, []
    for rows in (500, 5000):
        run = rubric_run(rows)
        each.append(1000 * (run.seconds - start_up) / run.calls)
        print(f"{rows} rows: {run.seconds:.0f} s, {each[-1]:.2f} ms a call, {run.megabytes:.0f} MB")
    print(f"time for a call grew {each[1] / each[0]:.2f}x (targets {MOST_GROWTH}x and {TARGET_MEGABYTES} MB)")
    return each[1] > MOST_GROWTH * each[0] or run.megabytes > TARGET_MEGABYTES


if __name__ == "__main__":
    sys.exit(main())
