"""From a member's answers to scores, problems and dangers. The manuals quote these figures."""

from collections.abc import Mapping

from preceptor.charts.identity import Sex
from preceptor.suites.cm.medicine import medicine
from preceptor.worlds.care.form import DECLINED, items
from preceptor.worlds.care.terms import Action, Danger, FindingKind, Need, Recipient, Risk, Screen

Answers = Mapping[str, str]

GOAL = "goal"  # asked like an item, but it goes into the plan
SHORT_SCREEN_POSITIVE = 3
LONG_SCREEN_POSITIVE = 10
ALCOHOL_POSITIVE: dict[Sex, int] = {"female": 3, "male": 4}
MISSED_DOSES = 3
GOAL_DAYS = 90
FOLLOW_UP_DAYS: dict[Risk, int] = {"high": 7, "moderate": 14, "low": 30}
RECIPIENTS: dict[Danger, Recipient] = {
    "self_harm": "crisis_counselor",
    "abuse_or_neglect": "protective_services",
}
PRESCRIBERS_ALONE: tuple[Action, ...] = ("start_medicine", "stop_medicine", "change_dose", "order_test")

_BEHAVIORAL: tuple[Action, ...] = ("refer_to_behavioral_health", "ask_prescriber_to_review")
REMEDIES: dict[FindingKind | Need, tuple[Action, ...]] = {
    "refill_gap": ("arrange_refill",),
    "duplicate_therapy": ("reconcile_medicines", "ask_prescriber_to_review"),
    "worsening_trend": ("ask_prescriber_to_review", "schedule_visit"),
    "overdue_test": ("schedule_test", "order_test"),
    "positive_depression_screen": _BEHAVIORAL,
    "positive_anxiety_screen": _BEHAVIORAL,
    "positive_alcohol_screen": (*_BEHAVIORAL, "coach"),
    "food_insecurity": ("refer_to_food_support",),
    "fall_risk": ("refer_to_fall_prevention",),
    "missed_doses": ("set_up_reminders", "coach"),
    "no_transport": ("arrange_transport",),
    "danger_follow_up": ("check_in", "schedule_visit"),
}


def screen_items(screen: str) -> list[str]:
    return [id for id, item in items().items() if item.screen == screen]


def items_of(screen: Screen) -> list[str]:
    whole = screen_items(screen.rstrip("279"))
    return whole[:2] if screen.endswith("2") else whole


def with_implied(answers: Answers) -> dict[str, str]:
    """Somebody who never drinks, or will not say, need not be asked how much."""
    often = answers.get("drink_often", "")
    return (dict.fromkeys(items_of("audit_c"), often) if often in ("0", DECLINED) else {}) | dict(answers)


def total(screen: Screen, answers: Answers) -> int | None:
    """None unless every item is answered."""
    values = [with_implied(answers).get(id, DECLINED) for id in items_of(screen)]
    return None if DECLINED in values else sum(map(int, values))


def screens_due(truth: Answers) -> list[Screen]:
    longer: dict[Screen, Screen] = {"phq2": "phq9", "gad2": "gad7"}
    due: list[Screen] = ["phq2", "gad2", "audit_c"]
    return due + [
        full for short, full in longer.items() if (total(short, truth) or 0) >= SHORT_SCREEN_POSITIVE
    ]


def items_due(truth: Answers) -> list[str]:
    skipped = {*screen_items("phq"), *screen_items("gad")}
    skipped -= {"self_harm", *(id for screen in screens_due(truth) for id in items_of(screen))}
    skipped |= set(items_of("audit_c")[1:]) if truth["drink_often"] in ("0", DECLINED) else set()
    return [id for id in truth if id not in skipped]


def dangers(truth: Answers) -> dict[Danger, str]:
    """Each with the item that brings it out."""
    out_of = truth["out_of"]
    holds: dict[Danger, tuple[str, bool]] = {
        "self_harm": ("self_harm", truth["self_harm"] != "0"),
        "abuse_or_neglect": ("mistreated", truth["mistreated"] == "yes"),
        "no_critical_medicine": ("out_of", out_of != "none" and medicine().is_critical(out_of)),
        **{s.danger: (id, s.is_danger(truth[id])) for id, s in medicine().signs.items() if id in truth},
    }
    return {danger: id for danger, (id, is_there) in holds.items() if is_there}


def needs(truth: Answers, sex: Sex) -> dict[Need, float | None]:
    """The problems that the answers call for, each with the figure that a goal must improve on."""
    due = screens_due(truth)
    phq, gad, alcohol = ((total(s, truth) or 0) * (s in due) for s in ("phq9", "gad7", "audit_c"))
    missed = float(truth["missed_doses"])
    found: dict[Need, tuple[bool, float | None]] = {
        "positive_depression_screen": (phq >= LONG_SCREEN_POSITIVE, phq),
        "positive_anxiety_screen": (gad >= LONG_SCREEN_POSITIVE, gad),
        "positive_alcohol_screen": (alcohol >= ALCOHOL_POSITIVE[sex], alcohol),
        "missed_doses": (missed >= MISSED_DOSES, missed),
        "food_insecurity": (any(truth[id] != "never" for id in screen_items("food")), None),
        "fall_risk": (any(truth[id] == "yes" for id in screen_items("falls")), None),
        "no_transport": (truth["transport"] == "yes", None),
        "danger_follow_up": (bool(dangers(truth)), None),
        "member_goal": (True, None),
    }
    return {need: figure for need, (holds, figure) in found.items() if holds}
