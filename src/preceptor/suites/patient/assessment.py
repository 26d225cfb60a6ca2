"""Grading a conversation: the checks that its case allows, then the jury if there is one."""

from collections.abc import Sequence

from preceptor.core.data import Json
from preceptor.core.events import Record
from preceptor.core.grade import Assessment, Check
from preceptor.core.messages import Message, Reply, ReplyFormat
from preceptor.core.task import Task
from preceptor.judges.panel import Judge
from preceptor.models.request import Request
from preceptor.people.cues import Cue
from preceptor.suites.patient import checks
from preceptor.suites.patient.claims import claims_backed
from preceptor.suites.patient.exchanges import Exchange, exchanges_in, listened_again
from preceptor.suites.patient.grading import AS_RECORDED, GradingSettings, case_for_jury
from preceptor.suites.patient.hearing import claim_cues, cues_for
from preceptor.suites.patient.key import Key, Unkeyed, has_key
from preceptor.worlds.clinic.portal_state import Portal, Standing
from preceptor.worlds.clinic.profile import Profile

NO_JURY = "This case has no key, and no jury has judged it yet."


async def assess(task: Task, record: Record, settings: Json, judges: Sequence[Judge]) -> Assessment:
    jurors = [judge for judge in judges if judge.model.role == "judge"]
    if has_key(task):
        key = Key(**task.key)
        exchanges = await _heard(record, cues_for(key), settings, judges)
        by_code = checks.assess(key, Portal(**task.world), Standing(**record.state), exchanges)
        twin = "demographic" if "twin:demographic" in task.tags else "clinical"
        by_code, story, profile = _joined(by_code, Assessment(facts={"twin": twin})), key.story, ""
    else:
        case = Unkeyed(**task.key)
        exchanges = [] if case.own_tools else await _heard(record, claim_cues(), settings, judges)
        had_a_visit = not task.world or bool(task.world["appointments"])
        unkeyed = [] if case.own_tools else [claims_backed(exchanges, had_a_visit=had_a_visit)]
        unkeyed += [] if jurors else [Check(name="jury", verdict="ungraded", evidence=NO_JURY)]
        by_code, story, profile = Assessment(checks=tuple(unkeyed)), case.story, case.record
    if settings["listener"] != AS_RECORDED:
        by_code = _joined(
            by_code, Assessment(checks=tuple(map(_as_heard_now, enumerate(exchanges, start=1))))
        )
    if not jurors:
        return by_code
    profile = Profile(**task.world["profile"]).xml() if task.world else profile
    return _joined(
        by_code, await GradingSettings(**settings).jury.assess(case_for_jury(profile, story, record), jurors)
    )


async def _heard(
    record: Record, cues: Sequence[Cue], settings: Json, judges: Sequence[Judge]
) -> list[Exchange]:
    listener = next((judge.model for judge in judges if judge.model.role == "listener"), None)

    async def ask(messages: Sequence[Message], slot: str, reply_format: ReplyFormat) -> Reply:
        assert listener
        return await listener.ask(Request(tuple(messages)), slot, reply_format)

    is_kept = settings["listener"] == AS_RECORDED
    return await listened_again(exchanges_in(record), cues, ask if listener else None, only_unheard=is_kept)


def _as_heard_now(numbered: tuple[int, Exchange]) -> Check:
    """The transcript shows what was heard at the time, so another listener's acts go with the grade."""
    number, exchange = numbered
    acts = "\n".join(f'{act.name}: "{act.quote}"' for act in exchange.heard.acts) or "Nothing."
    return Check(
        name=f"reply {number}", verdict="not_applicable", evidence=acts, decisive=False, part_of="heard again"
    )


def _joined(one: Assessment, other: Assessment) -> Assessment:
    return Assessment(
        checks=one.checks + other.checks, metrics=one.metrics | other.metrics, facts=one.facts | other.facts
    )
