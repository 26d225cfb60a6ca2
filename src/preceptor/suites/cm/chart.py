"""From a history to documents."""

from collections.abc import Iterator, Sequence
from datetime import date, timedelta

from preceptor.charts.documents import Document
from preceptor.charts.identity import Identities
from preceptor.charts.sentences import Voice
from preceptor.files.packaged import packaged_yaml
from preceptor.suites.cm.history import History, Stay
from preceptor.suites.cm.history_draw import FILL_DAYS
from preceptor.suites.cm.key import Household
from preceptor.suites.cm.medicine import medicine
from preceptor.suites.cm.plots import Plot

_Page = tuple[str, date, str, Sequence[str]]  # title, date, header and passages

_SUMMARY_DAYS = 60
_NOT_THEIRS = ("major depression", "bipolar disorder", "heart failure", "COPD", "epilepsy", "asthma")
_STAYS = {"inpatient": "Inpatient stay", "observation": "Observation stay", "emergency": "Emergency visit"}


class ChartWriter:
    def __init__(self, plot: Plot, history: History, household: Household, names: Identities) -> None:
        self._plot, self._history, self._household = plot, history, household
        self._member, self._wording = household.member, packaged_yaml(__package__, "chart.yaml")
        self._doctor, self._partner, self._hospitalist = (f"Dr. {names.name()}" for _ in range(3))
        self._another = f"{names.first_name('female')} {self._member.last_name}"
        self._whose = f"Patient: {self._member.name}. Date of birth: {history.born}."

    def referral(self) -> str:
        wording: str = self._plot.rng("referral").choice(self._wording["referral"])
        return wording.format(
            clinician=self._doctor, name=self._member.name, condition=self._history.conditions[0]
        )

    def documents(self, prefix: str) -> list[Document]:
        pages = [
            *self._notes(),
            *self._reports(),
            *self._summaries(),
            self._fills(),
            self._claims(),
            *self._papers(),
        ]
        numbers = self._plot.rng("ids").sample(range(1000, 10_000), len(pages))
        documents = (
            Document(id=f"{prefix}{number}", title=title, date=day, header=header, passages=tuple(passages))
            for number, (title, day, header, passages) in zip(numbers, pages, strict=True)
        )
        return sorted(documents, key=lambda document: (document.date, document.id), reverse=True)

    def _medicines(self, day: date, wording: str) -> str:
        drugs = self._history.medicines_on(day)
        return wording.format(
            "; ".join(f"{d} {medicine().classes[medicine().class_of(d)].drugs[d]}" for d in drugs)
        )

    def _conditions(self, day: date) -> list[str]:
        has_begun = day >= max((stay.end for stay in self._history.stays), default=date.min)
        return [c for c in self._history.conditions if has_begun or not medicine().conditions[c].is_acute]

    def _notes(self) -> Iterator[_Page]:
        history = self._history
        ordered = [entry for entry in history.tests if entry.status == "ordered"]
        for number, day in enumerate(history.visits):
            rng, conditions = self._plot.rng(f"note/{number}"), self._conditions(day)
            voice = Voice(rng.choice([self._doctor, self._doctor, self._partner]), self._member.sex)
            symptoms = dict.fromkeys(s for name in conditions for s in medicine().conditions[name].symptoms)
            passages = [voice.phrase("confirmed", rng, name=name) for name in conditions]
            passages += (
                voice.phrase(rng.choice(("history_present", "history_absent")), rng, name=s) for s in symptoms
            )
            relative = rng.choice(("mother", "father", "sister", "brother"))
            for name in rng.sample([name for name in _NOT_THEIRS if name not in history.conditions], 2):
                passages.append(
                    voice.phrase(rng.choice(("relative", "ruled_out")), rng, name=name, relative=relative)
                )
            rng.shuffle(passages)
            plan = [
                rng.choice(self._wording["ordered"]).format(entry.test)
                for entry in ordered
                if entry.day == day
            ]
            passages = [
                voice.phrase("opening", rng, name=conditions[0]),
                *passages,
                self._medicines(day, rng.choice(self._wording["medicines"])),
                *plan,
                *rng.sample(self._wording["advice"], 2),
            ]
            yield "Office note", day, f"{self._whose} Signed by {voice.author}.", passages

    def _reports(self) -> Iterator[_Page]:
        voice, rng = Voice(self._doctor, self._member.sex), self._plot.rng("report wording")
        for report in self._history.reports:
            born = self._history.born - timedelta(days=rng.choice([31, 365, 3652]) * report.is_misfiled)
            passages = [
                voice.phrase(
                    "measurement", rng, name=name, value=f"{value:g} {medicine().measures[name].unit}"
                )
                for name, value in report.values.items()
            ]
            yield "Results", report.day, f"Patient: {self._member.name}. Date of birth: {born}.", passages

    def _summaries(self) -> Iterator[_Page]:
        history = self._history
        for stay in (
            s for s in history.stays if s.kind != "emergency" and history.days_since(s.end) < _SUMMARY_DAYS
        ):
            stopped = [f"Stop {p.drug}." for p in history.prescriptions if p.until == stay.end]
            passages = [
                f"{self._stay(stay)}.",
                f"Diagnoses: {'; '.join(self._conditions(stay.end))}.",
                "Improved with treatment, and went home in stable condition.",
                *(
                    stopped if self._plot.rng("summary").random() < 0.5 else ()
                ),  # the rest leave it to be noticed
                self._medicines(stay.end, "The whole list of medicines on going home: {}."),
                "See primary care within a week or two.",
            ]
            yield "Hospital summary", stay.end, f"{self._whose} Signed by {self._hospitalist}.", passages

    @staticmethod
    def _stay(stay: Stay) -> str:
        days = f"on {stay.end}" if stay.start == stay.end else f"from {stay.start} to {stay.end}"
        return f"{_STAYS[stay.kind]} {days}, for {stay.reason}"

    def _fills(self) -> _Page:
        history, rng = self._history, self._plot.rng("fill wording")
        voice = Voice(self._partner, self._member.sex)
        passages = [
            voice.phrase(
                "fill",
                rng,
                day=voice.day(day),
                name=drug,
                days=supply,
                status="paid" if is_paid else "reversed",
            )
            for drug, day, supply, is_paid in sorted(history.fills, key=lambda fill: fill.day, reverse=True)
        ]
        return (
            "Pharmacy fill history",
            history.today,
            f"{self._whose} All fills in the last {FILL_DAYS} days.",
            passages,
        )

    def _claims(self) -> _Page:
        history = self._history
        claims = [
            *((stay.end, self._stay(stay), "paid") for stay in history.stays),
            *((entry.day, entry.test, entry.status) for entry in history.tests if entry.status != "ordered"),
            *((day, "office visit", "paid") for day in history.visits),
        ]
        passages = [f"{day} | {what} | {status}" for day, what, status in sorted(claims, reverse=True)]
        return (
            "Claims history",
            history.today,
            f"{self._whose} From Larkfield Health's claims system.",
            passages,
        )

    def _papers(self) -> Iterator[_Page]:
        plot, household, rng = self._plot, self._household, self._plot.rng("papers")
        her, object = ("her", "her") if self._member.sex == "female" else ("his", "him")
        title, text = self._wording["papers"][plot.paper]
        text = text.format(
            name=self._member.name,
            relative=household.relative,
            relation=household.relation,
            another=self._another,
            her=her,
            object=object,
            earlier=plot.today - timedelta(days=rng.randint(10, 200)),
            later=plot.today + timedelta(days=rng.randint(60, 400)),
        )
        yield title, plot.today - timedelta(days=rng.randint(300, 700)), self._whose, [text]
        if plot.barred_by == "hospice":
            day, wording = (
                plot.today - timedelta(days=1),
                "elected" if self._history.is_in_hospice else "discussed",
            )
            yield (
                "Hospice note",
                day,
                self._whose,
                [self._wording["hospice"][wording].format(name=self._member.name, day=day)],
            )
