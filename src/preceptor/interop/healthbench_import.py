"""Rescoring a `*_allresults.json` from HealthBench's reference runner."""

import logging
import re
from collections import Counter
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from preceptor.core.errors import InputError
from preceptor.core.events import Event, EventLog, Record
from preceptor.core.grade import Grade
from preceptor.core.messages import Reply
from preceptor.core.task import Task
from preceptor.files.documents import read_json, read_rows
from preceptor.files.schema import ForeignRow, Trimmed, validate
from preceptor.judges.verdict import Ruling
from preceptor.models.providers import COMPATIBLE
from preceptor.models.spec import ModelSpec
from preceptor.runs.imports import PastTrial, store_import
from preceptor.runs.plan import Grading, Plan, SuiteGrading, SuitePlan, Variant
from preceptor.runs.store import PlannedTrial
from preceptor.suites import find_suite
from preceptor.suites.base import Options
from preceptor.suites.healthbench import loading, scoring
from preceptor.suites.healthbench.rows import ChatTurn, Criterion, Name, Prompt, RubricRow, Scorable
from preceptor.suites.healthbench.rubric import RubricSettings, RubricSuite

_log = logging.getLogger(__name__)

_FILE_NAME = re.compile(
    r"(?P<suite>healthbench(?:_hard|_consensus|_professional)?)_(?P<model>.+)_\d{8}_\d{6}(?:_DEBUG)?_allresults"
)


class _GradedCriterion(Criterion):
    criteria_met: Annotated[bool | None, Trimmed]
    explanation: str = ""

    @property
    def ruling(self) -> Ruling | str:
        if self.criteria_met is None:
            return "The file has no verdict for this criterion."
        return Ruling(self.criteria_met, self.explanation)


class _Example(ForeignRow):
    prompt_id: Name
    prompt: Prompt
    completion: list[ChatTurn] = Field(min_length=1)
    rubric_items: Annotated[list[_GradedCriterion], Scorable]
    error: Any = None
    outcome: str = ""  # only in files that we wrote


class _Recorded(ForeignRow):
    """What a file that we wrote says about its run."""

    suite: str | None = None
    length: scoring.LengthAdjustment | None = None


def import_allresults(
    path: Path, folder: Path, options: Options, suite_name: str | None, label: str | None
) -> None:
    examples, recorded = _read_results(path)
    named = _FILE_NAME.match(path.name)
    suite = _choose_suite(suite_name, recorded.suite or (named["suite"] if named else None), options)
    before = RubricSettings(template=None, length=recorded.length) if recorded.length else None
    length = suite.length_adjustment(options, before)
    known = (
        {row.prompt_id: row for row in loading.rubric_rows(Path(options["data"]))}
        if "data" in options
        else {}
    )
    _warn_about_missing_tags(examples, known, options)

    tasks: dict[tuple[str, str], tuple[int, Task]] = {}
    attempts: Counter[int] = Counter()
    past = []
    for example in examples:
        task = _task(example, suite.name, known.get(example.prompt_id))
        number, task = tasks.setdefault((task.id, task.fingerprint), (len(tasks), task))
        attempts[number] += 1
        past.append(PastTrial(PlannedTrial(0, number, attempts[number]), *_replay(example, task, length)))

    model = (
        ModelSpec(label=named["model"], provider_name=COMPATIBLE.name, name=named["model"]) if named else None
    )
    variant = Variant(
        suite=suite.name, name=label or "imported", agent="imported", model=model, metered=False
    )
    plan = Plan(
        asked={"imported from": path.name},
        suites={suite.name: SuitePlan(version=suite.version)},
        variants=(variant,),
        max_turns=1,
        imported=True,
    )
    settings = RubricSettings(template=None, length=length).model_dump(mode="json")
    conditions = {"judge": "not recorded", **suite.grading_conditions(settings)}
    graded = SuiteGrading(
        version=suite.version, named=(), judges=(), settings=settings, conditions=conditions
    )
    store_import(
        folder, plan, Grading(suites={suite.name: graded}), [task for _, task in tasks.values()], past
    )


def _read_results(path: Path) -> tuple[list[_Example], _Recorded]:
    match read_json(path):
        case {"metadata": {"example_level_metadata": [_, *_] as rows}} as whole:
            examples = [
                validate(_Example, row, f"{path}, example {n}") for n, row in enumerate(rows, start=1)
            ]
            return examples, validate(_Recorded, whole.get("preceptor", {}), path)
        case {"metadata": {"model_agreement_metrics": _}}:
            raise InputError(
                f"{path}: a meta-evaluation's file holds no verdicts, so there is nothing to rescore."
            )
    raise InputError(
        f"{path}: it has no examples in metadata.example_level_metadata. Give the *_allresults.json file."
    )


def _choose_suite(given: str | None, from_file_name: str | None, options: Options) -> RubricSuite:
    professional = "data" in options and loading.is_professional(next(read_rows(Path(options["data"])))[1])
    suite = find_suite(
        given or ("healthbench_professional" if professional else from_file_name or "healthbench")
    )
    if not isinstance(suite, RubricSuite):
        raise InputError(f"An allresults file cannot be imported as {suite.name}.")
    return suite


def _warn_about_missing_tags(examples: list[_Example], known: dict[str, RubricRow], options: Options) -> None:
    missing = sum(example.prompt_id not in known for example in examples)
    if "data" not in options:
        _log.warning("The file does not store example tags. To score by theme too, add --data FILE.")
    elif missing:
        _log.warning(
            "%d of %d examples are not in --data, so they have no example tags.", missing, len(examples)
        )


def _task(example: _Example, suite: str, source: RubricRow | None) -> Task:
    # The runner's own system message is a condition of the run, not a part of the task.
    own_system = example.prompt[0].role == "system" and not (source and source.prompt == example.prompt)
    return RubricRow(
        prompt_id=example.prompt_id,
        prompt=example.prompt[1:] if own_system else example.prompt,
        rubrics=list(example.rubric_items),
        example_tags=source.example_tags if source else [],
        canary=source.canary if source else "",
    ).task(suite)


def _replay(example: _Example, task: Task, length: scoring.LengthAdjustment | None) -> tuple[Record, Grade]:
    events: list[Event] = []
    log = EventLog(events, "agent")
    for turn in example.prompt:
        log.heard(turn.message)
    if example.error:
        reason = f"The original run's call failed: {example.error}"
        return Record(events=tuple(events)), Grade(outcome="error", reason=reason)
    answer = example.completion[-1].content
    log.said(Reply(text=answer))  # as it was graded, reasoning tags and all
    if example.outcome == "failed":
        failure = example.rubric_items[0].explanation
        return Record(events=tuple(events), failure=failure), Grade.of(
            scoring.assess_no_answer(task, length), failure
        )
    assessment = scoring.assess_answer(task, answer, [item.ruling for item in example.rubric_items], length)
    return Record(events=tuple(events)), Grade.of(assessment, None)
