"""Checking a packet against itself and, if it is ours, against a replay."""

import asyncio
import csv
import io
import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Literal

from pydantic import Field

from preceptor.core.data import Json
from preceptor.core.errors import AgentFailure, InputError
from preceptor.core.events import MessageEvent, ToolEvent
from preceptor.core.grade import Grade
from preceptor.core.task import Task
from preceptor.core.tools import result_text
from preceptor.files.documents import read_json
from preceptor.files.schema import ForeignRow, validate
from preceptor.files.text import MEGABYTE, read_text
from preceptor.interop.atif import PACKED, events_in, read_trajectory
from preceptor.interop.chi.packet import FIGURES
from preceptor.interop.chi.submission import OUR_DATASET, OUR_SCHEMA, THEIR_VERSIONS, Entry
from preceptor.interop.harbor.importing import MANIFEST, pass_at_1
from preceptor.interop.harbor.trials import DOMAINS, REWARD, SCORECARD, TrialFolder, trial_folders
from preceptor.interop.harbor.writing import AGENT_FAILURE, scorecard
from preceptor.runs.episode import Episode, steppable
from preceptor.suites.base import Selection

_TOLERANCE = 1e-9


class _Score(ForeignRow):
    pass_at_1: float = Field(ge=0, le=1)
    n_trials: int = Field(ge=0)
    n_tasks: int = Field(ge=0)
    mean_cost_usd: float | None = None
    mean_walltime_s: float | None = None


class _Results(ForeignRow):
    overall: _Score
    per_domain: dict[str, _Score]


class _Dataset(ForeignRow):
    name: str
    version: str
    domains: list[Literal["pa_provider", "pa_um", "cm"]] = Field(min_length=1)
    suite_versions: dict[str, int] = Field(default_factory=dict)
    seed: int = Field(default=0, ge=0)
    n: int = Field(default=1, ge=1, le=100_000)


class _Submitted(Entry):
    submitted_at: datetime


class _Provenance(ForeignRow):
    chi_bench_git_sha: str | None
    image_digest: str | None
    judge_model: str
    harness_version: str


class _Manifest(ForeignRow):
    schema_name: Literal["chi-bench/submission/v1", "preceptor/submission/v1"] = Field(alias="schema")
    submission: _Submitted
    dataset: _Dataset
    results: _Results
    provenance: _Provenance

    @property
    def scores(self) -> dict[str, _Score]:
        return {"overall": self.results.overall, **self.results.per_domain}


@dataclass
class Verification:
    n_trials: int = 0
    n_replayed: int = 0
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def verify(packet: Path) -> Verification:
    if not (packet / MANIFEST).is_file():
        raise InputError(f"{packet} is not a packet: it has no {MANIFEST}.")
    found = Verification()
    try:
        manifest = validate(_Manifest, read_json(packet / MANIFEST), packet / MANIFEST)
        trials, is_ours = list(trial_folders(packet / "trials")), manifest.schema_name == OUR_SCHEMA
        found.n_trials = len(trials)
        # Their older packets have fewer files, and are still published.
        (found.problems if is_ours else found.notes).extend(_absent(packet, trials))
        found.problems += [*_layout(packet, manifest), *_figures(manifest, trials), *_table(packet, manifest)]
        found.problems += [problem for trial in trials for problem in _rewards(trial)]
        if unjudged := sum(trial.passed_unjudged for trial in trials):
            found.notes.append(
                f"In {unjudged} passes every judged check is not applicable, so they may not be passes."
            )
        if is_ours:
            asyncio.run(_replay_all(manifest.dataset, trials, found))
    except InputError as problem:
        found.problems.append(str(problem))
    return found


def _absent(packet: Path, trials: Sequence[TrialFolder]) -> Iterator[str]:
    yield from (
        f"{name} is missing."
        for name in ("sub.yaml", "provenance.json", "README.md")
        if not (packet / name).is_file()
    )
    for name in (SCORECARD, REWARD, PACKED):
        if lacking := [t for t in trials if t.reward is not None and not (t.path / name).is_file()]:
            yield f"{len(lacking)} trials lack {name}, such as {lacking[0].path.name}."


def _layout(packet: Path, manifest: _Manifest) -> Iterator[str]:
    dataset, name = manifest.dataset, packet.resolve().name
    wanted = (
        (OUR_DATASET, f"{OUR_DATASET}-.+")
        if manifest.schema_name == OUR_SCHEMA
        else ("chi-bench", THEIR_VERSIONS)
    )
    if dataset.name != wanted[0] or not re.fullmatch(wanted[1], dataset.version):
        yield (
            f"The dataset {dataset.name} {dataset.version} does not go with the schema "
            f"{manifest.schema_name}."
        )
    if (
        not re.fullmatch(rf"\d{{4}}-\d\d-\d\d-{manifest.submission.id}", name)
        or name[:10] > f"{datetime.now(UTC):%F}"
    ):
        yield f"The folder should be named YYYY-MM-DD-{manifest.submission.id}, with no future date."
    if (copy := packet / "provenance.json").is_file() and read_json(copy) != read_json(packet / MANIFEST)[
        "provenance"
    ]:
        yield f"provenance.json differs from {MANIFEST}."
    sizes = {path: path.stat().st_size / MEGABYTE for path in packet.rglob("*") if path.is_file()}
    for path, size in sizes.items():
        if size > (most := 1 if path.parent == packet else 50 if path.suffix == ".zst" else 2):
            yield f"{path} is over its limit of {most} MB."
    if sum(sizes.values()) > 500:
        yield "The packet is over its limit of 500 MB."


def _figures(manifest: _Manifest, trials: Sequence[TrialFolder]) -> Iterator[str]:
    if (
        not set(manifest.dataset.domains)
        == set(manifest.results.per_domain)
        == {trial.domain for trial in trials}
    ):
        yield "The dataset, the results and the trials do not have the same domains."
    if manifest.schema_name != OUR_SCHEMA and (strangers := [t for t in trials if not t.official_domain]):
        yield f"{len(strangers)} trials are not of official chi-Bench tasks, such as {strangers[0].task}."
    for domain, stated in manifest.scores.items():
        own = [trial for trial in trials if domain in ("overall", trial.domain)]
        counted = {
            "n_trials": len(own),
            "n_tasks": len({trial.task for trial in own}),
            "pass_at_1": pass_at_1(own),
        }
        for name, value in counted.items():
            if abs(getattr(stated, name) - value) > _TOLERANCE:
                yield (
                    f"{domain}: {MANIFEST} has {name} {getattr(stated, name):g}, but the trials give "
                    f"{value:g}."
                )


def _table(packet: Path, manifest: _Manifest) -> Iterator[str]:
    rows = {row.get("domain"): row for row in csv.DictReader(io.StringIO(read_text(packet / "results.csv")))}
    if rows.keys() != manifest.scores.keys():
        yield f"results.csv should have a row for each of {', '.join(manifest.scores)}."
        return
    for domain, stated in manifest.scores.items():
        for name in FIGURES:
            cell, value = rows[domain].get(name) or "", getattr(stated, name)
            is_a_number = re.fullmatch(r"\d+\.?\d*(e-?\d+)?", cell, re.IGNORECASE)
            if value is not None and not (is_a_number and abs(float(cell) - value) <= _TOLERANCE):
                yield f"{domain}: results.csv has {name} '{cell}', but {MANIFEST} has {value:g}."


def _rewards(trial: TrialFolder) -> Iterator[str]:
    if (
        (trial.path / REWARD).is_file()
        and trial.reward is not None
        and read_json(trial.path / REWARD) != {"reward": trial.reward}
    ):
        yield f"{trial.path.name}: reward.json differs from result.json."
    if trial.reward is not None and trial.scorecard.binary_reward not in (None, trial.reward):
        yield f"{trial.path.name}: the scorecard's reward differs from result.json."


async def _replay_all(dataset: _Dataset, trials: Sequence[TrialFolder], found: Verification) -> None:
    for name, domain in (pair for pair in DOMAINS.items() if pair[1] in dataset.domains):
        suite, own = steppable(name), [trial for trial in trials if trial.domain == domain]
        if (stated := dataset.suite_versions.get(name)) != suite.version:
            found.problems.append(
                f"{domain} cannot be replayed: it is of {name} version {stated}, and this release has "
                f"{suite.version}. Verify it with the release that provenance.json names."
            )
            continue
        tasks = {f"preceptor/{task.id}": task for task in suite.tasks(Selection(dataset.n, dataset.seed))}
        tries = Counter(trial.task for trial in own)
        if tries.keys() != tasks.keys() or len(set(tries.values())) > 1:
            found.problems.append(
                f"{domain} should have each of the first {dataset.n} tasks of seed {dataset.seed}, "
                "equally often."
            )
        settings = suite.play_settings({})
        for trial in (trial for trial in own if trial.task in tasks and trial.reward is not None):
            found.n_replayed += 1
            if problem := await _replay_problem(trial, tasks[trial.task], settings):
                found.problems.append(f"{trial.path.name}: {problem}")


async def _replay_problem(trial: TrialFolder, task: Task, settings: Json) -> str:
    if trial.result.task_checksum != task.fingerprint:
        return "its checksum is not that of the task which its name gives."
    episode = Episode(task, settings)
    await episode.start()
    try:
        grade = await _replay(episode, trial)
    except InputError as problem:
        return str(problem)
    finally:
        await episode.abandon()
    again = scorecard(grade)
    if again["binary_reward"] != trial.reward:
        return f"its reward is {trial.reward:g}, but the replay earns {again['binary_reward']:g}."
    stated = trial.scorecard.checks
    differing = sorted(
        name for name in {*stated, *again["checks"]} if stated.get(name) != again["checks"].get(name)
    )
    return f"the replay gives another verdict on {', '.join(differing)}." if differing else ""


async def _replay(episode: Episode, trial: TrialFolder) -> Grade:
    reply, raised = "", trial.result.exception_info
    try:
        for event in events_in(read_trajectory(trial.path) or {"steps": []}, trial.path):
            if isinstance(event, MessageEvent) and event.role == "assistant":
                reply = event.content
            elif isinstance(event, ToolEvent):
                given = event.arguments if isinstance(event.arguments, str) else json.dumps(event.arguments)
                again = await episode.call(event.tool, given)
                # A refusal's words may quote arguments that were too long to store whole.
                if again.status != event.status or (
                    again.status == "success" and result_text(again) != event.result
                ):
                    raise InputError(f"in the replay, its call to {event.tool} has another result.")
        if raised and raised.exception_type == AGENT_FAILURE:
            raise AgentFailure(raised.exception_message)
        await episode.say(reply)
    except AgentFailure as failure:
        await episode.fail(str(failure))
    assert episode.grade
    return episode.grade
