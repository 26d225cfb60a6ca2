"""What `doctor` finds."""

import os
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

from preceptor.agents.harnesses import all_harnesses
from preceptor.agents.harnesses.adapter import Harness
from preceptor.agents.harnesses.installing import Installation
from preceptor.agents.options import AgentOptions
from preceptor.agents.programs.sandbox import require_sandbox
from preceptor.core.errors import InputError, choices_hint
from preceptor.files.download import cache_folder, has_checksum
from preceptor.models.credentials import Credentials
from preceptor.models.pool import Limits
from preceptor.models.providers import PROVIDERS
from preceptor.models.spec import parse_model
from preceptor.runs import database, runner
from preceptor.runs.plan import People
from preceptor.runs.planner import draft_run
from preceptor.runs.request import RunRequest
from preceptor.runs.store import Store
from preceptor.suites.base import Selection
from preceptor.suites.healthbench.published import DATA_SETS
from preceptor.testing import Call, ModelServer, Received

_PROOF = "The tool answered."


class Finding(NamedTuple):
    state: Literal["ok", "absent", "problem"]
    what: str
    detail: str


def checkup(named: Sequence[str] | None, options: AgentOptions) -> Iterator[Finding]:
    harnesses = all_harnesses()
    for name in (name for name in named or () if name not in harnesses):
        raise InputError(f"There is no harness named '{name}'. {choices_hint(name, harnesses)}")
    yield from _keys()
    yield from _data()
    try:
        require_sandbox()
        yield Finding("ok", "sandbox", "bubblewrap works")
    except InputError as problem:
        yield Finding("absent", "sandbox", str(problem))
    for harness in (harnesses[name] for name in named or harnesses):
        if named or Installation.find(harness):
            problem_found = _try_out(harness, options)
            yield Finding(
                "problem" if problem_found else "ok",
                harness.name,
                problem_found or f"{harness.version} called a tool",
            )
        else:
            yield Finding("absent", harness.name, f"`preceptor agents install {harness.name}` installs it")


def _keys() -> Iterator[Finding]:
    unset = []
    for provider in (provider for provider in PROVIDERS.values() if provider.keys):
        if not (source := next((name for name in provider.keys if os.environ.get(name, "").strip()), None)):
            unset.append(provider.keys[0])
            continue
        try:
            Credentials.find(parse_model(provider.example), {})
            yield Finding("ok", f"{provider.name} key", f"{source} is set, and was not tried")
        except InputError as problem:
            yield Finding("problem", f"{provider.name} key", str(problem))
    if unset:
        yield Finding("absent", "keys", ", ".join(dict.fromkeys(unset)))


def _data() -> Iterator[Finding]:
    absent = []
    for suite, (name, checksum) in DATA_SETS.items():
        if not (path := cache_folder() / name).is_file():
            absent.append(suite)
        elif has_checksum(path, checksum):
            yield Finding("ok", f"{suite} data", str(path))
        else:
            yield Finding("problem", f"{suite} data", f"{path} is damaged. The next run downloads it again")
    if absent:
        yield Finding("absent", "data", f"{', '.join(absent)}: downloaded on first use")


def _one_call(request: Received) -> Call | str:
    if any("Larkfield" in result for result in request.tool_results):
        return _PROOF
    tool = request.tool_named("read_handbook")
    return Call(tool) if tool and not request.tool_results else "No tool answered."


def _try_out(harness: Harness, options: AgentOptions) -> str:
    """What went wrong, if anything, in one real trial on the scripted model."""
    with ModelServer(_one_call) as server, tempfile.TemporaryDirectory() as folder:
        model = parse_model(server.model())
        request = RunRequest(
            ["um"], Selection(1), [harness.name], [model], people=People(), agent_options=options
        )
        try:
            stop = runner.run(draft_run(request), Path(folder), Limits(max_retries=0), lambda progress: None)
        except InputError as problem:
            return str(problem)
        if stop:
            return str(stop)
        with database.reading(Path(folder)) as connection:
            trial = Store(connection).trial(1, 1)
    assert trial.record and trial.grade
    if trial.record.tool_calls and trial.record.messages[-1].content == _PROOF:
        return ""
    return trial.grade.reason or f"It ran, but its reply was: {trial.record.messages[-1].content[:300]}"
