"""From entries to documents, with the passage that states each entry."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from random import Random

from preceptor.charts.documents import Document
from preceptor.charts.identity import Identities, Person
from preceptor.charts.pages import LISTS, ORDERING, Layout, Page
from preceptor.charts.sentences import Voice
from preceptor.policy.facts import Entry, Source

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


@dataclass
class Chart:
    documents: list[Document] = field(default_factory=list)
    passages: dict[Entry, str] = field(default_factory=dict)  # where each entry is stated
    misfiled: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class ChartWriter:
    layout: Layout
    patient: Person
    clinician: str  # the one who orders the service
    complaint: str
    prefix: str = "D"  # of its documents' ids

    def write(self, entries: Sequence[Entry], counts: Mapping[Source, int], taken: set[str]) -> Chart:
        """`taken` holds the document ids in use, and grows."""
        chart, given = Chart(), set(entries)
        for page, content in self.layout.pages(entries, counts).items():
            rng = Random(f"{self.layout.seed}/{page}")
            while (id := f"{self.prefix}{rng.randint(1000, 9999)}") in taken:
                pass
            taken.add(id)
            chart.misfiled += [id] * (page.flaw == "misfiled")
            author, header = self._heading(page, content[0], rng)
            sentences = self._sentences(page, content, Voice(author, self.patient.sex), chart)
            passages = tuple(text for text, _ in sentences)
            chart.documents.append(
                Document(id=id, title=TITLES[page.kind], date=page.day, header=header, passages=passages)
            )
            chart.passages |= {
                e: f"{id}.{n}" for n, (_, e) in enumerate(sentences, start=1) if e and e in given
            }
        chart.documents.sort(key=lambda document: (document.date, document.id), reverse=True)
        return chart

    def _sentences(
        self, page: Page, content: list[Entry], voice: Voice, chart: Chart
    ) -> list[tuple[str, Entry | None]]:
        name, placed = f"{self.layout.seed}/{page}", []
        for entry in content:
            fact, rng = self.layout.fact(entry.fact), Random(f"{name}/{entry.fact}/{entry.date}/{entry.side}")
            place = (
                fact.source != "history",
                fact.type == "diagnosis",
                entry.date if page.kind in LISTS else page.day,
            )
            text = voice.state(fact, entry, rng)
            if page.is_addendum:
                original = next(
                    passage
                    for slip, passage in chart.passages.items()
                    if (slip.fact, slip.date, slip.side, slip.void)
                    == (entry.fact, entry.date, entry.side, "corrected")
                )
                source = f"{TITLES[page.kind].lower()} {original.partition('.')[0]}"
                text = voice.phrase("addendum", rng, source=source, day=voice.day(entry.date), sentence=text)
            placed.append(((*place, rng.random(), text), entry))
        sentences: list[tuple[str, Entry | None]] = [
            (key[-1], e) for key, e in sorted(placed, key=lambda p: p[0])
        ]
        if page.kind == "exam" and not page.is_addendum:
            sentences.insert(0, (voice.phrase("opening", Random(name), name=self.complaint), None))
        return sentences

    def _heading(self, page: Page, first: Entry, rng: Random) -> tuple[str, str]:
        """The author, and the lines at the top of the page."""
        seed, whose = self.layout.seed, self._whose(is_misfiled=page.flaw == "misfiled")
        written = first.date if page.is_addendum else page.day  # an addendum is by the original's author
        turn = Random(f"{seed}/{page.kind}/{written}").randrange(3)
        seat = page.signer or f"{page.kind}/{page.part if page.kind == 'visits' else turn}"
        someone = Identities(Random(f"{seed}/{seat}"), taken=self.clinician.split()).name()
        if page.kind == "claims":
            return "claims", f"{whose} From Larkfield Health's claims system."
        if page.kind == "pharmacy":
            return someone, f"{whose} Printed by {someone.split()[-1]} Pharmacy."
        if page.kind == "log":
            return someone, f"{whose} Printed from the home monitoring system."
        is_orderer = page.signer == ORDERING or (page.kind == "exam" and turn == 0)
        author = self.clinician if is_orderer else someone if page.kind == "visits" else f"Dr. {someone}"
        if page.flaw == "unsigned":
            return (
                author,
                f"{whose} Drafted for {author}. {rng.choice(['Not signed.', 'Signature pending.'])}",
            )
        if page.flaw == "staff":
            clerk = Identities(rng, taken=author.split()).name()
            return clerk, f"{whose} Signed by {clerk}, {rng.choice(['office scheduler', 'billing clerk'])}."
        role = f" at {someone.split()[-1]} Outpatient Center" if page.kind == "visits" else ""
        role = f", {page.signer}" if page.signer else role
        return author, f"{whose}{' Addendum.' if page.is_addendum else ''} Signed by {author}{role}."

    def _whose(self, *, is_misfiled: bool) -> str:
        name, born = self.patient.name, self.patient.date_of_birth
        if is_misfiled:  # one other patient, who differs in one identifier and never both
            rng = Random(f"{self.layout.seed}/other patient")
            if rng.random() < 0.5:
                born -= timedelta(days=rng.choice([1, 30, 61, 365, 730, 3652]))
            else:
                first_name = Identities(rng, taken=[self.patient.first_name]).first_name(self.patient.sex)
                name = f"{first_name} {self.patient.last_name}"
        return f"Patient: {name}. Date of birth: {born}."
