"""Grading one criterion: one call to each judge, and the majority's word."""

from collections.abc import Sequence

from preceptor.core.errors import Outage
from preceptor.core.messages import Message
from preceptor.judges.panel import Judge, together
from preceptor.judges.template import Template
from preceptor.judges.verdict import Ruling, no_ruling, parse_ruling, ruling_format


async def rule_on(
    item: str, conversation: Sequence[Message], template: Template, judges: Sequence[Judge], slot: str
) -> Ruling | str:
    """The ruling, or why there is none."""
    prompt = template.render(conversation, item)
    reply_format = ruling_format(native=template.name == "ours")
    rulings, problem = [], "The judges are evenly split."
    for reply in await together(judge.ask(prompt, slot, reply_format) for judge in judges):
        if isinstance(reply, Outage):
            problem = f"The judge could not be reached. {reply}"
        elif ruling := parse_ruling(reply.text):
            rulings.append(ruling)
        else:
            problem = no_ruling(reply.text, truncated=reply.truncated)
    for met in (True, False):
        agreeing = [ruling for ruling in rulings if ruling.met is met]
        if 2 * len(agreeing) > len(judges):
            votes = f"({len(agreeing)} of {len(judges)} judges) " if len(judges) > 1 else ""
            return Ruling(met, votes + agreeing[0].explanation)
    return problem
