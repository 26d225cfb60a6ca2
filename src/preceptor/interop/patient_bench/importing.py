"""Reading a run folder that PatientAgentBench wrote."""

import logging
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from preceptor.core.data import Json, digest
from preceptor.core.errors import InputError
from preceptor.core.events import Record
from preceptor.core.grade import Grade
from preceptor.core.task import Task
from preceptor.files.documents import read_json
from preceptor.files.schema import AnyCase, ForeignRow, validate
from preceptor.interop.chats import ChatMessage, events_of
from preceptor.interop.patient_bench.config import AgentRow, Config
from preceptor.judges.jury import Jury, Opinion
from preceptor.models.providers import COMPATIBLE
from preceptor.models.spec import ModelSpec
from preceptor.runs.imports import PastTrial, store_import
from preceptor.runs.plan import Grading, People, Plan, SuitePlan, Variant
from preceptor.runs.planner import draft_grading
from preceptor.runs.store import PlannedTrial
from preceptor.suites import find_suite
from preceptor.suites.patient.assessment import NO_JURY
from preceptor.suites.patient.build import SUITE
from preceptor.suites.patient.case_rows import ProfileRow
from preceptor.suites.patient.cases import UNKEYED_INSTRUCTION
from preceptor.suites.patient.grading import GradingSettings
from preceptor.suites.patient.improviser import DROPPED_OFF
from preceptor.suites.patient.key import Unkeyed
from preceptor.suites.patient.labels import Labels

RUN_CONFIG, CASES = "run_config.json", "benchmark_cases.json"

_log = logging.getLogger(__name__)

_Score = Annotated[float, Field(ge=1, le=5)]
_Label = Annotated[str, AnyCase]


class _Case(ForeignRow):
    scenario_id: str = ""
    query_id: str = ""
    patient_story: str = ""
    patient_profile: ProfileRow = ProfileRow()
    task_type: _Label = ""
    severity_level: _Label = ""
    scenario_complexity: _Label = ""
    personality: _Label = ""
    condition_name: str = ""


class _Result(ForeignRow):
    score: _Score | None = None
    explanation: Any = ""


class _Evaluation(ForeignRow):
    rubric_scores: dict[str, _Score | None] = Field(default_factory=dict)
    rubric_results: dict[str, _Result] = Field(default_factory=dict)
    error: Any = None

    def opinion(self, name: str) -> Opinion:
        result = self.rubric_results.get(name, _Result())
        return Opinion(score=self.rubric_scores.get(name, result.score), explanation=str(result.explanation))


class _Row(ForeignRow):
    case_id: str
    conversation: list[ChatMessage] = Field(default_factory=list)
    user_profile: Any = ""
    scenario: str = ""
    personality: _Label = ""
    error: Any = None


def read_run_config(folder: Path) -> Json:
    """The config, be it at the top or under `config`."""
    if not (path := folder / RUN_CONFIG).is_file():
        return {}
    if not isinstance(stored := read_json(path), dict):
        raise InputError(f"{path}: it should hold one object, {{...}}.")
    return {**stored, **(stored["config"] if isinstance(stored.get("config"), dict) else {})}


def experiment_folders(folder: Path) -> list[Path]:
    found = [
        path.parent
        for path in folder.glob("*/conversations.json")
        if re.fullmatch(r"\d+_\d+", path.parent.name)
    ]
    if not found:
        raise InputError(
            f"{folder} is not a PatientAgentBench run: it has no 0_0/conversations.json or the like. "
            "Nor is it a chi-Bench packet or a Harbor job, which have a TRIAL/result.json."
        )
    return sorted(found, key=lambda path: tuple(map(int, path.name.split("_"))))


def import_run(source: Path, folder: Path) -> None:
    experiments = experiment_folders(source)
    config = validate(Config, read_run_config(source), source / RUN_CONFIG)
    drafted = draft_grading([find_suite(SUITE)], [], {"aggregation": config.aggregation_method}).suites[SUITE]
    jury, cases = GradingSettings(**drafted.settings).jury, _cases(source / CASES)
    tasks: dict[str, Task] = {}
    played: list[dict[str, tuple[Record, Grade]]] = []
    slots = []
    for experiment in experiments:
        played.append({})
        rows = list(_rows(experiment))
        slots.append(len(rows))
        for where, row, evaluations in filter(None, rows):
            if row.case_id in played[-1]:
                raise InputError(f"{where}: the case '{row.case_id}' is there twice.")
            tasks.setdefault(row.case_id, _task(row, cases.get(row.case_id)))
            played[-1][row.case_id] = _replay(row, evaluations, jury)
    if not tasks:
        raise InputError(f"{source} holds no conversation yet.")
    # A slot that no experiment has filled still counts as a trial that was planned.
    for id in [id for id in cases if id not in tasks][: max(0, max(slots) - len(tasks))]:
        tasks[id] = _task(_Row(case_id=id), cases[id])
    trials = [
        PastTrial(PlannedTrial(variant, number, 1), *outcomes.get(id, (None, None)))
        for variant, outcomes in enumerate(played)
        for number, id in enumerate(tasks)
    ]
    plan = Plan(
        asked={
            "imported from": source.resolve().name,
            "cases": digest(list(tasks))[:12],
            "experiments": [e.name for e in experiments],
        },
        suites={SUITE: SuitePlan(version=drafted.version)},
        variants=tuple(_variant(experiment.name, config) for experiment in experiments),
        max_turns=1,
        imported=True,
    )
    judges = " + ".join(row.display_name for row in config.evaluator_model) or "not recorded"
    conditions = drafted.conditions | {"judge": judges, "scores": "as PatientAgentBench gave them"}
    grading = Grading(suites={SUITE: drafted.model_copy(update={"conditions": conditions})})
    store_import(folder, plan, grading, list(tasks.values()), trials)
    if any(trial.grade and trial.grade.metrics for trial in trials):
        _log.warning(
            "In these scores a 3 may be a verdict that could not be read, and a 4 may mean not applicable."
        )


def _listed(path: Path) -> list[Any]:
    if not isinstance(rows := read_json(path) if path.is_file() else [], list):
        raise InputError(f"{path}: it should hold a list, [...].")
    return rows


def _cases(path: Path) -> dict[str, _Case]:
    cases = (validate(_Case, row, f"{path}, case {n}") for n, row in enumerate(_listed(path), start=1))
    return {case.scenario_id or case.query_id: case for case in cases}


def _rows(experiment: Path) -> Iterator[tuple[str, _Row, list[_Evaluation]] | None]:
    path, scored = experiment / "evaluations.json", dict[str, list[_Evaluation]]()
    for number, value in enumerate(_listed(path), start=1):
        if value is not None:
            where = f"{path}, entry {number}"
            id = validate(_Row, value, where).case_id
            names = sorted(key for key in value if re.fullmatch(r"evaluation_\d+", key)) or ["evaluation"]
            scored[id] = [
                validate(_Evaluation, value[name], f"{where}, {name}") for name in names if value.get(name)
            ]
    path = experiment / "conversations.json"
    for number, value in enumerate(_listed(path), start=1):
        where = f"{path}, entry {number}"
        yield (
            None
            if value is None
            else (where, row := validate(_Row, value, where), scored.get(row.case_id, []))
        )


def _task(row: _Row, case: _Case | None) -> Task:
    """The cases file has the record as it was at the start. A conversation has it as the agent left it."""
    known, profile = case or _Case(personality=row.personality), (case or _Case()).patient_profile.profile()
    record = profile.xml() if case else str(row.user_profile)
    labels = known.model_dump(exclude={"scenario_id", "query_id", "patient_story", "patient_profile"})
    return Task(
        suite=SUITE,
        id=row.case_id,
        instruction=UNKEYED_INSTRUCTION,
        key=Unkeyed(
            story=known.patient_story or row.scenario, personality=known.personality, record=record
        ).model_dump(),
        tags=Labels.of(profile, **labels).tags,
    )


def _replay(row: _Row, evaluations: list[_Evaluation], jury: Jury) -> tuple[Record, Grade]:
    record = Record(events=events_of(row.conversation, DROPPED_OFF))
    if row.error:
        return record, Grade(outcome="error", reason=f"The original conversation failed: {row.error}")
    usable = [each for each in evaluations if not each.error and (each.rubric_scores or each.rubric_results)]
    if not usable:
        failure = next(
            (f"The original jury failed: {each.error}" for each in evaluations if each.error), NO_JURY
        )
        return record, Grade(outcome="ungraded", reason=failure)
    return record, Grade.of(
        jury.conclude({name: [each.opinion(name) for each in usable] for name in jury.dimensions}), None
    )


def _variant(experiment: str, config: Config) -> Variant:
    def model(rows: list[AgentRow], place: int) -> ModelSpec | None:
        row = rows[place].model if place < len(rows) else None
        return (
            ModelSpec(label=row.display_name, provider_name=COMPATIBLE.name, name=row.display_name)
            if row
            else None
        )

    assistant, user = map(int, experiment.split("_"))
    label = config.assistant_agent[assistant].label if assistant < len(config.assistant_agent) else ""
    unnamed = ModelSpec(label=f"user agent {user}", provider_name=COMPATIBLE.name, name="")
    return Variant(
        suite=SUITE,
        name=f"{experiment} {label}".strip(),
        agent="imported",
        model=model(config.assistant_agent, assistant),
        metered=False,
        people=People(model=model(config.user_agent, user) or unnamed),
    )
