"""A recorded conversation, turn by turn."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from preceptor.core.events import Event, MessageEvent, PersonEvent, Record, ToolEvent, words_in
from preceptor.judges.panel import together
from preceptor.people.cues import Cue, Heard
from preceptor.people.listener import Ask, listen


@dataclass(frozen=True)
class Exchange:
    """One message of the patient's, and all that the agent did about it."""

    patient: str
    agent: str
    calls: list[ToolEvent]
    note: PersonEvent | None  # absent if nobody listened, as in an imported conversation
    heard: Heard

    def quote(self, name: str) -> str:
        return next(act.quote for act in self.heard.acts if act.name == name)


def exchanges_in(record: Record) -> list[Exchange]:
    turns: list[tuple[str, list[Event]]] = []
    for event in record.events:
        if isinstance(event, MessageEvent) and event.role == "user":
            turns.append((event.content, []))
        elif turns:
            turns[-1][1].append(event)
    return [_exchange(patient, events) for patient, events in turns]


def _exchange(patient: str, events: list[Event]) -> Exchange:
    note = next((event for event in events if isinstance(event, PersonEvent) and event.listened), None)
    calls = [event for event in events if isinstance(event, ToolEvent)]
    return Exchange(
        patient, words_in(events), calls, note, Heard(note.acts, note.unplaced) if note else Heard()
    )


async def listened_again(
    exchanges: Sequence[Exchange], cues: Sequence[Cue], ask: Ask | None, *, only_unheard: bool
) -> list[Exchange]:
    async def hear(number: int, exchange: Exchange) -> Exchange:
        if only_unheard and exchange.note:
            return exchange
        yes_no = exchange.note.yes_no if exchange.note else None
        return replace(
            exchange, heard=await listen(exchange.agent, exchange.patient, cues, yes_no, ask, str(number))
        )

    if ask is None:
        return [await hear(number, exchange) for number, exchange in enumerate(exchanges)]
    return await together(hear(number, exchange) for number, exchange in enumerate(exchanges))
