from functools import cache

from preceptor.core.data import Frozen
from preceptor.files.packaged import packaged_yaml


class Persona(Frozen):
    """How somebody talks and how much they put up with. It never changes the facts."""

    manner: str
    patience: int
    at_once: int
    forthcoming: bool = False
    wary: bool = False
    greetings: tuple[str, ...]
    asides: tuple[str, ...]
    too_many: str
    farewell: str


@cache
def personas() -> dict[str, Persona]:
    return {name: Persona(**traits) for name, traits in packaged_yaml(__package__, "personas.yaml").items()}
