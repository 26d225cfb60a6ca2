"""`preceptor healthbench` as one run for each model and eval, each with the reference runner's files."""

import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from preceptor.cli import flags
from preceptor.cli.outcome import UNRESOLVED, carry_out, explain_ending, print_results, publish
from preceptor.cli.terminal import note
from preceptor.core.errors import InputError, choices_hint
from preceptor.interop.healthbench_export import write_results
from preceptor.models.pool import Limits
from preceptor.models.spec import ModelSpec, parse_model
from preceptor.report.pages import trial_renderer, write_pages
from preceptor.runs import database, runner
from preceptor.runs.ledger import charged_in
from preceptor.runs.planner import Draft, NoTasks, draft_run
from preceptor.runs.request import RunRequest
from preceptor.runs.results import Result, Results
from preceptor.runs.store import Store
from preceptor.suites import find_suite
from preceptor.suites.base import Options, Selection
from preceptor.suites.healthbench import protocol
from preceptor.suites.healthbench.loading import PHYSICIAN_GROUPS
from preceptor.suites.healthbench.published import DATA_SETS

_PROFESSIONAL, _META = "healthbench_professional", "healthbench_meta"
_RUN_MODES = {
    "physician_completions": "humanbaseline",
    "physician_completion_references": "referencecompletions",
}
_DONE_MARK = ".exported"


@dataclass(frozen=True)
class Order:
    models: str | None
    evals: str
    effort: str | None
    grader: str | None
    grader_effort: str | None
    professional_mode: bool
    run_mode: str | None
    repeats: int
    options: Options


class Job(NamedTuple):
    name: str  # `<eval>_<model>`, which starts its files' names
    draft: Draft


def plan_jobs(order: Order) -> list[Job]:
    evals = list(dict.fromkeys(flags.split_list(order.evals.lower())))
    for name in evals:
        if name not in DATA_SETS:
            raise InputError(f"There is no eval named '{name}'. {choices_hint(name, DATA_SETS)}")
    if order.professional_mode:
        _check_professional_mode(order, evals)
    if "data" in order.options and len(evals) > 1 and "healthbench" not in evals:
        raise InputError("With several evals, the input file is for `healthbench`, which is not among them.")
    jobs: list[Job] = []
    for name in evals:
        suite = _PROFESSIONAL if order.professional_mode and name == "healthbench" else name
        options = {key: value for key, value in order.options.items() if key in find_suite(suite).options}
        if len(evals) > 1 and name != "healthbench":
            options.pop("data", None)
        request = RunRequest(
            [suite], Selection(options=options), judges=_judges(order, suite), attempts=order.repeats
        )
        jobs += _physician_jobs(name, request, order) if order.run_mode else _model_jobs(name, request, order)
    return jobs


def _check_professional_mode(order: Order, evals: list[str]) -> None:
    graders = _judges(order, _PROFESSIONAL) if order.grader else None
    wanted = parse_model(protocol.PROFESSIONAL_GRADER)
    needs = {
        "--eval healthbench": "healthbench" in evals,
        "--healthbench-input-path": "data" in order.options,
        f"--healthbench-grader-model {wanted.name}": graders and graders[0].name == wanted.name,
        f"--healthbench-grader-reasoning-effort {wanted.effort}": graders
        and graders[0].effort == wanted.effort,
        "both --healthbench-length-adjustment flags": {"length_center", "length_penalty"}
        <= order.options.keys(),
    }
    if missing := [flag for flag, given in needs.items() if not given]:
        raise InputError(f"--healthbench-professional-mode also needs {', '.join(missing)}.")


def _judges(order: Order, suite: str) -> list[ModelSpec] | None:
    if suite == _META or not (order.grader or order.grader_effort):
        return None
    if not order.grader and suite != _PROFESSIONAL:
        raise InputError(
            f"{protocol.DEFAULT_GRADER} has no reasoning effort. Add --healthbench-grader-model."
        )
    return [
        parse_model(
            order.grader or protocol.PROFESSIONAL_GRADER.partition(",")[0], effort=order.grader_effort
        )
    ]


def _model_jobs(name: str, request: RunRequest, order: Order) -> Iterator[Job]:
    if not order.models:
        raise InputError("Name a model with --model. See --list-models.")
    # A comma starts another model, unless an option=value follows it.
    for text in dict.fromkeys(re.split(r",(?![\s\w.-]+=)", order.models.strip(", "))):
        model = parse_model(text, effort=order.effort)
        named, _, options = model.label.partition(",")
        parts = [
            named.partition("@http")[0],
            *(option.removeprefix("effort=") for option in options.split(",")),
        ]
        yield Job(f"{name}_{'_'.join(filter(None, parts))}", draft_run(replace(request, models=[model])))


def _physician_jobs(name: str, request: RunRequest, order: Order) -> list[Job]:
    mode = (order.run_mode or "").lower()
    if mode not in _RUN_MODES:
        raise InputError(f"There is no run mode named '{mode}'. {choices_hint(mode, _RUN_MODES)}")
    if name == _META or order.models:
        raise InputError(
            "A run mode grades stored answers by their rubric, so it takes no --model and no meta eval."
        )
    references = mode == "physician_completion_references"
    jobs = []
    for group, short in {
        **PHYSICIAN_GROUPS,
        "": "physicians",
    }.items():  # Professional's answers have no group
        options = {**request.selection.options, "physician_group": group, "physician_references": references}
        label = f"{'references of' if references else 'physicians'} {group}".strip()
        try:
            draft = draft_run(
                replace(request, selection=Selection(options=options), agents=["oracle"], label=label)
            )
        except NoTasks:
            continue
        jobs.append(Job(f"{name}_{short}_{_RUN_MODES[mode]}", draft))
    if not jobs:
        raise InputError(f"The data of {name} holds no answers for {mode}.")
    return jobs


def print_settings(jobs: Sequence[Job]) -> None:
    for name, draft in jobs:
        variant = draft.plan.variants[0]
        settings: dict[str, object] = {"examples": len(draft.trials)}
        if variant.model:
            settings |= variant.model.model_dump(
                include={"temperature", "max_tokens", "effort"}, exclude_none=True
            )
            settings["system message"] = repr(variant.system) if variant.system else "none"
        settings |= draft.plan.suites[variant.suite].conditions | draft.grading.asked[variant.suite]
        print(f"{name}: {'; '.join(f'{key} {value}' for key, value in settings.items())}", flush=True)
    print()


def run_jobs(jobs: Sequence[Job], output: Path, limits: Limits, *, fresh: bool, debug: bool) -> int:
    """Run the jobs in turn. Until all of them are complete, the same command takes them up again."""
    runner.check_access([job.draft for job in jobs], limits)
    folders: list[Path] = []
    for job in jobs:
        folders.append(_folder_for(job, output, folders, fresh=fresh, debug=debug))
    status, shown = 0, []
    for job, folder in zip(jobs, folders, strict=True):
        others = sum(charged_in(other) for other in folders if other != folder)
        budget = None if limits.budget_usd is None else max(0.0, limits.budget_usd - others)
        stop = carry_out(job.draft, folder, replace(limits, budget_usd=budget), may_regrade=True)
        results = publish(folder)
        shown.append(_write_files(folder, results))
        status = explain_ending(folder, results, stop) or status
        if stop:
            status = status or UNRESOLVED
            break
    print_results(shown)
    print(f"\nFiles: {output}")
    for folder in folders if status == 0 else ():
        (folder / _DONE_MARK).touch()
    return status


def _write_files(folder: Path, results: Results) -> Result:
    with database.reading(folder) as connection:
        store = Store(connection)
        write_pages(store, results, Path(f"{folder}.html"), trials_a_page=sys.maxsize)
        write_results(store, results.results[0], folder, trial_renderer(store))
    return results.results[0]


def _folder_for(job: Job, output: Path, taken: list[Path], *, fresh: bool, debug: bool) -> Path:
    name = re.sub(r"[^\w.=-]+", "_", job.name)
    for folder in () if fresh else sorted(output.glob(f"{name}_*"), reverse=True):
        if (
            (folder / database.DATABASE).is_file()
            and not (folder / _DONE_MARK).exists()
            and _holds(folder, job.draft)
        ):
            note(f"Resuming {folder}")
            return folder
    moment = datetime.now()
    while (
        folder := output / f"{name}_{moment:%Y%m%d_%H%M%S}{'_DEBUG' if debug else ''}"
    ).exists() or folder in taken:
        moment += timedelta(seconds=1)
    return folder


def _holds(folder: Path, draft: Draft) -> bool:
    with database.reading(folder) as connection:
        store = Store(connection)
        return store.has_plan() and store.plan.asked == draft.plan.asked
