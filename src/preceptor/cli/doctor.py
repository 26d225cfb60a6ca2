from typing import Annotated

from typer import Exit, Option

from preceptor.cli import flags, parsing


def doctor(
    agent: Annotated[
        list[str] | None,
        Option(metavar="NAME", help="A harness that must work. Default: each that is installed."),
    ] = None,
    sandbox: flags.SandboxMode = "auto",
    as_json: flags.AsJson = False,
) -> None:
    """Check keys, data and the sandbox, and make one tool call through each harness. No model is paid for."""
    import json

    from preceptor.cli.checkup import checkup
    from preceptor.cli.terminal import printable

    findings = []
    for finding in checkup(agent, parsing.parse_agent_options([], sandbox=sandbox, timeout=5)):
        findings.append(finding)
        if not as_json:
            print(printable(f"{finding.state:<7} {finding.what}: {finding.detail}"), flush=True)
    if as_json:
        print(json.dumps([finding._asdict() for finding in findings], indent=2))
    raise Exit(int(any(finding.state == "problem" for finding in findings)))
