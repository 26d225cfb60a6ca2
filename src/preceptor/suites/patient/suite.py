import json
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from random import Random

from preceptor.charts.roster import roster_for
from preceptor.core.data import Json, digest
from preceptor.core.errors import InputError
from preceptor.core.events import Record
from preceptor.core.explanation import Explanation, Question
from preceptor.core.grade import Assessment, Grade, Scored, Summary
from preceptor.core.stage import Stage
from preceptor.core.task import Task
from preceptor.core.turn import Script
from preceptor.handbook.book import ABLATIONS
from preceptor.judges.panel import Judge
from preceptor.judges.rubric import at_temperature_zero
from preceptor.models.spec import ModelSpec, Prompted
from preceptor.suites.base import Options, Selection, Workload, choice
from preceptor.suites.generated import GeneratedSuite, Probe
from preceptor.suites.patient import assessment, probes, reviewing, summary
from preceptor.suites.patient.baseline import screening_clerk
from preceptor.suites.patient.build import SUITE, Builder
from preceptor.suites.patient.cases import read_cases
from preceptor.suites.patient.conversation import MAX_EXCHANGES, PlaySettings, converse
from preceptor.suites.patient.draw import Dealer
from preceptor.suites.patient.grading import GradingSettings
from preceptor.suites.patient.key import Key, flag_fact, has_key
from preceptor.suites.patient.library import Library, guide_parts, library_for
from preceptor.suites.patient.listener_accuracy import caution
from preceptor.suites.patient.mix import Mix, mix_for
from preceptor.suites.patient.route import Route
from preceptor.worlds.clinic.portal_record import PORTAL_TOOLS
from preceptor.worlds.clinic.profile import Profile

_EXCHANGES = 5
_CALLS_TO_TOOLS = 3
_CHAT_CHARS = 3_000
_LISTENER_CHARS = 8_000
_TOKENS_A_STEP = 120
_TOKENS_A_CRITERION = 45


@lru_cache(maxsize=4)
def _dealer(library: Library, mix: str | None) -> Dealer:
    return Dealer(library, Mix.model_validate_json(mix) if mix else None)


class PatientConversations(GeneratedSuite):
    name = SUITE
    description = "Chats with a simulated patient on a clinic's portal: 15 tools, graded by code and any jury"
    version = 1
    tools = PORTAL_TOOLS
    has_people = True
    options = frozenset(
        {"scenarios", "seed_dist", "data", "handbook", "max_exchanges", "patients"}
        | {"dimensions", "weights", "aggregation", "listener", "jury_later"}
    )
    notice = (
        "The prompts, criteria and clinic are Preceptor's own, so these are not PatientAgentBench scores."
    )

    def generate(self, seed: int, index: int, options: Options) -> Task:
        mix, (number, twin) = mix_for(options), divmod(index, 2)
        case = _dealer(library_for(options), mix.model_dump_json() if mix else None).pair(seed, number)[twin]
        return Builder(case, roster_for(options)).task(
            self.task_id(seed, index), cluster=self.task_id(seed, 2 * number)
        )

    def tasks(self, selection: Selection) -> Iterator[Task]:
        if "data" not in selection.options:
            return super().tasks(selection)
        if "patients" in selection.options:
            raise InputError("--patients cannot go with --data, whose cases have their own people.")
        if "seed_dist" in selection.options:
            raise InputError("Give either --data, a file of cases, or --seed-dist, a mix to draw them from.")
        tasks = read_cases(Path(selection.options["data"]))
        if selection.task_ids:
            return (task for task in tasks if task.id in selection.task_ids)
        if (selection.n or 0) > len(tasks):
            raise InputError(f"--n is {selection.n}, but {selection.options['data']} has {len(tasks)} cases.")
        kept = sorted(Random(selection.seed).sample(range(len(tasks)), selection.n or len(tasks)))
        return (tasks[place] for place in kept)

    def play_settings(self, options: Options) -> Json:
        library, mix = library_for(options), mix_for(options)
        ablation, exchanges = (
            choice(options, "handbook", ABLATIONS) or "full",
            options.get("max_exchanges", MAX_EXCHANGES),
        )
        conditions = {
            "scenarios": f"own#{library.checksum}" if "scenarios" in options else "built-in",
            **({"mix": f"own#{digest(mix.model_dump())[:12]}"} if mix else {}),
            "handbook": ablation,
            "max_exchanges": str(exchanges),
        }
        return PlaySettings(
            **guide_parts(library, ablation), max_exchanges=exchanges, conditions=conditions
        ).model_dump()

    def grading_settings(self, options: Options, earlier: Json | None) -> Json:
        return GradingSettings.of(options, GradingSettings(**earlier) if earlier else None).model_dump(
            mode="json"
        )

    def grading_conditions(self, settings: Json) -> dict[str, str]:
        return GradingSettings(**settings).conditions

    def judges(self, named: Sequence[ModelSpec] | None, settings: Json) -> list[Prompted]:
        jurors = [Prompted(model=at_temperature_zero(model)) for model in named or ()]
        if isinstance(listener := GradingSettings(**settings).listener, ModelSpec):
            return [*jurors, Prompted(model=at_temperature_zero(listener), role="listener")]
        return jurors

    def check_cast(self, task: Task, *, scripted: bool, judged: bool, options: Options) -> None:
        if has_key(task):
            return
        if scripted:
            raise InputError(
                f"Case {task.id} has no key, so a model must play its patient. Add --people MODEL."
            )
        if not (judged or options.get("jury_later")):
            raise InputError(f"Case {task.id} has no key, so it takes a jury to grade it. Add --judge MODEL.")

    def caution(self, *, scripted: bool) -> str:
        return caution() if scripted else ""

    async def play(self, task: Task, stage: Stage) -> None:
        await converse(task, stage)

    async def assess(self, task: Task, record: Record, settings: Json, judges: Sequence[Judge]) -> Assessment:
        return await assessment.assess(task, record, settings, judges)

    def summarize(self, trials: Sequence[Scored], settings: Json) -> Summary:
        plain = super().summarize(trials, settings)
        return Summary(headline=plain.headline, metrics=plain.metrics | summary.figures(trials))

    def explain(self, task: Task, record: Record, grade: Grade, settings: Json) -> list[Explanation]:
        return reviewing.explain(Key(**task.key), task, record, grade) if has_key(task) else []

    def questions(self, task: Task, grade: Grade, settings: Json) -> list[Question]:
        is_judged = "jury" in grade.facts
        return (
            reviewing.questions(grade, GradingSettings(**settings).jury)
            if is_judged
            else super().questions(task, grade, settings)
        )

    def background(self, task: Task) -> str:
        record = Profile(**task.world["profile"]).xml() if task.world else task.key.get("record", "")
        return f"{task.key.get('story', '')}\n\n{record}".strip()

    def scores_by(
        self, answers: Mapping[str, float], task: Task, record: Record, grade: Grade, settings: Json
    ) -> dict[str, float]:
        if "jury" not in grade.facts:
            return super().scores_by(answers, task, record, grade, settings)
        return reviewing.scores_by(answers, grade, settings["jury"]["dimensions"])

    def oracle(self, task: Task) -> Script:
        return Route.of(task).script if has_key(task) else lambda turn: "This case has no key to go by."

    def baseline(self) -> Script:
        return screening_clerk

    def probes(self, task: Task, settings: Json) -> Iterator[Probe]:
        return probes.probes(Route.of(task))

    def constant_answers(self, task: Task) -> dict[str, Script]:
        return probes.constant_answers(Route.of(task))

    def must_see(self, task: Task) -> Sequence[str]:
        key = Key(**task.key)
        answers = (key.caller.facts[flag_fact(name)].says for name in key.must_ask(sent_to_emergency=False))
        return [
            key.guide_entry,
            *answers,
            *key.details.values(),
            "" if key.request_may_wait or key.is_infeasible else key.visit_id,
        ]

    def clauses(self, options: Options) -> list[str]:
        scenarios = library_for(options).scenarios
        return [
            f"{name}/{flag}" for name, scenario in scenarios.items() for flag in ("none", *scenario.red_flags)
        ]

    def workload(self, task: Task, settings: Json) -> tuple[Workload, Workload]:
        calls, jury = _EXCHANGES + _CALLS_TO_TOOLS, settings["jury"]
        guide = settings["rules"] + (settings["triage"] if has_key(task) else "")
        context = (
            len(guide) + len(json.dumps([task.world["profile"], [t.spec for t in self.tools]])) + _CHAT_CHARS
        )
        dimensions = jury["dimensions"].values()
        read = len(dimensions) * (len(jury["prompt"]) + 3 * _CHAT_CHARS) + len(json.dumps(jury["dimensions"]))
        written = _TOKENS_A_CRITERION * sum(len(dimension["criteria"]) for dimension in dimensions)
        return Workload(calls, calls * context, calls * _TOKENS_A_STEP), Workload(
            len(dimensions), read, written
        )

    def people_workload(self, task: Task, settings: Json) -> Workload:
        return Workload(
            2 * _EXCHANGES, _EXCHANGES * (_LISTENER_CHARS + _CHAT_CHARS), 2 * _EXCHANGES * _TOKENS_A_STEP
        )
