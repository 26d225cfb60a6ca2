"""The assessment form."""

from functools import cache
from typing import Literal

from preceptor.core.data import Frozen
from preceptor.core.errors import Refusal
from preceptor.files.packaged import packaged_yaml

DECLINED = "declined"


class Item(Frozen):
    section: Literal["clinical", "medication", "behavioral", "social"]
    ask: str
    scale: str  # one of `scales()`, or `number` or `text`
    screen: str = ""


@cache
def scales() -> dict[str, dict[str, str]]:
    """Each value that can be recorded, and what it stands for."""
    written = packaged_yaml(__package__, "form.yaml")["scales"]
    return {name: {str(value): means for value, means in scale.items()} for name, scale in written.items()}


@cache
def items() -> dict[str, Item]:
    return {id: Item(**item) for id, item in packaged_yaml(__package__, "form.yaml")["items"].items()}


def as_recorded(id: str, given: str | bool | float) -> str:
    """An answer in the one form in which it is stored."""
    scale = items()[id].scale
    if isinstance(given, bool):
        given = "yes" if given else "no"
    text = (f"{given:g}" if isinstance(given, float) else given).strip().lower()
    if text == DECLINED or (scale == "text" and text):
        return text
    if scale == "number":
        try:
            return f"{float(text):g}"
        except ValueError:
            raise Refusal(f"{id} takes a number with no unit, or '{DECLINED}'.") from None
    for value, means in scales().get(scale, {}).items():
        if text in (value, means):
            return value
    raise Refusal(f"{id} takes one of: {', '.join([*scales().get(scale, ['some text']), DECLINED])}.")
