"""`export jsonl` and `export csv`: a row for each trial."""

import csv
import json
from collections.abc import Iterator
from pathlib import Path

from preceptor.core.data import Json
from preceptor.files.text import as_text, writing
from preceptor.runs.ledger import Ledger
from preceptor.runs.results import total_cost
from preceptor.runs.store import Store

EXPORT_FORMAT = 1

_CSV_COLUMNS = (
    *("suite", "agent", "model", "task_id", "fingerprint", "attempt", "outcome", "score"),
    *("critical_failure", "truncated", "cost_usd", "tags", "failed_checks", "reason", "instruction", "reply"),
)


def trial_rows(store: Store, grading: int) -> Iterator[Json]:
    variants, ledger = store.plan.variants, Ledger(store.database)
    for trial_id in store.graded(grading):
        trial = store.trial(trial_id, grading)
        assert trial.grade and trial.record
        variant = variants[trial.variant]
        yield {
            "format": EXPORT_FORMAT,
            "suite": variant.suite,
            "agent": variant.name,
            "model": variant.model_label,
            "task_id": trial.task.id,
            "fingerprint": trial.fingerprint,
            "attempt": trial.attempt,
            **trial.grade.model_dump(
                mode="json", include={"outcome", "score", "reason", "metrics", "checks"}
            ),
            "critical_failure": trial.grade.critical_failure,
            "truncated": trial.record.truncated,
            "tags": list(trial.task.tags),
            "instruction": trial.task.instruction,
            **trial.record.model_dump(mode="json", include={"events", "programs"}),
            "cost_usd": total_cost(usage := ledger.of_trial(trial_id, grading), variant),
            "usage": {role: spending.model_dump() for role, spending in usage.items()},
            **({"canary": canary} if (canary := trial.task.source.get("canary")) else {}),
        }


def write_jsonl(store: Store, grading: int, path: Path) -> None:
    with writing(path) as file:
        # ASCII, so that no reader takes a U+2028 in the text for a line end.
        file.writelines(json.dumps(row) + "\n" for row in trial_rows(store, grading))


def write_csv(store: Store, grading: int, path: Path) -> None:
    with writing(path) as file:
        table = csv.writer(file)
        table.writerow(_CSV_COLUMNS)
        for row in trial_rows(store, grading):
            last: Json = next((event for event in reversed(row["events"]) if event["kind"] != "person"), {})
            row["reply"] = last["content"] if last.get("role") == "assistant" else ""
            row["tags"] = "; ".join(row["tags"])
            row["failed_checks"] = "; ".join(c["name"] for c in row["checks"] if c["verdict"] == "fail")
            table.writerow(as_text(row[column]) for column in _CSV_COLUMNS)
