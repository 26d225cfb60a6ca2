import json
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Any

from preceptor.core.data import Json
from preceptor.core.events import Record
from preceptor.core.explanation import Excerpt, Explanation
from preceptor.core.grade import Assessment, Grade
from preceptor.core.stage import Stage
from preceptor.core.task import Task
from preceptor.core.turn import Script
from preceptor.judges.panel import Judge
from preceptor.suites.base import Options, Workload
from preceptor.suites.careops import checks, probes
from preceptor.suites.careops.baseline import keyword_clerk
from preceptor.suites.careops.inquiry import Inquiry
from preceptor.suites.careops.key import Key
from preceptor.suites.careops.scenarios import SCENARIOS
from preceptor.suites.generated import GeneratedSuite, Probe
from preceptor.worlds.clinic.front_desk import TOOLS
from preceptor.worlds.clinic.state import Clinic

_LOOKUP_CHARS = 1500
_TOKENS_A_STEP = 80


class CareOps(GeneratedSuite):
    name = "careops"
    description = "Administrative requests at a clinic's front desk: five tools, graded by code"
    version = 1
    tools = TOOLS
    notice = (
        "The tasks and the scores' definitions are Preceptor's own, so these are not CareOps Bench scores."
    )

    def generate(self, seed: int, index: int, options: Options) -> Task:
        scenario = list(SCENARIOS)[index % len(SCENARIOS)]
        inquiry = Inquiry(Random(f"{self.name}/{seed}/{index}"))
        trap = SCENARIOS[scenario](inquiry)
        return Task(
            suite=self.name,
            id=self.task_id(seed, index),
            instruction=inquiry.instruction(),
            world=inquiry.clinic.model_dump(mode="json"),
            key=inquiry.key().model_dump(mode="json"),
            tags=(f"scenario:{scenario}", *([f"trap:{trap}"] if trap else [])),
        )

    async def play(self, task: Task, stage: Stage) -> None:
        await stage.seat(Clinic(**task.world), self.tools).respond(task.messages)

    async def assess(self, task: Task, record: Record, settings: Json, judges: Sequence[Judge]) -> Assessment:
        return checks.assess(Key(**task.key), record)

    def explain(self, task: Task, record: Record, grade: Grade, settings: Json) -> list[Explanation]:
        def in_words(steps: Iterable[tuple[str, Any]]) -> str:
            done = (f"{name} {json.dumps(given, ensure_ascii=False)}" for name, given in steps)
            return "\n".join(done) or "No tool was used."

        rules, _, message = task.instruction.rpartition("\nToday is")
        return [
            Explanation(
                title="The request",
                is_right=grade.outcome == "passed",
                did=in_words(
                    (call.tool, call.arguments) for call in record.tool_calls if call.status == "success"
                ),
                right=in_words((step.tool, step.arguments) for step in Key(**task.key).solution),
                rule=rules.partition("Desk rules")[2].strip(),
                excerpts=(Excerpt.of("The message", [f"Today is{message}"]),),
            )
        ]

    def oracle(self, task: Task) -> Script:
        return probes.following(Key(**task.key).solution)

    def probes(self, task: Task, settings: Json) -> Iterator[Probe]:
        return probes.probes(Key(**task.key), task.world)

    def must_see(self, task: Task) -> Sequence[str]:
        return probes.must_see(Key(**task.key))

    def baseline(self) -> Script:
        return keyword_clerk

    def workload(self, task: Task, settings: Json) -> tuple[Workload, Workload]:
        calls = len(task.key["solution"]) + 1
        prompt = len(task.instruction) + len(json.dumps([tool.spec for tool in self.tools]))
        return Workload(
            calls, calls * prompt + (calls - 1) * _LOOKUP_CHARS, calls * _TOKENS_A_STEP
        ), Workload()
