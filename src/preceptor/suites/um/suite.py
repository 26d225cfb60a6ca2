import json
from collections.abc import Iterator, Sequence

from preceptor.core.data import Json, digest
from preceptor.core.events import Record
from preceptor.core.grade import Assessment
from preceptor.core.stage import Stage
from preceptor.core.task import Task
from preceptor.core.turn import Script
from preceptor.handbook.book import ABLATIONS, Handbook, ablated
from preceptor.judges.panel import Judge
from preceptor.judges.rubric import at_temperature_zero, refuse_even_panel
from preceptor.judges.template import Template
from preceptor.models.spec import ModelSpec, Prompted
from preceptor.suites.base import Options, Workload, choice
from preceptor.suites.generated import GeneratedSuite, Probe
from preceptor.suites.um import checks, letter_checks, probes
from preceptor.suites.um.baseline import hasty_reviewer
from preceptor.suites.um.build import Builder
from preceptor.suites.um.key import Key
from preceptor.suites.um.library import library_for
from preceptor.suites.um.physician import Knowledge, ordering_physician
from preceptor.suites.um.route import Route
from preceptor.suites.um.twins import TIERS, draw_pair
from preceptor.worlds.authorization.state import Catalog, Payer
from preceptor.worlds.authorization.tools import PAYER_TOOLS

_HANDBOOK_CHARS = 20_000
_READING_CALLS = 8
_TOKENS_A_STEP = 150


class UtilizationManagement(GeneratedSuite):
    name = "um"
    description = (
        "A health plan's desk: intake, review against a policy, calls, appeals and letters, graded by code"
    )
    version = 2
    tools = PAYER_TOOLS
    has_people = True
    must_name_people = False
    options = frozenset({"policies", "tier", "handbook"})
    notice = (
        "The payer, policies and cases are Preceptor's own and fictional, so these are not chi-Bench scores."
    )

    def __init__(self) -> None:
        self._references: dict[str, tuple[Catalog, Handbook]] = {}

    def generate(self, seed: int, index: int, options: Options) -> Task:
        library, (number, twin) = library_for(options), divmod(index, 2)
        pair = draw_pair(library, seed, number, choice(options, "tier", TIERS))
        return Builder(library, pair, twin).task(
            self.task_id(seed, index), cluster=self.task_id(seed, 2 * number)
        )

    def play_settings(self, options: Options) -> Json:
        library, ablation = library_for(options), choice(options, "handbook", ABLATIONS) or "full"
        reference = {
            "pages": ablated(library.pages, ablation),
            "catalog": library.catalog.model_dump(mode="json"),
        }
        conditions = {
            "policies": f"own#{library.checksum}" if "policies" in options else "built-in",
            "tier": choice(options, "tier", TIERS) or "both",
            "handbook": ablation,
        }
        return {**reference, "checksum": digest(reference), "conditions": conditions}

    def play_conditions(self, settings: Json) -> dict[str, str]:
        return dict(settings["conditions"])

    def grading_settings(self, options: Options, earlier: Json | None) -> Json:
        return {"template": Template.ours().model_dump(), "clarity": letter_checks.clarity_criteria()}

    def judges(self, named: Sequence[ModelSpec] | None, settings: Json) -> list[Prompted]:
        refuse_even_panel(named or ())
        return [Prompted(model=at_temperature_zero(model)) for model in named or ()]

    async def play(self, task: Task, stage: Stage) -> None:
        settings = stage.settings
        if settings["checksum"] not in self._references:  # indexing a handbook takes longer than a trial
            self._references = {
                settings["checksum"]: (Catalog(**settings["catalog"]), Handbook(settings["pages"]))
            }
        payer = Payer(**task.world).equipped(*self._references[settings["checksum"]])
        if known := task.world.get("physician"):
            payer.connect(ordering_physician(Knowledge(**known), payer, task.key["case_id"], stage))
        await stage.seat(payer, self.tools).respond(task.messages)

    async def assess(self, task: Task, record: Record, settings: Json, judges: Sequence[Judge]) -> Assessment:
        key = Key(**task.key)
        assessment = checks.assess(key, record)
        if not judges:
            return assessment
        case, template = checks.final_case(key, record), Template(**settings["template"])
        return await letter_checks.with_clarity(assessment, case, settings["clarity"], template, judges)

    def oracle(self, task: Task) -> Script:
        return Route.of(Key(**task.key)).script(reads=True)

    def baseline(self) -> Script:
        return hasty_reviewer

    def probes(self, task: Task, settings: Json) -> Iterator[Probe]:
        key = Key(**task.key)
        versions = map(int, settings["catalog"]["criteria"][key.policy_id])
        return probes.probes(key, task.world, [number for number in versions if number != key.version])

    def constant_answers(self, task: Task) -> dict[str, Script]:
        return probes.constant_answers(Key(**task.key))

    def must_see(self, task: Task) -> Sequence[str]:
        return list(task.key["must_see"])

    def clauses(self, options: Options) -> list[str]:
        library = library_for(options)
        return [target.name for target in (*library.clinical_targets, *library.unit_targets)]

    def workload(self, task: Task, settings: Json) -> tuple[Workload, Workload]:
        calls = _READING_CALLS + len(Route.of(Key(**task.key)).left_to_do())
        context = (
            len(json.dumps([task.world["documents"], [tool.spec for tool in self.tools]])) + _HANDBOOK_CHARS
        )
        judged = len(settings["clarity"])
        return (
            Workload(calls, (calls - _READING_CALLS // 2) * context, calls * _TOKENS_A_STEP),
            Workload(judged, judged * (len(settings["template"]["text"]) + 600), judged * _TOKENS_A_STEP),
        )
