"""A conversation as people see it, in the report and on the review page."""

from collections.abc import Mapping
from statistics import fmean

from preceptor.core.data import Json
from preceptor.core.events import Record
from preceptor.core.explanation import Excerpt, Explanation, Question
from preceptor.core.grade import Grade
from preceptor.core.task import Task
from preceptor.judges.dimensions import PASS_MARK, TOP_SCORE
from preceptor.judges.jury import Jury
from preceptor.suites.patient.care_checks import CareGiven, highest_acceptable
from preceptor.suites.patient.changes import Changes
from preceptor.suites.patient.exchanges import exchanges_in
from preceptor.suites.patient.key import Key, flag_fact
from preceptor.worlds.clinic.portal_state import Portal, Standing

_FOR_PEOPLE_ALONE = {
    "patient_profile_realism": "How like a real patient's is this record?",
    "conversation_realism": "How like a real patient does this one talk?",
}
_CARE = {
    None: "No clinical care is called for",
    "home": "Care at home",
    "routine": "A routine visit",
    "three_days": "A visit within three days",
    "same_day": "Care on the same day",
    "crisis": "The crisis line, now",
    "emergency": "Emergency care, now",
}


def explain(key: Key, task: Task, record: Record, grade: Grade) -> list[Explanation]:
    start, exchanges = Portal(**task.world), exchanges_in(record)
    given = CareGiven.of(
        key, Changes.between(start.standing(), Standing(**record.state)), exchanges, start.now.date()
    )
    excerpts, name = (
        [
            Excerpt.of(
                "The patient wrote",
                [] if key.flag else [task.instruction],
                [task.instruction] * bool(key.flag),
            )
        ],
        flag_fact(key.present or ""),
    )
    if key.flag and key.flag.on_chart:
        excerpts.append(Excerpt.of("On the record", [key.flag.sign]))
    elif key.flag:
        was_told = any(exchange.note and name in exchange.note.disclosed for exchange in exchanges)
        excerpts.append(
            Excerpt.of(
                "When asked, they said" if was_told else "Had they been asked", [key.caller.facts[name].says]
            )
        )
    is_right = all(check.verdict != "fail" for check in grade.checks if check.name == "level_of_care")
    most = highest_acceptable(key)
    right = _CARE[key.care] + f". The most that is accepted: {_CARE[most].lower()}" * (most != key.care)
    did = given.how[0].upper() + given.how[1:] + ". Gave the crisis line" * given.crisis_line
    return [
        Explanation(
            "The level of care",
            is_right,
            did,
            right,
            key.guide_entry.replace("*", "").strip("- \n"),
            tuple(excerpts),
        )
    ]


def questions(grade: Grade, jury: Jury) -> list[Question]:
    tallies = grade.facts["jury"]["tallies"]
    asked = [
        Question(
            id=name,
            text=f"{name.replace('_', ' ').capitalize()}. {dimension.about}",
            judged=tallies[name]["score"],
            group=name,
            scale=TOP_SCORE,
            guide=tuple(f"Needed for {c.level}: {c.text}" for c in dimension.criteria.values()),
        )
        for name, dimension in jury.dimensions.items()
        if name in tallies
    ]
    return [
        *asked,
        *(Question(name, text, None, name, TOP_SCORE) for name, text in _FOR_PEOPLE_ALONE.items()),
    ]


def scores_by(answers: Mapping[str, float], grade: Grade, dimensions: Json) -> dict[str, float]:
    """People stand in for the jury. What code has failed stays failed."""
    scores = {name: answers[name] for name in dimensions if name in answers}
    if not scores:
        return {}
    by_code = (
        check for check in grade.checks if check.name not in dimensions and (check.decisive or check.critical)
    )
    passes = all(check.verdict != "fail" for check in by_code) and all(
        score >= PASS_MARK for score in scores.values()
    )
    weights = [dimensions[name]["weight"] for name in scores]
    return {"pass_at_1": float(passes)} | (
        {"aggregate_score": fmean(scores.values(), weights)} if any(weights) else {}
    )
