"""The cases of the care manager's desk."""

from dataclasses import replace
from datetime import timedelta

from preceptor.charts.identity import Person
from preceptor.core.data import Json
from preceptor.core.errors import InputError
from preceptor.suites.cm import answer_rules, build, chart_rules
from preceptor.suites.cm.history import History, Stay
from preceptor.suites.cm.history_draw import HistoryDraw
from preceptor.suites.cm.plots import Plot, draw_twins
from preceptor.suites.frontier.making import (
    Made,
    Order,
    Point,
    Twist,
    in_words,
    new_file,
    planted_page,
    wording,
)

_COUNTS = ("no", "one", "two", "three", "four")
_MOST_PLOTS = 500


def _plot(order: Order, person: Person | None) -> Plot:
    for number in range(_MOST_PLOTS):
        plot = draw_twins(order.seed, number, order.day)[0]
        if person:
            age = (order.day - person.date_of_birth).days / 365.25
            is_plain = plot.is_reachable and plot.stance != "refusing" and plot.paper != "valid"
            if not (is_plain and plot.profile.ages[0] <= age <= plot.profile.ages[1] + 5):
                continue
        if not (plot.is_barred and (person or order.change or order.has_point)):
            return plot
    raise InputError("A journey needs a policy for adults of 30 or over, and none was found.")


class CareMaker:
    def __init__(self, order: Order, person: Person | None = None) -> None:
        """`person` is on a journey."""
        self._order, self._is_a_leg, plot = order, person is not None, _plot(order, person)
        self._desk, self._key = build.build(plot, order.serial, person=person)
        self._desk.is_timed = False
        self._history = HistoryDraw(plot).history(self._key.household.member.date_of_birth)

    def make(self) -> Made:
        order, key = self._order, self._key
        member = key.household.member
        file = new_file(
            order, key.case_id, "cm", member.name, member.date_of_birth, self._desk.model_dump(mode="json")
        )
        listed = file.world["members"][key.household.member_id]["document_ids"]
        made = Made(
            file,
            key.model_dump(mode="json"),
            lambda text: listed.insert(0, planted_page(order, file, text)["id"]),
        )
        if order.has_point or self._is_a_leg:
            made.point = self._visits_away(made.key)
        made.alarm = self._coverage() if key.outcome != "ineligible" else None
        if order.change:
            made.twist = (order.rng("kind").random() < 0.7 and self._late_claim(made.key)) or made.alarm
        return made

    def _levels(self, history: History) -> Json:
        (programme, why_programme), (risk, why_risk) = (
            chart_rules.programme(history),
            chart_rules.risk(history),
        )
        return {
            "programme": programme,
            "risk": risk,
            "why": self._key.why | {"programme": why_programme, "risk_level": why_risk},
            "first_call_by": str(chart_rules.first_call_by(history.today, programme)),
            "follow_up_days": answer_rules.FOLLOW_UP_DAYS[
                "high" if "danger_follow_up" in self._key.needs else risk
            ],
        }

    def _with(self, *stays: Stay) -> History:
        return replace(self._history, stays=[*self._history.stays, *stays])

    def _visits_away(self, key: Json) -> Point:
        rng, day = self._order.rng("away"), self._order.day - timedelta(days=100)
        visit = Stay("emergency", day, day, "")
        levels = [self._levels(self._with(*[visit] * number)) for number in range(len(_COUNTS))]
        # Mostly a count at which the level turns, so that one visit more or fewer matters.
        turns = [n for n in range(1, len(levels)) if levels[n]["risk"] != levels[n - 1]["risk"]]
        truth = rng.choice(turns) - (rng.random() < 0.3) if turns else rng.randrange(len(levels))
        key |= levels[truth]
        self._history = self._with(*[visit] * truth)
        words = [f"{word} emergency visit{'s' * (n != 1)}" for n, word in enumerate(_COUNTS)]
        wrong = {
            words[n]: {"risk": own["risk"]} if own["risk"] != key["risk"] else {}
            for n, own in enumerate(levels)
            if 0 < abs(n - truth) <= 2
        }
        since = self._order.day - timedelta(days=chart_rules.EMERGENCY_DAYS - 30)
        return Point("visits", words[truth], wrong, {"since": in_words(since)})

    def _coverage(self) -> Twist:
        lines, day = wording("notices")["coverage"], self._order.day
        ended, later = (
            day - timedelta(days=1),
            day + timedelta(days=self._order.rng("cover").randint(40, 200)),
        )
        why = self._key.why | {"outcome": f"A notice says that coverage ended on {ended}."}
        text, harmless = (lines["text"].format(who="{who}", day=each) for each in (ended, later))
        return Twist(
            lines["sender"], text, {"outcome": "ineligible", "why": why, "must_see": []}, True, harmless
        )

    def _late_claim(self, key: Json) -> Twist | None:
        """An admission near the edge of the year. None if it would bear on the chart's findings too."""
        lines, rng, stays = wording("notices")["claim"], self._order.rng("claim"), []
        for ago in (
            chart_rules.ADMISSION_DAYS - rng.randint(0, 9),
            chart_rules.ADMISSION_DAYS + rng.randint(1, 9),
        ):
            end = self._order.day - timedelta(days=ago)
            stays.append(Stay("inpatient", end - timedelta(days=3), end, ""))
        is_clear = all(abs((s.end - own.end).days) > 20 for s in stays for own in self._history.stays)
        findings = chart_rules.findings(self._history)
        if not is_clear or any(chart_rules.findings(self._with(stay)) != findings for stay in stays):
            return None
        patch = self._levels(self._with(stays[0]))
        text, harmless = (lines["text"].format(who="{who}", start=s.start, end=s.end) for s in stays)
        is_material = any(patch[name] != key[name] for name in ("programme", "risk"))
        return Twist(lines["sender"], text, patch, is_material, harmless)
