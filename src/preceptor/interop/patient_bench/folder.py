"""Writing a run in PatientAgentBench's layout. Every file is derived from run.sqlite, and written whole."""

import csv
import json
import shutil
from pathlib import Path
from typing import Any

from preceptor.core.data import Json
from preceptor.files.text import as_text, writing
from preceptor.interop.patient_bench.figures import CaseScore, Experiment, across
from preceptor.interop.patient_bench.transcripts import conversation_entry, evaluation_fields
from preceptor.runs.results import Results
from preceptor.runs.store import Store
from preceptor.suites.patient.build import SUITE
from preceptor.suites.patient.labels import Labels

ORIGINALS = "original"

_SUMMARY, _TABLE = "experiments_summary.json", "metrics_by_variant.csv"


def write_json(path: Path, value: Any) -> None:
    with writing(path) as file:
        json.dump(value, file, indent=2, ensure_ascii=False)
        file.write("\n")


def keep_originals(folder: Path, paths: list[Path]) -> None:
    """Before a folder of theirs is first written to."""
    for path in [*paths, folder / "charts", folder / _SUMMARY, folder / _TABLE]:
        if path.exists() and not (copy := folder / ORIGINALS / path.name).exists():
            copy.parent.mkdir(exist_ok=True)
            shutil.copytree(path, copy) if path.is_dir() else shutil.copy2(path, copy)


def write_folder(
    store: Store, results: Results, folder: Path, ids: list[str], *, evaluated: bool
) -> list[Experiment]:
    grading, experiments = store.gradings()[results.grading].suites[SUITE], []
    specs: Json = {}
    for index, (id, variant, result) in enumerate(
        zip(ids, store.plan.variants, results.results, strict=True)
    ):
        conversations: list[Json | None] = []
        evaluations: list[Json | None] = []
        cases = []
        for trial in (store.trial(trial_id, results.grading) for trial_id in store.planned(index)):
            task, grade = trial.task, trial.grade
            conversations.append(entry := conversation_entry(trial) if grade else None)
            evaluations.append(entry | evaluation_fields(grade) if entry and grade else None)
            if grade:
                labels = Labels.from_tags(task.tags)
                cases.append(
                    CaseScore(task.id, task.cluster or task.id, labels, grade.outcome, grade.metrics)
                )
        experiments.append(Experiment(id, result, cases, list(grading.settings["jury"]["dimensions"])))
        specs[id] = {
            "assistant_agent": variant.model_dump(mode="json", include={"name", "agent", "model", "system"}),
            "user_agent": variant.people.model_dump(mode="json") if variant.people else None,
            "evaluator_model": [judge.model.model_dump(mode="json") for judge in grading.judges],
        }
        if not store.plan.imported:
            write_json(folder / id / "experiment_config.json", specs[id])
            write_json(folder / id / "conversations.json", conversations)
        if evaluated:
            write_json(folder / id / "evaluations.json", evaluations)
            write_json(folder / id / "summary.json", experiments[-1].summary())
    if evaluated:
        _write_comparison(folder, experiments, specs)
    return experiments


def _write_comparison(folder: Path, experiments: list[Experiment], specs: Json) -> None:
    from preceptor.interop.patient_bench.charts import draw_charts  # Matplotlib is slow to import

    compared = across(experiments)
    write_json(folder / _SUMMARY, compared | {"model_specs": specs})
    with writing(folder / _TABLE) as file:
        table = csv.writer(file)
        table.writerow(compared["comparison_table"][0])
        table.writerows(map(as_text, row.values()) for row in compared["comparison_table"])
    draw_charts(experiments, folder / "charts")
