"""A marathon: one queue of cases in one world and one agent context, each graded by its own checks."""

import re
from abc import abstractmethod
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean

from preceptor.core.data import Json
from preceptor.core.errors import InputError
from preceptor.core.grade import Assessment, Check, Grade, Scored, Summary
from preceptor.core.task import Task
from preceptor.stats.intervals import clustered_rate
from preceptor.suites.base import Options, Selection
from preceptor.suites.generated import GeneratedSuite

_BANDS = 5
_QUEUE_ID = re.compile(r"(?P<suite>\w+)-queue(?P<size>\d{1,3})-(?P<seed>\d{1,19})-(?P<index>\d{4,9})")


def is_queue(task: Task) -> bool:
    return "cases" in task.key


def cases_of(task: Task) -> list[Json]:
    """Each case's own key."""
    return [
        {name: v for name, v in key.items() if name != "link"} for key in task.key.get("cases", [task.key])
    ]


def merge_into(world: Json, part: Json) -> None:
    """Tables and lists are joined. Of anything else, the later one stands."""
    for name, value in part.items():
        if name == "payer":
            merge_into(world.setdefault(name, {}), value)
        elif isinstance(value, dict):
            world.setdefault(name, {}).update(value)
        elif isinstance(value, list):
            world.setdefault(name, []).extend(value)
        else:
            world[name] = value


def assess_queue(task: Task, cases: Mapping[str, Assessment]) -> Assessment:
    """`cases` is by id, in the order of the queue."""
    checks, passes, measures = list[Check](), [], defaultdict(list)
    for id, assessment in cases.items():
        grade = Grade.of(assessment, None)
        failed = [check for check in grade.checks if check.verdict == "fail"]
        evidence = (
            f"Failed: {', '.join(check.name for check in failed)}."
            if failed
            else f"It passed all {len(grade.checks)} checks."
        )
        checks.append(Check.that(id, grade.outcome == "passed", evidence, critical=grade.critical_failure))
        checks += (check.model_copy(update={"part_of": id}) for check in failed)
        passes.append(grade.outcome == "passed")
        for name, value in assessment.metrics.items():
            measures[name].append(value)
    facts = {"passes": passes, "links": [key["link"] for key in task.key["cases"]]}
    return Assessment(
        checks=tuple(checks),
        score=fmean(passes),
        metrics={n: fmean(v) for n, v in measures.items()},
        facts=facts,
    )


class MarathonSuite(GeneratedSuite):
    @abstractmethod
    def generate_queue(self, seed: str, size: int, options: Options) -> tuple[str, Json, list[Json]]:
        """The instruction, the world, and each case's key with a `link` that says how it bears on others."""

    def usual_count(self, options: Options) -> int:
        return 1 if "marathon" in options else super().usual_count(options)

    def tasks(self, selection: Selection) -> Iterator[Task]:
        if not (size := selection.options.get("marathon")):
            if any(_QUEUE_ID.fullmatch(id) for id in selection.task_ids):
                raise InputError("A queue's task needs --marathon with its size.")
            return super().tasks(selection)
        places = [(selection.seed, index) for index in range(selection.n or 1)]
        if selection.task_ids:
            named = filter(None, map(_QUEUE_ID.fullmatch, selection.task_ids))
            places = [
                (int(m["seed"]), int(m["index"]))
                for m in named
                if (m["suite"], int(m["size"])) == (self.name, size)
            ]
        return (
            self._queue(f"{self.name}-queue{size}-{seed}-{index:04}", size, selection.options)
            for seed, index in places
        )

    def _queue(self, id: str, size: int, options: Options) -> Task:
        instruction, world, keys = self.generate_queue(id, size, options)
        return Task(
            suite=self.name,
            id=id,
            instruction=instruction,
            world=world,
            key={"cases": keys},
            tags=(f"marathon:{size}",),
        )

    def trial_scores(self, trials: Sequence[Scored]) -> list[float]:
        return [fmean(trial.facts.get("passes", [trial.outcome == "passed"])) for trial in trials]

    def summarize(self, trials: Sequence[Scored], settings: Json) -> Summary:
        whole = super().summarize(trials, settings)
        if not (trials and (queue := _QUEUE_ID.fullmatch(trials[0].task_id))):
            return whole
        size, groups = int(queue["size"]), defaultdict(list)
        width = -(-size // _BANDS)
        # One queue gives no measure of how queues vary, so its cases have to stand in for that.
        has_several = len({trial.task_id for trial in trials}) > 1
        cases = []
        for trial in trials:
            passes, links = trial.facts.get("passes", [False] * size), trial.facts.get("links", [""] * size)
            for place, (passed, link) in enumerate(zip(passes, links, strict=True)):
                cases.append((trial.task_id if has_several else str(place), float(passed)))
                first = place // width * width
                groups[f"position:{first + 1:03}-{min(size, first + width):03}"].append(passed)
                groups[f"link:{link}"] += [passed] * bool(link)
        metrics = whole.metrics | clustered_rate(cases).named("share_passed")
        for name, values in groups.items():
            metrics |= {name: fmean(values), f"{name}:n_samples": len(values)} if values else {}
        return Summary(headline="share_passed", metrics=metrics)
