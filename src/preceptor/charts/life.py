"""A patient's other problems. They fill every document, so that no decisive sentence stands out."""

from datetime import date, timedelta
from functools import cache
from random import Random
from typing import Any

from preceptor.core.data import Frozen
from preceptor.files.packaged import packaged_yaml
from preceptor.policy.facts import Entry, Fact, Source
from preceptor.policy.states import on_grid

_FEWEST_FACTS_A_SOURCE = 2
_SOURCES: tuple[Source, ...] = ("lab", "imaging", "study", "visits", "pharmacy", "claims", "log", "letter")


class _Thread(Frozen):
    topics: tuple[str, ...]
    facts: tuple[Fact, ...]


@cache
def _threads() -> list[_Thread]:
    return [_Thread(**thread) for thread in packaged_yaml(__package__, "background.yaml")]


class Life:
    def __init__(self, seed: str, anchor: date, threads: int, unrelated_to: str) -> None:
        self._seed, self._anchor = seed, anchor
        safe = [thread for thread in _threads() if not any(topic in unrelated_to for topic in thread.topics)]
        Random(f"{seed}/threads").shuffle(safe)
        facts: list[Fact] = []
        for number, thread in enumerate(safe):
            lacking = {
                s for s in _SOURCES if sum(fact.source == s for fact in facts) < _FEWEST_FACTS_A_SOURCE
            }
            if number < threads or any(fact.source in lacking for fact in thread.facts):
                facts += thread.facts
        # A policy's ids hold no spaces, so these cannot collide with them.
        self.facts = {f"life {number}": fact for number, fact in enumerate(facts)}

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
                min(1.0, max(0.0, rng.gauss(usual, 0.2))) for _ in range(30 if fact.source == "log" else 1)
            ]
            values = tuple(on_grid(fact, low + (high - low) * draw) for draw in draws)
            value = values if fact.source == "log" else values[0]
        elif fact.type == "finding":
            value = (rng.random() if fact.source == "history" else 0.5) < usual
        elif fact.type == "attestation":
            value = usual < 0.75
        elif fact.type == "events":
            day -= timedelta(days=rng.randint(0, 20))
        return Entry(id, day, value)

    def history(self, source: Source, before: date) -> list[Entry]:
        """Visits, fills or claims going back from a day, newest first. A few were missed or reversed."""
        entries = []
        for id in self.ids_from(source):
            rng = Random(f"{self._seed}/{id}/history")
            day, supply = (
                self._anchor - timedelta(days=rng.randint(2, 40)),
                rng.choice([14, 19, 21, 25, 27, 28, 29, 30, 30, 90]),
            )
            for _ in range(60 if source == "visits" else 14):
                void = ("missed" if source == "visits" else "reversed") if rng.random() < 0.1 else None
                entries.append(Entry(id, day, supply if source == "pharmacy" else True, void=void))
                gaps = {"visits": rng.choice([7, 7, 14]), "pharmacy": supply + rng.randint(0, 6)}
                day -= timedelta(days=gaps.get(source) or rng.randint(90, 300))
        return sorted((e for e in entries if e.date <= before), key=lambda entry: entry.date, reverse=True)
