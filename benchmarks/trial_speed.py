"""Time generating, playing and grading scripted trials, and see that a marathon's time grows linearly.

Usage: uv run python benchmarks/trial_speed.py
"""

import asyncio
import sys
import time

from preceptor.agents.python import PythonSeat
from preceptor.core.grade import Grade
from preceptor.runs.stage import TrialStage
from preceptor.suites import find_suite
from preceptor.suites.base import Selection

TARGET_MILLISECONDS = 100
MOST_GROWTH = 1.5  # in the time for one case, from a queue of 25 to one of 250


async def seconds_each(name, count, **options):
    suite = find_suite(name)
    settings, grading = suite.play_settings(options), suite.grading_settings(options, None)
    started = time.perf_counter()
    for task in suite.tasks(Selection(count, seed=1, options=options)):
        oracle = suite.oracle(task)
        stage = TrialStage(task, settings, lambda brief, oracle=oracle: PythonSeat(brief, oracle, ours=True))
        await stage.play()
        assert Grade.of(await suite.assess(task, stage.record(None), grading, ()), None).outcome == "passed"
    return (time.perf_counter() - started) / count


async def main():
    missed = False
    for name in ("patient", "cm", "pa", "arena"):
        milliseconds = 1000 * await seconds_each(name, 200)
        missed |= name in ("patient", "cm") and milliseconds > TARGET_MILLISECONDS
        print(f"{name}: {milliseconds:.0f} ms a trial")
    for name in ("um", "pa", "cm"):
        short, long = await seconds_each(name, 10, marathon=25), await seconds_each(name, 1, marathon=250)
        missed |= long / 250 > MOST_GROWTH * short / 25
        print(f"{name} marathon: 25 cases in {short:.2f} s, 250 in {long:.2f} s")
    return missed


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
