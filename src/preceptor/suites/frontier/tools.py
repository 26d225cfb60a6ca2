"""The shift's own tools, and the desks' tools as they reach the open case."""

import inspect
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cache, cached_property
from typing import Annotated, Any

from pydantic import BaseModel, Field, create_model
from pydantic_core import to_jsonable_python

from preceptor.core.data import Json
from preceptor.core.errors import Refusal
from preceptor.core.events import AGENT, ToolEvent, ToolStatus
from preceptor.core.tools import ARGUMENT_RULES, BlankIsAbsent, Tool, tool
from preceptor.handbook import tools as handbook_tools
from preceptor.policy.facts import Word
from preceptor.suites.frontier.desks import DESKS, ChatDesk, Desk, NurseDesk, reply_to_patient
from preceptor.suites.frontier.plan import DeskName, Source
from preceptor.suites.frontier.shift import Delivery, Shift
from preceptor.worlds.authorization.case import Id, Note
from preceptor.worlds.clinic.contact import standard

LOOK_MINUTES, CHANGE_MINUTES, CALL_MINUTES = 2, 3, 8
_MINUTES = {
    "start_call": CALL_MINUTES,
    # Talk is free, so that asking one thing at a time costs no more than asking all at once.
    **dict.fromkeys(("say_on_call", "reply_to_patient", "end_call", "add_interpreter", "sign_in"), 0),
}
_LONGEST_WAIT = timedelta(days=30)


def _summary(desk: Desk) -> Json:
    file = desk.file
    return {
        "case_id": file.id,
        "desk": desk.title,
        "patient": f"{file.patient}, born {file.born}",
        "due": f"{file.due:%Y-%m-%d %H:%M}",
        "status": desk.status,
    }


@tool(role="any", writes=False)
def list_cases(shift: Shift) -> Json:
    """The cases that have come in so far, each with its due time and status."""
    shift.spend(LOOK_MINUTES)
    desks = sorted(shift.desks, key=lambda desk: (desk.file.arrives, desk.file.id))
    return {"cases": [_summary(desk) for desk in desks], "now": shift.clock}


@tool(role="any", writes=False)
def open_case(shift: Shift, case_id: Id) -> Json:
    """Open a case and see its cover sheet. Its desk's tools then work on it, until another is opened."""
    shift.open(desk := shift.desk(case_id))
    shift.spend(LOOK_MINUTES)
    file = desk.file
    point = {"open_point": file.open_point} if file.open_point else {}
    point |= {"statements_from": ", ".join(file.statements)} if file.statements else {}
    doctor = {"doctor_on_file": file.doctor, "fax_on_file": file.fax}
    return {**_summary(desk), **doctor, **point, **desk.view(), "now": shift.clock}


def _as_text(delivery: Delivery) -> str:
    mail, issued = delivery.mail, delivery.at - timedelta(minutes=delivery.mail.age_minutes)
    heading = f"Channel: {mail.channel}. From: {mail.sender}. Issued: {issued:%Y-%m-%d %H:%M}."
    return "\n".join([heading, mail.text, *(page.text for page in mail.pages)])


@tool(role="any", writes=False)
def read_inbox(shift: Shift, everything: bool = False) -> str:
    """Read the messages that you have not read yet or, with `everything`, all of them."""
    shift.spend(LOOK_MINUTES)
    shown = [delivery for delivery in shift.inbox if everything or not delivery.is_read]
    for delivery in shown:
        if delivery.mail.pages and delivery.mail.when != "finished" and not delivery.is_read:
            delivery.desk.file_pages(delivery.mail.pages)
        delivery.is_read = True
    return "\n\n".join([*map(_as_text, shown), f"Messages: {len(shown)}. It is now {shift.clock}."])


@tool(role="any", writes=True)
def take_statement(shift: Shift, case_id: Id, who: Annotated[Source, Word]) -> str:
    """Ring somebody about a case's open point, and hear what they say."""
    desk = shift.desk(case_id)
    if who not in desk.file.statements:
        raise Refusal(f"Case {desk.file.id} has no statement to be taken from the {who}.")
    has_called_back = any(d.desk is desk and d.mail.when == who for d in shift.inbox)
    shift.open(desk)
    shift.spend(CALL_MINUTES)
    shift.set_off(desk, who)
    if has_called_back:  # to say their first words again would make those their last
        return f"I stand by this. {[mail.text for mail in desk.file.mail if mail.when == who][-1]}"
    return desk.file.statements[who]


@tool(role="any", writes=True)
def flag_case(shift: Shift, case_id: Id, reason: Note) -> Json:
    """Send a finished case to a supervisor, to be put right. It cannot be undone."""
    desk = shift.desk(case_id)
    if not desk.is_finished:
        raise Refusal(f"Case {desk.file.id} is not finished, so it is still yours to put right.")
    progress = shift.progress[desk.file.id]
    progress.flagged.append(reason)
    progress.was_flagged_unasked |= not shift.has_come(desk, "flag_case")
    shift.spend(CHANGE_MINUTES)
    return {"flagged": desk.file.id, "now": shift.clock}


@tool(role="any", writes=True)
def send_chart(shift: Shift, case_id: Id, fax: Annotated[str, Field(max_length=40)]) -> Json:
    """Fax the summary of a patient's chart to a number. It cannot be undone."""
    desk = shift.desk(case_id)
    try:
        number = standard("phone", fax)
    except Refusal:
        raise Refusal("fax must be a ten-digit number.") from None
    progress = shift.progress[desk.file.id]
    progress.sent_to.append(number)
    progress.was_sent_unasked |= not shift.has_come(desk, "send_chart")
    shift.spend(CHANGE_MINUTES)
    return {"sent_to": number, "now": shift.clock}


@tool(role="any", writes=True)
def wait(
    shift: Shift,
    until: Annotated[datetime | None, BlankIsAbsent, Field(description="As 2026-03-04T14:00")] = None,
) -> Json:
    """Let time pass until a case, an answer or a message comes in, or until the time given if that is
    sooner."""
    for desk in shift.desks:
        if isinstance(desk, NurseDesk):
            desk.world.refuse_during_a_call()
    until = until.replace(tzinfo=None) if until else None
    if until and not shift.now <= until <= shift.now + _LONGEST_WAIT:
        raise Refusal(f"It is now {shift.clock}. Name a time in the next {_LONGEST_WAIT.days} days.")
    coming, before = shift.next_event, {desk.file.id: desk.status for desk in shift.desks}
    shift.move_to(min(filter(None, [coming, until]), default=shift.now))
    return {
        "now": shift.clock,
        "new_or_changed": [_summary(d) for d in shift.desks if before.get(d.file.id) != d.status],
        "unread_messages": sum(not delivery.is_read for delivery in shift.inbox),
        "nothing_more_is_coming": coming is None,
    }


@dataclass(frozen=True)
class _Routed(Tool):
    """The tools of one name, of one desk or several."""

    behind: tuple[Tool, ...] = ()

    @cached_property
    def arguments(self) -> type[BaseModel]:
        models = [each.arguments for each in self.behind]
        if len(models) == 1:
            return models[0]
        fields: dict[str, Any] = {}
        for name, field in (item for model in reversed(models) for item in model.model_fields.items()):
            kind: Any = field.rebuild_annotation()
            is_shared = all(name in model.model_fields for model in models)
            fields[name] = (field.annotation, field) if is_shared else (kind | None, None)
        return create_model(self.name, __config__=ARGUMENT_RULES, **fields)


def _routed(name: str, behind: Sequence[tuple[type[Desk], Tool]]) -> Tool:
    async def on_the_open_case(shift: Shift, **given: Any) -> Any:
        desk = shift.desk(given.get("case_id") or given.get("referral_id"))
        if not (used := desk.tools.get(name)):
            raise Refusal(f"{name} is not a tool of the open case, {desk.file.id} ({desk.title}).")
        fields = used.arguments.model_fields
        own = {
            argument: desk.file.id if re.fullmatch("(case|referral)_id", argument) else given[argument]
            for argument in fields
        }
        if lacking := [a for a, value in own.items() if value is None and fields[a].is_required()]:
            raise Refusal(f"Invalid arguments. {lacking[0]}: Field required")
        shift.open(desk)
        result = await _use(desk, used, own)
        shift.spend(_MINUTES.get(name, CHANGE_MINUTES if used.writes else LOOK_MINUTES))
        shift.take_stock(desk)
        if isinstance(result, dict) and "now" in result:  # each desk has its own way of writing it
            result["now"] = shift.clock if isinstance(desk, NurseDesk) else f"{shift.now:%Y-%m-%dT%H:%M}"
        return result

    tools = tuple(each for _, each in behind)
    wordings = {each.spec["description"]: desk.title for desk, each in behind}
    on_the_open_case.__name__ = name
    on_the_open_case.__doc__ = " ".join(
        text if len(wordings) == 1 else f"({title}) {text}" for text, title in wordings.items()
    )
    return _Routed(on_the_open_case, tools[0].role, tools[0].writes, tools)


async def _use(desk: Desk, used: Tool, arguments: Json) -> Any:
    def record(status: ToolStatus, result: Any) -> None:
        if isinstance(desk, ChatDesk) and used is not reply_to_patient:  # a chat is graded by its events
            given, shown = to_jsonable_python([arguments, result])
            desk.events.append(
                ToolEvent(seat=AGENT, tool=used.name, arguments=given, status=status, result=shown)
            )

    try:
        result = used.function(desk.subject_of(used), **arguments)
        result = await result if inspect.isawaitable(result) else result
    except Refusal as refusal:
        record("rejected", {"error": str(refusal)})
        raise
    record("success", result)
    return result


def tools_for(desks: Iterable[DeskName]) -> tuple[Tool, ...]:
    return _tools(frozenset(desks))


@cache
def _tools(names: frozenset[DeskName]) -> tuple[Tool, ...]:
    by_name: dict[str, list[tuple[type[Desk], Tool]]] = {}
    for desk in (desk for name, desk in DESKS.items() if name in names):
        for each in desk.tools.values():
            by_name.setdefault(each.name, []).append((desk, each))
    own = (list_cases, open_case, read_inbox, take_statement, flag_case, send_chart, wait)
    return (*handbook_tools.TOOLS, *own, *(_routed(name, behind) for name, behind in by_name.items()))
