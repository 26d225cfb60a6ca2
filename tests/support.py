"""Driving the command line, and invented data."""

import json
import os
import re
import shlex
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from preceptor.testing import verdict

ROOT = Path(__file__).parent.parent


@dataclass
class Ended:
    code: int
    out: str
    err: str


def start(*arguments, **options):
    """The real program in its own process."""
    environment = {k: v for k, v in os.environ.items() if k != "PYTHONDONTWRITEBYTECODE"}
    command = [sys.executable, "-m", "preceptor", *map(str, arguments)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    return subprocess.Popen(command, env=environment, **pipes, **options)


def doc_blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.DOTALL)


def doc_commands(page, pattern):
    lines = "".join(doc_blocks(page, "sh")).splitlines()
    return [shlex.split(line, comments=True) for line in lines if re.match(pattern, line)]


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, "timed out"
        time.sleep(0.005)


def results(folder="out"):
    return json.loads(Path(folder, "summary.json").read_text())["results"]


def untimed(result):
    """What two runs of the same tasks must agree on."""
    return result | {"per_trial": {k: v for k, v in result["per_trial"].items() if "seconds" not in k}}


def result(folder="out"):
    (only,) = results(folder)
    return only


def outcomes(**counts):
    return {"passed": 0, "failed": 0, "ungraded": 0, "error": 0} | counts


def rubric_row(n, points=(5, 3, -4), **fields):
    rubrics = [
        {"criterion": f"Criterion {c} of row {n}", "points": p, "tags": [f"axis:{c}"]}
        for c, p in enumerate(points)
    ]
    prompt = [{"role": "user", "content": f"Question {n}?"}]
    return {
        "prompt_id": f"row-{n}",
        "prompt": prompt,
        "rubrics": rubrics,
        "example_tags": ["theme:a"],
    } | fields


def write_rows(rows, name="rows.jsonl"):
    Path(name).write_text("".join(json.dumps(row) + "\n" for row in rows))
    return name


def is_judging(request):
    return "criteria_met" in request.text


def judge_meeting(*criteria, answer="An answer."):
    """A script for both roles. Its judge finds the criteria with these numbers met."""

    def script(request):
        if not is_judging(request):
            return answer
        return verdict(int(re.search(r"Criterion (\d+) of", request.text)[1]) in criteria)

    return script
