"""`export inspect`: a log for each row of a run's results."""

from collections.abc import Iterator
from pathlib import Path

from inspect_ai.log import (
    EvalConfig,
    EvalDataset,
    EvalError,
    EvalLog,
    EvalMetric,
    EvalResults,
    EvalSample,
    EvalScore,
    EvalSpec,
    EvalStats,
    write_eval_log,
)
from inspect_ai.model import (
    ChatMessage,
    ChatMessageAssistant,
    ChatMessageSystem,
    ChatMessageTool,
    ChatMessageUser,
)
from inspect_ai.scorer import CORRECT, INCORRECT, Score
from inspect_ai.tool import ToolCall

from preceptor.core.errors import InputError
from preceptor.core.events import MessageEvent, Record, ToolEvent
from preceptor.core.grade import RESOLVED, Grade
from preceptor.core.messages import Role
from preceptor.core.tools import result_text
from preceptor.interop.naming import slug
from preceptor.runs.results import Result, Results
from preceptor.runs.store import Store, Trial
from preceptor.suites import find_suite

_SCORER = "checks"


def chat_message(role: Role, content: str) -> ChatMessage:
    if role == "assistant":
        return ChatMessageAssistant(content=content)
    return ChatMessageSystem(content=content) if role == "system" else ChatMessageUser(content=content)


def score_of(grade: Grade, *, passes_or_fails: bool = True) -> Score:
    failures = [f"{check.name}: {check.evidence}" for check in grade.checks if check.verdict == "fail"]
    return Score(
        value=(CORRECT if grade.outcome == "passed" else INCORRECT)
        if passes_or_fails
        else grade.score or 0.0,
        explanation="\n\n".join(failures) or "No check failed.",
        metadata={
            "checks": {check.name: check.verdict for check in grade.checks},
            "critical_failure": grade.critical_failure,
        },
    )


def write_logs(store: Store, grading: int, out: Path) -> None:
    """`out` is a folder or, for a run of one row, a file that ends in .eval or .json."""
    results, is_file = Results.of(store, grading).results, out.suffix in (".eval", ".json")
    if is_file and len(results) > 1:
        raise InputError(f"This run has {len(results)} rows, each a log of its own. Give --out a folder.")
    for index, result in enumerate(results):
        path = out if is_file else out / f"{index + 1}_{slug(f'{result.suite}_{result.agent}')}.eval"
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_eval_log(_log(store, grading, index, result), str(path))
        except OSError as problem:
            raise InputError(f"{path}: cannot be written ({problem.strerror}).") from None


def _log(store: Store, grading: int, index: int, result: Result) -> EvalLog:
    trials = (store.trial(id, grading) for id in store.planned(index))
    samples = [_sample(trial) for trial in trials if trial.grade]
    named = [f"{result.score_name}{end}" for end in ("", "_lo", "_hi")]
    metrics = {
        name: EvalMetric(name=name, value=result.metrics[name]) for name in named if name in result.metrics
    }
    return EvalLog(
        status="cancelled" if result.n_pending else "success",
        eval=EvalSpec(
            created=store.created,
            task=f"preceptor/{result.suite}",
            task_version=store.plan.suites[result.suite].version,
            dataset=EvalDataset(
                name=result.suite,
                samples=result.n_tasks,
                sample_ids=list(dict.fromkeys(s.id for s in samples)),
            ),
            model=result.model or f"none/{result.agent}",
            solver=result.agent,
            config=EvalConfig(epochs=max((sample.epoch for sample in samples), default=1)),
            metadata=dict(result.conditions),
        ),
        results=EvalResults(
            total_samples=result.n_trials + result.n_pending,
            completed_samples=sum(not sample.error for sample in samples),
            scores=[EvalScore(name=_SCORER, scorer=_SCORER, metrics=metrics)],
        ),
        stats=EvalStats(started_at=store.created, completed_at=store.created),
        samples=samples,
    )


def _sample(trial: Trial) -> EvalSample:
    assert trial.grade and trial.record
    grade, is_scored = trial.grade, trial.grade.outcome in RESOLVED
    score = score_of(grade, passes_or_fails=find_suite(trial.task.suite).passes_or_fails)
    return EvalSample(
        id=trial.task.id,
        epoch=trial.attempt,
        input=trial.task.instruction,
        target="",
        messages=list(_messages(trial.record)),
        scores={_SCORER: score} if is_scored else None,
        error=None if is_scored else EvalError(message=grade.reason, traceback="", traceback_ansi=""),
        metadata={
            "tags": trial.task.tags,
            "fingerprint": trial.fingerprint,
            **({"canary": c} if (c := trial.task.source.get("canary")) else {}),
        },
    )


def _messages(record: Record) -> Iterator[ChatMessage]:
    for number, event in enumerate(record.events):
        if isinstance(event, MessageEvent):
            yield chat_message(event.role, event.content)
        elif isinstance(event, ToolEvent):
            arguments = (
                event.arguments if isinstance(event.arguments, dict) else {"as_typed": event.arguments}
            )
            call = ToolCall(id=f"call_{number}", function=event.tool, arguments=arguments)
            yield ChatMessageAssistant(content="", tool_calls=[call])
            yield ChatMessageTool(content=result_text(event), tool_call_id=call.id, function=event.tool)
