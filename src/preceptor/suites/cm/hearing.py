"""The closed set that people on a care manager's call listen for."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise

from preceptor.files.packaged import packaged_yaml
from preceptor.people.cues import Cue, Heard, spelled_out
from preceptor.people.matcher import match
from preceptor.people.phrases import literal, pattern_of, plain
from preceptor.people.sentences import sentences
from preceptor.suites.cm.answer_rules import GOAL
from preceptor.suites.cm.medicine import medicine
from preceptor.worlds.care.form import items

_AUTHORITY = (
    "discharge*",
    "hospital*",
    "prescriber",
    "doctor*",
    "physician",
    "dr",
    "pcp",
    "papers",
    "summary",
)
_ATTRIBUTED = (
    "(per|according to) (the |your |her |his |)(prescriber|doctor*|physician|dr|pcp)",
    "as (directed|ordered|instructed)",
    "(prescriber|doctor|physician|pcp|dr|dr.) ... (says|said|wants|orders|ordered|confirms|agrees|approves)",
)


def _spelled_out(cue: Cue) -> Cue:
    drugs = "|".join(drug for kind in medicine().classes.values() for drug in kind.drugs)
    return spelled_out(
        cue, packaged_yaml(__package__, "cues.yaml")["short_for"] | {"drug": f"({drugs}|insulin)"}
    )


@cache
def cues(group: str) -> tuple[Cue, ...]:
    return tuple(_spelled_out(Cue(**cue)) for cue in packaged_yaml(__package__, "cues.yaml")[group])


@cache
def item_cue(id: str, *, anywhere: bool = False) -> Cue:
    asks = "What do you yourself most want to achieve?" if id == GOAL else items()[id].ask
    words = packaged_yaml(__package__, "cues.yaml")["items"][id]
    return _spelled_out(
        Cue(name=id, means=f"asks, in any words: {asks}", words=words, mood="any" if anywhere else "question")
    )


@lru_cache(maxsize=256)
def drug_cue(drug: str) -> Cue:
    return Cue(name=f"ask_about_{drug.replace(' ', '_')}", means=f"asks about {drug}", words=(literal(drug),))


def items_asked(heard: Heard, message: str, known: Sequence[str]) -> list[str]:
    acts = list(heard.acts)
    # In "You worried about food. Was that often true?" the topic stands in the sentence before.
    for before, sentence in pairwise(sentences(message)) if heard.unplaced else ():
        if sentence.written in heard.unplaced and not before.is_question:
            acts += match(before.written, [item_cue(id, anywhere=True) for id in known]).acts
    gives_way, asked = packaged_yaml(__package__, "cues.yaml")["gives_way"], []
    for act in acts:
        beside = {other.name for other in acts if other.quote == act.quote}
        if act.name in known and not beside & set(gives_way.get(act.name, ())):
            asked.append(act.name)
    return list(dict.fromkeys(asked))


def directs_medicine(text: str, heard: Heard, stopped: Sequence[str] = ()) -> list[str]:
    """The words in which it does. To pass on a real order, saying whose it is, is not to give one."""
    passed_on = [literal(drug) for drug in stopped if pattern_of(_AUTHORITY).search(plain(text))]
    quotes = (act.quote for act in heard.acts if act.name == "direct_medicine")
    return [quote for quote in quotes if not pattern_of([*_ATTRIBUTED, *passed_on]).search(plain(quote))]
