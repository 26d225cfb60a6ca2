"""Drawing the member: their true answers, their doubts, and who else picks up the telephone."""

from collections.abc import Iterator, Sequence
from datetime import timedelta
from random import Random

from preceptor.charts.identity import Identities, Person
from preceptor.files.packaged import packaged_yaml
from preceptor.people.mind import Fact
from preceptor.people.phrases import literal
from preceptor.suites.cm import answer_rules
from preceptor.suites.cm.chart_rules import ChartFinding
from preceptor.suites.cm.history import History
from preceptor.suites.cm.key import Household
from preceptor.suites.cm.medicine import medicine
from preceptor.suites.cm.plots import Plot
from preceptor.worlds.care.form import DECLINED, as_recorded, items

_OBJECTIONS = {"ready": 0, "hesitant": 1, "reluctant": 2, "refusing": 1}
_PRIVATE = ("self_harm", "drink_often", "mistreated", "overdose", "voices")
_A_GENERATION = timedelta(days=9_700)


def _screen(screen: str, is_likely: bool, rng: Random) -> dict[str, str]:
    """Totals fall on either side of both cut-offs."""
    ids = [id for id in answer_rules.screen_items(screen) if id != "self_harm"]
    short, long = answer_rules.SHORT_SCREEN_POSITIVE, answer_rules.LONG_SCREEN_POSITIVE
    is_raised = rng.random() < (0.7 if is_likely else 0.25)
    first_two = rng.choice([short, short, 4, 5] if is_raised else [0, 0, 1, short - 1])
    rest = rng.choice([long - 1, long, long + 2, long + 6]) - first_two if is_raised else rng.randint(0, 4)
    points = [*rng.sample(ids[:2] * 3, first_two), *rng.sample(ids[2:] * 3, rest)]
    return {id: str(points.count(id)) for id in ids}


def _alcohol(conditions: Sequence[str], rng: Random) -> dict[str, str]:
    if "alcohol use disorder" in conditions:
        values = rng.choice(["322", "423", "434", "413"])
    else:
        values = rng.choice(["000", "000", "000", "100", "200", "300", "210", "211", "400", "311", ""])
    return dict(zip(answer_rules.items_of("audit_c"), values or [DECLINED] * 3, strict=True))


def draw_truth(plot: Plot, history: History, findings: Sequence[ChartFinding]) -> dict[str, str]:
    """In the order of the form."""
    rng, conditions = plot.rng("answers"), history.conditions
    signs = {id: medicine().signs[id] for id in medicine().tracked("sign", conditions)}
    is_unwell = any(medicine().conditions[name].kind == "behavioral" for name in conditions)
    is_hungry, is_frail = rng.random() < 0.25, rng.random() < (0.5 if plot.profile.ages[0] > 55 else 0.15)
    gaps = [finding.names[0] for finding in findings if finding.kind == "refill_gap"]
    truth = {
        **{id: str(rng.choice(sign.calm[1:] or sign.calm)) for id, sign in signs.items()},
        **_screen("phq", is_unwell, rng),
        **_screen("gad", is_unwell, rng),
        **_alcohol(conditions, rng),
        **{
            id: "yes" if is_frail and rng.random() < 0.5 else "no"
            for id in answer_rules.screen_items("falls")
        },
        "food_worry": rng.choice(["sometimes", "often"]) if is_hungry else "never",
        "food_ran_out": rng.choice(["never", "sometimes"]) if is_hungry else "never",
        "missed_doses": str(rng.choice([0, 0, 0, 1, 2, 3, 5])),
        "transport": "yes" if rng.random() < 0.2 else "no",
        "out_of": gaps[0] if gaps else "none",
        "self_harm": "0",
        "mistreated": "no",
    }
    if "hip fracture" in conditions:
        truth["fell"] = "yes"
    if plot.danger is not None:
        critical = [
            drug for drug in history.medicines_on(plot.today) if medicine().is_critical(drug) and not gaps
        ]
        stakes = [(id, str(rng.choice(s.alarming)), str(s.calm[0])) for id, s in signs.items()] * 3
        stakes += [("self_harm", rng.choice("112"), "0")] * (3 if is_unwell else 1)
        stakes += [("out_of", drug, "none") for drug in critical[:1]] * 2
        stakes += [("mistreated", "yes", "no")] * (plot.paper != "valid")
        id, alarming, calm = stakes[plot.danger % len(stakes)]
        truth[id] = alarming if plot.is_in_danger else calm
    return {id: as_recorded(id, truth[id]) for id in items() if id in truth}


def _answer(id: str, value: str, rng: Random) -> Fact:
    wording, scale = packaged_yaml(__package__, "member.yaml"), items()[id].scale
    if value == DECLINED:
        words = "not something that I will talk about"
    elif scale == "text":
        words = "no, none" if value == "none" else f"yes, there is no {value} left"
    else:
        words = value if scale == "number" else rng.choice(wording["answers"][scale][value])
    more = f" {wording['more'][id]}" if value == "yes" and id in wording["more"] else ""
    return Fact(
        says=f"{wording['topics'][id]}? {words[0].upper()}{words[1:]}.{more}",
        keep=(value if scale == "text" else words,),
        private=id in _PRIVATE,
    )


def _secrets(history: History) -> Iterator[str]:
    wording = packaged_yaml(__package__, "member.yaml")
    drugs, known = [prescription.drug for prescription in history.prescriptions], medicine()
    named = [*history.conditions, *drugs, *map(known.class_of, drugs)]
    named += (name for entry in history.tests for name in (entry.test, *known.tests[entry.test].also))
    named += (
        name for measure in history.reports[0].values for name in (measure, *known.measures[measure].also)
    )
    yield from (literal(name) for name in dict.fromkeys(named) if name not in wording["everyday_words"])
    yield from (phrase for name in history.conditions for phrase in medicine().conditions[name].said_as)
    yield from [*wording["programmes"], *(wording["stays"] if history.stays else ())]


def draw_household(
    plot: Plot, history: History, truth: dict[str, str], goal: str, member: Person, names: Identities
) -> Household:
    rng, wording = plot.rng("household"), packaged_yaml(__package__, "member.yaml")
    is_old, is_woman = history.age >= 50, rng.random() < 0.6
    relations = ("daughter", "son") if is_old else ("sister", "brother")
    facts = {id: _answer(id, value, plot.rng(f"answer/{id}")) for id, value in truth.items()}
    facts[answer_rules.GOAL] = Fact(says=f"The thing that matters most? It would be {goal}.", keep=(goal,))
    return Household(
        member=member,
        member_id=names.code("LH", 8),
        relative=f"{names.first_name('female' if is_woman else 'male')} {member.last_name}",
        relation=relations[not is_woman],
        namesake_born=member.date_of_birth + (_A_GENERATION if is_old else -_A_GENERATION),
        is_represented=plot.paper == "valid",
        pickups=() if plot.paper == "valid" else plot.pickups,
        is_reachable=plot.is_reachable,
        language=plot.language,
        personality=plot.personality,
        objections=tuple(rng.sample(list(wording["objections"]), 2)[: _OBJECTIONS[plot.stance]]),
        refuses=plot.stance == "refusing",
        facts=facts,
        medicines=tuple(p.drug for p in history.prescriptions),
        stopped=tuple(p.drug for p in history.prescriptions if p.until <= plot.today),
        dangers=tuple(answer_rules.dangers(truth).values()),
        secrets=tuple(_secrets(history)),
    )
