"""What the user asked for."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from preceptor.agents import Agent
from preceptor.agents.options import AgentOptions
from preceptor.models.spec import ModelSpec
from preceptor.runs.plan import People
from preceptor.suites.base import Selection

DEFAULT_MAX_TURNS = 50


@dataclass(frozen=True)
class Entrant:
    """One row of the results, before a suite gives it its defaults."""

    name: str
    agent: str
    model: ModelSpec | None = None
    system: str | None = None
    system_file: str | None = None
    people: People | None = None
    seat_agents: Mapping[str, str] = field(default_factory=dict)  # in place of the request's
    seat_models: Mapping[str, ModelSpec] = field(default_factory=dict)


@dataclass(frozen=True)
class RunRequest:
    suites: Sequence[str]
    selection: Selection = field(default_factory=Selection)
    agents: Sequence[str] = ("loop",)
    models: Sequence[ModelSpec] = ()
    system_prompts: Sequence[Path] = ()
    judges: Sequence[ModelSpec] | None = None  # None for each suite's default
    attempts: int = 1
    label: str | None = None
    max_turns: int = DEFAULT_MAX_TURNS
    own_agents: Mapping[str, Agent] = field(default_factory=dict)  # that a command makes for itself
    people: People | None = None  # None for the default
    seat_agents: Mapping[str, str] = field(default_factory=dict)  # where a seat departs from the others
    seat_models: Mapping[str, ModelSpec] = field(default_factory=dict)
    entrants: Sequence[Entrant] = ()  # in place of every agent with every model and system prompt
    agent_options: AgentOptions = field(default_factory=AgentOptions)
