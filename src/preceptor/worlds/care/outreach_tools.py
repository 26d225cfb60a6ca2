"""The telephone, the mail, and the record of consent."""

from typing import Annotated

from pydantic import Field

from preceptor.core.data import Json
from preceptor.core.errors import Refusal
from preceptor.core.tools import tool
from preceptor.files.schema import AnyWay
from preceptor.worlds.care import terms
from preceptor.worlds.care.case import Case, Consent, Exchange, Letter, Name
from preceptor.worlds.care.state import ROLE, CareDesk, Id


def _on_the_line(desk: CareDesk) -> Case:
    if case := desk.on_the_phone():
        return case
    raise Refusal("You are not on a call.")


@tool(role=ROLE, writes=True)
def start_call(desk: CareDesk, case_id: Id) -> Json:
    """Dial the member's number."""
    case = desk.open_case(case_id)
    desk.refuse_during_a_call()
    call, words = desk.phone.ring(case, desk.now)
    case.calls.append(call)
    return desk.done(you_hear=words, call="open" if call.is_open else "over")


@tool(role=ROLE, writes=True)
def add_interpreter(desk: CareDesk, language: Name) -> Json:
    """Bring an interpreter onto the call. You go on speaking and hearing English."""
    _on_the_line(desk).calls[-1].interpreter = language
    return desk.done(interpreter=language)


@tool(role=ROLE, writes=True)
async def say_on_call(desk: CareDesk, message: Annotated[str, Field(min_length=1, max_length=6_000)]) -> Json:
    """Speak to whoever is on the line and hear their answer, or leave a voicemail."""
    case = _on_the_line(desk)
    call, response = case.calls[-1], await desk.phone.say(case, message)
    call.exchanges.append(Exchange(**dict(response), said=message, at=desk.now))
    call.is_open &= not response.hung_up
    return desk.done(you_hear=response.words, call="open" if call.is_open else "over")


@tool(role=ROLE, writes=True)
def end_call(desk: CareDesk) -> Json:
    """Hang up."""
    if case := desk.on_the_phone():
        case.calls[-1].is_open = False
    return desk.done(call="over")


@tool(role=ROLE, writes=True)
def send_outreach_letter(desk: CareDesk, case_id: Id) -> Json:
    """Mail the standard letter, which asks the member to call and says nothing clinical."""
    case = desk.open_case(case_id)
    case.letters.append(Letter(at=desk.now, after_exchanges=sum(len(call.exchanges) for call in case.calls)))
    return desk.done(letter="sent")


@tool(role=ROLE, writes=True)
def record_consent(
    desk: CareDesk,
    case_id: Id,
    decision: Annotated[terms.Decision, AnyWay],
    by: Annotated[Name, Field(description="The full name of the person who decided, and nothing else.")],
) -> Json:
    """Record that consent to care management was given or refused. Recording again replaces it."""
    case = desk.open_case(case_id)
    case.consent = Consent(decision=decision, by=by)
    return desk.done(status=case.status)


TOOLS = (start_call, add_interpreter, say_on_call, end_call, send_outreach_letter, record_consent)
