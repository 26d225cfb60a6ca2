"""A model in a config: a registry key, a custom spec, or any name that `--model` takes."""

import os
import re
from typing import Annotated, Any, Literal, Self

from pydantic import Field, model_validator

from preceptor.core.data import Json, digest
from preceptor.core.errors import InputError
from preceptor.files.schema import AnyCase, ForeignRow, Trimmed
from preceptor.models.spec import Effort, Extras, ModelSpec, parse_model

_KEY = re.compile(
    r"(?P<name>[a-z][\w.-]*?)-(?P<channel>bedrock|api|mantle)(?:-(?P<effort>low|medium|high|xhigh))?"
)
_BEDROCK_IDS = {  # those that do not follow from the name
    "claude-haiku-4.5": "global.anthropic.claude-haiku-4-5-20251001-v1:0",
    "claude-sonnet-4.5": "global.anthropic.claude-sonnet-4-5-20250929-v1:0",
    "claude-opus-4.5": "global.anthropic.claude-opus-4-5-20251101-v1:0",
    "claude-opus-4.6": "global.anthropic.claude-opus-4-6-v1",
}
_REGISTRY_MAX_TOKENS = 4096
_JUROR_MAX_TOKENS = 16_000  # a verdict on every criterion needs more room than one score does

_Text = Annotated[str, Field(min_length=1), Trimmed]
_Provider = Literal["bedrock", "openai-protocol-api", "openai-api", "anthropic-protocol-api"]


class ModelRow(ForeignRow):
    model: _Text | None = None
    model_id: _Text | None = None
    max_tokens: int | None = Field(default=None, gt=0)
    temperature: float | None = Field(default=None, ge=0, le=2)
    provider: Annotated[_Provider, AnyCase] = "bedrock"
    auth: Annotated[Literal["api_key", "sigv4"], AnyCase] | None = None
    base_url_env: _Text | None = None
    api_key_env: _Text | None = None
    region: _Text | None = None
    use_responses_api: bool | None = None
    reasoning_effort: Annotated[Effort, AnyCase] | None = None
    thinking_budget: int | None = Field(default=None, ge=0)
    thinking_prompt_suffix: str | None = None
    additional_fields: Json | None = None
    api_prefix: _Text | None = None
    bedrock_invoke_provider: _Text | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_a_name(cls, row: Any) -> Any:
        return {"model": row} if isinstance(row, str) else row

    @model_validator(mode="after")
    def _names_a_model(self) -> Self:
        if not (self.model or self.model_id):
            raise ValueError("give 'model', a registry key, or 'model_id'")
        return self

    @property
    def display_name(self) -> str:
        return self.model or self.model_id or ""

    def spec(self, *, is_juror: bool = False, dry_run: bool = False) -> ModelSpec:
        """Its variables are read only now, so that a model which is not used needs none."""
        if self.api_prefix or self.bedrock_invoke_provider:
            raise InputError(
                f"{self.display_name}: api_prefix and bedrock_invoke_provider are not supported. Bedrock is "
                "called through Converse or Mantle. For another address, put it whole in base_url_env's "
                "variable."
            )
        name, options = self._custom(dry_run) if self.model_id else self._registered(is_juror, dry_run)
        given = {
            "effort": self.reasoning_effort,
            "temperature": self.temperature,
            "max_tokens": self.max_tokens,
        }
        spec = parse_model(
            name, **options | {option: value for option, value in given.items() if value is not None}
        )
        extras = Extras(
            region=self.region,
            thinking_budget=self.thinking_budget or None,
            prompt_suffix=self.thinking_prompt_suffix or None,
            body=self.additional_fields or None,
        )
        if extras == Extras():
            return spec
        return spec.model_copy(
            update={"extras": extras, "label": f"{spec.label},extras#{digest(extras.model_dump())[:8]}"}
        )

    def _registered(self, is_juror: bool, dry_run: bool) -> tuple[str, Json]:
        if not (key := _KEY.fullmatch(self.display_name.lower())):
            return self.display_name, {}
        name, dashed = key["name"], key["name"].replace(".", "-")
        options: Json = {
            "effort": key["effort"],
            "max_tokens": _JUROR_MAX_TOKENS if is_juror else _REGISTRY_MAX_TOKENS,
        }
        match key["channel"], name.partition("-")[0]:
            case "bedrock", "claude":
                return f"bedrock:{_BEDROCK_IDS.get(name, f'global.anthropic.{dashed}')}", options
            case "api", "claude":
                return f"anthropic:{dashed}", options
            case "api", "gpt":
                return f"openai:{name}", options
            case "api", "gemini":
                return f"{name}@{self._url('LITELLM_BASE_URL', dry_run)},key_env=LITELLM_API_KEY", options
            case "mantle", "gpt":
                return f"bedrock-mantle:openai.{name}", options
        raise InputError(
            f"The registry key '{self.model}' is not known. Give its model_id and provider instead."
        )

    def _custom(self, dry_run: bool) -> tuple[str, Json]:
        at = f"@{self._url(self.base_url_env, dry_run)}" if self.base_url_env else ""
        key = f",key_env={self.api_key_env}" if self.api_key_env else ""
        if self.provider == "bedrock":
            return f"bedrock:{self.model_id}{at}{key}", {}
        if self.auth == "sigv4":
            provider = "bedrock" if self.provider == "anthropic-protocol-api" else "bedrock-mantle"
            return f"{provider}:{self.model_id}{at}", {}
        if self.provider == "anthropic-protocol-api":
            return f"anthropic:{self.model_id}{at}{key}", {}
        api = {"api": "responses"} if self.use_responses_api else {} if at else {"api": "chat"}
        if not at:
            return f"openai:{self.model_id}{key}", api
        return (
            f"{self.model_id}{at}{key or ',key_env=OPENAI_API_KEY' * bool(os.getenv('OPENAI_API_KEY'))}",
            api,
        )

    def _url(self, variable: str, dry_run: bool) -> str:
        if not ((url := os.getenv(variable, "").strip()) or dry_run):
            raise InputError(
                f"{self.display_name} needs {variable}. Set it in the environment or in a .env file here."
            )
        return url or f"https://{variable.lower().replace('_', '-')}.is-not-set.invalid"
