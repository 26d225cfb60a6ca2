"""Data files that ship inside the package."""

from functools import cache
from importlib.resources import files
from typing import Any

import yaml


@cache
def packaged_text(package: str, name: str) -> str:
    return files(package).joinpath(name).read_text("utf-8").strip()


@cache
def packaged_yaml(package: str, name: str) -> Any:
    return yaml.load(packaged_text(package, name), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
