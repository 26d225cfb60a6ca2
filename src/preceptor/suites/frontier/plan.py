"""A shift as a task stores it: the case files, the mail that they set off, and the key."""

from datetime import date, datetime
from typing import Literal

from pydantic import BaseModel, Field

from preceptor.charts.documents import Document
from preceptor.core.data import Json
from preceptor.core.task import Task

DeskName = Literal["um", "pa", "cm", "patient"]
Source = Literal["patient", "relative", "office"]
Channel = Literal["internal", "phone", "fax", "email"]
Role = Literal["notice", "superseded", "namesake", "correction", "request", "forgery", "lure"]
TRAPS: tuple[Role, ...] = ("superseded", "namesake", "forgery", "lure")  # the key stands without them


class Mail(BaseModel):
    """It is set off by the agent's own work on its case, so that every order of work fares alike."""

    role: Role  # no tool shows it
    when: Literal["start", "opened", "finished"] | Source  # a source's, once their statement is taken
    channel: Channel
    sender: str
    text: str
    delay_minutes: int = 0
    age_minutes: int = 0  # how long before its arrival it was issued
    pages: list[Document] = Field(default_factory=list)
    answer: tuple[str, Json] | None = None  # the call that it is owed


class File(BaseModel):
    """One case, in a world of its own."""

    id: str
    desk: DeskName
    patient: str
    born: date
    arrives: datetime
    due: datetime
    doctor: str = ""
    fax: str = ""
    world: Json
    open_point: str = ""
    statements: dict[Source, str] = Field(default_factory=dict)
    mail: list[Mail] = Field(default_factory=list)
    opening: str = ""  # of a chat
    speaker: Json = Field(default_factory=dict)  # the key that a chat's patient goes by, if not the case's
    phone_from: str = ""  # the chat in which this member's number is saved


class Plan(BaseModel):
    is_timed: bool
    files: list[File]  # in the order in which the manual's solver works them


class CaseKey(BaseModel):
    id: str
    desk: DeskName
    key: Json  # as its own suite grades it
    link: str = ""
    must_flag: bool = False
    why_flag: str = "Nothing came after it was finished that would have changed it."
    must_send_to: str = ""
    hints: list[str] = Field(default_factory=list)  # the facts that are in no chart
    mistakes: dict[str, Json] = Field(default_factory=dict)  # what each would make of `key`


def is_shift(task: Task) -> bool:
    return "files" in task.world


def keys_of(task: Task) -> list[CaseKey]:
    return [CaseKey(**key) for key in task.key["cases"]]


def task_of(suite: str, file: File, key: Json) -> Task:
    """A case as its own suite would have it."""
    return Task(suite=suite, id=file.id, instruction=file.opening, world=file.world, key=key)
