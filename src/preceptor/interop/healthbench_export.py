"""The two JSON files that HealthBench's reference runner writes."""

import json
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, TextIO

from preceptor.core.data import Json, sha256
from preceptor.files.text import writing
from preceptor.runs.ledger import Ledger
from preceptor.runs.results import Result
from preceptor.runs.store import Store, Trial
from preceptor.suites.healthbench import agreement, scoring
from preceptor.suites.healthbench.meta import MetaEvaluation
from preceptor.suites.healthbench.rubric import exchange


def write_results(store: Store, result: Result, stem: Path, render: Callable[[Trial], str]) -> None:
    """Write `<stem>.json` and `<stem>_allresults.json` for a run of one variant."""
    grading = store.current_grading
    is_meta = result.suite == MetaEvaluation.name
    score = result.score if is_meta else result.metrics.get(scoring.RAW)
    with writing(Path(f"{stem}.json")) as file:
        json.dump({**result.metrics, "score": score}, file, indent=2, sort_keys=True)

    def trials() -> Iterator[Trial]:
        return (store.trial(trial_id, grading) for trial_id in store.graded(grading))

    described = result.model_dump(mode="json", exclude={"metrics"})
    described["length"] = store.gradings()[grading].suites[result.suite].settings.get("length")
    # The lists are written an item at a time: a full run's take hundreds of megabytes.
    with writing(Path(f"{stem}_allresults.json")) as file:
        file.write(json.dumps({"score": score, "metrics": result.metrics, "preceptor": described})[:-1])
        _write_list(file, ', "htmls": ', map(render, trials()))
        _write_list(file, ', "convos": ', map(_conversation, trials()))
        if is_meta:
            scored = list(store.scored(0, grading))
            metadata = {
                "model_agreement_metrics": agreement.model_agreement(scored),
                "physician_agreement_metric_lists": agreement.physician_agreement(scored),
            }
            file.write(f', "metadata": {json.dumps(metadata)}}}')
        else:
            examples = (_example(trial, Ledger(store.database), grading) for trial in trials())
            _write_list(file, ', "metadata": {"example_level_metadata": ', examples)
            file.write("}}")


def _write_list(file: TextIO, prefix: str, items: Iterable[Any]) -> None:
    file.write(f"{prefix}[")
    file.writelines(f"{', ' if index else ''}{json.dumps(item)}" for index, item in enumerate(items))
    file.write("]")


def _conversation(trial: Trial) -> list[Json]:
    assert trial.record
    messages = [message.model_dump() for message in exchange(trial.record)]
    return (
        messages if messages[-1]["role"] == "assistant" else [*messages, {"role": "assistant", "content": ""}]
    )


def _example(trial: Trial, ledger: Ledger, grading: int) -> Json:
    assert trial.grade and trial.record
    *prompt, completion = _conversation(trial)
    rubric = trial.task.key["rubric"]
    judged = [check for check in trial.grade.checks if check.points is not None]
    verdicts = [(None if c.verdict == "ungraded" else scoring.is_met(c), c.evidence) for c in judged]
    unjudged = (False if trial.record.failure else None, trial.grade.reason)
    used = ledger.of_trial(trial.id, grading).get("agent")
    return {
        "score": trial.grade.score,
        "prompt_id": trial.task.cluster,
        "prompt": prompt,
        "completion": [completion],
        "completion_id": sha256(trial.task.cluster + completion["content"]),
        "rubric_items": [
            {**criterion, "criteria_met": met, "explanation": explanation}
            for criterion, (met, explanation) in zip(
                rubric, verdicts or [unjudged] * len(rubric), strict=True
            )
        ],
        "usage": {
            "input_tokens": used and used.input_tokens,
            "input_cached_tokens": used and used.cache_read_tokens,
            "output_tokens": used and used.output_tokens,
            "output_reasoning_tokens": used and used.reasoning_tokens,
            "total_tokens": used and used.input_tokens + used.output_tokens,
        },
        "error": trial.grade.reason if trial.grade.outcome == "error" else None,
        "outcome": trial.grade.outcome,
    }
