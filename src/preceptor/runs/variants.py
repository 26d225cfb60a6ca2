"""From a request's agents, models and prompts to the rows of its results."""

import itertools
import logging
from collections.abc import Iterator, Sequence

from preceptor.agents import Agent
from preceptor.agents.options import AgentOptions
from preceptor.core.data import Json, digest
from preceptor.core.errors import InputError
from preceptor.models.spec import ModelSpec
from preceptor.runs.plan import People, Player, Variant
from preceptor.runs.request import Entrant, RunRequest
from preceptor.suites.base import Suite

_log = logging.getLogger(__name__)


def how_agents_run(agents: Sequence[Agent], options: AgentOptions) -> dict[str, str]:
    """What bears on these agents' scores."""
    conditions: dict[str, str] = {}
    if any(agent.is_program for agent in agents):
        conditions |= {"tools": options.tools, "sandbox": "bubblewrap" if options.is_sandboxed else "none"}
    if options.minutes and any(agent.is_users or agent.is_program for agent in agents):
        conditions["timeout_minutes"] = f"{options.minutes:g}"
    if options.tool_map and any(agent.is_under_test for agent in agents):
        conditions["tool_map"] = f"own#{digest(options.tool_map.model_dump())[:12]}"
    if versions := dict.fromkeys(agent.version for agent in agents if agent.is_relayed):
        conditions["agent_version"] = " / ".join(versions)
    return conditions


def _check_models(agents: dict[str, Agent], request: RunRequest) -> None:
    if (request.models or request.system_prompts) and not any(
        agent.is_under_test for agent in agents.values()
    ):
        _log.warning("%s takes no model or system prompt. Add --agent loop to test one.", ", ".join(agents))


def _people(agents: dict[str, Agent], request: RunRequest, suites: Sequence[Suite]) -> People | None:
    if not any(suite.has_people for suite in suites):
        if request.people:
            raise InputError(f"--people does not apply to {', '.join(suite.name for suite in suites)}.")
        return None
    if request.people:
        return request.people
    tested = request.models if any(agent.is_under_test for agent in agents.values()) else ()
    if len(tested) > 1 and any(suite.has_people and suite.must_name_people for suite in suites):
        raise InputError(
            "Models can be compared only if the same simulator plays the people for all of them. "
            "Add --people MODEL or --people scripted."
        )
    return People(model=tested[0] if len(tested) == 1 else None)


def entrants_of(
    agents: dict[str, Agent], prompts: dict[str, str], request: RunRequest, suites: Sequence[Suite]
) -> Iterator[Entrant]:
    _check_models(agents, request)
    people = _people(agents, request, suites)
    for agent_name in request.agents:
        name = agent_name
        if request.label:
            name = request.label if len(request.agents) == 1 else f"{request.label}/{agent_name}"
        if not any(agents[each].is_under_test for each in (agent_name, *request.seat_agents.values())):
            yield Entrant(name, agent_name, people=people)
            continue
        models: Sequence[ModelSpec | None] = request.models or [None]
        files: Sequence[str | None] = list(prompts) or [None]
        for model, file in itertools.product(models, files):
            titled = f"{name}[{file}]" if len(prompts) > 1 else name
            yield Entrant(titled, agent_name, model, prompts[file] if file else None, file, people)


def variant_of(
    suite: Suite, settings: Json, entrant: Entrant, agents: dict[str, Agent], request: RunRequest
) -> Variant:
    def player(seat: str) -> Player:
        name, model = (
            {**request.seat_agents, **entrant.seat_agents}.get(seat, entrant.agent),
            {**request.seat_models, **entrant.seat_models}.get(seat, entrant.model),
        )
        model = agents[name].model_for(model)
        if agents[name].needs_a_model and not model:
            raise InputError(
                f"The {name} agent needs a model. Add --model "
                f"MODEL{f' or --{seat}-model MODEL' * bool(seat)} "
                "(see `preceptor list models`), or try --agent baseline, which needs none."
            )
        if model and agents[name].calls_our_models:
            return Player(agent=name, model=suite.candidate(model, settings).model)
        return Player(agent=name, model=model if agents[name].is_under_test else None)

    players = {seat: player(seat) for seat in suite.seats or [""]}
    first, names = next(iter(players.values())), [each.agent for each in players.values()]
    is_ours = entrant.model and agents[first.agent].calls_our_models
    return Variant(
        suite=suite.name,
        name=entrant.name
        if request.label or set(names) == {entrant.agent}
        else entrant.name.replace(entrant.agent, " / ".join(names), 1),
        agent=first.agent,
        model=first.model,
        system=entrant.system
        or (suite.candidate(entrant.model, settings).system if entrant.model and is_ours else None),
        system_file=entrant.system_file,
        metered=not any(agents[name].is_users for name in names),
        people=entrant.people if suite.has_people else None,
        seats=players if suite.seats else {},
        conditions=how_agents_run([agents[name] for name in names], request.agent_options),
    )
