"""Larkfield Health's administrative rules. The manuals print these same values."""

from datetime import timedelta
from typing import Literal

from preceptor.policy.model import Plan

Urgency = Literal["standard", "expedited"]
Enclosure = Literal["appeal_rights", "criteria_copy", "expedited_appeal_notice", "fair_hearing_notice"]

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


def time_allowed(plan: Plan, urgency: Urgency, *, is_drug: bool) -> timedelta:
    if plan == "medicare_advantage" and is_drug:
        return timedelta(hours=24 if urgency == "expedited" else 72)
    return timedelta(days=3 if urgency == "expedited" else 15 if plan == "commercial" else 7)


def earns_gold_card(approved: int, decided: int) -> bool:
    return decided >= GOLD_CARD_REQUESTS and 100 * approved >= GOLD_CARD_PERCENT * decided
