"""A folder for each suite. Each exports `SUITES`; nothing else needs to know its name."""

import pkgutil
from functools import cache
from importlib import import_module
from importlib.metadata import entry_points

from preceptor.core.errors import InputError, choices_hint
from preceptor.suites.base import Suite

_EXTENDED = ("um", "pa", "cm", "patient")  # by the suites of the same names in `frontier`


@cache
def _folders() -> list[str]:
    return [module.name for module in pkgutil.iter_modules(__path__) if module.ispkg]


def _suites_in(folder: str) -> list[Suite]:
    return list(import_module(f"{__name__}.{'frontier' if folder in _EXTENDED else folder}").SUITES)


def built_in_suites() -> list[Suite]:
    return sorted(
        {suite for folder in _folders() for suite in _suites_in(folder)}, key=lambda suite: suite.name
    )


@cache
def _plugged_in() -> dict[str, Suite]:
    return {suite.name: suite for suite in (entry.load() for entry in entry_points(group="preceptor.suites"))}


def all_suites() -> dict[str, Suite]:
    return {suite.name: suite for suite in built_in_suites()} | _plugged_in()


@cache
def find_suite(name: str) -> Suite:
    wanted = name.strip().lower()
    folder = wanted.partition("_")[0]  # importing them all takes half a second
    near = {suite.name: suite for suite in (_suites_in(folder) if folder in _folders() else ())}
    if suite := (near | _plugged_in()).get(wanted) or all_suites().get(wanted):
        return suite
    raise InputError(f"There is no suite named '{name}'. {choices_hint(name, all_suites())}")
