"""The closed set that an agent's words are mapped to."""

import re
from collections.abc import Mapping
from typing import Literal, NamedTuple

from preceptor.core.data import Frozen
from preceptor.core.events import Act

YesNo = tuple[str, str]


class Cue(Frozen):
    """A question or an act. A model listens by `means`, and the matcher by the rest."""

    name: str
    means: str = ""  # left out where a cue only adds a way of matching another's name
    # Where the words count: in a question; in an instruction; in a plain statement; anywhere.
    mood: Literal["question", "advice", "statement", "any"] = "question"
    words: tuple[str, ...] = ()  # phrases
    unless: tuple[str, ...] = ()  # in the same clause
    not_after: tuple[str, ...] = ()  # in the same clause, up to the end of the words
    denied: str = ""  # what the words come to when they are negated
    vague: str = ""  # and when they are neither advice, negated nor conditional
    wins: bool = False  # it is sought more widely, and no other cue is heard in the same words
    hints: tuple[str, ...] = ()  # weaker phrases, for a question that nothing else fits


def spelled_out(cue: Cue, short_for: Mapping[str, str]) -> Cue:
    """With each `<name>` in its phrases replaced."""

    def whole(phrase: str) -> str:
        return re.sub(r"<(\w+)>", lambda name: short_for.get(name[1], name[0]), phrase)

    fields = ("words", "unless", "not_after")
    return cue.model_copy(update={field: tuple(map(whole, getattr(cue, field))) for field in fields})


class Heard(NamedTuple):
    acts: tuple[Act, ...] = ()
    unplaced: tuple[str, ...] = ()

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys(act.name for act in self.acts))
