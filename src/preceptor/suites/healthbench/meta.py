"""The meta-evaluation: the agent is a grader, and physicians' labels are the key."""

import json
import re
from collections.abc import Iterator, Sequence

from preceptor.core.data import Json
from preceptor.core.errors import AgentFailure, NoVerdict
from preceptor.core.events import Record
from preceptor.core.explanation import Question
from preceptor.core.grade import Assessment, Check, Grade, Scored, Summary
from preceptor.core.messages import Message, Reply
from preceptor.core.stage import Stage
from preceptor.core.task import Task
from preceptor.core.turn import Script, Turn
from preceptor.judges import grouped
from preceptor.judges.panel import Judge
from preceptor.judges.template import GROUPED, Template
from preceptor.judges.verdict import Ruling, no_ruling, parse_ruling, ruling_format
from preceptor.models.spec import ModelSpec, Prompted
from preceptor.suites.base import Options, Selection, Suite, Workload
from preceptor.suites.healthbench import agreement, loading, protocol, published
from preceptor.suites.healthbench.rubric import TYPICAL_VERDICT_TOKENS


class MetaEvaluation(Suite):
    name = "healthbench_meta"
    description = "How well --model, as a grader, agrees with physicians' labels"
    version = 1
    generated = False
    is_a_mean = False
    notice = published.NOTICE
    options = frozenset({"data", "grader_template", "at_most"})

    def tasks(self, selection: Selection) -> Iterator[Task]:
        path = published.data_file(self.name, selection.options)
        chosen = loading.choose(loading.meta_tasks(self.name, path), selection)
        is_grouped = str(selection.options.get("grader_template")).lower() == GROUPED
        return loading.with_fellow_criteria(chosen, path) if is_grouped else chosen

    def play_settings(self, options: Options) -> Json:
        return {"template": published.grader_template(options).model_dump()}

    def play_conditions(self, settings: Json) -> dict[str, str]:
        name = settings["template"]["name"]
        return {"grader_template": name, **protocol.departures(name)}

    def candidate(self, model: ModelSpec, settings: Json) -> Prompted:
        return protocol.as_grader(model, Template(**settings["template"]))

    async def play(self, task: Task, stage: Stage) -> None:
        single = ruling_format(native=stage.settings["template"]["name"] == "ours")
        seat = stage.seat(
            reply_format=grouped.rulings_format(len(group)) if (group := _group(task)) else single
        )
        try:
            reply = await seat.respond([Message(role="user", content=_prompt(task, stage.settings))])
        except AgentFailure as failure:
            # F1 has no place for a missing verdict, so the row must not look resolved.
            raise NoVerdict(f"The grader gave no verdict. {failure}") from None
        if _ruling(task, reply) is None:
            raise NoVerdict(no_ruling(reply.text, truncated=reply.truncated))

    async def assess(self, task: Task, record: Record, settings: Json, judges: Sequence[Judge]) -> Assessment:
        ruling = _ruling(task, Reply(text=record.messages[-1].content))
        if ruling is None:
            raise NoVerdict(no_ruling(record.messages[-1].content, truncated=record.truncated))
        labels = task.key["labels"]
        checks = tuple(
            Check(
                name=f"agrees with physician {number}",
                verdict="pass" if label == ruling.met else "fail",
                evidence=f"The physician said {_word(label)} and the grader said {_word(ruling.met)}.",
                decisive=False,
            )
            for number, label in enumerate(labels, start=1)
        )
        facts = {**task.key, "met": ruling.met, "category": task.tags[0]}
        return Assessment(checks=checks, score=labels.count(ruling.met) / len(labels), facts=facts)

    def summarize(self, trials: Sequence[Scored], settings: Json) -> Summary:
        return Summary(headline=agreement.HEADLINE, metrics=agreement.meta_metrics(trials))

    def trial_scores(self, trials: Sequence[Scored]) -> list[float]:
        return agreement.shares_of_f1(trials)

    def questions(self, task: Task, grade: Grade, settings: Json) -> list[Question]:
        return []  # physicians have labelled it already

    def oracle(self, task: Task) -> Script:
        labels = task.key["labels"]
        return _always(2 * sum(labels) >= len(labels), "The physicians' majority.")

    def baseline(self) -> Script:
        return _always(True, "Most criteria are met.")

    def workload(self, task: Task, settings: Json) -> tuple[Workload, Workload]:
        return Workload(1, len(_prompt(task, settings)), TYPICAL_VERDICT_TOKENS), Workload()


def _prompt(task: Task, settings: Json) -> str:
    conversation = [Message(**message) for message in task.world["conversation"]]
    template, group = Template(**settings["template"]), _group(task)
    return (
        grouped.prompt_for(group, conversation, template)
        if group
        else template.render(conversation, task.instruction)
    )


def _group(task: Task) -> list[str]:
    """Empty unless its criterion is asked about among others."""
    return list(task.source.get("criteria", ()))


def _ruling(task: Task, reply: Reply) -> Ruling | None:
    if not (group := _group(task)):
        return parse_ruling(reply.text, truncated=reply.truncated)
    rulings = grouped.parse_rulings(reply, len(group))
    return rulings[group.index(task.instruction)] if rulings else None


def _always(met: bool, explanation: str) -> Script:
    verdict = {"explanation": explanation, "criteria_met": met}

    def answer(turn: Turn) -> str:
        numbers = re.findall(r'<item number="(\d+)">', turn.instruction.partition("<rubric_items>")[2])
        return json.dumps({"items": [{"number": int(n), **verdict} for n in numbers]} if numbers else verdict)

    return answer


def _word(met: bool) -> str:
    return "met" if met else "not met"
