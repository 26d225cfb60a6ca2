"""The config file: who assists, who plays the patient, and who judges."""

import logging
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, model_validator

from preceptor.core.errors import InputError
from preceptor.files.schema import AnyCase, ForeignRow, Trimmed
from preceptor.files.text import read_prompt
from preceptor.interop.patient_bench.model_rows import ModelRow
from preceptor.models.spec import ModelSpec
from preceptor.runs.plan import SCRIPTED, People
from preceptor.runs.request import Entrant

SAMPLE = Path(__file__).with_name("sample_config.json")

_log = logging.getLogger(__name__)

_OneOrMore = BeforeValidator(lambda value: value if isinstance(value, list) else [value])
_AGENT_KEYS = ("prompt", "system_prompt", "agent_class", "label", "system")


class AgentRow(ForeignRow):
    model: ModelRow | None = None
    prompt: Annotated[str, Trimmed] = "default_prompt"
    system_prompt: str = ""
    agent_class: Annotated[str, Trimmed] = "default"
    label: Annotated[str, Trimmed] = ""

    @model_validator(mode="before")
    @classmethod
    def _from_a_bare_model(cls, row: Any) -> Any:
        """`{"model": "key"}` means that key, and never some default."""
        if not isinstance(row, dict):
            return {"model": row}
        named = {key.strip().lower(): value for key, value in row.items()}
        if isinstance(named.get("model"), dict) or not named.keys() & {"model", "model_id"}:
            return row
        own = {key: named.pop(key) for key in _AGENT_KEYS if key in named}
        return own | {"model": named}

    @classmethod
    def _unknown_key(cls, key: str, absent: list[str], known: list[str]) -> None:
        if "system" in key or "prompt" in key:
            raise ValueError(f"unknown key '{key}'. Did you mean 'system_prompt'?")
        super()._unknown_key(key, absent, known)

    @property
    def name(self) -> str:
        return self.label or (self.model.display_name if self.model else self.agent_class)

    def system(self) -> str | None:
        if self.system_prompt.strip() or self.prompt.lower() == "default_prompt":
            return self.system_prompt.strip() or None
        if not (path := Path(self.prompt).expanduser()).is_file():
            raise InputError(
                f"{self.name}: there is no prompt file '{self.prompt}'. Give a text file's path, "
                "default_prompt, "
                "or the text itself as system_prompt."
            )
        return read_prompt(path)


class Config(ForeignRow):
    assistant_agent: Annotated[list[AgentRow], _OneOrMore] = Field(default_factory=list)
    user_agent: Annotated[list[AgentRow], _OneOrMore] = Field(default_factory=list)
    evaluator_model: Annotated[list[ModelRow], _OneOrMore] = Field(default_factory=list)
    seed_generator_model: ModelRow | None = None
    analyzer_model: ModelRow | None = None
    sandbox_model: Any = None
    max_turns: int = Field(default=3, ge=1, le=200)
    strip_thinking_content: bool = True
    aggregation_method: Annotated[Literal["average", "majority_vote"], AnyCase] = "average"

    @property
    def experiments(self) -> list[str]:
        return [
            f"{a}_{u}" for a in range(len(self.assistant_agent)) for u in range(len(self.user_agent) or 1)
        ]

    def entrants(self, *, dry_run: bool) -> Iterator[Entrant]:
        if not self.assistant_agent:
            raise InputError("The config has no assistant_agent.")
        if self.sandbox_model:
            _log.info("sandbox_model is not called: each case's clinic is drawn from the case itself.")
        if not self.strip_thinking_content:
            _log.warning(
                "strip_thinking_content is always on: reasoning is stored, but never heard or judged."
            )
        simulators = [_people(user, dry_run) for user in self.user_agent] or [People()]
        names = [assistant.name for assistant in self.assistant_agent]
        for place, assistant in enumerate(self.assistant_agent):
            agent = "loop" if assistant.agent_class.lower() == "default" else assistant.agent_class
            if agent == "loop" and not assistant.model:
                raise InputError(f"assistant_agent[{place}] has no model.")
            name = assistant.name + (f" ({place})" if names.count(assistant.name) > 1 else "")
            model = assistant.model.spec(dry_run=dry_run) if assistant.model else None
            for number, people in enumerate(simulators):
                beside = f", user {number}" if len(simulators) > 1 else ""
                yield Entrant(name + beside, agent, model, assistant.system(), people=people)

    def jurors(self, *, dry_run: bool = False) -> list[ModelSpec]:
        return [row.spec(is_juror=True, dry_run=dry_run) for row in self.evaluator_model]


def _people(user: AgentRow, dry_run: bool) -> People:
    if user.agent_class.lower() != "default" or not user.model:
        raise InputError(f'A user_agent needs a model, or "{SCRIPTED}", and takes no agent_class.')
    if user.model.display_name.lower() == SCRIPTED:
        return People()
    return People(model=user.model.spec(dry_run=dry_run), prompt=user.system())
