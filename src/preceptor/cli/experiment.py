"""Carrying out the runs of an experiment file."""

import json
from collections.abc import Mapping, Sequence, Set
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from preceptor.cli.outcome import UNRESOLVED, carry_out, conclude, print_estimate
from preceptor.cli.terminal import load_keys
from preceptor.core.errors import InputError
from preceptor.files.text import writing
from preceptor.models.pool import Limits
from preceptor.report import REPORT, matrix
from preceptor.report.pages import Source, write_report
from preceptor.runs import database, runner
from preceptor.runs.experiment import Defaults, Experiment, Row
from preceptor.runs.ledger import charged_in
from preceptor.runs.planner import Draft, draft_run
from preceptor.runs.request import RunRequest
from preceptor.runs.results import SUMMARY_FORMAT, Results
from preceptor.runs.resume import refuse_if_other
from preceptor.runs.store import Store

_T = TypeVar("_T")

_NOT_WITH_A_FILE = {
    *("system_prompt", "label", "task", "tool_map", "effort", "temperature", "max_tokens"),
    *("provider_agent", "provider_model", "payer_agent", "payer_model"),
}


def with_keys(request: RunRequest, defaults: Defaults, *hidden: Path) -> RunRequest:
    """Load the file's `env_file`, and keep it and all the run's own files from sandboxed agents."""
    path = defaults.env_file
    if path and not path.is_file() and path != Path(".env"):
        raise InputError(f"env_file: there is no file {path}. Paths are taken from the current folder.")
    if path:
        load_keys(path)
    own = [value for value in (*hidden, path, *request.selection.options.values()) if isinstance(value, Path)]
    secrets = (
        *request.agent_options.secret_paths,
        *(path.resolve() for path in own if path.exists() or path in hidden),
    )
    return replace(request, agent_options=replace(request.agent_options, secret_paths=secrets))


def carry_out_all(drafts: Mapping[Path, Draft], limits: Limits) -> int:
    """Under one budget, and only once every one of them is known to be able to start."""
    runner.check_access(list(drafts.values()), limits)
    for folder, draft in drafts.items():
        refuse_if_other(folder, draft)
    status = 0
    for folder, draft in drafts.items():
        others = sum(charged_in(other) for other in drafts if other != folder)
        budget = None if limits.budget_usd is None else max(0.0, limits.budget_usd - others)
        if len(drafts) > 1:
            print(f"\n{folder.name}\n", flush=True)
        stop = carry_out(draft, folder, replace(limits, budget_usd=budget))
        status = conclude(folder, stop) or status
        if stop:
            return status or UNRESOLVED
    return status


def run_experiment(experiment: Experiment, shared: RunRequest, out: Path | None, limits: Limits) -> int:
    """Without `out`, it only estimates."""
    shared = with_keys(shared, experiment.defaults, *filter(None, [out]))
    drafts = {name: draft_run(request) for name, request in experiment.requests(shared)}
    if out is None:
        print_estimate(list(drafts.values()), limits.prices)
        return 0
    if len(drafts) > 1 and (out / database.DATABASE).exists():
        raise InputError(
            f"{out} holds a single run, and this file has several conditions. Choose another --out."
        )
    folders = {name: out / name if len(drafts) > 1 else out for name in drafts}
    status = carry_out_all({folders[name]: draft for name, draft in drafts.items()}, limits)
    _publish(experiment, folders, out)
    print(f"\nTable: {out / 'results.csv'}\nFigure: {out / 'results.png'}\nReport: {out / REPORT}")
    return status


def run_file(
    path: Path, flagged: RunRequest, models: Sequence[str], limits: Limits, typed: Set[str], out: Path | None
) -> int:
    """A flag that was `typed` wins over the file."""
    if refused := sorted(typed & _NOT_WITH_A_FILE):
        raise InputError(
            f"--{refused[0].replace('_', '-')} cannot go with -f. See the manual for what the file takes."
        )
    experiment = Experiment.read(path)
    if typed & {"agent", "model"}:
        rows = [
            Row(agent=agent, model=model)
            for agent in flagged.agents
            for model in list[str | None](models) or [None]
        ]
        experiment = experiment.model_copy(update={"rows": list(dict.fromkeys(rows))})
    defaults, filed = experiment.defaults, experiment.defaults.request()

    def chosen(name: str, flag: _T, file: _T) -> _T:
        return flag if name in typed else file

    shared = replace(
        flagged,
        models=(),
        selection=replace(
            flagged.selection,
            n=chosen("n", flagged.selection.n, defaults.n),
            seed=chosen("seed", flagged.selection.seed, defaults.seed),
            options={**filed.selection.options, **flagged.selection.options},
        ),
        judges=chosen("judge", flagged.judges, filed.judges),
        people=flagged.people or filed.people,
        attempts=chosen("attempts", flagged.attempts, filed.attempts),
        max_turns=chosen("max_turns", flagged.max_turns, filed.max_turns),
        agent_options=replace(
            flagged.agent_options, minutes=flagged.agent_options.minutes or filed.agent_options.minutes
        ),
    )
    limits = replace(
        limits,
        concurrency=chosen("concurrency", limits.concurrency, defaults.concurrency),
        max_retries=chosen("max_retries", limits.max_retries, defaults.max_retries),
    )
    return run_experiment(experiment, shared, out, limits)


def _publish(experiment: Experiment, folders: Mapping[str, Path], out: Path) -> None:
    with ExitStack() as cleanup:
        stores = {
            name: Store(cleanup.enter_context(database.reading(folder)))
            for name, folder in folders.items()
            if (folder / database.DATABASE).is_file()
        }
        sources = [Source(store, Results.of(store), name) for name, store in stores.items()]
        rows = list(matrix.matrix_rows(sources))
        matrix.write_table(rows, out / "results.csv")
        matrix.draw_figure(rows, experiment.name or out.resolve().name, out / "results.png")
        if len(folders) > 1:
            write_report(sources, out / REPORT)
            results = [
                {"condition": s.name, **result} for s in sources for result in s.results.as_json()["results"]
            ]
            with writing(out / "summary.json") as file:
                file.write(json.dumps({"format": SUMMARY_FORMAT, "results": results}, indent=2) + "\n")
