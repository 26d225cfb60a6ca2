"""An experiment's table and figure."""

import csv
import textwrap
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from matplotlib import colormaps, rc_context
from matplotlib.figure import Figure

from preceptor.core.data import Json
from preceptor.core.grade import Scored
from preceptor.files.text import as_text, writing
from preceptor.report.pages import Source
from preceptor.suites.pass_metrics import pass_metrics

OVERALL = "overall"

_RATES = [
    f"{name}{end}"
    for name in ("pass_at_1", "pass_at_3", "pass_pow_3", "critical_failure_rate")
    for end in ("", "_lo", "_hi")
]
COLUMNS = (
    *("condition", "suite", "agent", "model", "n_tasks", "n_trials", "n_unresolved"),
    *("score_name", "score", "score_lo", "score_hi", *_RATES, "mean_cost_usd", "mean_walltime_s"),
)
_MARKERS = "osD^vP"


def matrix_rows(sources: Sequence[Source]) -> Iterator[Json]:
    """A row for each result, and one over all suites for each agent whose scores are all pass@1."""
    for source in sources:
        parts: defaultdict[tuple[str, str], list[tuple[Json, int]]] = defaultdict(list)
        for index, result in enumerate(source.results.results):
            row = {
                "condition": source.name,
                **result.model_dump(include={"suite", "agent", "n_tasks", "n_trials", "score_name"}),
                "model": result.model or "",
                "n_unresolved": result.n_pending + result.outcomes["ungraded"] + result.outcomes["error"],
                **_scores(result.metrics, result.score_name),
                "mean_cost_usd": result.per_trial.get("cost_usd"),
                "mean_walltime_s": result.per_trial.get("seconds"),
            }
            parts[result.agent, row["model"]].append((row, index))
            yield row
        for own in parts.values():
            if len(own) > 1 and all(row["score_name"] == "pass_at_1" and row["n_trials"] for row, _ in own):
                trials = [t for _, index in own for t in source.store.scored(index, source.results.grading)]
                yield _overall([row for row, _ in own], trials)


def _scores(metrics: Json, headline: str) -> Json:
    return {f"score{end}": metrics.get(f"{headline}{end}") for end in ("", "_lo", "_hi")} | {
        name: metrics.get(name) for name in _RATES
    }


def _overall(rows: Sequence[Json], trials: Sequence[Scored]) -> Json:
    counts = {name: sum(row[name] for row in rows) for name in ("n_tasks", "n_trials", "n_unresolved")}
    means = {
        name: None
        if any(row[name] is None for row in rows)
        else sum(row[name] * row["n_trials"] for row in rows) / len(trials)
        for name in ("mean_cost_usd", "mean_walltime_s")
    }
    return rows[0] | {"suite": OVERALL} | counts | _scores(pass_metrics(trials), "pass_at_1") | means


def write_table(rows: Sequence[Json], path: Path) -> None:
    with writing(path) as file:
        table = csv.writer(file)
        table.writerow(COLUMNS)
        table.writerows([as_text(row[name]) for name in COLUMNS] for row in rows)


def draw_figure(rows: Sequence[Json], title: str, path: Path) -> None:
    """A panel for each suite, a line for each agent and a mark for each condition."""
    suites, conditions = (list(dict.fromkeys(row[name] for row in rows)) for name in ("suite", "condition"))
    agents = list(dict.fromkeys((row["agent"], row["model"]) for row in rows))
    height = 1.6 + len(agents) * max(0.45, 0.2 * len(conditions) + 0.15)
    with rc_context({"text.parse_math": False, "font.size": 9}):
        figure = Figure(figsize=(3 + 2.4 * len(suites), height), layout="constrained")
        panels = figure.subplots(1, len(suites), sharey=True, squeeze=False)[0]
        marks = {}
        for row in (row for row in rows if row["score"] is not None):
            place, panel = conditions.index(row["condition"]), panels[suites.index(row["suite"])]
            y = agents.index((row["agent"], row["model"])) + 0.75 * ((place + 0.5) / len(conditions) - 0.5)
            color = colormaps["tab10"](place % 10)
            if row["score_lo"] is not None:
                panel.hlines(y, row["score_lo"], row["score_hi"], color=color, linewidth=1.2)
            (marks[row["condition"]],) = panel.plot(
                row["score"], y, _MARKERS[place % 6], color=color, markersize=5
            )
        for suite, panel in zip(suites, panels, strict=True):
            scores = dict.fromkeys(
                row["score_name"].replace("_at_", "@").replace("_", " ")
                for row in rows
                if row["suite"] == suite
            )
            panel.set(
                title=suite, xlim=(-0.04, 1.04), ylim=(len(agents) - 0.5, -0.5), xlabel=" or ".join(scores)
            )
            panel.grid(axis="x", alpha=0.3)
            panel.spines[["top", "right"]].set_visible(False)
        names = ["\n".join(textwrap.fill(part, 36) for part in agent if part) for agent in agents]
        panels[0].set_yticks(range(len(agents)), names)
        figure.suptitle(f"{title}: scores with 95% intervals")
        if len(conditions) > 1:
            figure.legend(marks.values(), marks.keys(), loc="outside lower center", ncols=4, frameon=False)
        figure.savefig(path, dpi=150)
