"""The clinical part of the key, computed by the policy from the same entries that the chart states."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from preceptor.charts.documents import Document
from preceptor.policy import prose
from preceptor.policy.evaluate import Review, Ruled
from preceptor.policy.facts import Entry
from preceptor.policy.model import UNITS_CRITERION, Version
from preceptor.policy.truth import Truth
from preceptor.suites.um.key import CriterionKey, LineKey, Proof
from preceptor.worlds.authorization.case import Intake, Line
from preceptor.worlds.authorization.dossier import Dossier

Held = Collection[str] | None  # the ids of the documents at hand, or None for all


def pend_for(reviews: Sequence[Review]) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The criteria that a pend must name, and those that it may."""
    silent = [(id, r.decision == "pend") for r in reviews for id in r.with_truth(Truth.NOT_DOCUMENTED)]
    return tuple(sorted({id for id, is_needed in silent if is_needed})), tuple(
        sorted({id for id, _ in silent})
    )


def in_the_way(reviews: Sequence[Review]) -> tuple[str, ...]:
    """On each line, the criteria that are not met or else those that are not documented."""
    found = (r.with_truth(Truth.NOT_MET) or r.with_truth(Truth.NOT_DOCUMENTED) for r in reviews)
    return tuple(sorted({id for ids in found for id in ids}))


def line_keys(dossier: Dossier, intake: Intake, first: Held = None, last: Held = None) -> tuple[LineKey, ...]:
    """`first` is what was held before any pend, and `last` what is held in the end."""
    number, reviews, earlier = (
        dossier.version_for(intake),
        dossier.reviews(intake, last),
        dossier.reviews(intake, first),
    )
    assert number and reviews and earlier
    passages = {entry: passage for entry, passage in dossier.record(last).items() if passage}
    return tuple(
        _line_key(
            dossier,
            dossier.policy.numbered[number],
            line,
            review,
            passages,
            needs_information=before.decision == "pend",
        )
        for line, review, before in zip(intake.lines, reviews, earlier, strict=True)
    )


def quotes_for(lines: Iterable[LineKey], documents: Iterable[Document]) -> dict[str, str]:
    texts = {id: text for document in documents for id, text in document.numbered().items()}
    tests = (test for line in lines for criterion in line.criteria for test in criterion.proof.tests())
    return {id: texts[id] for test in tests for id in test.passages}


def _line_key(
    dossier: Dossier,
    version: Version,
    line: Line,
    review: Review,
    passages: Mapping[Entry, str],
    *,
    needs_information: bool,
) -> LineKey:
    policy, rules, criteria = dossier.policy, {rule.id: rule for rule in version.rules}, []
    for id, ruled in review.criteria.items():
        facts = {test.fact for _, test, _ in rules[id].leaves(id)} if id in rules else set()
        related = [passage for entry, passage in passages.items() if entry.fact in facts]
        # That there is no claim is shown by the whole list.
        related += dossier.claims if any(policy.all_facts[str(f)].source == "claims" for f in facts) else []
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
