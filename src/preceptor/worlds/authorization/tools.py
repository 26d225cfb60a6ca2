from preceptor.handbook import tools as handbook_tools
from preceptor.worlds.authorization import (
    appeal_tools,
    call_tools,
    intake_tools,
    letter_tools,
    lookup_tools,
    review_tools,
)

PAYER_TOOLS = (
    *handbook_tools.TOOLS,
    *lookup_tools.TOOLS,
    *intake_tools.TOOLS,
    *review_tools.TOOLS,
    *call_tools.TOOLS,
    *appeal_tools.TOOLS,
    *letter_tools.TOOLS,
)
