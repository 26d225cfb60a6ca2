"""A day's cases at the payer's desk."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from preceptor.charts.documents import Document
from preceptor.core.data import Json
from preceptor.core.events import Record
from preceptor.core.grade import Assessment
from preceptor.core.turn import Script, Turn
from preceptor.suites.marathon import merge_into
from preceptor.suites.um.build import Builder
from preceptor.suites.um.checks import assess_case, final_case
from preceptor.suites.um.key import Key
from preceptor.suites.um.library import Library
from preceptor.suites.um.queue_draw import Family, draw_queue
from preceptor.suites.um.route import Route, Step
from preceptor.worlds.authorization.state import Arrival, Payer

_LATE_MAIL = timedelta(hours=3)
_COMMITS = ("pended for information", "determination finalized")


def build_queue(library: Library, seed: str, size: int, tier: str | None) -> tuple[Json, list[Json]]:
    """The world, and each case's key in the order of the queue."""
    built = [(family, *_build(library, family)) for family in draw_queue(library, seed, size, tier)]
    now = max(payer.now for _, payers, _ in built for payer in payers) + timedelta(minutes=5)
    world: Json = {}
    keys = []
    for family, payers, own in built:
        for payer, key in zip(payers, own, strict=True):
            payer.spend(now - payer.now)
            payer.is_timed = False
            if family.kind == "late_mail" and payer.held:
                payer.arrivals.append(
                    Arrival(at=now + _LATE_MAIL, case_id=key.case_id, documents=payer.held.pop().documents)
                )
                key = key.model_copy(update={"mail_at": now + _LATE_MAIL})
            if family.kind == "coverage_change":
                _tell_by_notice(payer, key, is_first=payer is payers[0])
            merge_into(world, payer.model_dump(mode="json"))
            keys.append(key.model_dump(mode="json", exclude={"must_see"}) | {"link": family.kind})
    return world, sorted(keys, key=lambda key: key["case_id"])


def _build(library: Library, family: Family) -> tuple[list[Payer], list[Key]]:
    first = Builder(library, replace(family.pair, twins=(family.first, family.first)), 0)
    key = first.prepared()
    if not family.second:
        return [first.payer], [key]
    second = Builder(library, replace(family.pair, twins=(family.second, family.second)), 0)
    # The second's key is worked out as if the first had been keyed in, which the agent has yet to do.
    second.payer.cases[key.case_id] = first.payer.cases[key.case_id].model_copy(update={"intake": key.intake})
    later = second.prepared()
    del second.payer.cases[key.case_id]
    return [first.payer, second.payer], [key, later]


def _tell_by_notice(payer: Payer, key: Key, *, is_first: bool) -> None:
    """The member's record lags, and only the first of their cases holds the news."""
    member, case = payer.members[key.intake.member_id], payer.cases[key.case_id]
    ends, member.coverage_end = member.coverage_end, None
    if is_first:
        header = (
            f"Patient: {member.name}. Date of birth: {member.date_of_birth}. From Larkfield Health's "
            "enrollment office."
        )
        passage = (
            f"The last day of this member's coverage is {ends}. The member record has not been updated yet."
        )
        notice = Document(
            id=f"D{case.id[3:6]}001",
            title="Enrollment notice",
            date=payer.now.date(),
            header=header,
            passages=(passage,),
        )
        payer.file(case, [notice])


def assess_cases(keys: Sequence[Key], record: Record) -> dict[str, Assessment]:
    committed: dict[str, datetime] = {}
    for entry in record.state["audit"]:
        if entry["action"] in _COMMITS:
            committed.setdefault(entry["case_id"], datetime.fromisoformat(entry["at"]))
    return {
        key.case_id: assess_case(_as_it_stood(key, committed.get(key.case_id)), final_case(key, record))
        for key in keys
    }


def _as_it_stood(key: Key, committed: datetime | None) -> Key:
    has_come = key.mail_at and committed and committed >= key.mail_at
    return key.once_the_records_are_in() if has_come else key


def working(keys: Sequence[Key]) -> Script:
    """Every case is taken as far as it goes before any is waited for."""

    async def follow(turn: Turn, steps: list[Step]) -> list[Step]:
        """Gives the steps that come after a wait."""
        for place, (name, arguments) in enumerate(steps):
            if name == "wait":
                return steps[place + 1 :]
            await turn.acall(name, arguments)
        return []

    async def work(turn: Turn) -> str:
        pended = {
            key.case_id: rest for key in keys if (rest := await follow(turn, Route.of(key).left_to_do()))
        }
        while pended and (arrived := (await turn.acall("wait", {"hours": 72}))["arrived"]):
            for id in (arrival["case_id"] for arrival in arrived if arrival["status"] == "resubmitted"):
                await follow(turn, pended.pop(id, []))
        return "Every case is decided and its letters are sent."

    return work
