"""Run folders that earlier releases wrote. Add one for each new format, and never change one."""

import gzip
import json
import os
from pathlib import Path

import pytest
from support import results

RELEASED = Path(__file__).with_name("released")
SHARED = ["--n=1", "--agent=oracle", "--agent=loop", "--model=gpt-4.1", "--judge=gpt-4.1"]
DIALS = [f"--dial={name}=1" for name in ("load", "time", "people", "change", "planted", "journey")]
COMMANDS = {
    "format-1": ["careops,healthbench"],
    "format-2": ["careops,healthbench"],
    "format-3": ["um,careops,healthbench", *DIALS, "--people=scripted"],
}


@pytest.mark.parametrize("name", COMMANDS)
def test_it_opens_whole_resumes_for_nothing_and_regrades(cli, server, exported, name):
    os.environ.update(OPENAI_API_KEY="key", OPENAI_BASE_URL=f"{server.url}/v1")
    Path("out").mkdir()
    Path("out/run.sqlite").write_bytes(gzip.decompress((RELEASED / name / "run.sqlite.gz").read_bytes()))
    then = json.loads((RELEASED / name / "results.json").read_text())

    def figures():
        return [{field: row[field] for field in then[0]} for row in results()]

    cli("report", "out")
    assert figures() == then
    calls = [event for trial in exported() for event in trial["events"] if event["kind"] == "tool"]
    assert calls and all(call["result"] for call in calls)
    cli("run", *COMMANDS[name], *SHARED, "--data", RELEASED / "rows.jsonl", "--out=out")
    assert (figures(), server.requests) == (then, [])
    cli("regrade", "out")
    assert [row["score"] for row in results()] == [row["score"] for row in then]
