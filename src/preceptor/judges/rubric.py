"""Grading one criterion: one call to each judge, and the majority's word."""

from collections.abc import Sequence
from statistics import fmean

from preceptor.core.errors import InputError, Outage
from preceptor.core.grade import Assessment, Check
from preceptor.core.messages import Message, Reply
from preceptor.judges.panel import Judge, together
from preceptor.judges.template import Template
from preceptor.judges.verdict import Ruling, no_ruling, parse_ruling, ruling_format
from preceptor.models.spec import ModelSpec


def refuse_even_panel(models: Sequence[ModelSpec]) -> None:
    if models and len(models) % 2 == 0:
        raise InputError(
            "Each criterion goes by the judges' majority, so name an odd number of them. "
            "To compare two judges, run with one and `preceptor regrade` with the other."
        )


def at_temperature_zero(model: ModelSpec) -> ModelSpec:
    is_fixed = model.effort or model.is_openai_reasoner or model.family.startswith("kimi")
    return model if is_fixed else model.with_defaults(temperature=0.0)


async def rule_on(
    item: str, conversation: Sequence[Message], template: Template, judges: Sequence[Judge], slot: str
) -> Ruling | str:
    """The ruling, or why there is none."""
    prompt, shared = template.render(conversation, item), template.before_the_item(conversation)
    reply_format = ruling_format(native=template.name == "ours")

    def vote(reply: Reply | Outage) -> Ruling | str:
        if isinstance(reply, Outage):
            return f"The judge could not be reached. {reply}"
        return parse_ruling(reply.text, truncated=reply.truncated) or no_ruling(
            reply.text, truncated=reply.truncated
        )

    replies = await together(judge.ask(prompt, slot, reply_format, shared) for judge in judges)
    return majority_of(list(map(vote, replies)))


def majority_of(votes: Sequence[Ruling | str]) -> Ruling | str:
    """Each judge's ruling, or why it gave none."""
    for met in (True, False):
        agreeing = [vote for vote in votes if isinstance(vote, Ruling) and vote.met is met]
        if 2 * len(agreeing) > len(votes):
            count = f"({len(agreeing)} of {len(votes)} judges) " if len(votes) > 1 else ""
            return Ruling(met, count + agreeing[0].explanation)
    return next((vote for vote in reversed(votes) if isinstance(vote, str)), "The judges are evenly split.")


async def with_opinion(
    assessment: Assessment,
    name: str,
    criteria: Sequence[str],
    exchange: Sequence[Message],
    template: Template,
    judges: Sequence[Judge],
    slot: str = "",
) -> Assessment:
    """Adds a check for each criterion, and the share that are met as the metric `name`. It moves no
    outcome."""
    rulings = await together(
        rule_on(text, exchange, template, judges, f"{slot}{n}") for n, text in enumerate(criteria)
    )
    checks = [
        Check(name=f"{name}: {text}", verdict="ungraded", evidence=ruling, decisive=False)
        if isinstance(ruling, str)
        else Check(
            name=f"{name}: {text}",
            verdict="pass" if ruling.met else "fail",
            evidence=ruling.explanation,
            decisive=False,
        )
        for text, ruling in zip(criteria, rulings, strict=True)
    ]
    metrics = dict(assessment.metrics)
    if all(check.verdict != "ungraded" for check in checks):
        metrics[name] = fmean(check.verdict == "pass" for check in checks)
    return assessment.model_copy(update={"checks": (*assessment.checks, *checks), "metrics": metrics})
