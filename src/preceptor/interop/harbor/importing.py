"""A Harbor job or a chi-Bench packet, as a run."""

import logging
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

from pydantic import Field

from preceptor.core.data import Json, digest
from preceptor.core.errors import InputError
from preceptor.core.events import Event, Record
from preceptor.core.task import Task
from preceptor.files.documents import read_json
from preceptor.files.schema import ForeignRow, validate
from preceptor.interop.atif import events_in, read_trajectory
from preceptor.interop.harbor.trials import RESULT, TrialFolder, trial_folders
from preceptor.models.providers import COMPATIBLE
from preceptor.models.spec import ModelSpec
from preceptor.runs import database
from preceptor.runs.imports import PastTrial, store_import
from preceptor.runs.plan import Grading, Plan, SuiteGrading, SuitePlan, Variant
from preceptor.runs.store import PlannedTrial, Store
from preceptor.suites import find_suite
from preceptor.suites.imported import CHI_BENCH, HARBOR

MANIFEST = "submission.json"
_JOB = "harbor job"

_log = logging.getLogger(__name__)


class _Submission(ForeignRow):
    id: str
    agent: str
    model: str


class _Manifest(ForeignRow):
    submission: _Submission
    dataset: Json = Field(default_factory=dict)
    results: Json = Field(default_factory=dict)
    provenance: Json = Field(default_factory=dict)


def holds_trials(folder: Path) -> bool:
    return any(folder.rglob(RESULT))


def refuse_other_run(folder: Path, job: str) -> None:
    if (folder / database.DATABASE).is_file():
        with database.reading(folder) as connection:
            if (store := Store(connection)).has_plan() and store.plan.asked != {_JOB: job}:
                raise InputError(f"{folder} already holds another run. Choose another --out.")


def import_trials(source: Path, folder: Path, label: str | None = None, *, job: str = "") -> None:
    """The import of a named `job` replaces an earlier one of it, which may have had fewer trials."""
    found = list(trial_folders(source))
    if not found:
        raise InputError(f"{source} holds no finished trial: no TRIAL/{RESULT}.")
    packets = {
        path.parent: validate(_Manifest, read_json(path), path)
        for path in sorted(source.rglob(MANIFEST))
        if path.with_name("trials").is_dir()
    }
    suite = CHI_BENCH if all(trial.official_domain for trial in found) else HARBOR
    rows = [_row(trial, packets, label) for trial in found]
    variants, tasks = list(dict.fromkeys(rows)), {trial.task: _task(suite, trial) for trial in found}
    places, attempts = {name: place for place, name in enumerate(tasks)}, Counter[tuple[object, str]]()
    trials = []
    for row, trial in zip(rows, found, strict=True):
        attempts[row, trial.task] += 1
        place = PlannedTrial(variants.index(row), places[trial.task], attempts[row, trial.task])
        trials.append(PastTrial(place, _record(trial), trial.grade(), trial.seconds or 0))
    version = find_suite(suite).version
    plan = Plan(
        asked={_JOB: job}
        if job
        else {"imported trials": digest([[t.task, t.result.id, t.reward] for t in found])[:12]},
        suites={
            suite: SuitePlan(
                version=version, settings={"provenance": [p.provenance for p in packets.values()]}
            )
        },
        variants=tuple(
            Variant(
                suite=suite,
                name=name,
                agent="imported",
                model=ModelSpec(label=model, provider_name=COMPATIBLE.name, name=model) if model else None,
                metered=False,
            )
            for name, model in variants
        ),
        max_turns=1,
        imported=True,
    )
    graded = SuiteGrading(
        version=version, named=None, judges=(), settings={}, conditions={"judge": "the tasks' own verifier"}
    )
    store_import(folder, plan, Grading(suites={suite: graded}), list(tasks.values()), trials)
    _warn(found, packets)


def _row(trial: TrialFolder, packets: dict[Path, _Manifest], label: str | None) -> tuple[str, str]:
    """A packet is one row, however its trials name their agent."""
    for folder, manifest in packets.items():
        if trial.path.is_relative_to(folder):
            name = manifest.submission.id if len(packets) > 1 else label or manifest.submission.agent
            return name, manifest.submission.model
    return "/".join(filter(None, [label, trial.result.agent_info.name])), trial.model


def _task(suite: str, trial: TrialFolder) -> Task:
    # chi-Bench's checksums cover files that differ with the machine, so its tasks pair by name.
    checksum = "" if suite == CHI_BENCH else trial.result.task_checksum
    return Task(
        suite=suite,
        id=trial.task,
        instruction=f"The task {trial.task}. Its text is not among the imported files.",
        key={"checksum": checksum},
        tags=(f"domain:{trial.domain}",) if trial.domain else (),
    )


def _record(trial: TrialFolder) -> Record:
    events: tuple[Event, ...] = ()
    try:
        if trajectory := read_trajectory(trial.path):
            events = tuple(events_in(trajectory, trial.path))
    except InputError as problem:
        trajectory = None
        _log.warning("%s The trial is imported with its grade but no transcript.", problem)
    return Record(events=events, state={"imported": trial.originals | {"trajectory": trajectory}})


def _warn(trials: Sequence[TrialFolder], packets: dict[Path, _Manifest]) -> None:
    if unjudged := [trial for trial in trials if trial.passed_unjudged]:
        _log.warning(
            "In %d passes every judged check is not applicable, as it is when the judge was down, so "
            "they may "
            "not be passes: %s.",
            len(unjudged),
            ", ".join(trial.path.name for trial in unjudged[:5]) + ", ..." * (len(unjudged) > 5),
        )
    for folder, manifest in packets.items():
        published, own = (
            manifest.results.get("overall", {}),
            [t for t in trials if t.path.is_relative_to(folder)],
        )
        rate = pass_at_1(own)
        if published and (published.get("n_trials"), f"{published.get('pass_at_1', 0):.6f}") != (
            len(own),
            f"{rate:.6f}",
        ):
            _log.warning(
                "%s states pass@1 %s on %s trials, but the %d that are there give %.4f.",
                *(folder / MANIFEST, published.get("pass_at_1"), published.get("n_trials"), len(own), rate),
            )


def pass_at_1(trials: Sequence[TrialFolder]) -> float:
    """As published: a mean over tasks, in which an unscored trial has failed."""
    by_task: dict[str, list[bool]] = {}
    for trial in trials:
        by_task.setdefault(trial.task, []).append((trial.reward or 0) >= 1)
    return fmean(map(fmean, by_task.values())) if trials else 0.0
