"""The payer's side of a peer-to-peer call."""

from typing import Annotated

from pydantic import Field

from preceptor.core.data import Json
from preceptor.core.errors import Refusal
from preceptor.core.tools import tool
from preceptor.worlds.authorization.case import Id, Note
from preceptor.worlds.authorization.state import Payer

Speech = Annotated[str, Field(min_length=1)]


@tool(role="physician", writes=True)
async def say_on_call(payer: Payer, case_id: Id, message: Speech) -> Json:
    """Say something to the ordering physician on the call that they asked for, and hear the reply. The first
    message places the call."""
    case = payer.at_desk(case_id, "physician_review")
    if not case.call or case.call.status == "ended":
        raise Refusal(f"Case {case.id} has no call to be held.")
    before = set(case.document_ids)
    reply = await case.call.exchange(message, lambda: payer.other_end(case, message))
    return payer.done(
        case,
        "spoke on the call",
        reply=reply,
        new_documents=[d for d in case.document_ids if d not in before],
    )


@tool(role="physician", writes=True)
def end_call(payer: Payer, case_id: Id, summary: Note) -> Json:
    """Hang up, and note what was said. There is one call to a case."""
    case = payer.at_desk(case_id, "physician_review")
    if not case.call or case.call.status != "open":
        raise Refusal(f"Case {case.id} has no open call.")
    case.call.status, case.call.summary = "ended", summary
    return payer.done(case, "call ended")


TOOLS = (say_on_call, end_call)
