"""The payer's side of an appeal. It is then reviewed, decided and notified like any case."""

from preceptor.core.data import Json
from preceptor.core.errors import Refusal
from preceptor.core.tools import tool
from preceptor.worlds.authorization.case import Id
from preceptor.worlds.authorization.state import Payer


@tool(role="appeal_physician", writes=True)
def screen_appeal(payer: Payer, case_id: Id, valid: bool) -> Json:
    """Take an appeal up for review or, if it is not valid, dismiss it. Neither can be undone."""
    case = payer.at_desk(case_id, "appeal_review")
    case.move("under_review" if valid else "dismissed")
    return payer.done(case, "appeal taken up" if valid else "appeal dismissed")


@tool(role="any", writes=True)
def forward_to_independent_review(payer: Payer, case_id: Id) -> Json:
    """Send a decided appeal on to the independent reviewer. It cannot be undone."""
    case = payer.at_desk(case_id, "letters")
    if case.level != "appeal" or not case.decision or case.forwarded:
        raise Refusal(f"Case {case.id} is not a decided appeal that is still with the plan.")
    case.forwarded = True
    return payer.done(case, "forwarded to independent review")


TOOLS = (screen_appeal, forward_to_independent_review)
