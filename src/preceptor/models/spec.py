"""A model as the user names it: `[provider:]name[@URL][,option=value...]`."""

import re
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import Field

from preceptor.core.data import Frozen, Json
from preceptor.core.errors import InputError, choices_hint
from preceptor.core.messages import Message
from preceptor.files.schema import AnyCase, OwnRow, validate
from preceptor.models.providers import COMPATIBLE, PREFIXES, PROVIDERS, Provider, maker_of

Effort = Literal["none", "minimal", "low", "medium", "high", "xhigh", "max"]
Api = Literal["chat", "responses"]

_API_PREFIXES = {"openai-chat": "chat", "openai-responses": "responses"}
_NAME_SUFFIX = re.compile(r"(?:_(?P<effort>low|medium|high|xhigh)|-temp-(?P<temperature>1))$")
_VARIABLE = re.compile("[A-Z_][A-Z0-9_]{0,63}")


class _Options(OwnRow):
    effort: Annotated[Effort, AnyCase] | None = None
    temperature: float | None = Field(default=None, ge=0, le=2)
    max_tokens: int | None = Field(default=None, gt=0)
    api: Annotated[Api, AnyCase] | None = None
    key_env: str | None = None


class Extras(Frozen):
    """What a config file can set, and a model's name cannot."""

    region: str | None = None
    thinking_budget: int | None = None
    prompt_suffix: str | None = None
    body: Json | None = None  # sent along with every request


class ModelSpec(Frozen):
    """It names the variables that hold secrets, never a secret, so a run can store it."""

    label: str
    provider_name: str
    name: str
    url: str | None = None
    effort: Effort | None = None
    temperature: float | None = None
    max_tokens: int | None = None
    api: Api | None = None
    key_env: str | None = None
    header_env: dict[str, str] = Field(default_factory=dict)
    extras: Extras | None = None

    @property
    def provider(self) -> Provider:
        return PROVIDERS[self.provider_name]

    @property
    def base_url(self) -> str:
        return self.url or self.provider.base_url()

    @property
    def family(self) -> str:
        """The name without a gateway's prefix, as in `openai/gpt-4.1` or `global.anthropic.claude-x`."""
        return re.sub(r"^(?:.*/)?(?:[a-z-]+\.)*", "", self.name.lower())

    @property
    def is_openai_reasoner(self) -> bool:
        return bool(re.match(r"o\d(-|$)|gpt-[5-9]", self.family))

    @property
    def uses_responses_api(self) -> bool:
        if self.api:
            return self.api == "responses"
        chat_only = re.match(r"o1(?!-pro)|o3-mini", self.family)
        return self.provider_name in ("openai", "azure") and self.is_openai_reasoner and not chat_only

    def with_defaults(self, **defaults: Any) -> Self:
        return self.model_copy(update={k: v for k, v in defaults.items() if getattr(self, k) is None})

    def with_access_of(self, other: "ModelSpec") -> Self:
        """Where the key comes from affects no score, so a resumed run may change it."""
        return self.model_copy(update={"key_env": other.key_env, "header_env": other.header_env})


class Prompted(Frozen):
    """A model and the system message that it is always given."""

    model: ModelSpec
    system: str | None = None
    role: str = "judge"  # its part in grading, if it has one

    @property
    def opening(self) -> tuple[Message, ...]:
        return (Message(role="system", content=self.system),) if self.system else ()


def parse_model(text: str, **flags: object) -> ModelSpec:
    """`flags` are options from the command line. The model's own options win over them."""
    head, *option_texts = (part.strip() for part in text.split(","))
    named, url = _split_url(head)
    provider, name, implied = _split_provider(named, has_url=url is not None)
    options: dict[str, object] = {key: value for key, value in flags.items() if value is not None}
    options = {key: value for key, value in options.items() if key not in implied}
    header_env = {}
    for option in option_texts:
        key, equals, value = (part.strip() for part in option.partition("="))
        if not equals:
            raise InputError(
                f"Model '{head}': '{key}' is not an option=value pair. For more models, repeat the flag."
            )
        if key.lower().startswith(("header_env.", "key_env")) and not _VARIABLE.fullmatch(value):
            raise InputError(
                f"Model '{head}': {key} takes the NAME of an environment variable, not its value."
            )
        if key.lower().startswith("header_env."):
            header_env[key.partition(".")[2]] = value
        else:
            options[key.lower().replace("-", "_")] = value
    chosen = validate(_Options, {**implied, **options}, f"Model '{head}'")
    if chosen.api and provider.name not in ("openai", "azure", "xai", "meta", COMPATIBLE.name):
        raise InputError(f"Model '{head}': {provider.name} has one API, so leave out the `api` option.")
    shown = [key for key in ("effort", "temperature", "max_tokens", "api") if key in options]
    label = ",".join([head, *(f"{key}={getattr(chosen, key)}" for key in shown)])
    return ModelSpec(
        label=label, provider_name=provider.name, name=name, url=url, header_env=header_env, **dict(chosen)
    )


def _split_url(head: str) -> tuple[str, str | None]:
    match = re.fullmatch(r"(.*?)@(https?://.*)", head, re.IGNORECASE)
    if not match:
        if "://" in head or re.search(r"@(localhost|[\w.-]+:\d+|[\w.-]+/)", head):
            raise InputError(f"Name a model at a URL as NAME@http(s)://HOST/PATH, like {COMPATIBLE.example}.")
        return head, None
    name, url = match[1], match[2].rstrip("/").removesuffix("/chat/completions")
    try:
        parts = urlsplit(url)
        if not parts.hostname or parts.port == 0:
            raise ValueError("it has no host")
    except ValueError as invalid:
        raise InputError(f"Model '{name}': its URL is not valid ({invalid}).") from None
    if parts.username or parts.password or parts.query:
        raise InputError(
            f"Model '{name}': the URL is stored with the run, so it cannot hold a login or a query. "
            "Add ,key_env=VARIABLE for a key, or use --header."
        )
    return name, url


def _split_provider(named: str, *, has_url: bool) -> tuple[Provider, str, dict[str, str]]:
    """The provider, the name to send it, and any options that the spelling implies."""
    if not named:
        raise InputError("The model's name is empty. See `preceptor list models`.")
    # At a URL, `openai/gpt-oss-20b` is the whole name that the server knows.
    prefixed = re.fullmatch(r"([^:/]+):(.+)" if has_url else r"([^:/]+)[:/](.+)", named)
    prefix = prefixed[1].lower() if prefixed else ""
    if prefixed and prefix in _API_PREFIXES:
        return PROVIDERS["openai"], prefixed[2], {"api": _API_PREFIXES[prefix]}
    if prefixed and prefix in PREFIXES:
        return PREFIXES[prefix], prefixed[2], {}
    if has_url:
        return COMPATIBLE, named, {}
    if prefixed:
        raise InputError(f"Model '{named}': unknown provider '{prefix}'. {choices_hint(prefix, PREFIXES)}")
    suffix = _NAME_SUFFIX.search(named)
    name = named[: suffix.start()] if suffix else named
    if maker := maker_of(name):
        return maker, name, {k: v for k, v in (suffix.groupdict() if suffix else {}).items() if v}
    raise InputError(
        f"Unknown model '{named}'. Name its provider, as in openai:{named}, or its server, as in "
        f"{named}@http://127.0.0.1:8000/v1. See `preceptor list models`."
    )
