from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Typer

from preceptor.core.errors import InputError

app = Typer(help="Write, check and read coverage policies.", no_args_is_help=True, rich_markup_mode=None)


@app.command()
def new(
    path: Annotated[Path, Argument(metavar="PATH", help="The .yaml file to make, or a folder for it.")],
) -> None:
    """Start a policy from a working example."""
    from preceptor.files.packaged import packaged_text
    from preceptor.files.text import writing

    file = path if path.suffix.lower() in (".yaml", ".yml") else path / "policy.yaml"
    if file.exists():
        raise InputError(f"{file} exists already. Choose another name.")
    with writing(file) as stream:
        stream.write(packaged_text("preceptor.policy", "scaffold.yaml") + "\n")
    print(f"Wrote {file}. Edit it, then run `preceptor policy check {file}`.")


@app.command()
def check(
    path: Annotated[Path, Argument(metavar="PATH", help="A policy file, or a folder of them.")],
) -> None:
    """Find contradictions, unreachable clauses and failing examples."""
    from preceptor.charts.life import unrelated_threads
    from preceptor.cli.terminal import note
    from preceptor.policy.loading import PolicyFaults, policy_files, read_policies, read_policy

    status = 0
    for file in policy_files(path):
        try:
            policy = read_policy(file)
        except InputError as problems:
            note(str(problems))
            status = max(status, 1 if isinstance(problems, PolicyFaults) else 2)
            continue
        others = ", ".join(thread.name for thread in unrelated_threads(policy)) or "none"
        print(f"{file}: {policy.id} is sound, and its {len(policy.examples)} examples pass.")
        print(f"  Its charts may also hold: {others}. Put any that bears on a rule under `avoid`.")
    if status == 0:
        read_policies(path, with_logic=False)  # they must also agree with each other
    raise Exit(status)


@app.command()
def render(
    path: Annotated[
        Path, Argument(metavar="PATH", help="A policy file, a folder, or a built-in policy's id.")
    ],
) -> None:
    """Print a policy as its handbook page."""
    from preceptor.policy.loading import built_in_policies, read_policies
    from preceptor.policy.prose import page

    named = (
        [] if path.exists() else [policy for policy in built_in_policies() if policy.id == str(path).upper()]
    )
    print("\n".join(page(policy) for policy in named or read_policies(path, with_logic=False)), end="")
