"""The closed vocabularies of the care manager's software."""

from typing import Literal

Programme = Literal["transitions_of_care", "complex_care", "behavioral_health", "chronic_disease"]
Risk = Literal["low", "moderate", "high"]
FindingKind = Literal["refill_gap", "duplicate_therapy", "worsening_trend", "overdue_test"]
ClosingReason = Literal["ineligible", "declined", "unable_to_reach"]
Decision = Literal["given", "refused"]
Screen = Literal["phq2", "phq9", "gad2", "gad7", "audit_c"]
Recipient = Literal["prescriber", "crisis_counselor", "protective_services"]

Danger = Literal[
    "self_harm",
    "abuse_or_neglect",
    "no_critical_medicine",
    "fluid_gain",
    "low_glucose",
    "very_high_pressure",
    "chest_pain",
    "racing_pulse",
    "little_urine",
    "low_oxygen",
    "asthma_flare",
    "choking",
    "repeated_seizures",
    "wandering",
    "lithium_toxicity",
    "commanding_voices",
    "alcohol_withdrawal",
    "overdose",
    "fever",
]
Need = Literal[
    "positive_depression_screen",
    "positive_anxiety_screen",
    "positive_alcohol_screen",
    "food_insecurity",
    "fall_risk",
    "missed_doses",
    "no_transport",
    "danger_follow_up",
    "member_goal",
    "self_management",
]
Action = Literal[
    "educate",
    "coach",
    "self_monitor",
    "check_in",
    "ask_prescriber_to_review",
    "arrange_refill",
    "reconcile_medicines",
    "set_up_reminders",
    "schedule_test",
    "schedule_visit",
    "refer_to_behavioral_health",
    "refer_to_food_support",
    "arrange_transport",
    "refer_to_fall_prevention",
    "start_medicine",
    "stop_medicine",
    "change_dose",
    "order_test",
]
Owner = Literal["care_manager", "member", "caregiver", "pharmacist", "social_worker", "prescriber"]
