"""The offline HTML report. Text from tasks, agents and judges is only ever a template's data."""

import json
from collections.abc import Callable
from functools import cache
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from preceptor.files.text import writing
from preceptor.report import figures
from preceptor.runs.results import Result, Results
from preceptor.runs.store import Store, Trial
from preceptor.suites import find_suite

TRIALS_A_PAGE = 200

_SYSTEM_CHARS_SHOWN = 3_000
_DETAIL_SUFFIXES = ("_lo", "_hi", ":n_samples", ":bootstrap_std")


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "score": figures.score,
        "interval": figures.interval,
        "money": figures.money,
        "pretty": lambda value: (
            value if isinstance(value, str) else json.dumps(value, indent=1, ensure_ascii=False)
        ),
        "compact": lambda value: value if isinstance(value, str) else json.dumps(value, ensure_ascii=False),
        "ending": _ending,
        "metric_rows": _metric_rows,
    }
    return environment


def _ending(text: str) -> str:
    """A long system message is mostly a manual that every trial repeats. What is its own comes last."""
    left_out = len(text) - _SYSTEM_CHARS_SHOWN
    if left_out <= 0:
        return text
    return (
        f"[{left_out:,} characters are left out here. `preceptor export jsonl` has them.]\n{text[left_out:]}"
    )


def _metric_rows(result: Result) -> list[tuple[str, float, float | None]]:
    """Name, value and count."""
    names = [name for name in result.metrics if not name.endswith(_DETAIL_SUFFIXES)]
    names.sort(key=lambda name: ("cluster:" in name, ":" in name))
    return [(name, result.metrics[name], result.metrics.get(f"{name}:n_samples")) for name in names]


def trial_renderer(store: Store) -> Callable[[Trial], str]:
    template, variants = _templates().get_template("trial.html"), store.plan.variants
    return lambda trial: template.render(trial=trial, variant=variants[trial.variant])


def write_pages(store: Store, results: Results, first: Path, trials_a_page: int = TRIALS_A_PAGE) -> None:
    """Write `first` and, for the trials that do not fit in it, numbered pages beside it."""
    order = store.graded(results.grading, worst_first=True)
    batches = [order[start : start + trials_a_page] for start in range(0, len(order), trials_a_page)] or [[]]
    paths = [first, *(first.with_stem(f"{first.stem}-{number}") for number in range(2, len(batches) + 1))]
    plan = store.plan
    shared = {
        "results": results.results,
        "pages": [path.name for path in paths],
        "n_trials": len(order),
        "notices": list(dict.fromkeys(filter(None, (find_suite(name).notice for name in plan.suites)))),
        "plan": plan,
        "created": store.created,
        "grading_number": results.grading,
        "gradings": store.gradings(),
        "launches": store.launches(),
    }
    for path, batch in zip(paths, batches, strict=True):
        trials = (store.trial(trial_id, results.grading) for trial_id in batch)
        with writing(path) as file:
            file.writelines(
                _templates().get_template("page.html").generate(page=path.name, trials=trials, **shared)
            )
