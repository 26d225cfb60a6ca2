"""The chance of a flawless shift against its load."""

import textwrap
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from matplotlib import rc_context
from matplotlib.figure import Figure
from matplotlib.ticker import NullLocator, PercentFormatter

from preceptor.core.errors import InputError
from preceptor.decisions.horizons import Curve


def plot_horizons(curves: Sequence[Curve], path: Path) -> None:
    with rc_context({"text.parse_math": False, "axes.spines.top": False, "axes.spines.right": False}):
        figure = Figure(figsize=(7.5, 4.6 + 0.25 * len(curves)), layout="constrained")
        axes = figure.subplots()
        loads = sorted({load for curve in curves for load in curve.loads})
        limits = loads[0] / 1.25, loads[-1] * 1.25
        for number, curve in enumerate(curves):
            colour, (value, lo, hi) = f"C{number}", np.array([curve.rate_at(n) for n in curve.loads]).T
            aside = np.array(curve.loads) * 1.03 ** (number - (len(curves) - 1) / 2)
            label = textwrap.shorten(curve.name, 95)
            axes.errorbar(aside, value, [value - lo, hi - value], fmt="o", color=colour, lw=1, label=label)
            if curve.estimate:
                span = np.geomspace(curve.loads[0], curve.loads[-1], 60)
                axes.plot(span, [curve.fit.chance(load) for load in span], color=colour)
                band = curve.fit.lo or limits[0], curve.fit.hi or limits[1]
                axes.plot(band, [0.5, 0.5], color=colour, lw=7, alpha=0.25, solid_capstyle="butt")
                axes.plot(curve.estimate, 0.5, "D", color=colour, markeredgecolor="black")
        axes.axhline(0.5, color="grey", lw=0.8, ls="--", zorder=0)
        axes.set(
            xscale="log", xlim=limits, ylim=(-0.04, 1.04), xlabel="Cases in the shift", ylabel="Flawless"
        )
        axes.set_title("Horizon (diamond) and pass rates (dots), with 95% intervals", loc="left")
        axes.set_xticks(loads, list(map(str, loads)))
        axes.xaxis.set_minor_locator(NullLocator())
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        figure.legend(loc="outside lower left", frameon=False)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            figure.savefig(path, dpi=150)
        except (OSError, ValueError) as problem:
            raise InputError(f"{path}: cannot be written ({problem}).") from None
