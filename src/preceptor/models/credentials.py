"""Keys and headers, read from the environment only when a model is about to be used."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Self

from preceptor.core.errors import InputError
from preceptor.models.providers import COMPATIBLE
from preceptor.models.spec import ModelSpec


@dataclass(frozen=True)
class Credentials:
    key: str | None = field(repr=False)
    headers: Mapping[str, str] = field(repr=False)
    advice: str  # what to do when the endpoint rejects them

    @classmethod
    def find(cls, model: ModelSpec, url_headers: Mapping[str, str]) -> Self:
        """`url_headers` go only to a model that was named with its URL."""
        provider = model.provider
        variables = (model.key_env,) if model.key_env else provider.keys
        source = next((name for name in variables if os.environ.get(name, "").strip()), None)
        if source:
            advice = f"Check the key in {source}."
        elif provider is COMPATIBLE and not model.key_env:
            advice = "No key was sent. Put it in a variable and add ,key_env=VARIABLE to the model's name."
        elif provider.cloud_credentials and not model.key_env:
            advice = f"Check {provider.cloud_credentials}, and that they may use this model."
        else:
            raise _not_set(model, variables[0])
        headers = dict(url_headers) if model.url else {}
        headers |= {header: _read(model, variable) for header, variable in model.header_env.items()}
        return cls(_read(model, source) if source else None, headers, advice)

    def scrub(self, text: str) -> str:
        """Providers and proxies echo what they were sent in their errors."""
        secrets = [self.key or "", *(word for value in self.headers.values() for word in value.split())]
        for secret in secrets:
            if len(secret) >= 8:
                text = text.replace(secret, "[hidden]")
        return text


def _read(model: ModelSpec, variable: str) -> str:
    value = os.environ.get(variable, "").strip()
    if not value:
        raise _not_set(model, variable)
    if not (value.isascii() and value.isprintable()):
        raise InputError(
            f"{variable} holds a line break or a character that a header cannot. Paste it again."
        )
    return value


def _not_set(model: ModelSpec, variable: str) -> InputError:
    return InputError(f"{model.label} needs {variable}. Set it in the environment or in a .env file here.")
