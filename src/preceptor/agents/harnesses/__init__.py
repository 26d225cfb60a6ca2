"""A file for each harness. Each exports `HARNESS`; nothing else needs to know its name."""

import pkgutil
from functools import cache
from importlib import import_module

from preceptor.agents.harnesses.adapter import Harness


@cache
def all_harnesses() -> dict[str, Harness]:
    modules = (import_module(f"{__name__}.{found.name}") for found in pkgutil.iter_modules(__path__))
    return {module.HARNESS.name: module.HARNESS for module in modules if hasattr(module, "HARNESS")}
