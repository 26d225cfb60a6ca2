"""Phrases that the scripted listener looks for.

`stem*` matches any ending, `(one|another)` either choice, `...` a few words, and `^` a sentence's start.
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Annotated

from pydantic import AfterValidator

_MAX_GAPS = 3
_PUNCTUATION = str.maketrans(
    {"\u2018": "'", "\u2019": "'", "\u201c": " ", "\u201d": " ", '"': " ", "/": " or ", "&": " and "}
)
_SPELLED_OUT = [
    (re.compile(pattern), words)
    for pattern, words in (
        (r"\b(?:can't|cannot)\b", "can not"),
        (r"\bwon't\b", "will not"),
        (r"\blet's\b", "let us"),
        (r"n't\b", " not"),
        (r"'ve\b", " have"),
        (r"'ll\b", " will"),
        (r"'re\b", " are"),
        (r"'m\b", " am"),
        (r"'d\b", " would"),
        (r"\b(it|that|there|here|he|she|what|who|where|how|when)'s\b", r"\1 is"),
        (r"\bis been\b", "has been"),
        (r"\b9-(1-1|8-8)\b", lambda number: number[0].replace("-", "")),
        (r"(?<=\w)[-\u2010\u2011](?=\w)", " "),
    )
]
_SYNTAX = re.compile(r"( \.\.\. |[()|*^])")


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """In lower case, with contractions spelled out and hyphens as spaces."""
    text = unicodedata.normalize("NFC", text).lower().translate(_PUNCTUATION)
    for pattern, words in _SPELLED_OUT:
        text = pattern.sub(words, text)
    return " ".join(text.split())


def literal(text: str) -> str:
    """Text as a phrase, with nothing in it read as syntax."""
    return " ".join(re.sub(r"[()|*^]|\.\.\.", " ", text).split())


def _source(phrase: str, gap: int) -> str:
    marks = {
        " ... ": rf"[,:;)]? \(?((?:\S+ ){{0,{gap}}}?)",
        "(": "(?:",
        ")": ")",
        "|": "|",
        "*": r"\w*",
        "^": "^",
    }
    return "".join(marks.get(part) or re.escape(part) for part in _SYNTAX.split(plain(phrase)))


@cache
def _compiled(phrases: tuple[str, ...], gap: int) -> re.Pattern[str]:
    either = "|".join(_source(phrase, gap) for phrase in phrases)
    return re.compile(rf"(?<!\w)(?:{either})(?!\w)" if phrases else "(?!)")


def pattern_of(phrases: Iterable[str], gap: int = 4) -> re.Pattern[str]:
    """It searches text that has been made `plain`. Its groups are the words that fill the gaps."""
    return _compiled(tuple(phrases), gap)


def _well_formed(phrase: str) -> str:
    outside = re.sub(r"\([^()]*\)", "x", phrase)
    if set(outside) & set("()|") or re.search(r"(?<!\w)\*", phrase) or not re.search(r"\w", phrase):
        raise ValueError(f"'{phrase}': write choices as (one|another), unnested, and * only after a letter")
    if phrase.count("...") > _MAX_GAPS or phrase.count("...") != len(re.findall(r"\S \.\.\. (?=\S)", phrase)):
        raise ValueError(f"'{phrase}': put ... between words, with a space on each side, at most three times")
    return phrase


Phrase = Annotated[str, AfterValidator(_well_formed)]
