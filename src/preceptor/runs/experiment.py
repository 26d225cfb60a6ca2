"""A matrix of rows, suites and conditions. Each condition is one run."""

import logging
import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, NonNegativeInt, PositiveFloat, PositiveInt, model_validator

from preceptor.agents.options import DEFAULT_MINUTES
from preceptor.core.errors import InputError
from preceptor.files.schema import AnyCase, AnyWay, OwnRow, Trimmed
from preceptor.files.yaml_file import YamlFile
from preceptor.handbook.book import Ablation
from preceptor.models.spec import parse_model
from preceptor.runs.options import parse_judges, parse_people, suite_options
from preceptor.runs.plan import People
from preceptor.runs.request import Entrant, RunRequest
from preceptor.suites import find_suite

_log = logging.getLogger(__name__)

_THEIR_SUITES = {
    **dict.fromkeys(("pa_provider", "prior_auth_provider"), "pa"),
    **dict.fromkeys(("pa_um", "prior_auth_um"), "um"),
    **dict.fromkeys(("pa_e2e", "prior_auth_e2e"), "arena"),
    "care_management": "cm",
}
_THEIR_AGENTS = {"dual-pa-e2e": "loop", "nop": "idle"}
_ROLE_BOOKS, _LIBRARY = {"provider-pa", "payer-um", "care-manager"}, {"medical-library"}


def our_suite(name: str) -> str:
    return find_suite(_THEIR_SUITES.get(name.strip().lower(), name)).name


def our_agent(name: str) -> str:
    return _THEIR_AGENTS.get(name.lower(), name)


def _names(value: Any) -> Any:
    """chi-Bench maps each domain to its data, which we have no use for."""
    return value.split(",") if isinstance(value, str) else list(value) if isinstance(value, dict) else value


def _ablation(value: Any) -> Any:
    if not isinstance(value, list):
        return value
    books = {"full": set(), "no_domain": _ROLE_BOOKS, "no_medical": _LIBRARY, "none": _ROLE_BOOKS | _LIBRARY}
    for name, removed in books.items():
        if set(map(str, value)) == removed:
            return name
    raise ValueError(f"should be one of {', '.join(books)}")


_Text = Annotated[str, Trimmed, Field(min_length=1)]
Names = Annotated[list[_Text], BeforeValidator(_names)]
_Handbook = Annotated[Ablation, AnyWay, BeforeValidator(_ablation)]
_ToolMode = Annotated[Literal["mcp", "cli"], AnyCase]


class Defaults(OwnRow):
    n: PositiveInt | None = None
    seed: NonNegativeInt = 0
    n_attempts: PositiveInt = 1
    concurrency: PositiveInt = 8
    max_retries: NonNegativeInt = 6
    max_turns: PositiveInt = 50
    env_file: Path | None = None
    judge: Names = Field(default_factory=list)
    people: _Text | None = None
    tier: _Text | None = None
    policies: Path | None = None
    scenarios: Path | None = None
    patients: Path | None = None
    data: Path | None = None
    trials_root: Path | None = None
    environment: Annotated[Literal["local", "docker", "modal", "daytona"], AnyCase] = "local"
    timeout_multiplier: PositiveFloat = 1
    agent_timeout_multiplier: PositiveFloat | None = None

    def request(self) -> RunRequest:
        """What the file asks for, before its rows and any flag."""
        if self.environment != "local":
            _log.warning(
                "environment: %s is not used. Trials run on this machine, with programs in a sandbox. "
                "For containers, see `preceptor export harbor`.",
                self.environment,
            )
        plain = RunRequest(suites=())
        options = suite_options(
            self.model_dump(include={"tier", "policies", "scenarios", "patients", "data"})
        )
        factor = self.agent_timeout_multiplier or self.timeout_multiplier
        return replace(
            plain,
            selection=replace(plain.selection, n=self.n, seed=self.seed, options=options),
            judges=parse_judges(self.judge),
            people=parse_people(self.people),
            attempts=self.n_attempts,
            max_turns=self.max_turns,
            agent_options=replace(
                plain.agent_options, minutes=None if factor == 1 else factor * DEFAULT_MINUTES
            ),
        )


class Row(OwnRow):
    agent: _Text = "loop"
    model: _Text | None = None
    label: _Text | None = None
    provider_agent: _Text | None = None
    provider_model: _Text | None = None
    payer_agent: _Text | None = None
    payer_model: _Text | None = None

    def entrant(self, people: People) -> Entrant:
        agents = {"provider": self.provider_agent, "payer": self.payer_agent}
        models = {"provider": self.provider_model, "payer": self.payer_model}
        return Entrant(
            self.label or our_agent(self.agent),
            our_agent(self.agent),
            parse_model(self.model) if self.model else None,
            people=people,
            seat_agents={seat: our_agent(name) for seat, name in agents.items() if name},
            seat_models={seat: parse_model(name) for seat, name in models.items() if name},
        )


class Condition(OwnRow):
    name: _Text
    handbook: _Handbook | None = None
    skills_ablate: _Handbook | None = None
    tool_mode: _ToolMode | None = None
    marathon: int | None = Field(default=None, ge=2, le=999)
    dials: dict[str, NonNegativeInt] = Field(default_factory=dict)

    @model_validator(mode="after")
    def _names_a_folder(self) -> Self:
        if not re.fullmatch(r"\w[\w -]{0,63}", self.name):
            raise ValueError(
                "the name is also a folder's, so it may hold only letters, digits, spaces, _ and -"
            )
        if self.handbook and self.skills_ablate:
            raise ValueError("handbook and skills_ablate are one setting. Give one of them")
        return self

    def applied_to(self, request: RunRequest) -> RunRequest:
        own = suite_options({"handbook": self.handbook or self.skills_ablate, "marathon": self.marathon})
        own |= {"dial": [f"{name}={level}" for name, level in self.dials.items()]} if self.dials else {}
        return replace(
            request,
            selection=replace(request.selection, options={**request.selection.options, **own}),
            agent_options=replace(request.agent_options, tools=self.tool_mode or request.agent_options.tools),
        )


class Experiment(OwnRow):
    format: Annotated[int, Field(ge=1, le=1)] = 1
    name: str = ""
    description: str = ""
    defaults: Defaults = Defaults()
    suites: Names = Field(default_factory=list)
    domains: Names = Field(default_factory=list)
    rows: list[Row] = Field(min_length=1)
    conditions: list[Condition] = Field(default_factory=list)

    @classmethod
    def read(cls, path: Path) -> "Experiment":
        return YamlFile(path).validate(cls)

    @model_validator(mode="after")
    def _is_a_matrix(self) -> Self:
        if bool(self.suites) == bool(self.domains):
            raise ValueError("give either suites or domains, as in `suites: [pa, um, cm]`")
        if len({condition.name.lower() for condition in self.conditions}) < len(self.conditions):
            raise ValueError("two conditions have the same name")
        if len(set(self.rows)) < len(self.rows):
            raise ValueError("a row is given twice. To repeat trials, use n_attempts")
        return self

    def requests(self, shared: RunRequest) -> Iterator[tuple[str, RunRequest]]:
        """By condition. Every row meets the same people, who are scripted unless a model is named."""
        suites = [our_suite(name) for name in self.suites or self.domains]
        entrants = [row.entrant(shared.people or People()) for row in self.rows]
        if any(e.seat_agents or e.seat_models for e in entrants) and not all(
            find_suite(s).seats for s in suites
        ):
            raise InputError("A row names a provider or a payer, and only the arena has those seats.")
        request = replace(shared, suites=suites, entrants=entrants)
        for condition in self.conditions or [Condition(name="default")]:
            yield condition.name, condition.applied_to(request)
