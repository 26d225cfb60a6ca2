"""Packing runs in the layout of a chi-Bench submission."""

import csv
import io
import logging
import re
import shutil
import tempfile
from collections.abc import Sequence
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

import yaml

from preceptor.core.data import Json
from preceptor.core.errors import InputError
from preceptor.files.text import as_text, write_files
from preceptor.interop.chi.aggregate import Attempt, attempts, figures
from preceptor.interop.chi.submission import OUR_DATASET, OUR_SCHEMA, THEIR_SCHEMA, THEIR_VERSIONS, Submission
from preceptor.interop.harbor.importing import MANIFEST
from preceptor.interop.harbor.trials import DOMAINS
from preceptor.interop.harbor.writing import as_file, trial_files
from preceptor.runs.results import Results
from preceptor.runs.store import Store
from preceptor.suites.imported import CHI_BENCH

FIGURES = ("pass_at_1", "n_trials", "n_tasks", "mean_cost_usd", "mean_walltime_s")
NOT_FOR_THEM = (
    "Not for the chi-Bench leaderboard: these are Preceptor's tasks and grades, in chi-Bench's layout."
)

_log = logging.getLogger(__name__)


def write_packet(submission: Submission, file: Path, stores: Sequence[Store], suites: Sequence[str]) -> Path:
    """Of the submission's own runs, or of one imported run of the official tasks."""
    domains, is_official = [DOMAINS[suite] for suite in suites], CHI_BENCH in stores[0].plan.suites
    played = [(s, each) for s in stores for each in attempts(s, s.current_grading) if each.domain in domains]
    for store in stores:
        _check(store)
    if empty := [domain for domain in domains if all(each.domain != domain for _, each in played)]:
        raise InputError(
            f"There is no trial of {empty[0]}. To pack the other domains, name them with --domain."
        )
    if is_official and not re.fullmatch(THEIR_VERSIONS, submission.dataset.version):
        raise InputError(
            f"{file}: say which official tasks these are, as in dataset.version: chi-bench-v1.0.0"
        )
    now = datetime.now(UTC)
    manifest = _manifest(submission, stores, [each for _, each in played], domains, now)
    target = submission.root / "packet" / f"{now:%Y-%m-%d}-{submission.submission.id}"
    write_files(target.parent, {".gitignore": ".building-*\n"})
    with tempfile.TemporaryDirectory(prefix=".building-", dir=target.parent) as scratch:
        packet = Path(scratch, target.name)
        for store, attempt in played:
            grading = store.current_grading
            name, files = trial_files(store, store.trial(attempt.trial, grading), grading, for_packet=True)
            write_files(packet / "trials" / attempt.domain / name, files)
        write_files(
            packet,
            {
                MANIFEST: as_file(manifest),
                "provenance.json": as_file(manifest["provenance"]),
                "results.csv": _table(manifest),
                "sub.yaml": file.read_bytes() if is_official else _as_run(submission, domains),
                "README.md": _readme(manifest),
            },
        )
        shutil.rmtree(target, ignore_errors=True)
        packet.rename(target)
    return target


def _check(store: Store) -> None:
    if store.plan.imported and CHI_BENCH not in store.plan.suites:
        raise InputError("This run is not of the official chi-Bench tasks, so it cannot be packed as one.")
    result, *others = Results.of(store).results
    if others:
        raise InputError(f"A packet is of one agent and model, and this run has {len(others) + 1}.")
    if result.n_pending:
        raise InputError(
            f"{result.n_pending} {result.suite} trials have not been run. Repeat `submission run`."
        )
    if not store.plan.imported and result.conditions["judge"] != "none":
        raise InputError(
            f"{result.suite} was regraded by a judge, which nobody could replay. Repeat `submission run`."
        )
    if unscored := result.outcomes["error"] + result.outcomes["ungraded"]:
        _log.warning("%d %s trials were never scored, and count as failed.", unscored, result.suite)


def _scores(played: Sequence[Attempt]) -> Json:
    found = figures(played)
    return {
        name: found[name] for name in (*FIGURES, "pass_at_1_lo", "pass_at_1_hi") if found[name] is not None
    }


def _manifest(
    submission: Submission,
    stores: Sequence[Store],
    played: Sequence[Attempt],
    domains: list[str],
    now: datetime,
) -> Json:
    plans = {name: plan for store in stores for name, plan in store.plan.suites.items()}
    unknown = {"chi_bench_git_sha": None, "image_digest": None}
    if official := plans.get(CHI_BENCH):
        about: Json = {"schema": THEIR_SCHEMA}
        dataset: Json = {"name": CHI_BENCH, "version": submission.dataset.version}
        provenance = unknown | {"judge_model": "unknown", "harness_version": "unknown"}
        provenance |= next(iter(official.settings["provenance"]), {})
    else:
        about = {"schema": OUR_SCHEMA, "notice": NOT_FOR_THEM}
        versions = {name: plan.version for name, plan in plans.items()}
        named = "-".join([OUR_DATASET, *(f"{name}{number}" for name, number in versions.items())])
        dataset = {
            "name": OUR_DATASET,
            "version": named,
            "suite_versions": versions,
            "seed": submission.run.seed,
            "n": submission.dataset.n,
        }
        provenance = unknown | {"judge_model": "none", "harness_version": f"preceptor {version('preceptor')}"}
    overall = _scores(played)
    return about | {
        "submission": submission.submission.model_dump() | {"submitted_at": f"{now:%Y-%m-%dT%H:%M:%SZ}"},
        "dataset": dataset | {"domains": domains, "partial": len(domains) < len(DOMAINS)},
        "results": {
            "overall": overall,
            "per_domain": {d: _scores([each for each in played if each.domain == d]) for d in domains},
            **{name: value for name, value in overall.items() if name.startswith("mean_")},
        },
        "provenance": provenance,
    }


def _as_run(submission: Submission, domains: list[str]) -> str:
    """The user's own file may name chi-Bench's schema and dataset, which this packet must not."""
    run = submission.run.model_dump(
        mode="json",
        include={"seed", "n_attempts", "max_turns", "timeout_multiplier", "agent_timeout_multiplier"},
        exclude_none=True,
    )
    dataset = {"version": OUR_DATASET, "domains": domains, "n": submission.dataset.n}
    content = {
        "schema": OUR_SCHEMA,
        "submission": submission.submission.model_dump(),
        "run": run,
        "dataset": dataset,
    }
    return yaml.safe_dump(content, sort_keys=False, allow_unicode=True)


def _rows(manifest: Json) -> Json:
    return {"overall": manifest["results"]["overall"], **manifest["results"]["per_domain"]}


def _table(manifest: Json) -> str:
    entry, dataset, text = manifest["submission"], manifest["dataset"], io.StringIO()
    who = {"benchmark": dataset["name"], "dataset_version": dataset["version"], "submission_id": entry["id"]}
    who |= {name: as_text(entry[name]) for name in ("team", "agent", "model")}
    table = csv.writer(text, lineterminator="\n")
    table.writerow([*who, "domain", *FIGURES, "submitted_at"])
    for domain, scores in _rows(manifest).items():
        table.writerow([*who.values(), domain, *map(scores.get, FIGURES), entry["submitted_at"]])
    return text.getvalue()


def _readme(manifest: Json) -> str:
    entry, dataset = manifest["submission"], manifest["dataset"]
    rows = (f"| {name} | {s['pass_at_1']:.3f} | {s['n_trials']} |" for name, s in _rows(manifest).items())
    paragraphs = [
        f"# {entry['id']}",
        manifest.get("notice"),
        f"`{entry['agent']}` with `{entry['model']}` on {dataset['version']}."
        + " Some domains are left out." * dataset["partial"],
        "\n".join(["| Domain | pass@1 | Trials |", "|---|---|---|", *rows]),
        "Check it with `preceptor cb submission verify FOLDER`.",
    ]
    return "\n\n".join(filter(None, paragraphs)) + "\n"
