"""A pydantic-ai model for each provider, on SDK clients whose own retries are off.

Each SDK takes a second or more to import, so each is imported by the function that needs it.
"""

import os
from collections.abc import Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass
from importlib.util import find_spec
from typing import Any

import httpx2
from pydantic_ai.models import Model
from pydantic_ai.profiles import ModelProfile

from preceptor.core.errors import InputError
from preceptor.models.credentials import Credentials
from preceptor.models.providers import COMPATIBLE
from preceptor.models.spec import ModelSpec

TIMEOUT_SECONDS = 900
_TIMEOUT = httpx2.Timeout(TIMEOUT_SECONDS, connect=30)
# pydantic-ai turns an unclosed <think> block into answer text. `Reply.of` splits the tags instead.
_KEEP_TAGS = ModelProfile(thinking_tags=("\0<", "\0>"))


@dataclass(frozen=True)
class _Order:
    spec: ModelSpec
    credentials: Credentials
    connections: int
    cleanup: AsyncExitStack

    def http_client(self, client_type: Callable[..., httpx2.AsyncClient]) -> httpx2.AsyncClient:
        limits = httpx2.Limits(max_connections=self.connections, max_keepalive_connections=self.connections)
        client = client_type(limits=limits, timeout=_TIMEOUT)
        self.cleanup.push_async_callback(client.aclose)
        return client


def build_model(
    spec: ModelSpec, credentials: Credentials, connections: int, cleanup: AsyncExitStack
) -> Model:
    builders = {
        "anthropic": _anthropic,
        "gemini": _gemini,
        "vertex": _vertex,
        "bedrock": _bedrock,
        "bedrock-mantle": _mantle,
    }
    return builders.get(spec.provider_name, _openai_style)(_Order(spec, credentials, connections, cleanup))


def _openai_style(order: _Order) -> Model:
    from pydantic_ai.models.openai import OpenAIChatModel, OpenAIResponsesModel
    from pydantic_ai.models.openrouter import OpenRouterModel
    from pydantic_ai.models.zai import ZaiModel
    from pydantic_ai.profiles.openai import OpenAIModelProfile
    from pydantic_ai.providers import infer_provider_class
    from pydantic_ai.providers.openai_compatible import OpenAICompatibleProvider

    spec, client = order.spec, _openai_client(order)
    profile = _KEEP_TAGS
    provider: Any
    if spec.provider_name in (COMPATIBLE.name, "xai"):
        provider = OpenAICompatibleProvider(spec.provider_name, openai_client=client)
        # Every compatible server knows `max_tokens`; several silently ignore its newer name.
        profile = OpenAIModelProfile(
            thinking_tags=_KEEP_TAGS["thinking_tags"],
            supports_json_schema_output=True,
            openai_chat_supports_max_completion_tokens=spec.is_openai_reasoner,
        )
    else:
        provider_type: Any = infer_provider_class(
            {"moonshot": "moonshotai"}.get(spec.provider_name, spec.provider_name)
        )
        provider = provider_type(openai_client=client)
    if spec.uses_responses_api:
        return OpenAIResponsesModel(spec.name, provider=provider, profile=profile)

    class ChatModel(OpenAIChatModel):
        def validate_completion(self, response: Any) -> Any:
            # A paid reply must not be thrown away because a server left a token count out.
            for count in ("prompt_tokens", "completion_tokens", "total_tokens") if response.usage else ():
                setattr(response.usage, count, getattr(response.usage, count, None) or 0)
            return super().validate_completion(response)

    model_type = {"openrouter": OpenRouterModel, "zai": ZaiModel}.get(spec.provider_name, ChatModel)
    return model_type(spec.name, provider=provider, profile=profile)


def _openai_client(order: _Order) -> Any:
    from openai import AsyncAzureOpenAI, AsyncOpenAI, DefaultAioHttpClient, omit

    spec, key, url = order.spec, order.credentials.key, order.spec.base_url.rstrip("/")
    headers: dict[str, Any] = {}
    if spec.provider_name != "openai":
        # The SDK adds these from OPENAI_* variables, and they are for OpenAI alone.
        ambient = [
            line.partition(":")[0].strip() for line in os.getenv("OPENAI_CUSTOM_HEADERS", "").splitlines()
        ]
        headers = dict.fromkeys([*filter(None, ambient), "OpenAI-Organization", "OpenAI-Project"], omit)
        if authorization := next((name for name in ambient if name.lower() == "authorization"), None):
            del headers[authorization]
            headers["Authorization"] = f"Bearer {key or 'none'}"
    shared: dict[str, Any] = {
        "api_key": key or "none",  # without one the SDK would send OPENAI_API_KEY
        "default_headers": headers,
        "http_client": order.http_client(DefaultAioHttpClient),
        "max_retries": 0,
        "timeout": _TIMEOUT,
    }
    if spec.provider_name != "azure":
        return AsyncOpenAI(base_url=url, **shared)
    if not url:
        raise InputError(f"{spec.label} needs AZURE_OPENAI_ENDPOINT, as in https://NAME.openai.azure.com.")
    if (version := os.getenv("OPENAI_API_VERSION")) and not url.endswith("/v1"):
        return AsyncAzureOpenAI(azure_endpoint=url, api_version=version, **shared)
    return AsyncOpenAI(base_url=url if url.endswith("/v1") else f"{url}/openai/v1", **shared)


def _anthropic(order: _Order) -> Model:
    from anthropic import AsyncAnthropic

    url = order.spec.base_url.rstrip("/").removesuffix("/v1")
    return _claude(order, AsyncAnthropic, api_key=order.credentials.key, base_url=url)


def _claude(order: _Order, client_type: Callable[..., Any], **access: Any) -> Model:
    from anthropic import DefaultAioHttpClient
    from pydantic_ai.models.anthropic import AnthropicModel
    from pydantic_ai.providers.anthropic import AnthropicProvider

    http_client = order.http_client(DefaultAioHttpClient)
    client = client_type(http_client=http_client, max_retries=0, timeout=_TIMEOUT, **access)
    return AnthropicModel(order.spec.name, provider=AnthropicProvider(anthropic_client=client))


def _gemini(order: _Order) -> Model:
    from pydantic_ai.providers.google import GoogleProvider

    return _google(order, GoogleProvider, api_key=order.credentials.key)


def _google(order: _Order, provider_type: Callable[..., Any], **access: Any) -> Model:
    from google.genai.types import HttpRetryOptions
    from pydantic_ai.models.google import GoogleModel

    provider = provider_type(
        base_url=order.spec.base_url.rstrip("/").removesuffix("/v1beta") or None,
        http_client=order.http_client(httpx2.AsyncClient),
        retry_options=HttpRetryOptions(attempts=1),
        **access,
    )
    return GoogleModel(order.spec.name, provider=provider)


def _vertex(order: _Order) -> Model:
    import google.auth
    from google.auth.exceptions import DefaultCredentialsError
    from pydantic_ai.providers.google_cloud import GoogleCloudProvider

    spec, is_claude = order.spec, order.spec.name.startswith("claude-")
    if order.credentials.key and not is_claude:
        return _google(order, GoogleCloudProvider, api_key=order.credentials.key)
    try:
        credentials, project = google.auth.default(scopes=["https://www.googleapis.com/auth/cloud-platform"])
    except DefaultCredentialsError:
        raise InputError(
            f"{spec.label} needs Google Cloud credentials. Run `gcloud auth application-default login`, "
            "or set GOOGLE_APPLICATION_CREDENTIALS."
        ) from None
    if not (project := os.getenv("GOOGLE_CLOUD_PROJECT") or project):
        raise InputError(f"{spec.label} needs GOOGLE_CLOUD_PROJECT.")
    location = os.getenv("GOOGLE_CLOUD_LOCATION") or "global"
    if not is_claude:
        return _google(
            order, GoogleCloudProvider, credentials=credentials, project=project, location=location
        )
    from anthropic import AsyncAnthropicVertex

    url = f"{spec.base_url.rstrip('/').removesuffix('/v1')}/v1" if spec.base_url else None
    return _claude(
        order,
        AsyncAnthropicVertex,
        credentials=credentials,
        project_id=project,
        region=location,
        base_url=url,
    )


def _aws_session(order: _Order) -> Any:
    label, extras = order.spec.label, order.spec.extras
    if find_spec("boto3") is None:
        raise InputError(f"{label} needs the `bedrock` extra. Run: pip install boto3")
    import boto3
    from botocore.exceptions import BotoCoreError

    try:
        session = boto3.Session(region_name=(extras and extras.region) or os.getenv("AWS_REGION") or None)
        has_credentials = order.credentials.key or session.get_credentials()
    except BotoCoreError as problem:
        raise InputError(f"{label}: {problem}") from None
    if not has_credentials:
        raise InputError(
            f"{label} needs AWS credentials. Set AWS_PROFILE, the key variables, or log in by SSO."
        )
    if not session.region_name:
        raise InputError(f"{label} needs an AWS region. Set AWS_REGION.")
    return session


def _bedrock(order: _Order) -> Model:
    session = _aws_session(order)
    from anyio.to_thread import current_default_thread_limiter
    from botocore import UNSIGNED
    from botocore.config import Config
    from pydantic_ai.models.bedrock import BedrockConverseModel
    from pydantic_ai.providers.bedrock import BedrockProvider

    # boto3 blocks a thread for each call, and both pools default to fewer than a run may need.
    threads = current_default_thread_limiter()
    threads.total_tokens = max(threads.total_tokens, order.connections + 8)
    key = order.credentials.key
    config = Config(
        max_pool_connections=order.connections,
        read_timeout=TIMEOUT_SECONDS,
        retries={"total_max_attempts": 1},
        signature_version=UNSIGNED if key else "v4",
    )
    client = session.client("bedrock-runtime", config=config, endpoint_url=order.spec.base_url or None)
    if key:
        client.meta.events.register(
            "before-send", lambda request, **_: request.headers.update(Authorization=f"Bearer {key}")
        )
    order.cleanup.callback(client.close)
    return BedrockConverseModel(order.spec.name, provider=BedrockProvider(bedrock_client=client))


def _mantle(order: _Order) -> Model:
    spec, region = order.spec, _aws_session(order).region_name
    from openai import AsyncBedrockOpenAI, DefaultAioHttpClient
    from pydantic_ai.models.bedrock_mantle import BedrockMantleChatModel, BedrockMantleResponsesModel
    from pydantic_ai.providers.bedrock_mantle import BedrockMantleProvider

    client = AsyncBedrockOpenAI(
        api_key=order.credentials.key,
        aws_region=region,
        base_url=spec.base_url or f"https://bedrock-mantle.{region}.api.aws/openai/v1",
        http_client=order.http_client(DefaultAioHttpClient),
        max_retries=0,
        timeout=_TIMEOUT,
    )
    provider = BedrockMantleProvider(openai_client=client)
    chat = (provider.model_profile(spec.name) or {}).get("bedrock_mantle_interface") == "chat"
    model_type = BedrockMantleChatModel if chat else BedrockMantleResponsesModel
    return model_type(spec.name, provider=provider, profile=_KEEP_TAGS)
