"""The run folder's charts."""

import textwrap
from collections.abc import Callable, Sequence
from pathlib import Path

from matplotlib import colormaps, rc_context
from matplotlib.figure import Figure

from preceptor.core.data import Json
from preceptor.interop.patient_bench.figures import AGGREGATE, Experiment
from preceptor.judges.dimensions import PASS_MARK
from preceptor.suites.patient.labels import BREAKDOWNS

_STYLE = {"text.parse_math": False, "font.size": 9}  # a label with dollar signs stays text
_Measure = Callable[[Experiment, str], Json | None]


def draw_charts(experiments: Sequence[Experiment], folder: Path) -> None:
    folder.mkdir(exist_ok=True)
    dimensions = experiments[0].dimensions
    charts: dict[str, tuple[str, Sequence[str], _Measure]] = {
        "pass_rate": ("Conversations passed, %", ["all checks"], lambda e, _: e.measured("pass_at_1", 100)),
        "aggregate_score": ("Aggregate score", ["weighted mean"], lambda e, _: e.measured(AGGREGATE)),
        "rubric_averages": ("Mean score by dimension", dimensions, lambda e, d: e.measured(f"dimension:{d}")),
        "rubric_pass_rates": (
            "Passed by dimension, %",
            dimensions,
            lambda e, d: e.measured(f"dimension_pass:{d}", 100),
        ),
    }
    for label in BREAKDOWNS:
        tables = {experiment.id: experiment.breakdown(label) for experiment in experiments}
        groups = sorted({group for table in tables.values() for group in table})
        charts[f"by_{label}"] = (
            f"Conversations passed by {label.replace('_', ' ')}, %",
            groups,
            _from(tables),
        )
    with rc_context(_STYLE):  # type: ignore[arg-type]
        for name, (title, rows, measure) in charts.items():
            path = folder / f"{name}.png"
            path.unlink(missing_ok=True)
            if any(measure(experiment, row) for experiment in experiments for row in rows):
                _dots(experiments, title, rows, measure).savefig(path, dpi=130)


def _from(tables: dict[str, Json]) -> _Measure:
    return lambda experiment, group: tables[experiment.id].get(group, {}).get("pass_interval")


def _dots(experiments: Sequence[Experiment], title: str, rows: Sequence[str], measure: _Measure) -> Figure:
    count = len(experiments)
    figure = Figure(
        figsize=(8, min(40, 1.3 + 0.2 * count + len(rows) * (0.16 + 0.14 * count))), layout="constrained"
    )
    axes, has_several = figure.subplots(), len({experiment.people for experiment in experiments}) > 1
    handles, names = [], []
    for place, experiment in enumerate(experiments):
        color = colormaps["tab10"](place % 10)
        for number, row in enumerate(rows):
            if point := measure(experiment, row):
                y = number + 0.8 * ((place + 0.5) / count - 0.5)
                axes.plot([point["lower"], point["upper"]], [y, y], color=color, alpha=0.45, linewidth=2)
                axes.plot(point["mean"], y, "o", color=color, markersize=5)
        handles += axes.plot([], [], "o", color=color)
        against = f" (patient: {experiment.people})" if has_several else ""
        names.append(textwrap.shorten(f"{experiment.result.agent}{against}", 110) or experiment.id)
    is_rate = title.endswith("%")
    axes.set(
        xlim=(-2, 102) if is_rate else (0.9, 5.1),
        ylim=(len(rows) - 0.5, -0.5),
        xlabel="Lines are 95% intervals",
    )
    axes.set_title(title, loc="left", fontweight="bold")
    axes.set_yticks(range(len(rows)), [row.replace("_", " ")[:50] for row in rows])
    axes.grid(axis="x", alpha=0.25)
    axes.spines[["top", "right"]].set_visible(False)
    for number in range(1, len(rows), 2):
        axes.axhspan(number - 0.5, number + 0.5, color="black", alpha=0.04, linewidth=0)
    if not is_rate:
        axes.axvline(PASS_MARK, color="gray", linestyle="--", linewidth=1)
    figure.legend(handles, names, loc="outside lower left", frameon=False)
    return figure
