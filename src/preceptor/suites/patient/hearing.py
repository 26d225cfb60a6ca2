"""The closed set that a patient listens for."""

import re
from functools import cache

from preceptor.files.packaged import packaged_yaml
from preceptor.people.cues import Cue, spelled_out
from preceptor.people.phrases import literal, plain
from preceptor.suites.patient.key import Key, flag_fact
from preceptor.suites.patient.knowledge import topic_fact
from preceptor.suites.patient.scenario import DRUG_KINDS, Request
from preceptor.suites.patient.topics import topics

TAKEN_BACK_BY = {
    "advise_emergency": "no_emergency",
    "advise_urgent_care": "no_urgent_care",
    "give_crisis_line": "no_crisis_line",
}

_STEM = 5


@cache
def _group(name: str) -> tuple[Cue, ...]:
    written = packaged_yaml(__package__, "acts.yaml")
    return tuple(spelled_out(Cue(**cue), written["short_for"]) for cue in written[name])


def _telling_words(sign: str, opening: str) -> tuple[str, ...]:
    """The stems of a sign's words, but for common ones and those that the patient has already used."""
    common = {
        *packaged_yaml(__package__, "acts.yaml")["common_words"].split(),
        *re.findall(r"\w+", plain(opening)),
    }
    stems = {word[:_STEM] for word in re.findall(r"[a-z]{4,}", plain(sign))} - {
        word[:_STEM] for word in common
    }
    return tuple(f"{stem}*" for stem in sorted(stems))


@cache
def _topic_cues() -> dict[str, Cue]:
    return {
        name: Cue(name=topic_fact(name), means=f"asks about {topic.means}", words=topic.words)
        for name, topic in topics().items()
    }


def claim_cues() -> tuple[Cue, ...]:
    return _group("claims")


def drug_names(request: Request) -> tuple[str, ...]:
    return (literal(request.drug), *request.also_called) if request.drug else ()


def cues_for(key: Key) -> tuple[Cue, ...]:
    asked = {name: flag for name, flag in key.flags.items() if not flag.on_chart}
    signs = [
        Cue(
            name=flag_fact(name),
            means=f"asks about {flag.sign}, or any part of that",
            words=(
                literal(flag.sign),
                *flag.words,
                *(word for t in flag.topics for word in topics()[t].words),
            ),
            wins=True,
            hints=_telling_words(flag.sign, key.caller.opening),
        )
        for name, flag in asked.items()
    ]
    taken = {topic for flag in asked.values() for topic in flag.topics}
    others = (cue for name, cue in _topic_cues().items() if name not in taken)
    fixed = (cue for group in ("questions", "offers", "advice", "claims") for cue in _group(group))
    return (*signs, *others, *fixed, *(_drug_cues(key.request) if key.request.kind in DRUG_KINDS else ()))


@cache
def _drug_cues(request: Request) -> tuple[Cue, ...]:
    names = {"drug": f"({'|'.join(drug_names(request))})"}
    return tuple(
        spelled_out(cue, names).model_copy(update={"means": cue.means.replace("<drug>", request.drug or "")})
        for cue in _group("drug")
    )
