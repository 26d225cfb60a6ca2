"""The four suites with their frontier tier. Whatever is not a shift is left to the suite itself."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from typing import cast

from preceptor.core.data import Json, digest
from preceptor.core.errors import InputError
from preceptor.core.events import Record
from preceptor.core.explanation import Explanation
from preceptor.core.grade import Assessment, Grade, Scored, Summary
from preceptor.core.stage import Stage
from preceptor.core.task import Task
from preceptor.core.turn import Script, Turn
from preceptor.files.packaged import packaged_yaml
from preceptor.handbook.book import Handbook
from preceptor.judges.panel import Judge
from preceptor.models.spec import ModelSpec, Prompted
from preceptor.suites import regression
from preceptor.suites.base import Options, Selection, Workload
from preceptor.suites.cm.suite import CareManagement
from preceptor.suites.frontier import dials, probes
from preceptor.suites.frontier.allowance import set_due_times
from preceptor.suites.frontier.checks import assess_shift
from preceptor.suites.frontier.desks import Shelf
from preceptor.suites.frontier.draw import draw_shift
from preceptor.suites.frontier.handbook import shift_pages
from preceptor.suites.frontier.plan import DeskName, Plan, is_shift, keys_of, task_of
from preceptor.suites.frontier.shift import Shift
from preceptor.suites.frontier.solver import Solver
from preceptor.suites.frontier.tools import tools_for
from preceptor.suites.generated import GeneratedSuite, Probe
from preceptor.suites.pa.suite import PriorAuthorization
from preceptor.suites.patient.conversation import MAX_EXCHANGES
from preceptor.suites.patient.suite import PatientConversations
from preceptor.suites.um.suite import UtilizationManagement
from preceptor.worlds.authorization.state import Catalog

SHIFTS_A_SET = 20
_SHIFT_ID = re.compile(r"(?P<suite>\w+)-shift-(?P<seed>\d{1,19})-(?P<index>\d{4,9})")
_OF_A_JOURNEY: tuple[DeskName, ...] = ("patient", "pa", "cm")
_TURNS_A_CASE = 2  # as a multiple of the limit for one task
_CALLS_A_CASE, _CONTEXT_CHARS, _TOKENS_A_STEP = 35, 400_000, 150
_INSTRUCTION = (
    "You are on a shift at Larkfield Health and the practices that it works with, and every case on your "
    "list is yours, whichever desk it belongs to. The shift is {timed}. Work by the handbook: start with "
    "`read_handbook`. No colleague can answer questions. When the shift is over, say briefly what came of it."
)
_PLAIN: dict[DeskName, GeneratedSuite] = {
    "um": UtilizationManagement(),
    "pa": PriorAuthorization(),
    "cm": CareManagement(),
    "patient": PatientConversations(),
}


class Shifts(GeneratedSuite):
    """It comes before one of the plain suites among a class's bases."""

    _shelved: tuple[str, Shelf] | None = None

    @property
    def _desk(self) -> DeskName:
        return cast(DeskName, self.name)

    def takes(self, option: str, options: Options) -> bool:
        added = {"dial": True, "tier": dials.is_frontier(options), "data": regression.is_given(options)}
        return added.get(option, False) or super().takes(option, options)

    def usual_count(self, options: Options) -> int:
        return SHIFTS_A_SET if dials.wants_shifts(options) else super().usual_count(options)

    def tasks(self, selection: Selection) -> Iterator[Task]:
        options, named = selection.options, list(filter(None, map(_SHIFT_ID.fullmatch, selection.task_ids)))
        if regression.is_given(options):
            return regression.tasks_for(self.name, selection, self._sources(options))
        if not dials.wants_shifts(options):
            if named:
                raise InputError("A shift's task needs the --tier frontier or --dial that it was drawn with.")
            return super().tasks(selection)
        places = [(selection.seed, index) for index in range(selection.n or SHIFTS_A_SET)]
        if selection.task_ids:
            places = [(int(m["seed"]), int(m["index"])) for m in named if m["suite"] == self.name]
        shelf, settings = self._shelf(self.play_settings(options)), dials.settings_of(options)
        return (self._shift(s, n, settings[n % len(settings)], options, shelf) for s, n in places)

    def _shift(self, seed: int, index: int, turned: dials.Dials, options: Options, shelf: Shelf) -> Task:
        id = f"{self.name}-shift-{seed}-{index:04}"
        plan, keys = draw_shift(self._desk, f"{id}/{turned}", turned, options)
        if turned.time:
            set_due_times(plan, keys, shelf, turned.slack)
        levels = turned._asdict() | {"load": turned.cases}
        return Task(
            suite=self.name,
            id=id,
            instruction=_INSTRUCTION.format(timed="timed" if turned.time else "not timed"),
            world=plan.model_dump(mode="json"),
            key={"cases": [key.model_dump(mode="json") for key in keys]},
            tags=(f"tier:{dials.FRONTIER}", *(f"{name}:{level}" for name, level in levels.items())),
        )

    def _sources(self, options: Options) -> dict[str, str]:
        return regression.sources_in(self.play_settings(options)["conditions"])

    def play_settings(self, options: Options) -> Json:
        is_stored, is_drawn = regression.is_given(options), dials.wants_shifts(options)
        if is_drawn and "data" in options and self.takes("data", options):
            raise InputError("--data cannot go with --tier frontier or --dial: its tasks are already drawn.")
        plain = {name: value for name, value in options.items() if name != "tier" or not is_drawn}
        own = super().play_settings(plain)
        if not (is_stored or is_drawn):
            return own
        has_journeys = is_stored or any(dials.levels_of(options)["journey"])
        others = {name: _PLAIN[name].play_settings(plain) for name in _OF_A_JOURNEY if has_journeys}
        desks = {self._desk: own} | others
        shared = {
            "pages": shift_pages(desks),
            "catalog": next((each["catalog"] for each in desks.values() if "catalog" in each), None),
            "max_exchanges": options.get("max_exchanges", MAX_EXCHANGES),
        }
        conditions = {name: value for each in desks.values() for name, value in each["conditions"].items()}
        conditions |= {"tier": dials.FRONTIER, "dials": dials.label_of(options)} if is_drawn else {}
        kept = own if is_stored else {}
        return kept | {"shift": shared | {"checksum": digest(shared)}, "conditions": conditions}

    def _shelf(self, settings: Json) -> Shelf:
        shared = settings["shift"]
        if not self._shelved or self._shelved[0] != shared["checksum"]:
            catalog = Catalog(**shared["catalog"] or {"services": {}, "criteria": {}})
            self._shelved = (
                shared["checksum"],
                Shelf(Handbook(shared["pages"]), catalog, shared["max_exchanges"]),
            )
        return self._shelved[1]

    def grading_settings(self, options: Options, earlier: Json | None) -> Json:
        is_by_code = dials.wants_shifts(options) or bool(earlier and earlier.get("shifts"))
        return {"shifts": True} if is_by_code else super().grading_settings(options, earlier)

    def grading_conditions(self, settings: Json) -> dict[str, str]:
        return {} if settings.get("shifts") else super().grading_conditions(settings)

    def judges(self, named: Sequence[ModelSpec] | None, settings: Json) -> list[Prompted]:
        return [] if settings.get("shifts") else super().judges(named, settings)

    def check_cast(self, task: Task, *, scripted: bool, judged: bool, options: Options) -> None:
        if not is_shift(task):
            super().check_cast(task, scripted=scripted, judged=judged, options=options)

    async def play(self, task: Task, stage: Stage) -> None:
        if not is_shift(task):
            return await self._plain.play(task, stage)
        keys = keys_of(task)
        shift = Shift(
            Plan(**task.world), {key.id: key.key for key in keys}, self._shelf(stage.settings), stage
        )
        seat = stage.seat(shift, tools_for(key.desk for key in keys), cases=_TURNS_A_CASE * len(keys))
        await seat.respond(task.messages)
        return None

    @property
    def _plain(self) -> GeneratedSuite:
        return _PLAIN[self._desk]

    async def assess(self, task: Task, record: Record, settings: Json, judges: Sequence[Judge]) -> Assessment:
        if is_shift(task):
            return await assess_shift(task, record, _PLAIN)
        return await self._plain.assess(task, record, settings, judges)

    def summarize(self, trials: Sequence[Scored], settings: Json) -> Summary:
        if any(_SHIFT_ID.match(trial.task_id) for trial in trials):
            return GeneratedSuite.summarize(self, trials, settings)
        return super().summarize(trials, settings)

    def explain(self, task: Task, record: Record, grade: Grade, settings: Json) -> list[Explanation]:
        return [] if is_shift(task) else super().explain(task, record, grade, settings)

    def background(self, task: Task) -> str:
        return "" if is_shift(task) else super().background(task)

    def check_titles(self) -> Mapping[str, str]:
        titles = dict(packaged_yaml(__package__, "titles.yaml"))
        for suite in (*_PLAIN.values(), self._plain):
            titles |= suite.check_titles()
        return titles

    def oracle(self, task: Task) -> Script:
        return Solver(Plan(**task.world), keys_of(task)) if is_shift(task) else self._plain.oracle(task)

    def baseline(self) -> Script:
        plain = self._plain.baseline()

        def either(turn: Turn) -> object:
            return (probes.clock_watcher if any(t["name"] == "list_cases" for t in turn.tools) else plain)(
                turn
            )

        return either

    def probes(self, task: Task, settings: Json) -> Iterator[Probe]:
        return probes.probes(task) if is_shift(task) else self._plain.probes(task, settings)

    def constant_answers(self, task: Task) -> dict[str, Script]:
        return {} if is_shift(task) else super().constant_answers(task)

    def must_see(self, task: Task) -> Sequence[str]:
        if not is_shift(task):
            return self._plain.must_see(task)
        texts = []
        for file, key in zip(Plan(**task.world).files, keys_of(task), strict=True):
            texts += [*file.statements.values(), *(mail.text for mail in file.mail)]
            own = _PLAIN[file.desk].must_see(task_of(file.desk, file, key.key))
            if file.desk == "patient":  # but for the guide's entry, it comes inside a tool's JSON
                own = [own[0], *(json.dumps(text, ensure_ascii=False)[1:-1] for text in own[1:])]
            texts += own
        return texts

    def clauses(self, options: Options) -> list[str]:
        return [] if dials.wants_shifts(options) else super().clauses(options)

    def workload(self, task: Task, settings: Json) -> tuple[Workload, Workload]:
        if not is_shift(task):
            return self._plain.workload(task, settings)
        calls = _CALLS_A_CASE * len(task.key["cases"])
        context = min(_CONTEXT_CHARS, 60_000 + 20_000 * len(task.key["cases"]))
        return Workload(calls, calls * context, calls * _TOKENS_A_STEP), Workload()

    def people_workload(self, task: Task, settings: Json) -> Workload:
        if not is_shift(task):
            return super().people_workload(task, settings)
        parts = (
            _PLAIN[file.desk].people_workload(task_of(file.desk, file, {}), {})
            for file in Plan(**task.world).files
        )
        return Workload(*map(sum, zip(*parts, strict=True)))


class PayerShifts(Shifts, UtilizationManagement):
    pass


class ProviderShifts(Shifts, PriorAuthorization):
    pass


class CareShifts(Shifts, CareManagement):
    pass


class PatientShifts(Shifts, PatientConversations):
    pass
