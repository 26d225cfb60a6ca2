"""Run the oracle on 10,000 um tasks, and on a tenth as many, from start-up to the written report.

Usage: uv run python benchmarks/um_scale.py [TRIALS]
"""

import sys
import tempfile
from pathlib import Path

from harness import measure

TARGET_MILLISECONDS, TARGET_KILOBYTES = 100, 30
MOST_GROWTH = 1.5  # in memory, for ten times the trials


def main(trials=10_000):
    peaks = []
    for count in (trials // 10, trials):
        with tempfile.TemporaryDirectory() as folder:
            run = measure("run", "um", "--agent=oracle", f"--n={count}", f"--out={folder}")
            kilobytes = Path(folder, "run.sqlite").stat().st_size / 1000 / count
        milliseconds = 1000 * run.seconds / count
        peaks.append(run.megabytes)
        print(f"{count} trials: {milliseconds:.0f} ms and {kilobytes:.1f} KB each, {run.megabytes:.0f} MB")
    print(f"targets: {TARGET_MILLISECONDS} ms, {TARGET_KILOBYTES} KB, and memory within {MOST_GROWTH}x")
    return (
        milliseconds > TARGET_MILLISECONDS
        or kilobytes > TARGET_KILOBYTES
        or peaks[1] > MOST_GROWTH * peaks[0]
    )


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
