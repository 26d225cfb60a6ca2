"""One sentence for one entry, in one author's voice. Decisive and background facts share this path."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache
from random import Random

from preceptor.charts.identity import Sex
from preceptor.files.packaged import packaged_yaml
from preceptor.policy.facts import INTOLERANT, Entry, Fact


@lru_cache(maxsize=4096)
def _habits(author: str, kind: str) -> list[str]:
    wordings = packaged_yaml(__package__, "voices.yaml")[kind]
    return Random(f"{author}/{kind}").sample(wordings, 1 if kind in ("fill", "claim", "day_formats") else 3)


@dataclass(frozen=True)
class Voice:
    author: str
    sex: Sex  # the patient's

    def day(self, day: date) -> str:
        return _habits(self.author, "day_formats")[0].format(day)

    def phrase(self, kind: str, rng: Random, **words: object) -> str:
        she, her = ("she", "her") if self.sex == "female" else ("he", "his")
        text = rng.choice(_habits(self.author, kind)).format(she=she, her=her, **words)
        return text[0].upper() + text[1:] if text.split()[0].islower() else text  # leave eGFR alone

    def state(self, fact: Fact, entry: Entry, rng: Random) -> str:
        name = rng.choice([fact.name, fact.name, *fact.also]).replace("{side}", entry.side or "")
        if fact.code and (fact.source == "claims" or rng.random() < 0.4):
            name += f" ({fact.code})"
        if entry.side and not fact.sided:
            name += f", {entry.side} side"
        words: dict[str, object] = {"name": name, "day": self.day(entry.date)}
        if entry.void == "relative":
            # Of the patient's own sex, so that the diagnosis is one that they could have.
            relative = rng.choice(("mother", "sister") if self.sex == "female" else ("father", "brother"))
            return self.phrase("relative", rng, relative=relative, **words)
        if fact.type == "measurement":
            return self.phrase("measurement", rng, value=fact.amount(entry.value), **words)
        if fact.type == "daily_log":
            return self.phrase("log", rng, days=_log(fact, entry), **words)
        if fact.type in ("course", "events"):
            return self._happening(fact, entry, rng, words)
        setting = fact.source if fact.source in ("exam", "history") else "result"
        kinds = {"diagnosis": ("confirmed", "ruled_out"), "attestation": ("affirmed", "declined")}
        yes, no = kinds.get(fact.type, (f"{setting}_present", f"{setting}_absent"))
        return self.phrase(yes if entry.value else no, rng, **words)

    def _happening(self, fact: Fact, entry: Entry, rng: Random, words: dict[str, object]) -> str:
        if entry.value is False:
            return self.phrase("never" if fact.type == "course" else "no_episode", rng, **words)
        if entry.value == INTOLERANT:
            return self.phrase("intolerant", rng, **words)
        if fact.source == "visits":
            kind = entry.void if entry.void in ("missed", "evaluation") else "visit"
            return self.phrase(kind, rng, minutes=rng.choice([30, 40, 45, 60]), **words)
        kind = {"pharmacy": "fill", "claims": "claim"}.get(fact.source, "episode")
        status = "reversed" if entry.void == "reversed" else "paid"
        return self.phrase(kind, rng, days=int(entry.value), units=int(entry.value), status=status, **words)


def _log(fact: Fact, entry: Entry) -> str:
    first = entry.date - timedelta(days=len(entry.value) - 1)
    days = (
        f"{(day := first + timedelta(days=n)):%b} {day.day}: {value:g}" for n, value in enumerate(entry.value)
    )
    return f"{first} to {entry.date}{f', in {fact.unit}' if fact.unit else ''}. {'; '.join(days)}."
