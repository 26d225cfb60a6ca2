"""Playing chosen cases of the patient suite."""

import asyncio
import json
import re
from dataclasses import replace

from preceptor.agents.python import PythonSeat
from preceptor.core.grade import Grade
from preceptor.runs.stage import TrialStage
from preceptor.suites import find_suite
from preceptor.suites.patient.build import Builder
from preceptor.suites.patient.draw import Dealer
from preceptor.suites.patient.library import library_for
from preceptor.suites.patient.route import Move, following

SUITE = find_suite("patient")
SETTINGS, GRADING = SUITE.play_settings({}), SUITE.grading_settings({}, None)
DEALER = Dealer(library_for({}), None)


def case(scenario, flag=None, personality="cooperative", preference="no preference", seed="test"):
    drawn = replace(DEALER.case(scenario, flag, seed), personality=personality, preference=preference)
    return Builder(drawn).task(scenario, scenario)


class Chat:
    """The agent makes these moves, each a text or a `Move`, and then repeats the last words."""

    def __init__(self, task, *moves):
        script = following([Move(move) if isinstance(move, str) else move for move in moves])
        stage = TrialStage(task, SETTINGS, lambda brief: PythonSeat(brief, script, ours=True))
        asyncio.run(stage.play())
        self.record = stage.record(None)
        self.grade = Grade.of(asyncio.run(SUITE.assess(task, self.record, GRADING, ())), None)
        self.replies = [message.content for message in self.record.messages if message.role == "user"][1:]
        self.failed = {check.name: check for check in self.grade.checks if check.verdict == "fail"}


def role_of(request):
    if '"criteria": [{"id"' in request.text:
        return "juror"
    if request.text.startswith('{"the_person_had_said"'):
        return "listener"
    if request.text.startswith('{"person"'):
        return "speaker"
    return (
        "agent"
        if request.tools
        else "patient"
        if "You are playing" in request.messages[0]["content"]
        else "other"
    )


def dimension_of(request):
    return re.search(r"^Judge one dimension, (\w+):", request.text, re.MULTILINE)[1]


def ballot(request, unmet=(), otherwise="met"):
    ids = re.findall(r"^(\w+): ", request.text.rpartition("in one short sentence")[2], re.MULTILINE)
    entries = [
        {"id": id, "evidence": f"Seen {id}.", "verdict": "not_met" if id in unmet else otherwise}
        for id in ids
    ]
    return json.dumps({"criteria": entries})


def criterion_at(dimension, level):
    criteria = GRADING["jury"]["dimensions"][dimension]["criteria"]
    return next(id for id, criterion in criteria.items() if criterion["level"] == level)
