"""The models that a run calls, and whether this machine can reach and price them."""

import logging
import platform
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, version
from urllib.parse import urlsplit

from preceptor.agents import Agent
from preceptor.core.data import Json
from preceptor.core.errors import InputError
from preceptor.models.credentials import Credentials
from preceptor.models.pool import Pool
from preceptor.models.spec import ModelSpec
from preceptor.runs.plan import Grading, Plan

_log = logging.getLogger(__name__)

_RECORDED_PACKAGES = (
    "preceptor",
    "pydantic-ai-slim",
    "genai-prices",
    "openai",
    "anthropic",
    "google-genai",
    "boto3",
)


def judges_of(grading: Grading) -> list[ModelSpec]:
    return [judge.model for suite in grading.suites.values() for judge in suite.judges]


def models_called(plan: Plan, grading: Grading, agents: Mapping[str, Agent]) -> list[ModelSpec]:
    """By the run itself. With no agents, it only grades."""
    players = (player for variant in plan.variants for player in variant.players.values())
    played = [p.model for p in players if p.model and p.agent in agents and agents[p.agent].calls_our_models]
    simulators = [v.people.model for v in plan.variants if agents and v.people and v.people.model]
    return played + simulators + judges_of(grading)


def models_relayed(plan: Plan, agents: Mapping[str, Agent]) -> list[ModelSpec]:
    players = (player for variant in plan.variants for player in variant.players.values())
    return [p.model for p in players if p.model and p.agent in agents and agents[p.agent].is_relayed]


def check_terms(pool: Pool, plan: Plan, grading: Grading, agents: Mapping[str, Agent]) -> None:
    """All that takes no key."""
    models, limits = models_called(plan, grading, agents) + models_relayed(plan, agents), pool.limits
    for agent in agents.values():
        if agent.is_users and limits.budget_usd is not None:
            _log.warning("--budget cannot see what %s spends on its own calls.", agent.description)
    urls = [*(model.url for model in models), *(name for name in agents if re.match("https?://", name))]
    hosts = {urlsplit(url.partition(",")[0]).netloc for url in urls if url}
    if limits.url_headers and len(hosts) > 1:
        raise InputError(
            f"--header goes to models named as NAME@URL, and this run has them on {len(hosts)} hosts. "
            "Add ,header_env.HEADER=VARIABLE to a model's name instead."
        )
    if limits.url_headers and not hosts:
        _log.warning("--header is not used: no model of this run is named as NAME@URL.")
    for model in models:
        pool.require_price(model)


def connect(pool: Pool, plan: Plan, grading: Grading, agents: Mapping[str, Agent]) -> None:
    """Raises `InputError` if this machine lacks a key or an agent. It makes no call."""
    for agent in agents.values():
        agent.check_ready()
    for model in models_called(plan, grading, agents):
        pool.connect(model)
    for model in models_relayed(plan, agents):
        Credentials.find(model, pool.limits.url_headers)


def environment(models: Sequence[ModelSpec]) -> Json:
    versions = {"python": platform.python_version()}
    for package in _RECORDED_PACKAGES:
        with suppress(PackageNotFoundError):
            versions[package] = version(package)
    # Without any login or query that a base URL from the environment may hold.
    parts = {model.label: urlsplit(model.base_url) for model in models}
    addresses = {label: url.netloc.rpartition("@")[2] + url.path for label, url in parts.items()}
    return {"versions": versions, "addresses": addresses}


def warn_of_moved_endpoints(earlier: Sequence[Json], launch: Json) -> None:
    """A proxy may move, so this is no refusal, but another server may also be another model."""
    before = {label: address for past in earlier for label, address in past.get("addresses", {}).items()}
    for label, address in launch["addresses"].items():
        if before.get(label, address) != address:
            _log.warning(
                "%s was at %s and is now at %s. The run will mix them.", label, before[label], address
            )
