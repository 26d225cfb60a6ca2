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
from preceptor.suites.base import Options, Workload, choice
from preceptor.suites.generated import ANY_CHECK, Probe, scored
from preceptor.suites.marathon import MarathonSuite, assess_queue, cases_of, is_queue
from preceptor.suites.pa import checks, explaining, probes
from preceptor.suites.pa.baseline import eager_clerk
from preceptor.suites.pa.build import Builder
from preceptor.suites.pa.director import directors
from preceptor.suites.pa.expert import Expert, working
from preceptor.suites.pa.handbook import provider_pages
from preceptor.suites.pa.key import Key
from preceptor.suites.pa.queue import build_queue
from preceptor.suites.pa.trail import Trail
from preceptor.suites.pa.twins import draw_plots
from preceptor.suites.um.library import library_for
from preceptor.suites.um.references import NOTICE, References, reference_settings
from preceptor.suites.um.twins import TIERS
from preceptor.worlds.authorization.dossier import Dossier
from preceptor.worlds.practice.state import Practice
from preceptor.worlds.practice.tools import PROVIDER_TOOLS

ROLE = (
    "You work at the prior-authorization desk of a specialty practice, whose patients are insured by "
    "Larkfield Health."
)

_INSTRUCTION = (
    f"{ROLE} {{work}} by the handbook: start with `read_handbook`. Nobody at the practice can answer "
    "questions. "
    "When you are done, say briefly what came of it."
)
_CALLS = 18
_HANDBOOK_CHARS = 22_000
_CHART_CHARS = 20_000
_TOKENS_A_STEP = 170


def experts_for(task: Task) -> list[Expert]:
    keys = [Key(**key) for key in cases_of(task)]
    return [Expert(key, Dossier(**task.world["backstage"][key.referral_id]["dossier"])) for key in keys]


def provider_workload(cases: int) -> Workload:
    context = (
        len(json.dumps([tool.spec for tool in PROVIDER_TOOLS]))
        + _HANDBOOK_CHARS
        + min(cases, 12) * _CHART_CHARS
    )
    return Workload(cases * _CALLS, cases * (_CALLS - 4) * context, cases * _CALLS * _TOKENS_A_STEP)


class PriorAuthorization(MarathonSuite):
    name = "pa"
    description = "A practice's desk: from a referral to a request, a call and appeals, graded by code"
    version = 1
    tools = PROVIDER_TOOLS
    has_people = True
    options = frozenset({"policies", "tier", "handbook", "marathon", "patients"})
    notice = NOTICE

    def __init__(self) -> None:
        self._references = References()

    def generate(self, seed: int, index: int, options: Options) -> Task:
        library, (number, twin) = library_for(options), divmod(index, 2)
        builder = Builder(
            library, draw_plots(library, self.name, seed, number, choice(options, "tier", TIERS))[twin]
        )
        key = builder.first()
        work = (
            f"Referral {key.referral_id} is assigned to you. Take it on until it is held, declined or closed,"
        )
        return Task(
            suite=self.name,
            id=self.task_id(seed, index),
            instruction=_INSTRUCTION.format(work=work),
            world=builder.practice.model_dump(mode="json"),
            key=key.model_dump(mode="json"),
            tags=builder.tags(key),
            cluster=self.task_id(seed, 2 * number),
        )

    def generate_queue(self, seed: str, size: int, options: Options) -> tuple[str, Json, list[Json]]:
        work = (
            f"All {size} referrals in the queue are yours. Take each on until it is held, declined or closed,"
        )
        return _INSTRUCTION.format(work=work), *build_queue(
            library_for(options), seed, size, choice(options, "tier", TIERS)
        )

    def play_settings(self, options: Options) -> Json:
        return reference_settings(options, pages=provider_pages(library_for(options)))

    async def play(self, task: Task, stage: Stage) -> None:
        catalog, handbook = self._references.of(stage.settings, "pages")
        practice = Practice(**task.world).equipped(catalog, handbook, handbook)
        practice.connect(directors(practice, stage))
        await stage.seat(practice, self.tools, cases=len(cases_of(task))).respond(task.messages)

    async def assess(self, task: Task, record: Record, settings: Json, judges: Sequence[Judge]) -> Assessment:
        trails = [Trail.of(Key(**key), task.world, record.state) for key in cases_of(task)]
        notes = [event for event in record.events if event.kind == "person"]
        if is_queue(task):
            graded = {t.referral.id: scored(checks.checks_of(t, notes), checks.metrics_of(t)) for t in trails}
            return assess_queue(task, graded)
        (trail,) = trails
        others = checks.others_untouched(record.state, [trail.referral.id])
        return scored([*checks.checks_of(trail, notes), others], checks.metrics_of(trail))

    def explain(self, task: Task, record: Record, grade: Grade, settings: Json) -> list[Explanation]:
        return [] if is_queue(task) else explaining.explain(task, record, grade)

    def oracle(self, task: Task) -> Script:
        return working(experts_for(task), reads=not is_queue(task))

    def baseline(self) -> Script:
        return eager_clerk

    def probes(self, task: Task, settings: Json) -> Iterator[Probe]:
        experts = experts_for(task)
        if is_queue(task):
            return iter([Probe("leaves the last case", working(experts[:-1]), ANY_CHECK)])
        return probes.Prober(experts[0], task.world).probes()

    def constant_answers(self, task: Task) -> dict[str, Script]:
        return {} if is_queue(task) else probes.constant_answers(experts_for(task)[0])

    def must_see(self, task: Task) -> Sequence[str]:
        return list(task.key.get("must_see", ()))

    def clauses(self, options: Options) -> list[str]:
        return (
            [] if "marathon" in options else [target.name for target in library_for(options).clinical_targets]
        )

    def workload(self, task: Task, settings: Json) -> tuple[Workload, Workload]:
        return provider_workload(len(cases_of(task))), Workload()

    def people_workload(self, task: Task, settings: Json) -> Workload:
        return Workload(6, 9_000, 500) if "entry:call" in task.tags else Workload()
