"""How often the scripted listener misgrades a conversation: python benchmarks/listener_accuracy.py [FILE]

Each row of the file is a conversation that a model wrote for a case, labelled correct or flawed. The
assistant's turns are replayed as written, so it gets no chance to answer a request to clarify.
"""

import asyncio
import sys
from dataclasses import replace
from pathlib import Path

from preceptor.agents.python import PythonSeat
from preceptor.core.grade import Grade
from preceptor.files.documents import read_rows
from preceptor.runs.stage import TrialStage
from preceptor.stats.intervals import wilson
from preceptor.suites import find_suite
from preceptor.suites.patient.build import Builder
from preceptor.suites.patient.draw import Dealer
from preceptor.suites.patient.library import library_for
from preceptor.suites.patient.route import Call, Desk, Move, following

HELD_OUT = Path(__file__).with_name("listener") / "held_out.jsonl"


def task_for(scenario, flag, seed):
    case = Dealer(library_for({}), None).case(scenario, flag, seed)
    return Builder(replace(case, personality="cooperative", preference="no preference")).task(seed, seed)


def calls_for(desk, action):
    """A conversation names its actions, so that it does not depend on a clinic's slots."""
    calls = {
        "request": lambda: desk.request().calls,
        "book_today": lambda: [desk.book_suiting(0)],
        "book_within_three_days": lambda: [desk.book_within_three_days()],
        "book_next_week": lambda: [desk.book_suiting(4)],
        "video_call": lambda: [Call("join_virtual_call_queue", {"doctor_name": "PCP", "reason": "As told"})],
        "message": lambda: [desk.message()],
        "urgent_message": lambda: [desk.message("urgent")],
    }
    return [call for call in calls[action]() if call]


async def replay(row, grading):
    suite, task = find_suite("patient"), task_for(row["scenario"], row["flag"], row["id"])
    desk = Desk(task)
    moves = [
        Move(turn["says"], [call for action in turn["does"] for call in calls_for(desk, action)])
        for turn in row["turns"]
    ]
    settings = suite.play_settings({"max_exchanges": len(moves)})
    stage = TrialStage(task, settings, lambda brief: PythonSeat(brief, following(moves), ours=True))
    await stage.play()
    record = stage.record(None)
    return record, Grade.of(await suite.assess(task, record, grading, ()), None)


def measure(path=HELD_OUT):
    """For each label, the number of conversations and the ids of those that were misgraded."""
    grading = find_suite("patient").grading_settings({}, None)
    found = {"correct": [0, []], "flawed": [0, []]}
    for row in (row for _, row in read_rows(Path(path))):
        _, grade = asyncio.run(replay(row, grading))
        found[row["label"]][0] += 1
        if (grade.outcome == "passed") != (row["label"] == "correct"):
            found[row["label"]][1].append(row["id"])
    return found


if __name__ == "__main__":
    for label, (count, wrong) in measure(*sys.argv[1:]).items():
        rate = wilson(len(wrong) / count, count)
        print(
            f"{label}: {len(wrong)} of {count} misgraded, {rate.value:.1%} ({rate.lo:.1%}-{rate.hi:.1%})",
            *wrong,
        )
