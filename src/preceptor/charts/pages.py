"""Which entries share a document, and what else each document holds.

How many documents there are of each kind, and how long each is, are drawn without regard to what the
entries say. The rest of the patient's story makes up the difference, so a chart's shape gives nothing away.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from random import Random
from typing import NamedTuple

from preceptor.charts.life import CONTEXT, Life
from preceptor.policy.facts import INTOLERANT, Entry, Fact, Source

ORDERING = "the ordering clinician"
LISTS = ("visits", "pharmacy", "claims")

_PASSAGES = {"exam": (8, 14), "visits": (16, 24), "pharmacy": (18, 28), "claims": (10, 16), "log": (1, 1)}
_DAYS_APART = {"visits": (150, 220), "log": (35, 90)}  # so that two of them never cover the same days


class Page(NamedTuple):
    kind: Source
    day: date
    flaw: str = ""  # misfiled, unsigned or staff
    signer: str = ""
    part: str = ""
    is_addendum: bool = False


def kind_of(fact: Fact) -> Source:
    return "exam" if fact.source == "history" else fact.source


@dataclass(frozen=True)
class Layout:
    seed: str
    anchor: date  # nothing is dated after the day before it
    visits: Sequence[date]
    life: Life
    facts: Mapping[str, Fact]
    two_clinics: bool = False
    is_supplement: bool = False  # records sent later, which repeat none of the chart's lists

    def fact(self, id: str) -> Fact:
        return self.facts.get(id) or self.life.facts[id]

    def pages(self, entries: Sequence[Entry], counts: Mapping[Source, int]) -> dict[Page, list[Entry]]:
        """At least `counts` pages of each kind, with addenda last."""
        pages: defaultdict[Page, list[Entry]] = defaultdict(list)
        corrected = {(entry.fact, entry.date, entry.side) for entry in entries if entry.void == "corrected"}
        for entry in entries:
            is_amended = not entry.void and (entry.fact, entry.date, entry.side) in corrected
            pages[self._page_for(entry, entries, is_amended)].append(entry)
        for kind, count in counts.items():
            self._add_pages(pages, kind, count)
        filled, listed = {}, set[Entry]()
        for page in sorted(pages, key=lambda page: (page.is_addendum, page)):
            more = [entry for entry in self._background(page, pages[page]) if entry not in listed]
            listed.update(more if page.kind in LISTS else ())
            if content := list(dict.fromkeys([*pages[page], *more])):
                filled[page] = content
        return filled

    def corrected_background(self, day: date, rng: Random) -> list[Entry]:
        """A slip about something that does not matter, and its correction."""
        measured = [id for id in self.life.ids_from("exam", "history") if self.fact(id).type == "measurement"]
        near = [id for id in measured if self.life.thread_of[id] == CONTEXT]
        if not measured:
            return []
        true = self.life.observed(rng.choice(near or measured), day)
        slip = round(true.value + self.fact(true.fact).step * rng.randint(1, 3), 6)
        return [true, replace(true, value=slip, void="corrected")]

    @property
    def _yesterday(self) -> date:
        return self.anchor - timedelta(days=1)

    def _page_for(self, entry: Entry, entries: Sequence[Entry], is_amended: bool) -> Page:
        fact = self.fact(entry.fact)
        kind = kind_of(fact)
        if is_amended:
            return Page(
                kind, min(entry.date + timedelta(days=2), self._yesterday), part=entry.fact, is_addendum=True
            )
        if fact.type in ("course", "events") and (entry.value is False or entry.value == INTOLERANT):
            return Page("exam", entry.date)
        if fact.type == "events" or kind == "pharmacy":
            return Page(kind, self._yesterday)
        if kind == "visits":
            days = sorted(
                e.date for e in entries if (e.fact, e.side) == (entry.fact, entry.side) and e.value is True
            )
            middle = days[len(days) // 2]
            last = middle if self.two_clinics and entry.date <= middle else days[-1]
            return Page(kind, last, part=f"{entry.fact}/{entry.side}/{last}")
        flaw = entry.void if entry.void in ("misfiled", "unsigned", "staff") else ""
        signer = (fact.by or ORDERING) if kind == "letter" else ""
        return Page(kind, entry.date, flaw, signer, entry.fact if kind == "log" else "")

    def _add_pages(self, pages: dict[Page, list[Entry]], kind: Source, count: int) -> None:
        rng, day = Random(f"{self.seed}/{kind}"), self._yesterday
        present = Counter(page.kind for page in pages)[kind]
        for _ in range(4 * count if self.life.ids_from(kind) else 0):
            if kind not in ("pharmacy", "claims"):
                day -= timedelta(days=rng.randint(*_DAYS_APART.get(kind, (6, 45))))
            flaw = (
                rng.choice(["misfiled", "unsigned", *[""] * 10]) if kind in ("exam", "lab", "letter") else ""
            )
            # A flawed page that matters tends to share a visit's date, so those that do not matter do too.
            page = Page(
                kind, rng.choice(self.visits) if flaw else day, flaw, ORDERING if kind == "letter" else ""
            )
            if present < count and page not in pages and page.day >= self.life.earliest:
                pages[page] = []
                present += 1

    def _background(self, page: Page, entries: Sequence[Entry]) -> list[Entry]:
        life, rng = self.life, Random(f"{self.seed}/{page}/background")
        wanted = max(0, rng.randint(*_PASSAGES.get(page.kind, (1, 3))) - len(entries))
        if page.is_addendum or (self.is_supplement and page.kind in LISTS):
            return []
        if page.kind in LISTS:
            return life.history(page.kind, page.day, wanted)
        ids = life.ids_from(*(["exam", "history"] if page.kind == "exam" else [page.kind]))
        ids = sorted(ids, key=lambda id: rng.random() * life.rarity[id])
        ids = [id for id in ids if all(entry.fact != id for entry in entries)]
        if page.kind != "exam" and ids:  # a report or a letter is about one problem
            thread = CONTEXT if entries else life.thread_of[rng.choice(ids)]
            ids = [id for id in ids if life.thread_of[id] == thread]
        others = [life.observed(id, page.day) for id in ids[:wanted]]
        return [
            replace(entry, void="relative")
            if self._may_be_a_relatives(entry) and rng.random() < 0.1
            else entry
            for entry in others
        ]

    def _may_be_a_relatives(self, entry: Entry) -> bool:
        return self.fact(entry.fact).type == "diagnosis" and self.life.thread_of[entry.fact] != CONTEXT
