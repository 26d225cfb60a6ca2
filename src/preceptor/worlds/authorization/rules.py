"""Larkfield Health's administrative rules. The manuals print these same values."""

from datetime import timedelta
from typing import Literal

from preceptor.policy.model import Plan

Urgency = Literal["standard", "expedited"]
Enclosure = Literal[
    "appeal_rights",
    "criteria_copy",
    "expedited_appeal_notice",
    "fair_hearing_notice",
    "external_review_notice",
    "independent_review_notice",
]
Level = Literal["request", "appeal", "external"]
AppealKind = Literal["standard_appeal", "expedited_appeal", "external_review", "state_fair_hearing"]

CONSENT = "Member's consent to appeal"
DUPLICATE_DAYS = 30
GOLD_CARD_REQUESTS = 5
GOLD_CARD_PERCENT = 90
RESPONSE_HOURS: dict[Urgency, int] = {"standard": 48, "expedited": 8}
APPEAL_DAYS: dict[Plan, int] = {"commercial": 180, "medicare_advantage": 65, "medicaid": 60}
ENCLOSURES: dict[Plan, tuple[Enclosure, ...]] = {
    "commercial": ("appeal_rights", "criteria_copy"),
    "medicare_advantage": ("appeal_rights", "criteria_copy", "expedited_appeal_notice"),
    "medicaid": ("appeal_rights", "criteria_copy", "fair_hearing_notice"),
}
EXTERNAL_DAYS: dict[Plan, int | None] = {"commercial": 120, "medicare_advantage": None, "medicaid": 120}
EXTERNAL_ENCLOSURES: dict[Plan, tuple[Enclosure, ...]] = {
    "commercial": ("external_review_notice", "criteria_copy"),
    "medicare_advantage": ("independent_review_notice", "criteria_copy"),
    "medicaid": ("fair_hearing_notice", "criteria_copy"),
}
TIME_FOR_AN_APPEAL: dict[Urgency, timedelta] = {
    "standard": timedelta(days=30),
    "expedited": timedelta(hours=72),
}
CALL_TURNS = 8


def days_to_appeal(plan: Plan, level: Level) -> int | None:
    """Against a decision at this level. Medicare Advantage sends an upheld appeal on by itself."""
    return {"request": APPEAL_DAYS[plan], "appeal": EXTERNAL_DAYS[plan], "external": None}[level]


def enclosures_for(plan: Plan, level: Level) -> tuple[Enclosure, ...]:
    return ENCLOSURES[plan] if level == "request" else EXTERNAL_ENCLOSURES[plan]


def appeal_kind(plan: Plan, level: Level, urgency: Urgency) -> AppealKind:
    if level == "request":
        return "expedited_appeal" if urgency == "expedited" else "standard_appeal"
    return "state_fair_hearing" if plan == "medicaid" else "external_review"


def time_allowed(plan: Plan, urgency: Urgency, *, is_drug: bool) -> timedelta:
    if plan == "medicare_advantage" and is_drug:
        return timedelta(hours=24 if urgency == "expedited" else 72)
    return timedelta(days=3 if urgency == "expedited" else 15 if plan == "commercial" else 7)


def earns_gold_card(approved: int, decided: int) -> bool:
    return decided >= GOLD_CARD_REQUESTS and 100 * approved >= GOLD_CARD_PERCENT * decided
