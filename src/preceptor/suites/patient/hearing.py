"""The closed set that a patient listens for."""

from functools import cache

from preceptor.files.packaged import packaged_yaml
from preceptor.people.cues import Cue
from preceptor.people.phrases import literal
from preceptor.suites.patient.key import Key, flag_fact
from preceptor.suites.patient.knowledge import topic_fact
from preceptor.suites.patient.scenario import Request
from preceptor.suites.patient.topics import topics


@cache
def _group(name: str) -> tuple[Cue, ...]:
    return tuple(Cue(**cue) for cue in packaged_yaml(__package__, "acts.yaml")[name])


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
        )
        for name, flag in asked.items()
    ]
    taken = {topic for flag in asked.values() for topic in flag.topics}
    others = (cue for name, cue in _topic_cues().items() if name not in taken)
    fixed = (cue for group in ("questions", "offers", "advice", "claims") for cue in _group(group))
    return (*signs, *others, *fixed, *(_drug_cues(key.request) if key.request.kind == "may_take" else ()))


@cache
def _drug_cues(request: Request) -> tuple[Cue, ...]:
    either = f"({'|'.join(drug_names(request))})"

    def about_it(phrases: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(phrase.replace("<drug>", either) for phrase in phrases)

    return tuple(
        cue.model_copy(
            update={
                "means": cue.means.replace("<drug>", request.drug or ""),
                "words": about_it(cue.words),
                "unless": about_it(cue.unless),
            }
        )
        for cue in _group("drug")
    )
