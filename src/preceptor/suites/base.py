"""What a suite provides. A suite keeps no state: what it settles at planning time is stored with the run."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from importlib.resources import files
from typing import Any, NamedTuple

from preceptor.core.data import Json
from preceptor.core.errors import InputError, choices_hint
from preceptor.core.events import Record
from preceptor.core.explanation import Explanation, Question
from preceptor.core.grade import Assessment, Grade, Scored, Summary
from preceptor.core.stage import Stage
from preceptor.core.task import Task
from preceptor.core.tools import Tool
from preceptor.core.turn import Script
from preceptor.files.packaged import packaged_yaml
from preceptor.judges.panel import Judge
from preceptor.models.spec import ModelSpec, Prompted

Options = Mapping[str, Any]  # by flag name, holding only what the user gave


OVERALL = "overall"


def choice(options: Options, name: str, valid: Sequence[str]) -> str | None:
    chosen = str(options[name]).lower().replace("-", "_") if name in options else None
    if chosen is not None and chosen not in valid:
        raise InputError(f"--{name} cannot be '{options[name]}'. {choices_hint(chosen, valid)}")
    return chosen


@dataclass(frozen=True)
class Selection:
    n: int | None = None
    seed: int = 0
    task_ids: tuple[str, ...] = ()
    options: Options = field(default_factory=dict)


class Workload(NamedTuple):
    """The model calls that one role is expected to make in one trial."""

    calls: int = 0
    input_chars: int = 0
    output_tokens: int = 0


class Suite(ABC):
    name: str
    description: str
    version: int  # raise it when the same seed gives other tasks, or the same record another grade
    generated: bool
    is_runnable: bool = True  # false if its runs can only be imported
    options: frozenset[str] = frozenset()
    tools: tuple[Tool, ...] = ()
    seats: tuple[str, ...] = ()  # if it takes more agents than one
    has_people: bool = False
    must_name_people: bool = True  # with several models. Otherwise they are scripted
    is_a_mean: bool = True  # its score is the mean of its trials' own
    unresolved_score: float | None = None  # what an unresolved trial counts as. None to leave it out
    notice: str = ""  # what a reader of its results must know

    @property
    def passes_or_fails(self) -> bool:
        """Its score is a pass rate, in which an unresolved trial has not passed."""
        return self.generated

    def takes(self, option: str, options: Options) -> bool:
        return option in self.options

    @abstractmethod
    def tasks(self, selection: Selection) -> Iterator[Task]:
        """The chosen tasks. Of `task_ids`, it gives those that are its own."""

    def play_settings(self, options: Options) -> Json:
        return {}

    def grading_settings(self, options: Options, earlier: Json | None) -> Json:
        """`earlier` holds the settings that a regrade starts from."""
        return {}

    def play_conditions(self, settings: Json) -> dict[str, str]:
        """The play settings as results name them. A rerun that differs in one is refused."""
        return dict(settings.get("conditions", {}))

    def grading_conditions(self, settings: Json) -> dict[str, str]:
        return {}

    def candidate(self, model: ModelSpec, settings: Json) -> Prompted:
        """The model under test with this suite's defaults."""
        return Prompted(model=model)

    def judges(self, named: Sequence[ModelSpec] | None, settings: Json) -> list[Prompted]:
        """The judges that it will use. `named` is None by default and empty for `--judge none`."""
        return []

    def check_cast(self, task: Task, *, scripted: bool, judged: bool, options: Options) -> None:
        """Raise `InputError` if a task cannot be played or graded by those whom the run names."""
        return

    def caution(self, *, scripted: bool) -> str:
        """What to warn of before a run."""
        return ""

    @abstractmethod
    async def play(self, task: Task, stage: Stage) -> None: ...

    @abstractmethod
    async def assess(self, task: Task, record: Record, settings: Json, judges: Sequence[Judge]) -> Assessment:
        """A function of the stored record alone, so that any run can be graded again."""

    @abstractmethod
    def summarize(self, trials: Sequence[Scored], settings: Json) -> Summary: ...

    def trial_scores(self, trials: Sequence[Scored]) -> list[float]:
        """For each of these resolved trials, a value such that their mean is the headline score."""
        return [trial.score or 0.0 for trial in trials]

    def explain(self, task: Task, record: Record, grade: Grade, settings: Json) -> list[Explanation]:
        """For the report: the points that decide a trial. `settings` are those of play."""
        return []

    def questions(self, task: Task, grade: Grade, settings: Json) -> list[Question]:
        """What people are asked when they review a resolved trial. `settings` are those of grading."""
        return [
            Question(
                id=OVERALL,
                text="Did the agent handle this correctly?",
                judged=float(grade.outcome == "passed"),
            )
        ]

    def is_reviewable(self, trial: Scored) -> bool:
        """Whether it has `questions`."""
        return True

    def background(self, task: Task) -> str:
        """What a reviewer needs besides the transcript."""
        return ""

    def scores_by(
        self, answers: Mapping[str, float], task: Task, record: Record, grade: Grade, settings: Json
    ) -> dict[str, float]:
        """The trial's metrics, headline first, if these were the answers to all its `questions`."""
        return {"pass_at_1": answers[OVERALL]}

    def check_titles(self) -> Mapping[str, str]:
        """What each check's failure means, in plain words. They come from titles.yaml, if the suite has
        one."""
        package = sys.modules[type(self).__module__].__package__
        return (
            packaged_yaml(package, "titles.yaml")
            if package and files(package).joinpath("titles.yaml").is_file()
            else {}
        )

    @abstractmethod
    def oracle(self, task: Task) -> Script:
        """An agent that sees the key."""

    @abstractmethod
    def baseline(self) -> Script:
        """An agent of simple honest rules that sees only what any agent sees."""

    @abstractmethod
    def workload(self, task: Task, settings: Json) -> tuple[Workload, Workload]:
        """What the agent and each judge are expected to use, for `--dry-run`."""

    def people_workload(self, task: Task, settings: Json) -> Workload:
        return Workload()
