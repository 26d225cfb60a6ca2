from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from preceptor.cli import flags
from preceptor.core.errors import InputError


def import_(
    path: Annotated[
        Path,
        Argument(
            metavar="PATH",
            help="A chi-Bench packet, a Harbor job, a PatientAgentBench run or a HealthBench "
            "*_allresults.json.",
        ),
    ],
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
    """Read another runner's results into a run folder."""
    from preceptor.cli.outcome import conclude
    from preceptor.interop.harbor.importing import holds_trials, import_trials
    from preceptor.interop.healthbench_import import import_allresults
    from preceptor.interop.patient_bench.importing import import_run

    options = flags.given(data=data, length_center=length_center, length_penalty=length_penalty)
    if not path.is_dir():
        import_allresults(path, out, options, suite, label)
    elif holds_trials(path):
        if options or suite:
            raise InputError("A packet or a Harbor job is imported with --out and --label alone.")
        import_trials(path, out, label)
    elif options or suite or label:
        raise InputError("A PatientAgentBench run folder is imported with --out alone.")
    else:
        import_run(path, out)
    raise Exit(conclude(out))
