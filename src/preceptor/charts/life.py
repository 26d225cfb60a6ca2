"""The rest of a patient's story. It fills every document, so that no decisive sentence stands out."""

import itertools
from datetime import date, timedelta
from functools import cache
from random import Random
from typing import Any

from preceptor.core.data import Frozen
from preceptor.files.packaged import packaged_yaml
from preceptor.policy.facts import Entry, Fact, Side, Source
from preceptor.policy.model import Policy
from preceptor.policy.states import on_grid

CONTEXT = 0  # the thread of the problem that the request is about

_FEWEST_FACTS_A_SOURCE = 2
_SOURCES: tuple[Source, ...] = ("lab", "imaging", "study", "visits", "pharmacy", "claims", "log", "letter")


class Thread(Frozen):
    topics: tuple[str, ...]
    facts: tuple[Fact, ...]

    @property
    def name(self) -> str:
        return self.facts[0].name


@cache
def _threads() -> list[Thread]:
    return [Thread(**thread) for thread in packaged_yaml(__package__, "background.yaml")]


def unrelated_threads(policy: Policy) -> list[Thread]:
    """The background problems that a policy's charts may hold, because none can bear on its criteria."""
    about = policy.model_dump_json(
        include={"title", "complaint", "facts", "context", "services", "diagnoses", "avoid"}
    )
    about = about.lower() + " adults only" * (policy.ages[0] < 18)

    def is_mentioned(thread: Thread) -> bool:
        names = (name.lower() for fact in thread.facts for name in (fact.name, *fact.also))
        return any(word in about for word in (*thread.topics, *names))

    return [thread for thread in _threads() if not is_mentioned(thread)]


class Life:
    def __init__(self, seed: str, policy: Policy, anchor: date, side: Side | None, threads: int) -> None:
        self._seed, self._anchor, self._side = seed, anchor, side
        self.earliest = anchor - timedelta(days=policy.days_lived)
        others = unrelated_threads(policy)
        Random(f"{seed}/threads").shuffle(others)
        chosen = [(CONTEXT, fact) for fact in policy.context]
        for number, thread in enumerate(others, start=1):
            lacking = {
                s for s in _SOURCES if sum(fact.source == s for _, fact in chosen) < _FEWEST_FACTS_A_SOURCE
            }
            # Past the number wanted, a thread adds only what some kind of document still lacks.
            chosen += [(number, fact) for fact in thread.facts if number <= threads or fact.source in lacking]
        # A policy's ids hold no spaces, so these cannot collide with them.
        self.facts = {f"life {number}": fact for number, (_, fact) in enumerate(chosen)}
        self.thread_of = {f"life {number}": thread for number, (thread, _) in enumerate(chosen)}
        # Some are in most notes and some in hardly any, or a fact that is stated only once would stand out.
        self.rarity = {
            id: Random(f"{seed}/{id}/rarity").choice([0.15, 0.5, 6] if thread == CONTEXT else [0.6, 1, 4])
            for id, thread in self.thread_of.items()
        }

    def ids_from(self, *sources: str) -> list[str]:
        return [id for id, fact in self.facts.items() if fact.source in sources]

    def observed(self, id: str, day: date) -> Entry:
        """What would be written of a fact on a day. It is the same in every document of that day."""
        fact, rng = self.facts[id], Random(f"{self._seed}/{id}/{day}")
        usual = Random(f"{self._seed}/{id}").random()
        value: Any = True
        if fact.range:
            low, high = fact.range
            draws = [
                min(1.0, max(0.0, rng.gauss(usual, 0.15))) for _ in range(30 if fact.source == "log" else 1)
            ]
            values = tuple(on_grid(fact, low + (high - low) * draw) for draw in draws)
            value = values if fact.source == "log" else values[0]
        elif fact.type == "finding":
            comes_and_goes = fact.source == "history" and self.thread_of[id] != CONTEXT
            value = (rng.random() if comes_and_goes else 0.45) < usual
        elif fact.type == "attestation":
            value = usual < 0.75
        elif fact.type == "events":
            day -= timedelta(days=(day.toordinal() + int(usual * 45)) % 45)  # the last of a slow series
        return self._entry(id, day, value)

    def history(self, source: Source, before: date, count: int) -> list[Entry]:
        """The last visits, fills or claims up to a day, newest first. A few were missed or reversed."""
        entries = []
        for id in self.ids_from(source):
            rng = Random(f"{self._seed}/{id}/history")
            day, supply = self._anchor, rng.choice([14, 19, 21, 25, 27, 28, 29, 30, 30, 90])
            own: list[Entry] = []
            for step in itertools.count():
                gaps = {"visits": rng.choice([7, 7, 14]), "pharmacy": supply + rng.randint(0, 6)}
                day -= timedelta(
                    days=(gaps.get(source) or rng.randint(90, 300)) if step else rng.randint(2, 40)
                )
                void = ("missed" if source == "visits" else "reversed") if rng.random() < 0.1 else None
                if day < self.earliest or len(own) >= count:
                    break
                if day <= before:
                    own.append(self._entry(id, day, supply if source == "pharmacy" else True, void))
            entries += own
        return sorted(entries, key=lambda entry: entry.date, reverse=True)[:count]

    def _entry(self, id: str, day: date, value: Any, void: str | None = None) -> Entry:
        return Entry(id, day, value, self._side if self.facts[id].sided else None, void)
