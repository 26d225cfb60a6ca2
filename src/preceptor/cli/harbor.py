import os
import shutil
import signal
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from preceptor.cli import flags
from preceptor.core.errors import InputError


def harbor(
    arguments: Annotated[list[str], Argument(metavar="-- ARGS...", help="What follows `harbor run`.")],
    out: Annotated[Path, Option(metavar="DIR", help="The run folder. The job is kept in it.")],
    label: flags.Label = None,
) -> None:
    """Run Harbor, then import its job."""
    from preceptor.cli.outcome import UNRESOLVED, conclude
    from preceptor.cli.terminal import note
    from preceptor.interop.harbor.importing import holds_trials, import_trials, refuse_other_run

    if not (program := shutil.which("harbor")):
        raise InputError("Harbor is not on the PATH. Install it with: uv tool install --python 3.12 harbor")
    arguments = arguments[arguments[0] == "run" :]
    jobs, name = _value(arguments, "-o", "--jobs-dir"), _value(arguments, "--job-name")
    job = Path(jobs or out / "harbor", name or (out.resolve().name if jobs else "job"))
    refuse_other_run(out, job.name)
    added = [*["--jobs-dir", str(job.parent)] * (not jobs), *["--job-name", job.name] * (not name)]
    # Harbor hears Ctrl-C too. Whatever it finishes is then imported.
    before = signal.signal(signal.SIGINT, lambda *_: None)
    try:
        status = subprocess.call(
            [program, "run", *arguments, *added], env={"HARBOR_TELEMETRY": "0", **os.environ}
        )
    finally:
        signal.signal(signal.SIGINT, before)
    if not holds_trials(job):
        raise InputError(f"Harbor ended with status {status}, and left no trial in {job}.")
    import_trials(job, out, label, job=job.name)
    ending = conclude(out)
    if status:
        note(f"Harbor ended with status {status}, so its job may be unfinished.")
    raise Exit(ending or (UNRESOLVED if status else 0))


def _value(arguments: Sequence[str], *names: str) -> str | None:
    for word, following in zip(arguments, [*arguments[1:], ""], strict=True):
        name, has_value, value = word.partition("=")
        if name in names:
            return value if has_value else following
    return None
