"""Time the refusal of a file past each stated limit, from start-up.

Usage: uv run python benchmarks/refusals.py
"""

import gzip
import json
import subprocess
import sys
import tempfile
from importlib.resources import files
from pathlib import Path

import yaml
from harness import PRECEPTOR, measure

TARGET_SECONDS, TARGET_MEGABYTES = 2, 1000
MEGABYTE = 1024 * 1024
DATA = ["list", "tasks", "healthbench", "--data"]
PROMPT = ["run", "careops", "--model=gpt-4.1", "--dry-run", "--system-prompt"]
POLICY = ["policy", "check"]
SCENARIO = ["list", "scenarios", "--scenarios"]
DIMENSION = ["run", "patient", "--agent=idle", "--judge=gpt-4.1", "--dry-run", "--dimensions"]


def first_of(folder, holding):
    documents = (
        yaml.load(path.read_text(), yaml.BaseLoader)
        for path in sorted(files("preceptor").joinpath(folder).glob("*.yaml"))
    )
    return next(document for document in documents if document.get(holding))


def with_copies(document, part, count):
    first = next(iter(document[part].values()))
    return json.dumps(document | {part: document[part] | {f"copy_{n}": first for n in range(count)}})


def cases():
    """What it is, the command, the file's name and content, and a word of the refusal."""
    block = gzip.compress(b"{}\n" * MEGABYTE)
    yield "a data file of 2 GB", DATA, "rows.jsonl", 2048 * MEGABYTE, "512 MB"
    yield "the same, gzipped", DATA, "rows.jsonl.gz", block * 700, "512 MB"
    yield "a row of 400 MB", DATA, "rows.jsonl", 400 * MEGABYTE, "16 MB"
    yield "JSON nested a million deep", DATA, "rows.jsonl", '{"a":' * 1_000_000, "nested"
    yield "a prompt of 2 GB", PROMPT, "prompt.txt", 2048 * MEGABYTE, "1 MB"
    yield "a YAML file of 2 GB", POLICY, "policy.yaml", 2048 * MEGABYTE, "1 MB"
    aliases = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
    yield "YAML aliases for 280 billion values", POLICY, "policy.yaml", aliases, "200,000"
    yield "YAML of 300,000 values", POLICY, "policy.yaml", f"a: [{'1, ' * 300_000}]", "200,000"
    yield "YAML nested 500,000 deep", POLICY, "policy.yaml", "[" * 500_000, "nest"
    policy = first_of("policy/library", "facts")
    yield "a policy with 500 facts", POLICY, "policy.yaml", with_copies(policy, "facts", 500), "24"
    versions = json.dumps(policy | {"versions": policy["versions"][:1] * 100})
    yield "a policy with 100 versions", POLICY, "policy.yaml", versions, "50"
    wide = json.loads(json.dumps(policy))
    wide["versions"][0]["criteria"][0] = {
        "id": "1",
        "title": "Wide",
        "all": [{"fact": "age", "at_least": 1}] * 500,
    }
    yield "a group of 500 parts", POLICY, "policy.yaml", json.dumps(wide), "26"
    scenario = first_of("suites/patient/scenarios", "red_flags")
    yield "a scenario with 500 red flags", SCENARIO, "case.yaml", with_copies(scenario, "red_flags", 500), "5"
    dimension = first_of("suites/patient/dimensions", "criteria")
    yield (
        "a dimension with 500 criteria",
        DIMENSION,
        "own.yaml",
        with_copies(dimension, "criteria", 500),
        "60",
    )


def main():
    missed = False
    for what, command, name, content, word in cases():
        with tempfile.TemporaryDirectory() as folder:
            with (path := Path(folder, name)).open("wb") as file:
                if isinstance(content, int):
                    file.truncate(content)
                else:
                    file.write(content.encode() if isinstance(content, str) else content)
            told = subprocess.run([PRECEPTOR, *command, path], capture_output=True, text=True, check=False)
            run = measure(*command, path, expect=told.returncode)
        is_named = told.returncode != 0 and word in (told.stdout + told.stderr).replace(folder, "")
        missed |= not is_named or run.seconds > TARGET_SECONDS or run.megabytes > TARGET_MEGABYTES
        unnamed = "" if is_named else f". It does not name its limit: {(told.stdout + told.stderr)[:200]}"
        print(f"{what}: {run.seconds:.2f} s, {run.megabytes:.0f} MB{unnamed}", flush=True)
    print(f"targets: {TARGET_SECONDS} s and {TARGET_MEGABYTES} MB")
    return missed


if __name__ == "__main__":
    sys.exit(main())
