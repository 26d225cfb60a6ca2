from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from preceptor.cli import flags


def import_(
    path: Annotated[Path, Argument(metavar="PATH", help="A HealthBench *_allresults.json file.")],
    out: Annotated[Path, Option(metavar="DIR", help="The run folder.")],
    data: Annotated[
        Path | None, Option(metavar="FILE", help="The rows that it ran on, for their tags.")
    ] = None,
    length_center: flags.LengthCenter = None,
    length_penalty: flags.LengthPenalty = None,
    suite: Annotated[
        str | None,
        Option(metavar="NAME", help="Which HealthBench eval it is, if its file name does not say."),
    ] = None,
    label: flags.Label = None,
) -> None:
    """Rescore another runner's results into a run folder."""
    from preceptor.cli.outcome import conclude
    from preceptor.interop.healthbench_import import import_allresults

    options = flags.given(data=data, length_center=length_center, length_penalty=length_penalty)
    import_allresults(path, out, options, suite, label)
    raise Exit(conclude(out))
