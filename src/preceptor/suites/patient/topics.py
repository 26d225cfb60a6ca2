"""What a patient can be asked about in any scenario."""

from functools import cache
from typing import Literal

from preceptor.core.data import Frozen
from preceptor.files.packaged import packaged_yaml
from preceptor.people.phrases import Phrase


class Topic(Frozen):
    group: Literal["general", "symptoms", "history"]
    means: str
    words: tuple[Phrase, ...]
    answer: str


@cache
def topics() -> dict[str, Topic]:
    groups = packaged_yaml(__package__, "topics.yaml")
    return {name: Topic(group=group, **topic) for group in groups for name, topic in groups[group].items()}
