"""What an adapter says about its harness."""

import json
import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, NamedTuple

from preceptor.core.data import Json
from preceptor.core.errors import InputError
from preceptor.files.packaged import packaged_text
from preceptor.models.spec import ModelSpec

SERVER = "preceptor"  # the MCP server's name in a harness's settings
PATIENCE_SECONDS = 86_400  # our own limits end a trial, and `say` waits for the other side

Api = Literal["anthropic", "responses", "gemini", "chat"]

_OPENAI_LIKE = ("openai", "openrouter", "xai", "meta", "compatible")
_SERVED_BY: dict[Api, tuple[str, ...]] = {
    "anthropic": ("anthropic", "openrouter", "compatible"),
    "responses": _OPENAI_LIKE,
    "gemini": ("gemini", "compatible"),
    "chat": (*_OPENAI_LIKE, "anthropic", "gemini", "moonshot", "zai"),
}
_CHAT_PATHS = {"anthropic": "/v1", "gemini": "/v1beta/openai"}


class Setup(NamedTuple):
    home: Path
    workspace: Path
    prompt: Path  # it is on standard input too
    programs: Path
    model: ModelSpec
    model_url: str
    key: str
    mcp_url: str | None  # None if the tools are to be used from a shell


class Launch(NamedTuple):
    command: Sequence[str]
    environment: Mapping[str, str] = {}
    files: Mapping[str, str] = {}  # under the home folder


@dataclass(frozen=True)
class Harness:
    name: str
    title: str
    version: str
    packages: Sequence[str]  # {} stands for the version
    api: Api
    skills: str  # the folder in which it looks for them, under the home folder
    launch: Callable[[Setup], Launch]
    answer: Callable[[str], str]  # from its standard output
    node: int | None = None  # the oldest Node.js that it runs on. None for a Python package
    takes_effort: bool = False
    other_key: str = ""  # a variable that, if it is set, serves in place of the provider's key

    def fitted(self, model: ModelSpec) -> ModelSpec:
        if model.provider_name not in _SERVED_BY[self.api]:
            providers = ", ".join(name for name in _SERVED_BY[self.api] if name != "compatible")
            raise InputError(
                f"{self.name} cannot use {model.label}. It takes models of {providers}, or NAME@URL "
                f"for a gateway that has the {self.api} API."
            )
        for option in ("temperature", "max_tokens", *(() if self.takes_effort else ("effort",))):
            if getattr(model, option) is not None:
                raise InputError(
                    f"{self.name} sets its own {option}. Leave it out, or run {self.name} apart."
                )
        has_other_key = os.environ.get(self.other_key) and model.provider_name == self.api and not model.url
        return model.with_defaults(key_env=self.other_key) if has_other_key else model

    def root_of(self, model: ModelSpec) -> str:
        """Where the paths that the harness asks for begin."""
        root = model.base_url.rstrip("/")
        bare = root.removesuffix("/v1").removesuffix("/v1beta")
        if self.api in ("anthropic", "gemini"):
            return bare
        return bare + _CHAT_PATHS[model.provider_name] if model.provider_name in _CHAT_PATHS else root


def json_lines(output: str) -> list[Json]:
    return [json.loads(line) for line in output.split("\n") if line.startswith("{")]


def driven(driver: str, setup: Setup, environment: Mapping[str, str]) -> Launch:
    """A harness that is a library, run by one of our drivers."""
    settings = {
        "model": setup.model.name,
        "effort": setup.model.effort,
        "responses": setup.model.uses_responses_api,
        "mcp_url": setup.mcp_url,
        "patience": PATIENCE_SECONDS,
    }
    return Launch(
        [str(setup.programs / "python"), str(setup.home / "driver.py"), json.dumps(settings)],
        {"OPENAI_BASE_URL": setup.model_url, "OPENAI_API_KEY": setup.key, **environment},
        {"driver.py": packaged_text(__package__, f"drivers/{driver}")},
    )
