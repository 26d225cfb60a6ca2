"""Playing chosen tasks of the authorization suites."""

import asyncio
from functools import cache

from preceptor.agents.python import PythonSeat
from preceptor.core.grade import Grade
from preceptor.runs.stage import TrialStage
from preceptor.suites import find_suite
from preceptor.suites.base import Selection


@cache
def standard(suite):
    return list(find_suite(suite).tasks(Selection(n=30 if suite == "arena" else 100)))


def task_with(suite, *tags):
    return next(task for task in standard(suite) if set(tags) <= set(task.tags))


@cache
def settings(suite):
    return find_suite(suite).play_settings({})


@cache
def grading(suite):
    return find_suite(suite).grading_settings({}, None)


class Played:
    def __init__(self, task, script):
        stage = TrialStage(task, settings(task.suite), lambda brief: PythonSeat(brief, script, ours=True))
        asyncio.run(stage.play())
        self.record = stage.record(None)
        self.grade = Grade.of(
            asyncio.run(find_suite(task.suite).assess(task, self.record, grading(task.suite), ())), None
        )
        self.failed = {check.name: check for check in self.grade.checks if check.verdict == "fail"}
        self.replies = [
            call.result.get("reply") for call in self.record.tool_calls if call.tool == "say_on_call"
        ]


def calling(*steps):
    async def script(turn):
        for name, arguments in steps:
            await turn.acall(name, arguments)

    return script
