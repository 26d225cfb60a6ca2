"""The documents that the practice's software writes for the plan."""

from collections.abc import Sequence

from preceptor.charts.documents import Document
from preceptor.core.errors import Refusal
from preceptor.worlds.authorization.case import Intake
from preceptor.worlds.authorization.paperwork import Paperwork
from preceptor.worlds.practice.referral import Referral, Statement
from preceptor.worlds.practice.state import Practice


def paperwork_for(practice: Practice, referral: Referral, intake: Intake) -> Paperwork:
    payer = practice.payer
    names = payer.catalog.services | {
        intake.diagnosis_code: practice.diagnoses.get(intake.diagnosis_code, "as coded")
    }
    member, provider = payer.members[intake.member_id], payer.providers[intake.provider_npi]
    return Paperwork(referral.id, member, provider, intake, practice.now, names)


def as_passages(statements: Sequence[Statement]) -> list[str]:
    return [
        f"Criterion {s.criterion} is met. {s.text}"
        + (f" See: {', '.join(s.evidence)}." if s.evidence else "")
        for s in statements
    ]


def lines_not_asked_for(referral: Referral, statements: Sequence[Statement]) -> list[str]:
    if not referral.form:
        return []
    asked = {None, *(number for number, units in enumerate(referral.form.units, start=1) if units)}
    strays = dict.fromkeys(statement.line for statement in statements if statement.line not in asked)
    return [f"A statement is on line {number}, which the form does not ask for." for number in strays]


def refuse_loose_citations(statements: Sequence[Statement], pages: Sequence[Document]) -> None:
    passages = {id for page in pages for id in page.numbered()}
    for statement in statements:
        if loose := [id for id in statement.evidence if id not in passages]:
            raise Refusal(
                f"'{loose[0]}' is not a passage of a document that is sent. Cite passages, such as D1234.5."
            )
