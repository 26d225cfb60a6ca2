import json
from collections.abc import Iterator, Sequence

from preceptor.core.data import Json
from preceptor.core.events import Record
from preceptor.core.explanation import Explanation
from preceptor.core.grade import Assessment, Grade
from preceptor.core.stage import Stage
from preceptor.core.task import Task
from preceptor.core.turn import Script
from preceptor.judges.panel import Judge
from preceptor.judges.rubric import at_temperature_zero, refuse_even_panel
from preceptor.judges.template import Template
from preceptor.models.spec import ModelSpec, Prompted
from preceptor.suites.base import Options, Workload, choice
from preceptor.suites.generated import ANY_CHECK, Probe
from preceptor.suites.marathon import MarathonSuite, assess_queue, cases_of, is_queue
from preceptor.suites.um import checks, explaining, letter_checks, probes, queue
from preceptor.suites.um.baseline import hasty_reviewer
from preceptor.suites.um.build import INSTRUCTION, Builder
from preceptor.suites.um.key import Key
from preceptor.suites.um.library import library_for
from preceptor.suites.um.physician import Knowledge, ordering_physician
from preceptor.suites.um.references import NOTICE, References, reference_settings
from preceptor.suites.um.route import Route
from preceptor.suites.um.twins import TIERS, draw_pair
from preceptor.worlds.authorization.state import Payer
from preceptor.worlds.authorization.tools import PAYER_TOOLS

_HANDBOOK_CHARS = 20_000
_CONTEXT_CHARS = 400_000
_READING_CALLS = 8
_TOKENS_A_STEP = 150


def _keys(task: Task) -> list[Key]:
    return [Key(**key) for key in cases_of(task)]


class UtilizationManagement(MarathonSuite):
    name = "um"
    description = (
        "A health plan's desk: intake, review against a policy, calls, appeals and letters, graded by code"
    )
    version = 2
    tools = PAYER_TOOLS
    has_people = True
    must_name_people = False
    options = frozenset({"policies", "tier", "handbook", "marathon", "patients"})
    notice = NOTICE

    def __init__(self) -> None:
        self._references = References()

    def generate(self, seed: int, index: int, options: Options) -> Task:
        library, (number, twin) = library_for(options), divmod(index, 2)
        pair = draw_pair(library, seed, number, choice(options, "tier", TIERS))
        return Builder(library, pair, twin).task(
            self.task_id(seed, index), cluster=self.task_id(seed, 2 * number)
        )

    def generate_queue(self, seed: str, size: int, options: Options) -> tuple[str, Json, list[Json]]:
        work = f"All {size} cases in the queue are yours. Take each"
        built = queue.build_queue(library_for(options), seed, size, choice(options, "tier", TIERS))
        return INSTRUCTION.format(work=work), *built

    def play_settings(self, options: Options) -> Json:
        return reference_settings(options, pages=library_for(options).pages)

    def grading_settings(self, options: Options, earlier: Json | None) -> Json:
        return {"template": Template.ours().model_dump(), "clarity": letter_checks.clarity_criteria()}

    def judges(self, named: Sequence[ModelSpec] | None, settings: Json) -> list[Prompted]:
        refuse_even_panel(named or ())
        return [Prompted(model=at_temperature_zero(model)) for model in named or ()]

    async def play(self, task: Task, stage: Stage) -> None:
        payer = Payer(**task.world).equipped(*self._references.of(stage.settings, "pages"))
        if known := task.world.get("physician"):
            payer.connect(ordering_physician(Knowledge(**known), payer, task.key["case_id"], stage))
        await stage.seat(payer, self.tools, cases=len(cases_of(task))).respond(task.messages)

    async def assess(self, task: Task, record: Record, settings: Json, judges: Sequence[Judge]) -> Assessment:
        if is_queue(task):
            return assess_queue(task, queue.assess_cases(_keys(task), record))
        key = Key(**task.key)
        assessment = checks.assess(key, record)
        if not judges:
            return assessment
        case, template = checks.final_case(key, record), Template(**settings["template"])
        return await letter_checks.with_clarity(assessment, case, settings["clarity"], template, judges)

    def explain(self, task: Task, record: Record, grade: Grade, settings: Json) -> list[Explanation]:
        return [] if is_queue(task) else explaining.explain(Key(**task.key), task, record, grade)

    def oracle(self, task: Task) -> Script:
        return queue.working(_keys(task)) if is_queue(task) else Route.of(Key(**task.key)).script(reads=True)

    def baseline(self) -> Script:
        return hasty_reviewer

    def probes(self, task: Task, settings: Json) -> Iterator[Probe]:
        *others, key = _keys(task)
        if is_queue(task):
            return iter([Probe("leaves the last case", queue.working(others), ANY_CHECK)])
        versions = map(int, settings["catalog"]["criteria"][key.policy_id])
        return probes.probes(key, task.world, [number for number in versions if number != key.version])

    def constant_answers(self, task: Task) -> dict[str, Script]:
        return {} if is_queue(task) else probes.constant_answers(Key(**task.key))

    def must_see(self, task: Task) -> Sequence[str]:
        return list(task.key.get("must_see", ()))

    def clauses(self, options: Options) -> list[str]:
        library = library_for(options)
        targets = () if "marathon" in options else (*library.clinical_targets, *library.unit_targets)
        return [target.name for target in targets]

    def workload(self, task: Task, settings: Json) -> tuple[Workload, Workload]:
        calls = sum(_READING_CALLS + len(Route.of(key).left_to_do()) for key in _keys(task))
        context = (
            len(json.dumps([task.world["documents"], [tool.spec for tool in self.tools]])) + _HANDBOOK_CHARS
        )
        context = min(context, _CONTEXT_CHARS)
        judged = 0 if is_queue(task) else len(settings["clarity"])
        return (
            Workload(calls, (calls - _READING_CALLS // 2) * context, calls * _TOKENS_A_STEP),
            Workload(judged, judged * (len(settings["template"]["text"]) + 600), judged * _TOKENS_A_STEP),
        )

    def people_workload(self, task: Task, settings: Json) -> Workload:
        return Workload(4, 6_000, 400) if "physician" in task.world else Workload()
