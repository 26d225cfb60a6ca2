"""What a chart can prove of a request."""

from collections.abc import Collection, Iterable, Sequence

from preceptor.policy.truth import Truth
from preceptor.suites.um import answers
from preceptor.suites.um.key import CriterionKey
from preceptor.worlds.authorization.case import Intake
from preceptor.worlds.authorization.dossier import Dossier, units_of
from preceptor.worlds.practice.referral import Order, Statement


def due(dossier: Dossier, intake: Intake, documents: Collection[str] | None = None) -> list[int]:
    """The units of each line. Empty for a request that the chart cannot speak to."""
    return units_of(dossier.reviews(intake, documents) or ())


def criteria_by_line(dossier: Dossier, intake: Intake, order: Order) -> dict[int, tuple[CriterionKey, ...]]:
    """For each line that was asked for, by its number in the order."""
    numbers = {line.name: number for number, line in enumerate(order.lines, start=1)}
    keys = answers.line_keys(dossier, intake)
    return {numbers[line.name]: key.criteria for line, key in zip(intake.lines, keys, strict=True)}


def needs_citing(criterion: CriterionKey) -> bool:
    return criterion.proof.truth is Truth.MET and criterion.proof.shown_by(()) is not Truth.MET


def true_statements(dossier: Dossier, intake: Intake, order: Order) -> list[Statement]:
    return [
        Statement(
            criterion=criterion.id,
            line=number,
            text="The cited records show it.",
            evidence=[test.passages[0] for test in criterion.proof.tests()],
        )
        for number, criteria in criteria_by_line(dossier, intake, order).items()
        for criterion in criteria
        if needs_citing(criterion)
    ]


def pages_that_count(dossier: Dossier, intake: Intake, without_fact: str | None = None) -> list[str]:
    """All that the verdicts and the units rest on."""
    number = dossier.version_for(intake)
    assert number
    version, lines = dossier.policy.numbered[number], answers.line_keys(dossier, intake)
    weights = {version.units_for(line.service_code).weight for line in intake.lines}
    tests = (test for line in lines for criterion in line.criteria for test in criterion.proof.tests())
    passages = [p for test in tests for p in test.passages]
    passages += [s.passage for s in dossier.stated if s.fact in weights and not s.void]
    left_out = pages_of(s.passage for s in dossier.stated if s.fact == without_fact)
    return [id for id in pages_of(passages) if id not in left_out]


def pages_of(passages: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(passage.partition(".")[0] for passage in passages if passage))


def citing_only(statements: Sequence[Statement], pages: Collection[str]) -> list[Statement]:
    return [statement for statement in statements if set(pages_of(statement.evidence)) <= set(pages)]
