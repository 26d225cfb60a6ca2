"""JSON values: the form in which tasks, events and grades are stored and hashed."""

import hashlib
import json
import re
from typing import Any

from pydantic import BaseModel, ConfigDict

Json = dict[str, Any]

_SURROGATE = re.compile("[\ud800-\udfff]")


class Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


def digest(value: Any) -> str:
    canonical = json.dumps(value, sort_keys=True, separators=(",", ":"))
    return sha256(canonical)


def sha256(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def storable(value: Any) -> Any:
    """Replace half-characters, which JSON escapes can smuggle in and UTF-8 cannot hold."""
    if isinstance(value, str):
        return _SURROGATE.sub("\ufffd", value)
    if isinstance(value, dict):
        return {storable(key): storable(item) for key, item in value.items()}
    if isinstance(value, list):
        return [storable(item) for item in value]
    return value
