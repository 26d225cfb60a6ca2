"""The templates. Text from tasks, agents and judges is only ever their data."""

import base64
import hashlib
import json
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from preceptor.files.packaged import packaged_text
from preceptor.report import figures

_SYSTEM_CHARS_SHOWN = 3_000
_RESULT_CHARS_SHOWN = 30_000
_LEFT_OUT = "[{:,} characters are left out here. `preceptor export jsonl` has them.]"


@cache
def templates() -> Environment:
    environment = Environment(
        loader=PackageLoader(__package__),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "score": figures.score,
        "percent": figures.percent,
        "money": figures.money,
        "duration": figures.duration,
        "words": figures.words,
        "pretty": lambda value: (
            value if isinstance(value, str) else json.dumps(value, indent=1, ensure_ascii=False)
        ),
        "compact": lambda value: value if isinstance(value, str) else json.dumps(value, ensure_ascii=False),
        "ending": _ending,
        "beginning": _beginning,
    }
    environment.globals |= {"script": _script, "script_hash": _script_hash}
    return environment


def _script(name: str) -> Markup:
    return Markup(packaged_text(__package__, f"templates/{name}"))


def _script_hash(name: str) -> str:
    """So that the page's policy lets no script run but ours."""
    return base64.b64encode(hashlib.sha256(_script(name).encode()).digest()).decode()


def _ending(text: str) -> str:
    """A long system message is mostly a manual that every trial repeats. What is its own comes last."""
    left_out = len(text) - _SYSTEM_CHARS_SHOWN
    return text if left_out <= 0 else f"{_LEFT_OUT.format(left_out)}\n{text[left_out:]}"


def _beginning(text: str, most: int = _RESULT_CHARS_SHOWN) -> str:
    return text if len(text) <= most else f"{text[:most]}\n{_LEFT_OUT.format(len(text) - most)}"
