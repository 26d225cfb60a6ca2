"""From what the user asked for to a plan. Everything is validated here, before any paid call."""

import hashlib
import logging
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from preceptor.agents import Agent, find_agent
from preceptor.agents.options import AgentOptions
from preceptor.charts.roster import roster_for
from preceptor.core.data import Json, sha256
from preceptor.core.errors import InputError
from preceptor.files.text import read_prompt
from preceptor.models.spec import ModelSpec
from preceptor.runs.plan import Grading, Plan, SuiteGrading, SuitePlan
from preceptor.runs.request import Entrant, RunRequest
from preceptor.runs.spool import Spool
from preceptor.runs.store import PackedTask, PlannedTrial
from preceptor.runs.variants import entrants_of, how_agents_run, variant_of
from preceptor.suites import find_suite
from preceptor.suites.base import Options, Selection, Suite

_log = logging.getLogger(__name__)


class NoTasks(InputError):
    """Nothing in the data fits what was asked for."""


@dataclass(frozen=True)
class Draft:
    """A run that is ready to be stored."""

    plan: Plan
    grading: Grading
    tasks: Collection[PackedTask]
    trials: list[PlannedTrial]
    agents: Mapping[str, Agent]
    agent_options: AgentOptions = field(default_factory=AgentOptions)


def draft_run(request: RunRequest) -> Draft:
    suites = [find_suite(name) for name in request.suites]
    selection, options = request.selection, request.selection.options
    _refuse_repeats("suite", [suite.name for suite in suites])
    _refuse_repeats("--agent", request.agents)
    _refuse_repeats("--model", [model.label for model in request.models])
    _refuse_repeats("--task", selection.task_ids)
    _refuse_repeats("--system-prompt file name", [path.name for path in request.system_prompts])
    refuse_unused(options, suites)
    if selection.task_ids and selection.n:
        raise InputError("Give either --task or --n, not both.")
    names = [name for e in request.entrants for name in (e.agent, *e.seat_agents.values())] or request.agents
    agents = {
        name: request.own_agents.get(name) or find_agent(name, request.agent_options)
        for name in (*names, *request.seat_agents.values())
    }
    for seat in {*request.seat_agents, *request.seat_models}:
        if not any(seat in suite.seats for suite in suites):
            raise InputError(
                f"--{seat}-agent and --{seat}-model apply only to a suite with that seat, such as arena."
            )
    if request.agent_options.tools == "cli" and not any(agent.is_program for agent in agents.values()):
        raise InputError("--tools cli is for agents that have a shell: a harness, or cmd:.")
    if request.agent_options.minutes and not any(
        agent.is_users or agent.is_program for agent in agents.values()
    ):
        _log.warning("--timeout is not used: --max-turns is what limits %s.", ", ".join(agents))
    prompts = {path.name: read_prompt(path) for path in request.system_prompts}
    grading = draft_grading(suites, request.judges, options)
    plans = {suite.name: _suite_plan(suite, options) for suite in suites}
    entrants = request.entrants or list(entrants_of(agents, prompts, request, suites))
    variants = [variant_of(s, plans[s.name].settings, e, agents, request) for s in suites for e in entrants]
    spool = Spool(packed for suite in suites for packed in _tasks(suite, selection, entrants, grading))
    tasks = spool.labels
    if missing := set(selection.task_ids) - {task.id for task in tasks}:
        raise InputError(f"There is no task '{min(missing)}'. See `preceptor list tasks SUITE`.")
    if not tasks:
        raise NoTasks("No task fits what was asked for.")

    asked: Json = {
        "suites": [suite.name for suite in suites],
        "agents": [
            f"{name} (source {agent.version})" if agent.version else name for name, agent in agents.items()
        ],
        "models": [model.label for model in request.models],
        "system prompts": [f"{name}#{sha256(text)[:12]}" for name, text in prompts.items()],
        "n": selection.n,
        "seed": selection.seed,
        "tasks": list(selection.task_ids),
        "attempts": request.attempts,
        "label": request.label,
        "max turns": request.max_turns,
    }
    asked |= {f"{seat} agent": name for seat, name in request.seat_agents.items()}
    asked |= {f"{seat} model": model.label for seat, model in request.seat_models.items()}
    asked |= how_agents_run(list(agents.values()), request.agent_options)
    if request.entrants:
        asked["entrants"] = {
            str(n): {
                "name": e.name,
                "agent": e.agent,
                "model": e.model and e.model.label,
                "system prompt": e.system and sha256(e.system)[:12],
                "people": e.people and e.people.label,
                **{f"{seat} agent": name for seat, name in e.seat_agents.items()},
                **{f"{seat} model": model.label for seat, model in e.seat_models.items()},
            }
            for n, e in enumerate(entrants)
        }
    elif people := entrants[0].people:
        asked["people"] = people.label
    for suite in suites:
        asked[suite.name] = dict(plans[suite.name].conditions)
        if not suite.generated or "data" in options:
            asked[suite.name]["data"] = _describe([task for task in tasks if task.suite == suite.name])
    plan = Plan(
        asked=asked,
        suites=plans,
        variants=tuple(variants),
        max_turns=request.max_turns,
        tool_map=request.agent_options.tool_map,
    )
    # Every variant meets a task before any meets the next, so that a stopped run still compares them.
    trials = [
        PlannedTrial(variant_index, task_index, attempt)
        for attempt in range(1, request.attempts + 1)
        for task_index, task in enumerate(tasks)
        for variant_index, variant in enumerate(variants)
        if variant.suite == task.suite
    ]
    return Draft(plan, grading, spool, trials, agents, request.agent_options)


def draft_grading(
    suites: Iterable[Suite],
    named: Sequence[ModelSpec] | None,
    options: Options,
    earlier: Grading | None = None,
) -> Grading:
    """With `earlier`, whatever is not given stays as it was."""
    gradings = {}
    for suite in suites:
        before = earlier.suites[suite.name] if earlier else None
        settings = suite.grading_settings(options, before.settings if before else None)
        chosen = before.named if before and named is None else named
        judges = suite.judges(chosen, settings)
        gradings[suite.name] = SuiteGrading(
            version=suite.version,
            named=None if chosen is None else tuple(chosen),
            judges=tuple(judges),
            settings=settings,
            conditions={
                "judge": " + ".join(j.model.label for j in judges if j.role == "judge") or "none",
                **suite.grading_conditions(settings),
            },
        )
    if named and not any(grading.judges for grading in gradings.values()):
        _log.warning("--judge is not used: %s is graded by code alone.", ", ".join(gradings))
    return Grading(suites=gradings)


def refuse_unused(options: Options, suites: Sequence[Suite]) -> None:
    for option in options:
        if not any(suite.takes(option, options) for suite in suites):
            names = ", ".join(suite.name for suite in suites)
            raise InputError(f"--{option.replace('_', '-')} does not apply to {names}.")


def _suite_plan(suite: Suite, options: Options) -> SuitePlan:
    settings = suite.play_settings(options)
    roster = roster_for(options) if "patients" in suite.options else None
    conditions = suite.play_conditions(settings) | ({"patients": roster.label} if roster else {})
    return SuitePlan(version=suite.version, settings=settings, conditions=conditions)


def _refuse_repeats(what: str, names: Iterable[str]) -> None:
    for name, count in Counter(names).items():
        if count > 1:
            raise InputError(f"The {what} '{name}' is given twice. To repeat trials, use --attempts.")


def _tasks(
    suite: Suite, selection: Selection, entrants: Sequence[Entrant], grading: Grading
) -> Iterator[PackedTask]:
    scripted = any(not (entrant.people and entrant.people.model) for entrant in entrants)
    if caution := suite.caution(scripted=scripted):
        _log.warning(caution)
    judged = bool(grading.suites[suite.name].judges)
    for task in suite.tasks(selection):
        suite.check_cast(task, scripted=scripted, judged=judged, options=selection.options)
        yield PackedTask.of(task)


def _describe(tasks: Sequence[PackedTask]) -> str:
    checksum = hashlib.sha256("".join(task.checksum for task in tasks).encode()).hexdigest()
    return f"{len(tasks)} tasks #{checksum[:12]}"
