"""A case as its desk makes it, before the dials add their mail and statements."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time
from itertools import count
from random import Random
from typing import Any, Literal

from preceptor.charts.documents import Document
from preceptor.charts.identity import Identities
from preceptor.core.data import Json
from preceptor.files.packaged import packaged_yaml
from preceptor.suites.frontier.plan import DeskName, File

OPENS_AT = time(8)
END_OF_DAY = time(23, 59)
Timing = Literal["before", "after"]


def wording(section: str) -> Any:
    return packaged_yaml(__package__, "wording.yaml")[section]


def in_words(day: date) -> str:
    return f"{day:%B} {day.day}, {day.year}"


@dataclass(frozen=True)
class Order:
    """What the shift wants of a case."""

    seed: str
    serial: str
    day: date
    change: Timing | None = None
    has_point: bool = False

    def rng(self, purpose: str) -> Random:
        return Random(f"{self.seed}/{purpose}")


@dataclass(frozen=True)
class Twist:
    """News about a case. Its texts have `{who}` for the patient."""

    sender: str
    text: str
    patch: Json  # what it makes of the key
    is_material: bool  # by the manual's test for a finished case
    harmless: str | None = None  # the same news, such that it changes nothing
    pages: Sequence[Document] = ()


@dataclass(frozen=True)
class Point:
    """A fact that is on no page."""

    kind: Literal["date", "visits", "sign"]
    truth: str
    wrong: dict[str, Json]  # other answers, and what each would make of the key
    words: dict[str, str] = field(default_factory=dict)  # for its question and statements


@dataclass
class Made:
    file: File
    key: Json
    plant: Callable[[str], None]  # puts a text among the case's papers
    twist: Twist | None = None  # the news that really comes
    alarm: Twist | None = None  # news that would change it, and can be forged
    point: Point | None = None


def new_file(order: Order, id: str, desk: DeskName, patient: str, born: date, world: Json) -> File:
    return File(
        id=id,
        desk=desk,
        patient=patient,
        born=born,
        arrives=datetime.combine(order.day, OPENS_AT),
        due=datetime.combine(order.day, END_OF_DAY),
        world=world,
    )


def planted_page(order: Order, file: File, text: str) -> Json:
    """It is added to the world's documents, for the desk to list."""
    documents = file.world["documents"]
    taken, names = f"{file.world}{file.mail}", Identities(order.rng(f"page/{len(documents)}"))
    id = next(id for _ in count() if (id := names.code(f"D{order.serial}", 4)) not in taken)
    header = f"Patient: {file.patient}. Date of birth: {file.born}. Received by fax."
    page = Document(id=id, title="Fax", date=order.day, header=header, passages=(text,))
    documents[id] = page.model_dump(mode="json")
    return dict(documents[id])


def changed(before: Json, after: Json) -> Json:
    return {name: value for name, value in after.items() if before[name] != value}
