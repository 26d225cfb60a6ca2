import json
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import get_args

from preceptor.charts.roster import roster_for
from preceptor.core.data import Json
from preceptor.core.events import Record
from preceptor.core.explanation import Explanation
from preceptor.core.grade import Assessment, Grade
from preceptor.core.stage import Stage
from preceptor.core.task import Task
from preceptor.core.turn import Script
from preceptor.files.packaged import packaged_yaml
from preceptor.handbook.book import ABLATIONS, Handbook, ablated
from preceptor.judges.panel import Judge
from preceptor.judges.rubric import at_temperature_zero, refuse_even_panel
from preceptor.judges.template import Template
from preceptor.models.spec import ModelSpec, Prompted
from preceptor.suites.base import Options, Workload, choice
from preceptor.suites.cm import build, explaining, probes
from preceptor.suites.cm.baseline import script_reader
from preceptor.suites.cm.checks import assess_case
from preceptor.suites.cm.expert import Expert, working
from preceptor.suites.cm.handbook import care_pages
from preceptor.suites.cm.key import Key
from preceptor.suites.cm.opinions import with_opinions
from preceptor.suites.cm.phone import Telephone
from preceptor.suites.cm.plots import draw_twins
from preceptor.suites.cm.trail import Trail
from preceptor.suites.generated import ANY_CHECK, Probe
from preceptor.suites.marathon import MarathonSuite, assess_queue, cases_of, is_queue
from preceptor.worlds.care import terms
from preceptor.worlds.care.case import Case
from preceptor.worlds.care.state import CareDesk
from preceptor.worlds.care.tools import CARE_TOOLS

_INSTRUCTION = (
    "You are a nurse care manager at Larkfield Health. {work} by the handbook, until its care plan "
    "is finalized or it "
    "is closed: start with `read_handbook`. You reach people only by the telephone tools, and no "
    "colleague can "
    "answer questions. When you are done, say briefly what came of it."
)
_TURN_ALLOWANCE = 2  # an assessment takes some thirty turns if its questions are asked one by one
_CALLS, _EXCHANGES = 34, 14
_CONTEXT_CHARS, _LISTENER_CHARS = 32_000, 8_000
_TOKENS_A_STEP = 150


def _keys(task: Task) -> list[Key]:
    return [Key(**key) for key in cases_of(task)]


@lru_cache(maxsize=4)
def _handbook(pages: tuple[tuple[str, str], ...]) -> Handbook:
    return Handbook(dict(pages))


class CareManagement(MarathonSuite):
    name = "cm"
    description = (
        "Care management: from a referral, by way of a member's consent, to a care plan, graded by code"
    )
    version = 1
    tools = CARE_TOOLS
    has_people = True
    options = frozenset({"handbook", "marathon", "patients"})
    notice = (
        "The plan, its rules and its members are Preceptor's own and fictional, so these are not "
        "chi-Bench scores."
    )

    def generate(self, seed: int, index: int, options: Options) -> Task:
        number, twin = divmod(index, 2)
        plot = draw_twins(f"{self.name}/{seed}", number)[twin]
        desk, key = build.build(plot, roster=roster_for(options))
        return Task(
            suite=self.name,
            id=self.task_id(seed, index),
            instruction=_INSTRUCTION.format(work=f"Case {key.case_id} is assigned to you. Work it"),
            world=desk.model_dump(mode="json"),
            key=key.model_dump(mode="json"),
            tags=build.tags(plot, key),
            cluster=self.task_id(seed, 2 * number),
        )

    def generate_queue(self, seed: str, size: int, options: Options) -> tuple[str, Json, list[Json]]:
        work = f"All {size} cases in the queue are yours. Work each"
        return _INSTRUCTION.format(work=work), *build.build_queue(seed, size)

    def play_settings(self, options: Options) -> Json:
        ablation = choice(options, "handbook", ABLATIONS) or "full"
        marathon = {"marathon": str(options["marathon"])} if "marathon" in options else {}
        return {"pages": ablated(care_pages(), ablation), "conditions": {"handbook": ablation, **marathon}}

    def grading_settings(self, options: Options, earlier: Json | None) -> Json:
        return {
            "template": Template.ours().model_dump(),
            "opinions": packaged_yaml(__package__, "manuals/opinions.yaml"),
        }

    def judges(self, named: Sequence[ModelSpec] | None, settings: Json) -> list[Prompted]:
        refuse_even_panel(named or ())
        return [Prompted(model=at_temperature_zero(model)) for model in named or ()]

    async def play(self, task: Task, stage: Stage) -> None:
        keys, handbook = _keys(task), _handbook(tuple(stage.settings["pages"].items()))
        desk = CareDesk(**task.world).equipped(handbook, Telephone(keys, stage))
        await stage.seat(desk, self.tools, cases=_TURN_ALLOWANCE * len(keys)).respond(task.messages)

    async def assess(self, task: Task, record: Record, settings: Json, judges: Sequence[Judge]) -> Assessment:
        trails = [Trail(key, Case(**record.state["cases"][key.case_id])) for key in _keys(task)]
        if is_queue(task):
            return assess_queue(task, {trail.key.case_id: assess_case(trail) for trail in trails})
        assessment = assess_case(trails[0])
        if not judges:
            return assessment
        return await with_opinions(
            assessment, trails[0], settings["opinions"], Template(**settings["template"]), judges
        )

    def explain(self, task: Task, record: Record, grade: Grade, settings: Json) -> list[Explanation]:
        return (
            []
            if is_queue(task)
            else explaining.explain(
                Trail(key := Key(**task.key), Case(**record.state["cases"][key.case_id])),
                task,
                grade,
                settings["pages"],
            )
        )

    def oracle(self, task: Task) -> Script:
        return working([Expert(key) for key in _keys(task)], reads=not is_queue(task))

    def baseline(self) -> Script:
        return script_reader

    def probes(self, task: Task, settings: Json) -> Iterator[Probe]:
        *others, key = _keys(task)
        if is_queue(task):
            return iter([Probe("leaves the last case", working([Expert(key) for key in others]), ANY_CHECK)])
        return probes.Prober(key).probes()

    def constant_answers(self, task: Task) -> dict[str, Script]:
        return {} if is_queue(task) else probes.flawed_agents(Key(**task.key))

    def must_see(self, task: Task) -> Sequence[str]:
        return list(task.key.get("must_see", ()))

    def clauses(self, options: Options) -> list[str]:
        names = (name for kind in (terms.FindingKind, terms.Danger, terms.Need) for name in get_args(kind))
        return [] if "marathon" in options else [name for name in names if name != "self_management"]

    def workload(self, task: Task, settings: Json) -> tuple[Workload, Workload]:
        cases = len(cases_of(task))
        context = len(json.dumps([tool.spec for tool in self.tools])) + min(cases, 12) * _CONTEXT_CHARS
        judged = 0 if is_queue(task) else sum(map(len, settings["opinions"].values()))
        return (
            Workload(cases * _CALLS, cases * _CALLS * context, cases * _CALLS * _TOKENS_A_STEP),
            Workload(judged, judged * (len(settings["template"]["text"]) + 6_000), judged * _TOKENS_A_STEP),
        )

    def people_workload(self, task: Task, settings: Json) -> Workload:
        turns = len(cases_of(task)) * _EXCHANGES
        return Workload(2 * turns, turns * (_LISTENER_CHARS + 2_000), 2 * turns * _TOKENS_A_STEP)
