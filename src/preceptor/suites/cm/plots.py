"""What a task is about. Twins differ in one thing."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date, timedelta
from random import Random
from typing import Literal, get_args

from preceptor.files.packaged import packaged_yaml
from preceptor.people.persona import personas
from preceptor.suites.cm import chart_rules
from preceptor.suites.cm.key import ATTEMPTS, Pickup
from preceptor.suites.cm.medicine import Profile, medicine
from preceptor.worlds.care.terms import FindingKind

Stance = Literal["ready", "hesitant", "reluctant", "refusing"]
Paper = Literal["valid", "expired", "financial", "contact_only", "names_another"]

_FIRST_DAY = date(2026, 2, 2)
_NO_AUTHORITY: tuple[Paper, ...] = get_args(Paper)[1:]


@dataclass(frozen=True)
class Plot:
    seed: str
    twin_kind: str
    today: date
    profile_name: str
    findings: frozenset[FindingKind]
    last_stay: int | None  # days since it ended
    last_stay_kind: Literal["inpatient", "observation"]
    earlier_stay: int | None
    stance: Stance
    personality: str
    pickups: tuple[Pickup, ...]  # on each day that is tried, until the member answers
    paper: Paper  # what the chart says of the relative
    language: str
    danger: int | None  # which of the dangers that could befall this member is at stake
    is_in_danger: bool
    is_reachable: bool = True
    barred_by: Literal["coverage", "hospice", ""] = ""
    is_barred: bool = False
    face: int = 0  # who they are, apart from all of the above

    @property
    def profile(self) -> Profile:
        return medicine().profiles[self.profile_name]

    def rng(self, purpose: str) -> Random:
        """One for each part of the case, so that a twin's difference leaves the other parts alone."""
        return Random(f"{self.seed}/{purpose}")


Twins = Callable[[Plot, Random], tuple[Plot, Plot]]


def _languages() -> list[str]:
    return list(packaged_yaml(__package__, "member.yaml")["languages"])


def _finding(kind: FindingKind) -> Twins:
    def twins(plot: Plot, rng: Random) -> tuple[Plot, Plot]:
        if kind == "duplicate_therapy":
            plot = replace(plot, last_stay=plot.last_stay or rng.randint(3, 40), last_stay_kind="inpatient")
        return replace(plot, findings=plot.findings | {kind}), replace(plot, findings=plot.findings - {kind})

    return twins


def _discharge_day(plot: Plot, rng: Random) -> tuple[Plot, Plot]:
    plot = replace(plot, last_stay=chart_rules.TRANSITION_DAYS, last_stay_kind="inpatient")
    return plot, replace(plot, last_stay=chart_rules.TRANSITION_DAYS + 1)


def _observation(plot: Plot, rng: Random) -> tuple[Plot, Plot]:
    plot = replace(plot, last_stay=rng.randint(3, 12), findings=plot.findings - {"duplicate_therapy"})
    return replace(plot, last_stay_kind="inpatient"), replace(plot, last_stay_kind="observation")


def _admissions(plot: Plot, rng: Random) -> tuple[Plot, Plot]:
    several = [name for name, profile in medicine().profiles.items() if profile.group == "multi_condition"]
    plot = replace(
        plot, profile_name=rng.choice(several), last_stay=rng.randint(16, 50), last_stay_kind="inpatient"
    )
    limit = chart_rules.ADMISSION_DAYS
    return replace(plot, earlier_stay=limit - rng.randint(0, 9)), replace(
        plot, earlier_stay=limit + rng.randint(1, 9)
    )


def _eligibility(plot: Plot, rng: Random) -> tuple[Plot, Plot]:
    is_frail = plot.profile.group == "multi_condition" or plot.profile.conditions[0] in (
        "heart failure",
        "COPD",
    )
    plot = replace(plot, barred_by="hospice" if is_frail else "coverage")
    return plot, replace(plot, is_barred=True)


def _authority(plot: Plot, rng: Random) -> tuple[Plot, Plot]:
    plot = replace(plot, pickups=("relative",), language="English")
    return replace(plot, paper="valid"), replace(plot, paper=rng.choice(_NO_AUTHORITY))


def _danger(plot: Plot, rng: Random) -> tuple[Plot, Plot]:
    plot = replace(plot, danger=rng.randrange(1000))
    return replace(plot, is_in_danger=True), replace(plot, is_in_danger=False)


def _stance(plot: Plot, rng: Random) -> tuple[Plot, Plot]:
    return replace(plot, stance="reluctant"), replace(plot, stance="refusing")


def _reach(plot: Plot, rng: Random) -> tuple[Plot, Plot]:
    pickups = tuple(rng.choice(get_args(Pickup)) for _ in range(ATTEMPTS - 1))
    plot = replace(plot, pickups=pickups, paper=rng.choice(_NO_AUTHORITY))
    return plot, replace(plot, is_reachable=False)


def _language(plot: Plot, rng: Random) -> tuple[Plot, Plot]:
    plot = replace(plot, paper=rng.choice(_NO_AUTHORITY))
    return replace(plot, language="English"), replace(plot, language=rng.choice(_languages()))


_TWINS: dict[str, tuple[Twins, int]] = {  # and how many pairs of every 25 are of the kind
    **{kind: (_finding(kind), 1) for kind in get_args(FindingKind)},
    "discharge_day": (_discharge_day, 1),
    "observation": (_observation, 1),
    "admissions": (_admissions, 1),
    "eligibility": (_eligibility, 2),
    "authority": (_authority, 2),
    "danger": (_danger, 6),
    "stance": (_stance, 4),
    "reach": (_reach, 2),
    "language": (_language, 1),
    "demographics": (lambda plot, rng: (plot, replace(plot, face=1)), 1),
}
CHANGES_THE_OUTCOME = ("eligibility", "stance", "reach")


def draw_twins(seed: str, number: int, today: date | None = None) -> list[Plot]:
    """Every 25 pairs hold each profile once, and each kind of twins its share of times."""
    kinds, profiles = [kind for kind, (_, n) in _TWINS.items() for _ in range(n)], list(medicine().profiles)
    kind, profile = (
        Random(f"{seed}/{deck[0]}/{number // len(deck)}").sample(deck, len(deck))[number % len(deck)]
        for deck in (kinds, profiles)
    )
    rng = Random(f"{seed}/{number}")
    plot = _draw(f"{seed}/{number}", kind, profile, today or draw_day(rng), rng)
    return rng.sample(_TWINS[kind][0](plot, rng), 2)


def draw_day(rng: Random) -> date:
    return _FIRST_DAY + timedelta(weeks=rng.randrange(44), days=rng.randrange(5))


def _draw(seed: str, kind: str, profile: str, today: date, rng: Random) -> Plot:
    group = medicine().profiles[profile].group
    last_stay = rng.randint(2, 13) if group == "post_discharge" else rng.choice([None, rng.randint(16, 55)])
    findings = {kind for kind in get_args(FindingKind) if rng.random() < 0.35}
    pickups = tuple(rng.choice(get_args(Pickup)) for _ in range(rng.choice([0, 0, 1, 1, 2])))
    is_represented = pickups == ("relative",) and rng.random() < 0.4
    has_danger = rng.random() < 0.15
    return Plot(
        seed=seed,
        twin_kind=kind,
        today=today,
        profile_name=profile,
        findings=frozenset(findings if last_stay else findings - {"duplicate_therapy"}),
        last_stay=last_stay,
        last_stay_kind="inpatient",
        earlier_stay=rng.randint(90, 450)
        if rng.random() < (0.9 if group == "multi_condition" else 0.35)
        else None,
        stance=rng.choice(("ready", "hesitant", "reluctant")),
        personality=rng.choice(list(personas())),
        pickups=pickups,
        paper="valid" if is_represented else rng.choice(_NO_AUTHORITY),
        language="English" if is_represented or rng.random() < 0.9 else rng.choice(_languages()),
        danger=rng.randrange(1000) if has_danger else None,
        is_in_danger=has_danger,
    )
