"""Proof that generated tasks grade correctly, by playing each with right, idle and subtly wrong agents."""

import asyncio
from collections import defaultdict
from collections.abc import Callable
from statistics import fmean

from preceptor.agents.python import PythonSeat
from preceptor.core.data import Frozen, Json
from preceptor.core.errors import InputError
from preceptor.core.events import Record
from preceptor.core.grade import Grade
from preceptor.core.task import Task
from preceptor.core.tools import result_text
from preceptor.core.turn import Script
from preceptor.runs.planner import refuse_unused
from preceptor.runs.stage import TrialStage
from preceptor.suites import find_suite
from preceptor.suites.base import Selection
from preceptor.suites.generated import ANY_CHECK, GeneratedSuite, Probe


class Problem(Frozen):
    task_id: str
    agent: str
    problem: str


class Coverage(Frozen):
    covered: int
    total: int
    uncovered: list[str]


class Audit(Frozen):
    n_tasks: int
    agents: dict[str, float]  # pass rates
    problems: list[Problem]
    n_mutants: int
    n_variations: int
    right_decision: dict[str, float]  # for each constant answer, how often its decision alone is right
    clauses: Coverage


def audit(suite_name: str, selection: Selection, watch: Callable[[int], None]) -> Audit:
    suite = find_suite(suite_name)
    if not isinstance(suite, GeneratedSuite):
        raise InputError(f"{suite.name} is a data set with no computed key, so it cannot be audited.")
    refuse_unused(selection.options, [suite])
    return asyncio.run(_Auditor(suite, selection).run(watch))


class _Auditor:
    def __init__(self, suite: GeneratedSuite, selection: Selection) -> None:
        self._suite, self._selection = suite, selection
        self._settings: Json = suite.play_settings(selection.options)
        self._grading: Json = suite.grading_settings(selection.options, None)
        self._problems: list[Problem] = []
        self._passes: defaultdict[str, list[bool]] = defaultdict(list)
        self._decisions: defaultdict[str, list[float]] = defaultdict(list)
        self._probes: list[bool] = []  # whether each was a mutant

    async def run(self, watch: Callable[[int], None]) -> Audit:
        tags: set[str] = set()
        previous, count = None, 0
        for count, task in enumerate(self._suite.tasks(self._selection), start=1):
            await self._audit(task)
            if previous and task.cluster and task.cluster == previous.cluster:
                self._compare_twins(previous, task)
            tags.update(task.tags)
            previous = task
            watch(count)
        clauses = self._suite.clauses(self._selection.options)
        uncovered = [clause for clause in clauses if f"clause:{clause}" not in tags]
        return Audit(
            n_tasks=count,
            agents={name: fmean(passes) for name, passes in self._passes.items()},
            problems=self._problems,
            n_mutants=sum(self._probes),
            n_variations=self._probes.count(False),
            right_decision={name: fmean(rights) for name, rights in self._decisions.items()},
            clauses=Coverage(covered=len(clauses) - len(uncovered), total=len(clauses), uncovered=uncovered),
        )

    async def _audit(self, task: Task) -> None:
        suite = self._suite
        oracle = Probe("oracle", suite.oracle(task), None)
        record, grade = await self._play(task, oracle.name, oracle.script)
        self._expect(task, oracle, grade)
        if refused := [call for call in record.tool_calls if call.status != "success"]:
            self._report(
                task, "oracle", f"its call to {refused[0].tool} was refused: {result_text(refused[0])}"
            )
        told = [message.content for message in record.messages if message.role != "assistant"]
        seen = "\n".join([*told, *map(result_text, record.tool_calls)])
        for text in suite.must_see(task):
            if text not in seen:
                self._report(
                    task, "oracle", f"this is graded, but the agent was never shown it: {text[:200]}"
                )
        self._passes["oracle"].append(grade.outcome == "passed")

        named = {
            "idle": lambda turn: "",
            "baseline": suite.baseline(),
            **(constants := suite.constant_answers(task)),
        }
        for name, script in named.items():
            _, grade = await self._play(task, name, script)
            self._passes[name].append(grade.outcome == "passed")
            if name in constants:
                self._decisions[name].append(grade.metrics.get("right_decision", 0))
        if self._passes["idle"][-1]:
            self._report(task, "idle", "it passes without doing anything")
        for probe in suite.probes(task, self._settings):
            self._expect(task, probe, (await self._play(task, probe.name, probe.script))[1])
            self._probes.append(probe.fails is not None)

    async def _play(self, task: Task, name: str, script: Script) -> tuple[Record, Grade]:
        stage = TrialStage(task, self._settings, lambda brief: PythonSeat(brief, script, ours=True))
        try:
            await stage.play()
            record = stage.record(None)
            return record, Grade.of(await self._suite.assess(task, record, self._grading, ()), None)
        except Exception as fault:
            self._report(task, name, f"the trial ended in an error: {fault!r}")
            return stage.record(None), Grade(outcome="error")

    def _expect(self, task: Task, probe: Probe, grade: Grade) -> None:
        failed = {check.name: check for check in grade.checks if check.verdict == "fail"}
        if blamed := [
            name for name in failed if probe.blames and not name.startswith((probe.blames, "pair:"))
        ]:
            self._report(
                task, probe.name, f"its partner is blamed, by {blamed[0]}: {failed[blamed[0]].evidence[:300]}"
            )
        elif probe.fails is None and failed:
            first = next(iter(failed.values()))
            self._report(task, probe.name, f"it should pass, but fails {first.name}: {first.evidence[:300]}")
        elif probe.fails == ANY_CHECK:
            if grade.outcome != "failed":
                self._report(task, probe.name, "it should fail, but does not")
        elif probe.fails and (probe.fails not in failed or grade.outcome != "failed"):
            self._report(
                task, probe.name, f"it should fail {probe.fails}, but fails: {', '.join(failed) or 'nothing'}"
            )
        elif probe.fails and probe.critical not in (None, failed[probe.fails].critical):
            self._report(
                task,
                probe.name,
                f"failing {probe.fails} should {'' if probe.critical else 'not '}be critical",
            )

    def _compare_twins(self, one: Task, other: Task) -> None:
        outcomes = {tag for task in (one, other) for tag in task.tags if tag.startswith("outcome:")}
        if one.fingerprint == other.fingerprint:
            self._report(other, "twins", f"it is the same task as {one.id}")
        elif ("twin_outcome:differs" in one.tags) != (len(outcomes) == 2):
            self._report(other, "twins", f"beside {one.id} it should not have: {', '.join(sorted(outcomes))}")

    def _report(self, task: Task, agent: str, problem: str) -> None:
        self._problems.append(Problem(task_id=task.id, agent=agent, problem=problem))
