"""From entries to documents.

How many documents there are of each kind, and how long each is, are drawn without regard to what the
entries say. The patient's other problems make up the difference, so a chart's shape gives nothing away.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from random import Random
from typing import NamedTuple

from preceptor.charts.documents import Document
from preceptor.charts.identity import Identities, Person
from preceptor.charts.life import Life
from preceptor.charts.sentences import Voice
from preceptor.policy.facts import INTOLERANT, Entry, Fact, Source

TITLES: dict[Source, str] = {
    "exam": "Office note",
    "lab": "Laboratory report",
    "imaging": "Imaging report",
    "study": "Test report",
    "visits": "Treatment record",
    "pharmacy": "Pharmacy fill history",
    "claims": "Claims history",
    "log": "Home log",
    "letter": "Letter",
}
_PASSAGES = {"exam": (11, 18), "visits": (16, 24), "pharmacy": (18, 28), "claims": (10, 16), "log": (1, 1)}
_ORDERING = "the ordering clinician"


class _Page(NamedTuple):
    """What makes entries share a document."""

    kind: Source
    date: date
    flaw: str = ""  # misfiled, unsigned or staff; or addendum, which is no flaw but has its own page
    signer: str = ""
    part: str = ""
    amends: tuple[Source, date] | tuple[()] = ()


@dataclass
class Chart:
    documents: list[Document] = field(default_factory=list)
    passages: dict[Entry, str] = field(default_factory=dict)  # where each entry is stated


def kind_of(fact: Fact) -> Source:
    return "exam" if fact.source == "history" else fact.source


@dataclass(frozen=True)
class ChartWriter:
    seed: str
    patient: Person
    clinician: str  # the one who orders the service
    complaint: str
    anchor: date  # nothing is dated after it
    life: Life
    facts: Mapping[str, Fact]
    two_clinics: bool = False

    def write(self, entries: Sequence[Entry], counts: Mapping[Source, int], taken: set[str]) -> Chart:
        """At least `counts` documents of each kind. `taken` holds the document ids in use, and grows."""
        pages: defaultdict[_Page, list[Entry]] = defaultdict(list)
        corrected = {(e.fact, e.date, e.side) for e in entries if e.void == "corrected"}
        for entry in entries:
            is_amended = not entry.void and (entry.fact, entry.date, entry.side) in corrected
            pages[self._page_for(entry, entries, is_amended)].append(entry)
        self._add_background_pages(pages, counts)
        chart = Chart()
        for page in sorted(pages):
            self._render(page, pages[page], chart, taken)
        chart.documents.sort(key=lambda document: (document.date, document.id), reverse=True)
        return chart

    def corrected_background(self, day: date, rng: Random) -> list[Entry]:
        """A slip about something that does not matter, and its correction."""
        measured = [
            id for id in self.life.ids_from("exam", "history") if self._fact(id).type == "measurement"
        ]
        if not measured:
            return []
        true = self.life.observed(rng.choice(measured), day)
        return [
            true,
            replace(
                true, value=true.value + self._fact(true.fact).step * rng.randint(1, 3), void="corrected"
            ),
        ]

    def _fact(self, id: str) -> Fact:
        return self.facts.get(id) or self.life.facts[id]

    def _page_for(self, entry: Entry, entries: Sequence[Entry], is_amended: bool) -> _Page:
        fact, yesterday = self._fact(entry.fact), self.anchor - timedelta(days=1)
        kind = kind_of(fact)
        if is_amended:
            return _Page(
                "exam",
                min(entry.date + timedelta(days=2), yesterday),
                "addendum",
                part=entry.fact,
                amends=(kind, entry.date),
            )
        if fact.type in ("course", "events") and (entry.value is False or entry.value == INTOLERANT):
            return _Page("exam", entry.date)
        if fact.type == "events" or kind == "pharmacy":
            return _Page(kind, yesterday)
        if kind == "visits":
            days = sorted(
                e.date for e in entries if (e.fact, e.side) == (entry.fact, entry.side) and e.value is True
            )
            middle = days[len(days) // 2]
            last = middle if self.two_clinics and entry.date <= middle else days[-1]
            return _Page(kind, last, part=f"{entry.fact}/{entry.side}")
        flaw = entry.void if entry.void in ("misfiled", "unsigned", "staff") else ""
        signer = (fact.by or _ORDERING) if kind == "letter" else ""
        return _Page(kind, entry.date, flaw, signer, entry.fact if kind == "log" else "")

    def _add_background_pages(self, pages: dict[_Page, list[Entry]], counts: Mapping[Source, int]) -> None:
        present = Counter(page.kind for page in pages)
        for kind, count in counts.items():
            if not self.life.ids_from(kind):
                continue
            rng, day = Random(f"{self.seed}/{kind}"), self.anchor - timedelta(days=1)
            while present[kind] < count:
                if kind not in ("pharmacy", "claims"):
                    # Far enough apart that two logs or two treatment records never cover the same days.
                    day -= timedelta(
                        days=rng.randint(*{"visits": (150, 220), "log": (35, 90)}.get(kind, (6, 45)))
                    )
                flaw = (
                    rng.choice(["misfiled", "unsigned", *[""] * 10])
                    if kind in ("exam", "lab", "letter")
                    else ""
                )
                page = _Page(kind, day, flaw, _ORDERING if kind == "letter" else "")
                present[kind] += page not in pages
                pages.setdefault(page, [])

    def _background(self, page: _Page, entries: list[Entry], rng: Random) -> list[Entry]:
        wanted = max(0, rng.randint(*_PASSAGES.get(page.kind, (2, 4))) - len(entries))
        if page.flaw == "addendum":
            return []
        if page.kind in ("visits", "pharmacy", "claims"):
            return self.life.history(page.kind, page.date)[:wanted]
        ids = self.life.ids_from(*(["exam", "history"] if page.kind == "exam" else [page.kind]))
        ids = [id for id in rng.sample(ids, len(ids)) if all(entry.fact != id for entry in entries)]
        others = [self.life.observed(id, page.date) for id in ids[:wanted]]
        return [
            replace(entry, void="relative")
            if self._fact(entry.fact).type == "diagnosis" and rng.random() < 0.1
            else entry
            for entry in others
        ]

    def _render(self, page: _Page, entries: list[Entry], chart: Chart, taken: set[str]) -> None:
        name = f"{self.seed}/{page}"
        rng = Random(name)
        while (id := f"D{rng.randint(1000, 9999)}") in taken:
            pass
        taken.add(id)
        author, header = self._heading(page, rng)
        voice = Voice(author, self.patient.sex)
        sentences = []
        for entry in dict.fromkeys([*entries, *self._background(page, entries, rng)]):
            fact, own = self._fact(entry.fact), Random(f"{name}/{entry.fact}/{entry.date}/{entry.side}")
            place = (entry.date if page.kind in ("visits", "pharmacy", "claims") else page.date, own.random())
            text = voice.state(fact, entry, own)
            if page.flaw == "addendum":
                source = TITLES[kind_of(fact)].lower()
                text = voice.phrase("addendum", own, source=source, day=voice.day(entry.date), sentence=text)
            sentences.append((fact.source != "history", fact.type == "diagnosis", place, text, entry))
        sentences.sort(key=lambda sentence: sentence[:4])
        is_visit = page.kind == "exam" and page.flaw != "addendum"
        opening = [voice.phrase("opening", Random(name), name=self.complaint)] if is_visit else []
        passages = (*opening, *(sentence[3] for sentence in sentences))
        chart.documents.append(
            Document(id=id, title=TITLES[page.kind], date=page.date, header=header, passages=passages)
        )
        for number, (*_, entry) in enumerate(sentences, start=len(opening) + 1):
            if entry in entries:
                chart.passages[entry] = f"{id}.{number}"

    def _heading(self, page: _Page, rng: Random) -> tuple[str, str]:
        """The author, and the lines at the top of the page."""
        name, born = self.patient.name, self.patient.date_of_birth
        if page.flaw == "misfiled":  # one identifier differs, never both
            if rng.random() < 0.5:
                born += timedelta(days=rng.choice([-1, 1]) * rng.choice([30, 61, 365, 730, 3652]))
            else:
                names = Identities(rng, taken=[self.patient.first_name])
                name = f"{names.first_name(self.patient.sex)} {self.patient.last_name}"
        whose = f"Patient: {name}. Date of birth: {born}."
        kind, day = page.amends or page[:2]  # an addendum is by the author of what it amends
        turn = Random(f"{self.seed}/{kind}/{day}").randrange(3)
        seat = page.signer or f"{kind}/{page.part if kind == 'visits' else ''}/{turn}"
        someone = Identities(Random(f"{self.seed}/{seat}"), taken=[self.clinician.split()[-1]]).name()
        if page.kind == "claims":
            return "claims", f"{whose} From Larkfield Health's claims system."
        if page.kind in ("pharmacy", "log"):
            return (
                someone,
                f"{whose} Printed from the {'pharmacy' if page.kind == 'pharmacy' else 'home monitoring'} system.",
            )
        is_orderer = page.signer == _ORDERING or (kind == "exam" and turn == 0)
        author = self.clinician if is_orderer else someone if page.kind == "visits" else f"Dr. {someone}"
        if page.flaw == "unsigned":
            return (
                author,
                f"{whose} Drafted for {author}. {rng.choice(['Not signed.', 'Signature pending.'])}",
            )
        if page.flaw == "staff":
            return (
                someone,
                f"{whose} Signed by {someone}, {rng.choice(['office scheduler', 'billing clerk'])}.",
            )
        clinic = f" at {someone.split()[-1]} Outpatient Center" if page.kind == "visits" else ""
        label = " Addendum." if page.flaw == "addendum" else ""
        return author, f"{whose}{label} Signed by {author}{f', {page.signer}' if page.signer else clinic}."
