"""What a run is, as stored: everything that affects a score."""

from collections.abc import Iterator
from typing import Any, Self, TypeVar

from pydantic import Field

from preceptor.agents.tool_map import ToolMap
from preceptor.core.data import Frozen, Json, sha256
from preceptor.core.events import AGENT
from preceptor.models.spec import ModelSpec, Prompted

SCRIPTED = "scripted"

_ABSENT = "(not given)"


class People(Frozen):
    """Who plays the simulated people."""

    model: ModelSpec | None = None  # None for scripted
    prompt: str | None = None

    @property
    def label(self) -> str:
        prompted = f" (prompt #{sha256(self.prompt)[:8]})" if self.prompt else ""
        return f"{self.model.label}{prompted}" if self.model else SCRIPTED


class Player(Frozen):
    agent: str
    model: ModelSpec | None = None


class Variant(Frozen):
    """One agent, model and system prompt on one suite: a row of the results."""

    suite: str
    name: str
    agent: str
    model: ModelSpec | None = None
    system: str | None = None
    system_file: str | None = None
    metered: bool = True  # false if the agent calls models where we cannot see
    people: People | None = None  # None in a suite that has no people
    seats: dict[str, Player] = Field(default_factory=dict)  # in a suite that has several
    conditions: dict[str, str] = Field(default_factory=dict)  # how its agents are run

    @property
    def players(self) -> dict[str, Player]:
        return self.seats or {AGENT: Player(agent=self.agent, model=self.model)}

    @property
    def model_label(self) -> str | None:
        labels = [player.model.label if player.model else "none" for player in self.players.values()]
        return None if set(labels) == {"none"} else " / ".join(labels if len(set(labels)) > 1 else labels[:1])


_Modelled = TypeVar("_Modelled", Variant, Player, People | None, Prompted)


class SuitePlan(Frozen):
    version: int
    settings: Json = Field(default_factory=dict)
    conditions: dict[str, str] = Field(default_factory=dict)


class Plan(Frozen):
    # A rerun is compared by what was asked and then follows what was stored, so that a later release,
    # with other defaults or generators, still resumes it.
    asked: Json
    suites: dict[str, SuitePlan]
    variants: tuple[Variant, ...]
    max_turns: int
    imported: bool = False
    tool_map: ToolMap | None = None

    def with_access_of(self, fresh: "Plan") -> Self:
        variants = tuple(
            _with_access(old, new).model_copy(
                update={
                    "people": _with_access(old.people, new.people),
                    "seats": {name: _with_access(seat, new.seats[name]) for name, seat in old.seats.items()},
                }
            )
            for old, new in zip(self.variants, fresh.variants, strict=True)
        )
        return self.model_copy(update={"variants": variants})


def _with_access(old: _Modelled, new: _Modelled) -> _Modelled:
    if old and new and old.model and new.model:
        return old.model_copy(update={"model": old.model.with_access_of(new.model)})
    return old


class SuiteGrading(Frozen):
    version: int
    named: tuple[ModelSpec, ...] | None  # the judges before the suite's defaults
    judges: tuple[Prompted, ...]
    settings: Json
    conditions: dict[str, str]  # as results name them


class Grading(Frozen):
    """One way of grading a run. A run keeps the grades of each."""

    suites: dict[str, SuiteGrading]

    @property
    def asked(self) -> Json:
        return {name: suite.conditions for name, suite in self.suites.items()}

    @property
    def exact(self) -> Json:
        """Equal only if the grades would be: this release's prompts and rules included."""
        return {
            name: (suite.conditions, suite.version, suite.settings) for name, suite in self.suites.items()
        }

    def with_access_of(self, fresh: "Grading") -> Self:
        suites = {}
        for name, suite in self.suites.items():
            judges = tuple(
                _with_access(old, new)
                for old, new in zip(suite.judges, fresh.suites[name].judges, strict=True)
            )
            suites[name] = suite.model_copy(update={"judges": judges, "named": fresh.suites[name].named})
        return self.model_copy(update={"suites": suites})


def differences(stored: Any, wanted: Any, path: str = "") -> Iterator[str]:
    if isinstance(stored, dict) and isinstance(wanted, dict):
        for key in {**stored, **wanted}:
            yield from differences(stored.get(key), wanted.get(key), f"{path} {key}".strip())
    elif stored != wanted:
        yield f"{path}: was {_show(stored)}, now {_show(wanted)}"


def _show(value: Any) -> str:
    if isinstance(value, list):
        return ", ".join(map(str, value)) or _ABSENT
    return _ABSENT if value is None else str(value)
