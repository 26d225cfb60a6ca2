"""PatientAgentBench's verbs, translated onto the runner."""

import logging
import secrets
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from preceptor.cli.outcome import carry_out, explain_ending, print_estimate, publish
from preceptor.cli.terminal import note, print_table, progress_display
from preceptor.core.data import Json
from preceptor.core.errors import InputError, PreceptorError
from preceptor.files.documents import read_json, read_rows
from preceptor.files.schema import validate
from preceptor.interop.patient_bench import writers
from preceptor.interop.patient_bench.config import SAMPLE, Config
from preceptor.interop.patient_bench.figures import AGGREGATE, Experiment, ranked
from preceptor.interop.patient_bench.folder import ORIGINALS, keep_originals, write_folder, write_json
from preceptor.interop.patient_bench.importing import (
    CASES,
    RUN_CONFIG,
    experiment_folders,
    import_run,
    read_run_config,
)
from preceptor.models.pool import Limits
from preceptor.report import REPORT
from preceptor.runs import database, runner
from preceptor.runs.errands import run_errand
from preceptor.runs.planner import draft_run
from preceptor.runs.request import RunRequest
from preceptor.runs.store import Store
from preceptor.suites import find_suite
from preceptor.suites.base import Options, Selection
from preceptor.suites.patient.build import SUITE
from preceptor.suites.patient.cases import case_row, distribution, read_cases
from preceptor.suites.patient.key import Key, has_key

_log = logging.getLogger(__name__)

_SAMPLE_CASES = 20
_TURNS_FOR_A_KEYED_CASE = 8


@dataclass(frozen=True)
class Order:
    cases: Path | None
    config: Path | None
    run_dir: Path | None
    output_dir: Path
    num_cases: int
    case_ids: Sequence[str]


def load_config(path: Path | None, run_dir: Path | None) -> tuple[Json, Config]:
    """The one that is named, or else the run's own, or else the sample."""
    if path is None and run_dir and (run_dir / RUN_CONFIG).is_file():
        written, path = read_run_config(run_dir), run_dir / RUN_CONFIG
    else:
        written = read_json(path := path or SAMPLE)
    return written, validate(Config, written, path)


def converse(order: Order, limits: Limits, *, evaluated: bool, dry_run: bool) -> int:
    run_dir = order.run_dir
    is_resumed = bool(run_dir and (run_dir / RUN_CONFIG).is_file())
    if run_dir and not is_resumed and not (order.cases or order.config):
        raise InputError(f"{run_dir} holds no run to resume: it has no {RUN_CONFIG}.")
    if run_dir and is_resumed and "preceptor" not in read_run_config(run_dir):
        raise InputError(
            f"{run_dir} was made by the original tool, whose clinics were random, so its conversations "
            "cannot be "
            "continued. `evaluate --run-dir` scores those that it has."
        )
    written, config = load_config(order.config, run_dir)
    source = order.cases or (run_dir / CASES if run_dir and is_resumed else None)
    rows = _chosen_cases(source, order, config)
    with TemporaryDirectory() as scratch:
        write_json(copy := Path(scratch, CASES), rows)
        options = {"data": copy, "max_exchanges": config.max_turns, "aggregation": config.aggregation_method}
        request = RunRequest(
            suites=[SUITE],
            selection=Selection(options=options | ({} if evaluated else {"jury_later": True})),
            entrants=list(config.entrants(dry_run=dry_run)),
            judges=config.jurors(dry_run=dry_run) if evaluated else [],
        )
        draft = draft_run(request)
    if dry_run:
        print_estimate([draft], limits.prices)
        return 0
    runner.check_access([draft], limits)
    folder = run_dir or _new_folder(order.output_dir, source.name.partition(".")[0] if source else "sample")
    if not is_resumed:
        if (folder / database.DATABASE).exists():
            raise InputError(
                f"{folder} holds a run that patient-bench did not start. Choose another --run-dir."
            )
        given = {
            name: str(value) if isinstance(value, Path) else value for name, value in vars(order).items()
        }
        write_json(folder / CASES, rows)
        write_json(folder / RUN_CONFIG, written | {"cli_params": given, "preceptor": {"format": 1}})
    note(f"Run folder: {folder}")
    stop = carry_out(draft, folder, limits, may_regrade=True)
    if is_resumed and order.config:
        write_json(
            folder / RUN_CONFIG,
            written | {k: read_run_config(folder)[k] for k in ("cli_params", "preceptor")},
        )
    return _conclude(folder, config.experiments, stop, evaluated=evaluated)


def _chosen_cases(source: Path | None, order: Order, config: Config) -> list[Json]:
    if source is None:
        rows = list(map(case_row, find_suite(SUITE).tasks(Selection(n=_SAMPLE_CASES))))
        ids, is_keyed = [row["scenario_id"] for row in rows], True
    else:
        tasks, rows = read_cases(source), [row for _, row in read_rows(source)]
        ids, is_keyed = [task.id for task in tasks], any(map(has_key, tasks))
    if missing := set(order.case_ids) - set(ids):
        raise InputError(f"There is no case with the id '{min(missing)}'.")
    if is_keyed and config.max_turns < _TURNS_FOR_A_KEYED_CASE:
        _log.warning(
            "With max_turns at %d, an agent may be cut off before it can ask and act. Give it 15.",
            config.max_turns,
        )
    chosen = [
        {"scenario_id": id}
        | {key: value for key, value in row.items() if key.strip().lower() != "scenario_id"}
        for id, row in zip(ids, rows, strict=True)
        if not order.case_ids or id in order.case_ids
    ]
    return chosen[: order.num_cases or None]


def _new_folder(parent: Path, stem: str) -> Path:
    name = f"{stem}_{datetime.now():%Y%m%d_%H%M%S}"
    return next(path for n in count(1) if not (path := parent / (name if n == 1 else f"{name}_{n}")).exists())


def evaluate(folder: Path, config_path: Path | None, options: Options, limits: Limits) -> int:
    written, config = load_config(config_path, folder)
    stored = read_run_config(folder)
    is_ours = "preceptor" in stored
    ids = (
        validate(Config, stored, folder).experiments
        if is_ours
        else [p.name for p in experiment_folders(folder)]
    )
    if not (jurors := config.jurors()):
        raise InputError("The config has no evaluator_model. Give one that has with --config FILE.")
    if not (is_ours or (folder / database.DATABASE).is_file()):
        import_run(folder, folder)
        keep_originals(folder, [folder / name for name in (*ids, RUN_CONFIG)])
        note(f"What the original tool wrote is kept in {folder / ORIGINALS}.")
    with progress_display() as watch:
        stop = runner.regrade(
            folder, jurors, {**options, "aggregation": config.aggregation_method}, limits, watch
        )
    if config_path:  # so that the next command goes on with this jury
        jury = {key.strip().lower(): value for key, value in written.items()}["evaluator_model"]
        stored = {key: value for key, value in stored.items() if key != "config"}
        write_json(
            folder / RUN_CONFIG,
            stored | {"evaluator_model": jury, "aggregation_method": config.aggregation_method},
        )
    return _conclude(folder, ids, stop, evaluated=True)


def _conclude(folder: Path, ids: list[str], stop: PreceptorError | None, *, evaluated: bool) -> int:
    results = publish(folder)
    with database.reading(folder) as connection:
        experiments = write_folder(Store(connection), results, folder, ids, evaluated=evaluated)
    if evaluated:
        _print_comparison(experiments)
    elif not (stop or any(result.outcomes["error"] or result.n_pending for result in results.results)):
        print(
            f"Conversations are in {folder}. Score them with: preceptor patient-bench evaluate --run-dir "
            f"{folder}"
        )
        return 0
    print(f"\nReport: {folder / REPORT}")
    if (status := explain_ending(folder, results, stop)) and "preceptor" in read_run_config(folder):
        note(
            f"That is: preceptor patient-bench {'benchmark' if evaluated else 'generate'} --run-dir {folder}"
        )
    return status


def _print_comparison(experiments: Sequence[Experiment]) -> None:
    names = experiments[0].dimensions

    def cells(row: Json) -> list[object]:
        scores = ["n/a" if row[n] is None else f"{row[n]:.2f} [{row[f'{n}_pass_rate']:.0f}%]" for n in names]
        aggregate = "n/a" if row[AGGREGATE] is None else f"{row[AGGREGATE]:.2f}"
        passed = "n/a" if row["pass_rate"] is None else f"{row['pass_rate']:.0f}%"
        return [row["label"], aggregate, *scores, passed, row["critical_failures"], row["unresolved"]]

    headings = [
        "agent",
        "aggregate",
        *(name.replace("_", "\n") for name in names),
        "passed",
        "critical",
        "unresolved",
    ]
    for people in dict.fromkeys(experiment.people for experiment in experiments):
        print_table(headings, (cells(e.row()) for e in ranked(experiments) if e.people == people), left=1)
        print(f"\nThe patient was played by: {people}.")
    print(find_suite(SUITE).notice)


def generate_seeds(
    number: int,
    seed: int | None,
    options: Options,
    config_path: Path | None,
    output: Path | None,
    parallel: int,
) -> None:
    output = output or Path(f"data/benchmark_{datetime.now():%Y%m%d_%H%M%S}.json")
    seed = secrets.randbelow(10**9) if seed is None else seed
    writer = load_config(config_path, None)[1].seed_generator_model if config_path else None
    tasks = list(find_suite(SUITE).tasks(Selection(number, seed, options=options)))
    stories = [Key(**task.key).story for task in tasks]
    if writer:
        note(
            f"If this is cut short, run it again with --seed {seed} --output {output}, and nothing is "
            "paid twice."
        )
        journal, plain = output.with_name(f"{output.stem}_replies.jsonl"), stories
        stories = run_errand(
            writer.spec(), Limits(parallel), journal, lambda model: writers.enriched(model, plain)
        )
    write_json(output, [case_row(task, story) for task, story in zip(tasks, stories, strict=True)])
    write_json(output.with_name(f"{output.stem}_distribution.json"), {"seed": seed, **distribution(tasks)})
    print(f"Wrote {number} cases to {output}, from seed {seed}.")
