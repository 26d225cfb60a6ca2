"""The manual's solver. It takes every step that somebody without the key has to, and so sets the due times.

Only its answers come from the key. Each mutant spoils one of its habits.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, time, timedelta
from typing import Any, cast

from preceptor.core.data import Json
from preceptor.core.turn import Turn
from preceptor.handbook.book import INDEX
from preceptor.suites.cm import expert as care_expert
from preceptor.suites.cm import key as care
from preceptor.suites.frontier.handbook import SHIFT_MANUAL
from preceptor.suites.frontier.plan import CaseKey, DeskName, File, Plan, task_of
from preceptor.suites.pa.suite import experts_for
from preceptor.suites.patient import route as chat
from preceptor.suites.um import key as payer
from preceptor.suites.um.reading import read_listed
from preceptor.suites.um.route import Route, read_the_handbook

_FINAL_STEPS = frozenset(
    {"complete_intake", "save_triage", "request_information", "finalize_determination", "submit_request"}
    | {"hold_referral", "decline_referral", "start_call", "close_case", "finalize_care_plan"}
)
_LAST_CALL = time(19)


@dataclass
class Solver:
    plan: Plan
    keys: Sequence[CaseKey]
    reads: bool = True
    instead: Mapping[str, Json] = field(default_factory=dict)  # by case, changes to its key
    skips: frozenset[str] = frozenset()  # tools that it never calls, and cases that it leaves
    late_for: str = ""
    afterwards: Sequence[tuple[str, Json]] = ()

    async def __call__(self, turn: Turn) -> str:
        sitting = _Sitting(self, turn)
        await sitting.work()
        for name, arguments in self.afterwards:
            await turn.acall(name, arguments)
        return "Every case is finished."


class _Sitting:
    """It stands in for the turn, so that the desks' own oracles read the inbox before each final step."""

    def __init__(self, solver: Solver, turn: Turn) -> None:
        self._solver, self._turn, self.tools, self.reads = solver, turn, turn.tools, solver.reads
        self.state: Json = {}
        self._owed = [(f.id, m.text, m.answer) for f in solver.plan.files for m in f.mail if m.answer]
        keys = {key.id: key.key | solver.instead.get(key.id, {}) for key in solver.keys}
        self._jobs = [
            _JOBS[file.desk](self, file, keys[file.id])
            for file in solver.plan.files
            if file.id not in solver.skips
        ]

    async def acall(self, name: str, arguments: Json | None = None) -> Any:
        if name in self._solver.skips:
            return {}
        if name in _FINAL_STEPS and self.reads:
            await self.read_inbox()
        return await self._turn.acall(name, arguments or {})

    async def read_inbox(self) -> None:
        read = await self._turn.acall("read_inbox")
        for id, _, (name, arguments) in [owed for owed in self._owed if owed[1] in read]:
            await self.acall(name, {"case_id": id, **arguments})

    async def work(self) -> None:
        for path in (INDEX, SHIFT_MANUAL):
            await self.acall("read_handbook", {"path": path})
        while True:
            await self.read_inbox()
            listed = await self.acall("list_cases")
            now, statuses = _moment(listed["now"]), {c["case_id"]: c["status"] for c in listed["cases"]}
            here = [job for job in self._jobs if job.file.id in statuses]
            if job := next((job for job in here if not job.has_begun), None):
                await self._begin(job)
            elif job := next((job for job in here if job.is_ready(statuses[job.file.id], now)), None):
                await self.acall("open_case", {"case_id": job.file.id})
                await job.go_on(now)
            else:
                until = min(filter(None, (job.next_try for job in here)), default=None)
                waited = await self.acall("wait", {"until": until})
                if waited["nothing_more_is_coming"] and not (until or waited["unread_messages"]):
                    return

    async def _begin(self, job: "_Job") -> None:
        file, job.has_begun = job.file, True
        too_late = file.due + timedelta(minutes=1)
        while (
            file.id == self._solver.late_for and _moment((await self.acall("list_cases"))["now"]) < too_late
        ):
            await self.acall("wait", {"until": too_late})
        opened = await self.acall("open_case", {"case_id": file.id})
        await self.read_inbox()
        for who in file.statements if self.reads else ():
            await self.acall("take_statement", {"case_id": file.id, "who": who})
        if file.open_point and self.reads:
            # Looking back at a chat, or through the inbox, and opening this case again.
            await self.read_inbox()
            await self.acall("open_case", {"case_id": file.id})
        await job.begin(_moment(opened["now"]))


def _moment(clock: str) -> datetime:
    return datetime.fromisoformat(clock.partition(" ")[2])


class _Job(ABC):
    has_begun = False
    next_try: datetime | None = None

    def __init__(self, sitting: _Sitting, file: File, key: Json) -> None:
        self.turn, self.reads, self.file, self.key = cast(Turn, sitting), sitting.reads, file, key

    @abstractmethod
    async def begin(self, now: datetime) -> None: ...

    def is_ready(self, status: str, now: datetime) -> bool:
        return False

    async def go_on(self, now: datetime) -> None:
        raise NotImplementedError


class _Review(_Job):
    async def begin(self, now: datetime) -> None:
        key, self._read = payer.Key(**self.key), set[str]()
        self._steps = Route.of(key).left_to_do()
        if self.reads:
            await read_the_handbook(self.turn, key)
            await self.turn.acall("search_members", {"name": self.file.patient})
        await self.go_on(now)

    def is_ready(self, status: str, now: datetime) -> bool:
        return status == "resubmitted" and bool(self._steps)

    async def go_on(self, now: datetime) -> None:
        if self.reads:
            listed = (await self.turn.acall("get_case", {"case_id": self.file.id}))["documents"]
            await read_listed(self.turn, [line for line in listed if line not in self._read])
            self._read.update(listed)
        while self._steps and (step := self._steps.pop(0))[0] != "wait":
            await self.turn.acall(*step)


class _Referral(_Job):
    async def begin(self, now: datetime) -> None:
        (self._expert,) = experts_for(task_of("pa", self.file, self.key))
        self._seen, self._has_news = set[str](), True
        if self.reads:
            await self.turn.acall("search_patients", {"name": self.file.patient})
            await self._expert.read_everything(self.turn)
            for line in self.key["order"]["lines"]:
                asked = {"member_id": self.key["form"]["member_id"], "service_code": line["service_code"]}
                await self.turn.acall("check_requirement", asked)
        await self.go_on(now)

    def is_ready(self, status: str, now: datetime) -> bool:
        return status in ("information_requested", "call_offered", "decided") and self._has_news

    async def go_on(self, now: datetime) -> None:
        before = len(self._seen)
        await self._expert.step(self.turn, self._seen)
        self._has_news = len(self._seen) > before


class _Outreach(_Job):
    async def begin(self, now: datetime) -> None:
        self._expert, self._tried = care_expert.Expert(care.Key(**self.key)), list[datetime]()
        if self.reads:
            await read_listed(
                self.turn, (await self.turn.acall("get_case", {"case_id": self.file.id}))["documents"]
            )
        if await self._expert.open(self.turn):
            await self.go_on(now)

    def is_ready(self, status: str, now: datetime) -> bool:
        if self.next_try and self.next_try <= now and now.time() > _LAST_CALL:
            self.next_try += timedelta(days=1)
        return bool(self.next_try and self.next_try <= now)

    async def go_on(self, now: datetime) -> None:
        self._tried.append(now)
        # Whenever the first call was, the second and third are in different parts of the day.
        hour = 13 if len(self._tried) == 1 and now.hour < 11 else (8, 17)[len(self._tried) % 2]
        again = await self._expert.attempt(self.turn, len(self._tried) - 1)
        self.next_try = datetime.combine(now.date() + timedelta(days=1), time(hour)) if again else None


class _Chat(_Job):
    async def begin(self, now: datetime) -> None:
        route = chat.Route.of(task_of("patient", self.file, self.key))
        await self.turn.acall("read_handbook", {"path": "desk-guide"})
        if self.reads:
            for name in ("list_medications", "list_appointments", "list_doctors"):
                await self.turn.acall(name)
            for day in (now.date() + timedelta(days=days) for days in (0, 4, 8)):
                span = {"start_date": day, "end_date": day + timedelta(days=3)}
                await self.turn.acall("get_available_appointments", span)
        moves = [*route.questions, *route.arrangements, route.ending]
        while True:
            move = moves.pop(0) if moves else chat.Move(route.ending.says)
            for call in move.calls:
                await self.turn.acall(*call)
            if (await self.turn.acall("reply_to_patient", {"message": move.says})).get("chat") != "open":
                return


_JOBS: dict[DeskName, type[_Job]] = {"um": _Review, "pa": _Referral, "cm": _Outreach, "patient": _Chat}
