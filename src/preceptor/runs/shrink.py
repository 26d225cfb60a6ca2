"""Reducing a failed task to the least that the same agent still fails in the same way."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from preceptor.agents import find_agent
from preceptor.agents.options import AgentOptions
from preceptor.agents.python import PythonSeat
from preceptor.core.errors import InputError, RunStopped, choices_hint
from preceptor.core.grade import RESOLVED, Check, Grade
from preceptor.core.task import Task
from preceptor.models.pool import Limits
from preceptor.runs import database, runner
from preceptor.runs.breakdowns import first_failure
from preceptor.runs.episode import graded_by_code
from preceptor.runs.ledger import charged_in
from preceptor.runs.plan import Grading, Plan
from preceptor.runs.planner import Draft
from preceptor.runs.stage import TrialStage
from preceptor.runs.store import PackedTask, PlannedTrial, Store
from preceptor.suites import find_suite
from preceptor.suites.parts import KINDS, Part, parts_of, without


@dataclass(frozen=True)
class Failure:
    """A failed trial, with its run cut down to its own agent."""

    task: Task
    check: Check
    plan: Plan
    grading: Grading

    @classmethod
    def find(cls, folder: Path, task_id: str | None, who: str | None, named: str | None) -> "Failure":
        with database.reading(folder) as connection:
            store = Store(connection)
            plan, number = store.plan, store.current_grading
            failed = {
                index: entry.id
                for index, variant in enumerate(plan.variants)
                if who in (None, variant.name, variant.model_label)
                for entry in reversed(store.entries(index, number))
                if task_id in (None, entry.task_id) and entry.scored and entry.scored.outcome == "failed"
            }
            if not failed:
                raise InputError(f"{folder} has no such failed trial. `preceptor export csv` lists them.")
            if len(failed) > 1:
                variants = (plan.variants[index] for index in failed)
                names = "; ".join(" ".join(filter(None, [v.suite, v.name, v.model_label])) for v in variants)
                raise InputError(f"Several have failed: {names}. Name one with --task ID and --of NAME.")
            trial, grading = store.trial(min(failed.values()), number), store.gradings()[number]
        variant, name = plan.variants[trial.variant], trial.task.suite
        if plan.imported or variant.agent == "served":
            raise InputError("This run's agent cannot be started again. Run the task with --agent first.")
        failures = [c for c in (trial.grade.checks if trial.grade else ()) if c.verdict == "fail"]
        if not (check := first_failure(c for c in failures if named in (None, c.name))):
            hint = choices_hint(named or "", dict.fromkeys(c.name for c in failures))
            raise InputError(f"{trial.task.id} did not fail a check named '{named}'. {hint}")
        if not parts_of(trial.task):
            raise InputError(
                f"{trial.task.id} has nothing that can be taken out. Shifts can be shrunk, and single tasks "
                "of um, pa and cm that have a spare page."
            )
        alone = plan.model_copy(update={"variants": (variant,), "suites": {name: plan.suites[name]}})
        by_code = grading.suites[name].model_copy(update={"judges": (), "named": ()})
        return cls(trial.task, check, alone, Grading(suites={name: by_code}))

    def recurs_in(self, grade: Grade) -> bool:
        return any(
            (check.name, check.part_of, check.verdict) == (self.check.name, self.check.part_of, "fail")
            for check in grade.checks
        )


@dataclass
class Shrinker:
    """Each try is a run of its own, so the same command again pays for none of them twice."""

    failure: Failure
    workplace: Path
    limits: Limits
    options: AgentOptions
    attempts: int
    max_trials: int
    tell: Callable[[Task, bool], None]
    trials: int = 0
    _tried: dict[str, bool] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.smallest = self.failure.task

    def shrink(self) -> None:
        """Raises `RunStopped` at a limit, with `smallest` the best so far."""
        for kind in KINDS:
            parts = [part for part in parts_of(self.smallest) if part.kind == kind]
            self._drop([part for part in parts if part != ("case", self.failure.check.part_of, "")])

    def _drop(self, parts: Sequence[Part]) -> None:
        """All of them if it can, or else what it can of each half."""
        smaller = without(self.smallest, parts) if parts else None
        if smaller and smaller != self.smallest and self._still_fails(smaller):
            self.smallest = smaller
        elif len(parts) > 1:
            self._drop(parts[: len(parts) // 2])
            self._drop(parts[len(parts) // 2 :])

    def _still_fails(self, task: Task) -> bool:
        if (name := task.fingerprint[:16]) not in self._tried:
            self._tried[name] = asyncio.run(self._is_sound(task)) and self._fails(task, self.workplace / name)
            self.tell(task, self._tried[name])
        return self._tried[name]

    async def _is_sound(self, task: Task) -> bool:
        oracle, settings = find_suite(task.suite).oracle(task), self.failure.plan.suites[task.suite].settings
        stage = TrialStage(task, settings, lambda brief: PythonSeat(brief, oracle, ours=True))
        await stage.play()
        return (await graded_by_code(task, stage.record(None))).outcome == "passed"

    def _fails(self, task: Task, folder: Path) -> bool:
        if self.trials + self.attempts > self.max_trials:
            raise RunStopped(
                f"The limit of {self.max_trials} trials is reached. Raise --max-trials to go on."
            )
        self.trials += self.attempts
        limits, plan = self.limits, self.failure.plan
        if limits.budget_usd is not None:
            elsewhere = sum(charged_in(other) for other in self.workplace.glob("*") if other != folder)
            limits = replace(limits, budget_usd=max(0.0, limits.budget_usd - elsewhere))
        name = plan.variants[0].agent
        agents = {name: find_agent(name, replace(self.options, tool_map=plan.tool_map))}
        asked = {"agent": f"{name} {agents[name].version}", "attempts": self.attempts}
        trials = [PlannedTrial(0, 0, attempt) for attempt in range(1, self.attempts + 1)]
        draft = Draft(
            plan.model_copy(update={"asked": asked}),
            self.failure.grading,
            [PackedTask.of(task)],
            trials,
            agents,
        )
        if stop := runner.run(draft, folder, limits, lambda progress: None):
            raise stop
        with database.reading(folder) as connection:
            store = Store(connection)
            grades = [g for id in store.planned(0) if (g := store.trial(id, store.current_grading).grade)]
        if unresolved := next((grade for grade in grades if grade.outcome not in RESOLVED), None):
            raise RunStopped(f"A try is unresolved, so run the same command again. {unresolved.reason}")
        return 2 * sum(map(self.failure.recurs_in, grades)) >= self.attempts
