"""From the values of shared flags to a run's settings."""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from preceptor.cli.flags import given
from preceptor.core.errors import InputError

if TYPE_CHECKING:
    from preceptor.agents.options import AgentOptions
    from preceptor.models.pool import Limits
    from preceptor.models.spec import ModelSpec
    from preceptor.runs.plan import People


def parse_judges(
    names: list[str] | None, effort: str | None, temperature: float | None, max_tokens: int | None
) -> "list[ModelSpec] | None":
    from preceptor.runs import options

    return options.parse_judges(names, **given(effort=effort, temperature=temperature, max_tokens=max_tokens))


def parse_people(name: str | None) -> "People | None":
    from preceptor.runs import options

    return options.parse_people(name)


def parse_agent_options(
    suites: list[str],
    *,
    sandbox: str = "auto",
    tools: str = "mcp",
    tool_map: Path | None = None,
    timeout: float | None = None,
    mounts: Sequence[Path] = (),
    variables: Sequence[str] = (),
    secrets: Iterable[object] = (),
) -> "AgentOptions":
    """Of `secrets`, the paths are kept from sandboxed agents."""
    from preceptor.agents.options import AgentOptions
    from preceptor.agents.tool_map import ToolMap
    from preceptor.suites import find_suite
    from preceptor.suites.base import choice

    if timeout is not None and not 0 < timeout < math.inf:
        raise InputError("--timeout must be a number of minutes above 0.")
    for path in (path for path in mounts if not path.exists()):
        raise InputError(f"--mount {path}: there is no such file or folder.")
    for path in (path for path in mounts if Path.home().resolve().is_relative_to(path.resolve())):
        raise InputError(
            f"--mount {path} holds your home folder, and its keys. Mount only what the agent needs."
        )
    return AgentOptions(
        is_sandboxed=choice({"sandbox": sandbox}, "sandbox", ("auto", "none")) == "auto",
        tools="cli" if choice({"tools": tools}, "tools", ("mcp", "cli")) == "cli" else "mcp",
        minutes=timeout,
        tool_map=ToolMap.read(tool_map, (find_suite(name).tools for name in suites)) if tool_map else None,
        mounts=tuple(path.resolve() for path in mounts),
        passed_variables=tuple(variables),
        secret_paths=tuple(path.resolve() for path in secrets if isinstance(path, Path)),
    )


def parse_limits(
    concurrency: int, budget: float | None, prices: Path | None, max_retries: int, headers: list[str] | None
) -> "Limits":
    from preceptor.models.pool import Limits
    from preceptor.models.prices import Prices

    if budget is not None and not 0 <= budget < math.inf:
        raise InputError("--budget must be an amount in US dollars, 0 or more.")
    parsed = {}
    for header in headers or ():
        if not (match := re.fullmatch(r"\s*([\w-]+)\s*[:=]\s*([ -~]*?)\s*", header, re.ASCII)):
            raise InputError("Write a header as --header 'Name: value', in plain ASCII.")
        parsed[match[1]] = match[2]
    return Limits(concurrency, budget, max_retries, Prices.load(prices), parsed)


def scaled(
    limits: "Limits", workers: int | None, scheduler: str | None, batch: bool, resubmit: bool
) -> "Limits":
    if workers and scheduler:
        raise InputError("Give either --workers or --scheduler, not both.")
    if batch and (workers or scheduler):
        raise InputError("--batch cannot go with --workers or --scheduler: the provider does that work.")
    if resubmit and not batch:
        raise InputError("--resubmit goes with --batch.")
    return replace(limits, workers=workers or 0, scheduler=scheduler, batch=batch, resubmit=resubmit)
