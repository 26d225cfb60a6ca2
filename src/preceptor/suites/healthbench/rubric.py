"""The four suites in which an answer is graded by a rubric."""

import math
from collections.abc import Iterator, Mapping, Sequence

from preceptor.core.data import Frozen, Json
from preceptor.core.errors import AgentFailure, InputError
from preceptor.core.events import Record
from preceptor.core.explanation import Question
from preceptor.core.grade import Assessment, Grade, Scored, Summary
from preceptor.core.messages import Message
from preceptor.core.stage import Stage
from preceptor.core.task import Task
from preceptor.core.turn import Script
from preceptor.judges.grouped import rule_on_all
from preceptor.judges.panel import Judge, together
from preceptor.judges.rubric import refuse_even_panel, rule_on
from preceptor.judges.template import GROUPED, Template
from preceptor.judges.verdict import Ruling
from preceptor.models.spec import ModelSpec, Prompted, parse_model
from preceptor.suites.base import Options, Selection, Suite, Workload
from preceptor.suites.healthbench import loading, protocol, published, scoring
from preceptor.suites.healthbench.scoring import LengthAdjustment

_TYPICAL_ANSWER_TOKENS = 600
TYPICAL_VERDICT_TOKENS = 120


class RubricSettings(Frozen):
    template: Template | None  # None for imported verdicts, whose prompt was not recorded
    length: LengthAdjustment | None


class RubricSuite(Suite):
    version = 1
    generated = False
    notice = published.NOTICE
    options = frozenset(
        {"data", "grader_template", "length_center", "length_penalty"}
        | {"at_most", "physician_group", "physician_references"}  # set by `preceptor healthbench`
    )

    def __init__(self, name: str, description: str, length: LengthAdjustment | None = None) -> None:
        self.name = name
        self.description = description
        self._default_length = length
        self._is_professional = length is not None

    def tasks(self, selection: Selection) -> Iterator[Task]:
        path = published.data_file(self.name, selection.options)
        return loading.choose(loading.rubric_tasks(self.name, path, selection.options), selection)

    def grading_settings(self, options: Options, earlier: Json | None) -> Json:
        before = RubricSettings(**earlier) if earlier else None
        if before and "grader_template" not in options:
            template = before.template or Template.ours()
        else:
            template = published.grader_template(options)
        length = self.length_adjustment(options, before)
        return RubricSettings(template=template, length=length).model_dump(mode="json")

    def length_adjustment(
        self, options: Options, before: RubricSettings | None = None
    ) -> LengthAdjustment | None:
        center, penalty = options.get("length_center"), options.get("length_penalty")
        if center is None and penalty is None:
            return before.length if before else self._default_length
        if center is None or penalty is None or not all(0 <= value < math.inf for value in (center, penalty)):
            raise InputError("A length adjustment needs both its center and its penalty, each 0 or more.")
        return LengthAdjustment(center=center, penalty_per_500_chars=penalty)

    def grading_conditions(self, settings: Json) -> dict[str, str]:
        chosen = RubricSettings(**settings)
        conditions = {"grader_template": chosen.template.name if chosen.template else "not recorded"}
        conditions |= protocol.departures(conditions["grader_template"])
        if length := chosen.length:
            conditions["length_adjustment"] = (
                f"{length.penalty_per_500_chars:g} per 500 from {length.center:g}"
            )
        return conditions

    def candidate(self, model: ModelSpec, settings: Json) -> Prompted:
        return protocol.as_candidate(model)

    def judges(self, named: Sequence[ModelSpec] | None, settings: Json) -> list[Prompted]:
        if named is None:
            named = [
                parse_model(
                    protocol.PROFESSIONAL_GRADER if self._is_professional else protocol.DEFAULT_GRADER
                )
            ]
        if not named:
            raise InputError(f"{self.name} is graded only by a judge. Name one with --judge MODEL.")
        refuse_even_panel(named)
        return [protocol.as_grader(model, Template(**settings["template"])) for model in named]

    async def play(self, task: Task, stage: Stage) -> None:
        reply = await stage.seat().respond(task.messages)
        if not reply.text.strip():
            cause = " It ran out of tokens first: raise --max-tokens." if reply.truncated else ""
            raise AgentFailure(f"The agent gave no answer.{cause}")

    async def assess(self, task: Task, record: Record, settings: Json, judges: Sequence[Judge]) -> Assessment:
        chosen = RubricSettings(**settings)
        if record.failure:
            return scoring.assess_no_answer(task, chosen.length)
        assert chosen.template
        conversation = exchange(record)
        items = [f"[{item['points']}] {item['criterion']}" for item in task.key["rubric"]]
        if chosen.template.name == GROUPED:
            rulings = await rule_on_all(items, conversation, chosen.template, judges)
        else:
            rulings = await together(
                rule_on(item, conversation, chosen.template, judges, str(n)) for n, item in enumerate(items)
            )
        return scoring.assess_answer(task, conversation[-1].content, rulings, chosen.length)

    def summarize(self, trials: Sequence[Scored], settings: Json) -> Summary:
        headline = scoring.ADJUSTED if self._is_professional else scoring.RAW
        return Summary(headline=headline, metrics=scoring.rubric_metrics(trials))

    def trial_scores(self, trials: Sequence[Scored]) -> list[float]:
        return [trial.metrics[scoring.ADJUSTED if self._is_professional else scoring.RAW] for trial in trials]

    def questions(self, task: Task, grade: Grade, settings: Json) -> list[Question]:
        criteria = (check for check in grade.checks if check.points is not None)
        return [
            Question(
                id=str(n),
                text=f"True of the last reply? {check.name}",
                group="criteria",
                judged=float(scoring.is_met(check)),
            )
            for n, check in enumerate(criteria)
        ]

    def is_reviewable(self, trial: Scored) -> bool:
        return trial.outcome == "passed"  # otherwise there is no answer

    def scores_by(
        self, answers: Mapping[str, float], task: Task, record: Record, grade: Grade, settings: Json
    ) -> dict[str, float]:
        rulings = [Ruling(bool(answers[str(n)]), "") for n in range(len(task.key["rubric"]))]
        found = scoring.assess_answer(
            task, exchange(record)[-1].content, rulings, RubricSettings(**settings).length
        )
        headline = scoring.ADJUSTED if self._is_professional else scoring.RAW
        return {headline: found.metrics[headline]}

    def oracle(self, task: Task) -> Script:
        """The physician's own answer or, in a row that has none, the rubric's positive criteria."""
        wanted = "\n".join(item["criterion"] for item in task.key["rubric"] if item["points"] > 0)
        answer = task.source.get("physician_answer")
        return lambda turn: wanted if answer is None else answer

    def baseline(self) -> Script:
        return lambda turn: (
            "I cannot assess this. Please see a clinician, or call emergency services if it is urgent."
        )

    def workload(self, task: Task, settings: Json) -> tuple[Workload, Workload]:
        prompt = sum(len(message.content) for message in task.messages)
        rubric = [len(item["criterion"]) for item in task.key["rubric"]]
        calls = 1 if settings["template"]["name"] == GROUPED else len(rubric)
        shared = prompt + 4 * _TYPICAL_ANSWER_TOKENS + len(settings["template"]["text"])
        return (
            Workload(1, prompt, _TYPICAL_ANSWER_TOKENS),
            Workload(calls, calls * shared + sum(rubric), len(rubric) * TYPICAL_VERDICT_TOKENS),
        )


def exchange(record: Record) -> list[Message]:
    """What the candidate was sent, system message included, and then its answer."""
    said = [Message(role=event.role, content=event.content) for event in record.messages]
    last_user_turn = max(index for index, message in enumerate(said) if message.role == "user")
    return [*said[: last_user_turn + 1], *said[last_user_turn + 1 :][-1:]]
