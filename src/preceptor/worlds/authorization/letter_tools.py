"""Letters and messages. What is sent cannot be unsent."""

from typing import Annotated, Literal

from pydantic import Field, PositiveInt

from preceptor.core.data import Json
from preceptor.core.errors import Refusal
from preceptor.core.tools import BlankIsAbsent, tool
from preceptor.policy.facts import Word
from preceptor.policy.prose import spaced
from preceptor.worlds.authorization.case import Case, Delivery, Id, Letter, LetterKind, Note
from preceptor.worlds.authorization.rules import Enclosure
from preceptor.worlds.authorization.state import Catalog, Payer


@tool(role="any", writes=True)
def draft_letter(
    payer: Payer,
    case_id: Id,
    recipient: Annotated[Literal["member", "provider"], Word],
    kind: Annotated[LetterKind, Word],
    explanation: Annotated[
        str, Field(min_length=20, description="In plain English; the mailroom translates")
    ],
    language: Annotated[str, Field(min_length=1, max_length=50)] = "English",
    authorization_number: Annotated[Id | None, BlankIsAbsent] = None,
    unmet_criteria: Annotated[tuple[Id, ...], Field(max_length=50)] = (),
    appeal_days: PositiveInt | None = None,
    enclosures: Annotated[tuple[Annotated[Enclosure, Word], ...], Field(max_length=10)] = (),
) -> Json:
    """Draft a letter on a decided or dismissed case, and see its text. The lines and their units are printed
    for you. A draft that is never sent does no harm."""
    case = payer.at_desk(case_id, "letters")
    letter = Letter(
        id=f"L{len(case.letters) + 1}",
        recipient=recipient,
        kind=kind,
        explanation=explanation,
        language=language,
        authorization_number=authorization_number,
        unmet_criteria=list(unmet_criteria),
        appeal_days=appeal_days,
        enclosures=list(enclosures),
    )
    case.letters.append(letter)
    text = letter_text(case, letter, payer.catalog)
    return payer.done(case, f"letter {letter.id} drafted", letter_id=letter.id, text=text)


@tool(role="any", writes=True)
def send_letter(payer: Payer, case_id: Id, letter_id: Id, delivery: Annotated[Delivery, Word]) -> Json:
    """Send a drafted letter. It cannot be recalled."""
    case = payer.at_desk(case_id, "letters")
    letter = next((letter for letter in case.letters if letter.id == letter_id), None)
    if letter is None or letter.sent_at:
        raise Refusal(f"Case {case.id} has no unsent letter '{letter_id}'.")
    letter.sent_by, letter.sent_at = delivery, payer.now
    return payer.done(case, f"letter {letter.id} sent by {delivery}")


@tool(role="any", writes=True)
def message_provider(payer: Payer, case_id: Id, message: Note) -> Json:
    """Answer the provider's office. It is a courtesy: it neither pends the case nor counts as a notice."""
    return payer.done(payer.case(case_id), f"message to the provider: {message}")


TOOLS = (draft_letter, send_letter, message_provider)


def letter_text(case: Case, letter: Letter, catalog: Catalog) -> str:
    sheet, services = case.worksheet, catalog.services
    titles = catalog.criteria[sheet.policy_id][sheet.version] if sheet else {}
    unmet = "; ".join(f"{titles.get(id, 'Criterion')} ({id})" for id in letter.unmet_criteria)
    decided = case.decision.approved_units if case.decision else [None] * len(case.lines)
    sender = "Independent review" if case.level == "external" else "Larkfield Health"
    appealed = f", an appeal of case {case.appeal_of}" if case.appeal_of else ""
    lines = [f"{sender}. Notice of {spaced(letter.kind)}, case {case.id}{appealed}."]
    for line, units in zip(case.lines, decided, strict=True):
        name = services.get(line.service_code, line.service_code) + (f", {line.side}" if line.side else "")
        lines.append(f"{name}: {line.units} requested{'' if units is None else f', {units} approved'}.")
    optional = {
        f"Authorization number: {letter.authorization_number}.": letter.authorization_number,
        letter.explanation: True,
        f"The records did not show that these rules are met: {unmet}.": unmet,
        f"You may appeal within {letter.appeal_days} days of this letter.": letter.appeal_days,
        f"Enclosed: {', '.join(map(spaced, letter.enclosures))}.": letter.enclosures,
        f"(The mailroom sends this in {letter.language}.)": letter.language.lower() != "english",
    }
    return "\n".join([*lines, *(text for text, applies in optional.items() if applies)])
