from pathlib import Path
from typing import Annotated

from typer import Option

from preceptor.cli import flags
from preceptor.core.errors import InputError


def handbook(
    out: Annotated[Path, Option(metavar="DIR", help="A new or empty folder.")],
    suite: Annotated[
        str, Option(metavar="um|pa|cm", help="The payer's, the provider's or the care manager's.")
    ] = "um",
    policies: flags.Policies = None,
    ablation: flags.Ablation = None,
) -> None:
    """Write the handbook as a SKILL.md folder."""
    from preceptor.files.text import writing
    from preceptor.suites import find_suite

    if out.is_dir() and any(out.iterdir()):
        raise InputError(f"{out} is not empty, and pages left in it would become part of the handbook.")
    if not (
        pages := find_suite(suite)
        .play_settings(flags.given(policies=policies, handbook=ablation))
        .get("pages")
    ):
        raise InputError(f"{suite} has no handbook of its own.")
    for path, text in pages.items():
        with writing(out / path) as file:
            file.write(text)
    print(f"Wrote {len(pages)} pages to {out}")
