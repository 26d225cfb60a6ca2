"""The providers, their environment variables, and the bare model names that belong to each."""

import os
import re
from dataclasses import dataclass


@dataclass(frozen=True)
class Provider:
    name: str
    example: str
    keys: tuple[str, ...] = ()  # the variables that may hold its key, in order
    url_variable: str = ""
    url: str = ""
    price_list: str = ""  # its id in genai-prices
    aliases: tuple[str, ...] = ()
    bare_names: str = ""
    cloud_credentials: str = ""  # what serves when no key is set

    def base_url(self) -> str:
        return os.environ.get(self.url_variable) or self.url


_AWS_CHAIN = "the standard AWS credential chain"

COMPATIBLE = Provider("compatible", "llama@http://127.0.0.1:8000/v1")

PROVIDERS = {
    provider.name: provider
    for provider in (
        Provider(
            "openai",
            "gpt-4.1",
            ("OPENAI_API_KEY",),
            "OPENAI_BASE_URL",
            "https://api.openai.com/v1",
            "openai",
            bare_names=r"gpt-\d|chatgpt-|o\d(-|$)",
        ),
        Provider(
            "anthropic",
            "claude-opus-4-8",
            ("ANTHROPIC_API_KEY",),
            "ANTHROPIC_BASE_URL",
            "https://api.anthropic.com",
            "anthropic",
            bare_names="claude-",
        ),
        Provider(
            "gemini",
            "gemini-3.1-pro-preview",
            ("GEMINI_API_KEY", "GOOGLE_API_KEY"),
            "GOOGLE_GEMINI_BASE_URL",
            "https://generativelanguage.googleapis.com",
            "google",
            aliases=("google", "google-gla"),
            bare_names="gemini-",
        ),
        Provider(
            "bedrock",
            "bedrock:global.anthropic.claude-opus-4-8",
            ("AWS_BEARER_TOKEN_BEDROCK",),
            "AWS_ENDPOINT_URL_BEDROCK_RUNTIME",
            price_list="aws",
            cloud_credentials=_AWS_CHAIN,
        ),
        Provider(
            "bedrock-mantle",
            "bedrock-mantle:openai.gpt-5.5",
            ("AWS_BEARER_TOKEN_BEDROCK",),
            "AWS_BEDROCK_BASE_URL",
            price_list="aws",
            aliases=("mantle",),
            cloud_credentials=_AWS_CHAIN,
        ),
        Provider(
            "azure",
            "azure:my-deployment",
            ("AZURE_OPENAI_API_KEY",),
            "AZURE_OPENAI_ENDPOINT",
            price_list="azure",
            aliases=("azure-openai",),
        ),
        Provider(
            "vertex",
            "vertex:gemini-3.1-pro-preview",
            ("VERTEX_API_KEY",),
            "GOOGLE_VERTEX_BASE_URL",
            price_list="google",
            aliases=("google-vertex", "vertex_ai", "google-cloud"),
            cloud_credentials="Google's application default credentials",
        ),
        Provider(
            "openrouter",
            "openrouter/z-ai/glm-5.1",
            ("OPENROUTER_API_KEY",),
            "OPENROUTER_BASE_URL",
            "https://openrouter.ai/api/v1",
            "openrouter",
        ),
        Provider(
            "xai",
            "grok-4.5",
            ("XAI_API_KEY",),
            "XAI_BASE_URL",
            "https://api.x.ai/v1",
            "x-ai",
            bare_names="grok-",
        ),
        Provider(
            "moonshot",
            "kimi-k2.6",
            ("MOONSHOT_API_KEY", "MOONSHOTAI_API_KEY"),
            "MOONSHOT_BASE_URL",
            "https://api.moonshot.ai/v1",
            "moonshotai",
            aliases=("moonshotai",),
            bare_names="kimi-|moonshot-",
        ),
        Provider(
            "zai",
            "glm-5.2",
            ("ZAI_API_KEY",),
            "ZAI_BASE_URL",
            "https://api.z.ai/api/paas/v4",
            "zai",
            aliases=("z-ai",),
            bare_names="glm-",
        ),
        Provider(
            "meta",
            "muse-spark-1.1",
            ("META_API_KEY",),
            "META_BASE_URL",
            "https://api.meta.ai/v1",
            "meta",
            bare_names="muse-",
        ),
        COMPATIBLE,
    )
}

PREFIXES = {
    prefix: provider
    for provider in PROVIDERS.values()
    if provider is not COMPATIBLE
    for prefix in (provider.name, *provider.aliases)
}


def maker_of(name: str) -> Provider | None:
    """The provider that a well-known bare name belongs to."""
    return next((p for p in PROVIDERS.values() if p.bare_names and re.match(p.bare_names, name)), None)
