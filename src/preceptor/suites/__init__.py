"""A folder for each suite. Each exports `SUITES`; nothing else needs to know its name."""

import pkgutil
from functools import cache
from importlib import import_module
from importlib.metadata import entry_points

from preceptor.core.errors import InputError, choices_hint
from preceptor.suites.base import Suite


def built_in_suites() -> list[Suite]:
    folders = [module.name for module in pkgutil.iter_modules(__path__) if module.ispkg]
    folders.sort(key=lambda name: name == "frontier")  # its suites extend others of the same names
    suites = (suite for name in folders for suite in import_module(f"{__name__}.{name}").SUITES)
    return list({suite.name: suite for suite in suites}.values())


@cache
def all_suites() -> dict[str, Suite]:
    plugged_in = [entry.load() for entry in entry_points(group="preceptor.suites")]
    return {suite.name: suite for suite in built_in_suites() + plugged_in}


def find_suite(name: str) -> Suite:
    suites = all_suites()
    if suite := suites.get(name.strip().lower()):
        return suite
    raise InputError(f"There is no suite named '{name}'. {choices_hint(name, suites)}")
