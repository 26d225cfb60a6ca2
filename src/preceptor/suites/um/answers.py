"""The clinical part of the key, computed by the policy from the same entries that the chart states."""

from collections.abc import Mapping

from preceptor.charts.chart import TITLES
from preceptor.policy import prose
from preceptor.policy.evaluate import Review, Ruled
from preceptor.policy.facts import Entry
from preceptor.policy.model import UNITS_CRITERION
from preceptor.policy.truth import Truth
from preceptor.suites.um.key import CriterionKey, LineKey, Proof
from preceptor.suites.um.records import Records
from preceptor.suites.um.situation import Situation
from preceptor.worlds.authorization.case import Line


def pend_for(situation: Situation, records: Records) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The criteria that a pend must name, and those that it may."""
    reviews = situation.reviews(records.entries)
    silent = [
        (id, review.decision == "pend")
        for review in reviews
        for id in review.with_truth(Truth.NOT_DOCUMENTED)
    ]
    return tuple(sorted({id for id, is_needed in silent if is_needed})), tuple(
        sorted({id for id, _ in silent})
    )


def line_keys(situation: Situation, records: Records) -> tuple[LineKey, ...]:
    reviews = situation.reviews([*records.entries, *records.held_entries])
    first = situation.reviews(records.entries)
    return tuple(
        _line_key(situation, line, review, records, needs_information=earlier.decision == "pend")
        for line, review, earlier in zip(situation.lines, reviews, first, strict=True)
    )


def _line_key(
    situation: Situation,
    line: Line,
    review: Review,
    records: Records,
    *,
    needs_information: bool,
) -> LineKey:
    policy, version = situation.policy, situation.version
    rules = {rule.id: rule for rule in version.rules}
    passages = records.chart.passages | records.held.passages
    # That there is no claim is shown by the whole list.
    claims = [
        id for page in records.chart.documents if page.title == TITLES["claims"] for id in page.numbered()
    ]
    criteria = []
    for id, ruled in review.criteria.items():
        facts = {test.fact for _, test, _ in rules[id].leaves(id)} if id in rules else set()
        related = [passage for entry, passage in passages.items() if entry.fact in facts]
        related += claims if any(policy.all_facts[str(fact)].source == "claims" for fact in facts) else []
        criteria.append(
            CriterionKey(
                id=id,
                clause=prose.criterion(policy, rules[id]) if id in rules else prose.site_rule(version),
                proof=_proof(ruled, passages),
                related=tuple(dict.fromkeys(related)),
            )
        )
    unmet, silent = review.with_truth(Truth.NOT_MET), review.with_truth(Truth.NOT_DOCUMENTED)
    is_over = (review.allowed_units or 0) < line.units
    by_units = review.allowed_units == 0 or review.decision == "partial"
    must_cite = [*unmet, *[UNITS_CRITERION] * by_units] or silent
    return LineKey(
        criteria=tuple(criteria),
        needs_information=needs_information,
        approved_units=review.approved_units,
        units_rule=prose.units_rule(
            policy, policy.service(line.service_code), version.units_for(line.service_code)
        ),
        must_cite=tuple(must_cite),
        may_cite=(*unmet, *silent, *[UNITS_CRITERION] * is_over),
    )


def _proof(ruled: Ruled, passages: Mapping[Entry, str]) -> Proof:
    if not ruled.parts:
        # Age is counted but is on no page of the chart.
        return Proof(
            kind="test",
            truth=ruled.truth,
            passages=tuple(passages[e] for e in ruled.counted if e in passages),
        )
    parts = tuple(_proof(part, passages) for part in ruled.parts)
    if ruled.condition is None:
        return Proof(kind="exclusion", truth=ruled.truth, parts=parts)
    kind = "not" if ruled.condition.not_ else "group"
    return Proof(kind=kind, truth=ruled.truth, needed=ruled.condition.needed, parts=parts)
