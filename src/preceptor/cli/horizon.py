import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from preceptor.cli import flags


def horizon(
    folders: Annotated[list[Path], Argument(metavar="DIR...", help="Runs of shifts or marathons.")],
    out: Annotated[
        Path | None, Option(metavar="FILE", help="The plot: PNG, SVG or PDF. Default: DIR/horizon.png.")
    ] = None,
    as_json: flags.AsJson = False,
) -> None:
    """Find the load at which an agent's chance of a flawless shift falls to 50%."""
    from preceptor.cli.terminal import print_table
    from preceptor.decisions.horizons import Curve, curves_in
    from preceptor.report.horizon_plot import plot_horizons

    def row(curve: Curve) -> list[object]:
        fit, lowest, highest = curve.fit, curve.loads[0], curve.loads[-1]
        beyond = f"over {highest}" if fit.fitted > highest else f"under {lowest}"
        lo, hi = ("no bound" if end is None else f"{end:.1f}" for end in (fit.lo, fit.hi))
        estimate = f"{curve.estimate:.1f}" if curve.estimate else beyond
        return [curve.name, estimate, f"{lo} to {hi}", len(curve.passes), curve.unresolved]

    curves, plot = curves_in(folders), out or folders[0] / "horizon.png"
    plot_horizons(curves, plot)
    if as_json:
        print(json.dumps({"format": 1, "horizons": [curve.as_json() for curve in curves]}, indent=2))
        return
    print_table(["agent", "horizon, cases", "95% interval", "tasks", "unresolved"], map(row, curves), left=1)
    print(f"\nPlot: {plot}")
