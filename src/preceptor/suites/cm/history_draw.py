"""Drawing a history. Where a plot has no finding of some kind, it mostly has a near miss of that kind."""

from collections.abc import Iterator
from datetime import date, timedelta
from random import Random

from preceptor.suites.cm import chart_rules
from preceptor.suites.cm.history import Fill, History, Prescription, Report, Stay, TestEntry
from preceptor.suites.cm.medicine import Measure, medicine
from preceptor.suites.cm.plots import Plot

FILL_DAYS = 200
_MINOR = ("hypothyroidism", "gout", "iron deficiency", "high cholesterol")


class HistoryDraw:
    def __init__(self, plot: Plot) -> None:
        self._plot = plot
        own, rng = plot.profile.conditions, plot.rng("conditions")
        self._conditions = (*own, rng.choice([c for c in _MINOR if not self._overlaps(c, own)]))
        classes = dict.fromkeys(k for c in self._conditions for k in medicine().conditions[c].classes)
        self._drugs = {
            kind: rng.sample(d := list(medicine().classes[kind].drugs), len(d)) for kind in classes
        }
        self._stays = sorted(self._draw_stays(), key=lambda stay: stay.start)

    def history(self, born: date) -> History:
        plot, rng = self._plot, self._plot.rng("coverage")
        ends = self._ago(1) if plot.is_barred else plot.today + timedelta(days=rng.randint(130, 300))
        prescriptions, tests = list(self._prescriptions()), list(self._tests())
        visits = [self.at_home(20 + 70 * n + plot.rng(f"visit/{n}").randint(0, 40)) for n in range(3)]
        return History(
            today=plot.today,
            born=born,
            covered_until=ends
            if plot.barred_by == "coverage" or (rng.random() < 0.3 and not plot.is_barred)
            else None,
            is_in_hospice=plot.is_barred and plot.barred_by == "hospice",
            conditions=self._conditions,
            stays=self._stays,
            prescriptions=prescriptions,
            fills=list(self._fills(prescriptions)),
            visits=sorted({*visits, *(entry.day for entry in tests if entry.status == "ordered")}),
            reports=self._reports(),
            tests=tests,
        )

    def at_home(self, days_ago: int) -> date:
        """That day or, if it fell in a stay, the day before the stay."""
        day = self._ago(days_ago)
        for stay in reversed(self._stays):
            day = stay.start - timedelta(days=1) if stay.start <= day <= stay.end else day
        return day

    @staticmethod
    def _overlaps(minor: str, own: tuple[str, ...]) -> bool:
        return any(
            set(medicine().conditions[minor].classes) & set(medicine().conditions[c].classes) for c in own
        )

    def _ago(self, days: int) -> date:
        return self._plot.today - timedelta(days=days)

    def _draw_stays(self) -> Iterator[Stay]:
        plot, rng = self._plot, self._plot.rng("stays")
        conditions = [medicine().conditions[name] for name in plot.profile.conditions]
        lasting = [condition.stay for condition in conditions if not condition.is_acute]
        limit = chart_rules.EMERGENCY_DAYS
        visits = rng.sample(
            [rng.randint(62, 80), limit - rng.randint(0, 6), limit + rng.randint(1, 6)], rng.randint(0, 3)
        )
        reasons = [rng.choice([*lasting, "a sprained wrist", "a nosebleed"]) for _ in visits]
        nights, earlier_nights, earlier_reason = rng.randint(2, 5), rng.randint(2, 5), rng.choice(lasting)
        if plot.last_stay:
            nights = nights if plot.twin_kind != "observation" else 2
            start, end = self._ago(plot.last_stay + nights), self._ago(plot.last_stay)
            yield Stay(plot.last_stay_kind, start, end, conditions[0].stay)
        if earlier := plot.earlier_stay:
            yield Stay("inpatient", self._ago(earlier + earlier_nights), self._ago(earlier), earlier_reason)
        for days, reason in zip(visits, reasons, strict=True):
            if not (earlier and -2 <= days - earlier <= earlier_nights + 2):
                yield Stay("emergency", self._ago(days), self._ago(days), reason)

    def _prescriptions(self) -> Iterator[Prescription]:
        """A recent inpatient stay swaps one medicine for another of its class."""
        plot = self._plot
        can_swap = plot.last_stay and plot.twin_kind != "observation"
        began = {
            k
            for c in self._conditions
            if medicine().conditions[c].is_acute
            for k in medicine().conditions[c].classes
        }
        *main, _minor = (kind for kind in self._drugs if kind not in began)
        swapped = plot.rng("swap").choice([kind for kind in main if len(self._drugs[kind]) > 1])
        day = self._ago(plot.last_stay or 0)
        for kind, (drug, *others) in self._drugs.items():
            is_swapped = can_swap and kind == swapped
            yield from [Prescription(others[0], until=day)] if is_swapped else []
            yield Prescription(drug, since=day if is_swapped or kind in began else date.min)

    def _fills(self, prescriptions: list[Prescription]) -> Iterator[Fill]:
        plot = self._plot
        steady = [
            p.drug for p in prescriptions if p == Prescription(p.drug) and not medicine().is_critical(p.drug)
        ]
        lapsing = plot.rng("lapse").choice(steady[:-1] or steady or [""])
        for drug, since, until in prescriptions:
            rng = plot.rng(f"fills/{drug}")
            supply = 30 if medicine().is_critical(drug) or since > date.min else rng.choice([30, 30, 90])
            if since > date.min:
                days = range((plot.today - since).days, 0, -supply)
                yield from (Fill(drug, self._ago(n), supply) for n in days)
                continue
            last = rng.randint(1, supply - 9)
            if until < date.max:
                last = (plot.today - until).days + rng.randint(8, 25)
                is_duplicate = "duplicate_therapy" in plot.findings
                again, is_decoyed = rng.randint(1, (plot.today - until).days - 1), rng.random() < 0.6
                yield from [Fill(drug, self._ago(again), supply, is_duplicate)] * (is_duplicate or is_decoyed)
            elif drug == lapsing:
                limit, is_gap = chart_rules.GAP_DAYS, "refill_gap" in plot.findings
                over, under = rng.choice([1, rng.randint(2, 40)]), rng.choice([0, rng.randint(1, 20)])
                last = supply + limit + (over if is_gap else -under)
                yield from [Fill(drug, self._ago(rng.randint(1, 5)), supply, False)] * (rng.random() < 0.5)
            while last < FILL_DAYS:
                yield Fill(drug, self._ago(last), supply)
                last += supply + rng.randint(0, 5)

    def _reports(self) -> list[Report]:
        plot, rng = self._plot, self._plot.rng("reports")
        names = medicine().tracked("measure", self._conditions)
        drifting, latest = rng.choice(names[:-1] or names), rng.randint(20, 50)
        days = [self.at_home(latest + n * 70 + rng.randint(0, 20) * bool(n)) for n in (3, 2, 1, 0)]
        series = {
            name: self._series(medicine().measures[name], name == drifting, plot.rng(name)) for name in names
        }
        reports = [Report(day, {name: series[name][n] for name in names}) for n, day in enumerate(days)]
        stray_day = self.at_home(rng.choice([rng.randint(3, 12), latest + rng.randint(15, 50)]))
        stray = Report(stray_day, {name: series[name][-1] for name in names}, True)
        return [*reports, *([stray] if rng.random() < 0.4 else [])]

    def _series(self, measure: Measure, drifts: bool, rng: Random) -> list[float]:
        """Four results, and a fifth for another patient's page, which may change the verdict if it were
        believed."""
        (low, high), needed = measure.usual, measure.steps_to_a_trend
        start = low + measure.step * rng.randint(0, round((high - low) / measure.step))
        middle, beyond = rng.randint(2, needed - 3), needed + rng.choice([0, 1, 4])
        near_misses = [
            [middle, needed - 1, needed + middle],
            [beyond + 1, beyond, beyond + 2],
            [-1, middle, beyond],
        ]
        steps = [rng.randint(-2, 2), 0, *rng.choice(near_misses)]
        if not drifts:
            steps = [rng.randint(-needed // 3, needed // 3) for _ in steps]
        elif "worsening_trend" in self._plot.findings:
            steps[2:] = [middle, beyond, 0]
        return [round(start + n * measure.change / needed, 1) for n in steps]

    def _tests(self) -> Iterator[TestEntry]:
        plot = self._plot
        names = medicine().tracked("test", self._conditions)
        slipping = plot.rng("tests").choice(names)
        for name in names:
            rng, interval = plot.rng(name), medicine().tests[name].days
            over, under, last = (
                rng.choice([1, rng.randint(2, 120)]),
                rng.randint(0, 25),
                rng.randint(20, interval - 30),
            )
            if name == slipping:
                last = interval + (over if "overdue_test" in plot.findings else -under)
            yield TestEntry(name, self._ago(last), "paid")
            yield from [TestEntry(name, self._ago(last + interval - rng.randint(5, 30)), "paid")] * (
                interval < 365
            )
            if rng.random() < (0.7 if name == slipping else 0.2):
                yield TestEntry(name, self.at_home(rng.randint(8, 18)), rng.choice(("reversed", "ordered")))
