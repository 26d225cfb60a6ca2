from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from preceptor.cli import flags, parsing


def serve(
    suites: Annotated[str, Argument(metavar="SUITE[,SUITE]", help="See `preceptor list suites`.")],
    out: Annotated[Path, Option(metavar="DIR", help="The run folder.")],
    n: flags.Count = None,
    seed: flags.Seed = 0,
    task: flags.TaskIds = None,
    attempts: flags.Attempts = 1,
    label: flags.Label = None,
    tool_map: flags.ToolMapFile = None,
    tier: flags.Tier = None,
    dial: flags.Dials = None,
    policies: flags.Policies = None,
    patients: flags.Patients = None,
    handbook: flags.Ablation = None,
    marathon: flags.Marathon = None,
    provider_agent: flags.ProviderAgent = None,
    provider_model: flags.ProviderModel = None,
    payer_agent: flags.PayerAgent = None,
    payer_model: flags.PayerModel = None,
    scenarios: flags.Scenarios = None,
    seed_dist: flags.SeedDist = None,
    people: flags.PeopleName = None,
    max_exchanges: flags.MaxExchanges = None,
    data: flags.Data = None,
    judge: flags.Judges = None,
    grader_template: flags.GraderTemplate = None,
    concurrency: flags.Concurrency = flags.CONCURRENCY,
    budget: flags.Budget = None,
    prices: flags.PriceFile = None,
    host: Annotated[str, Option(metavar="ADDRESS", help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, Option(min=0, max=65535, metavar="N", help="Default: any free one.")] = 0,
) -> None:
    """Offer tasks over MCP and HTTP to any outside agent.

    It prints a URL for each task, grades each when its agent calls `finish`, and exits when all are done.
    """
    from preceptor.agents.served import served_agent
    from preceptor.cli.outcome import conclude
    from preceptor.core.events import AGENT
    from preceptor.models.spec import parse_model
    from preceptor.runs import runner
    from preceptor.runs.planner import draft_run
    from preceptor.runs.request import RunRequest
    from preceptor.suites import find_suite
    from preceptor.suites.base import Selection

    def announce(task_id: str | None, seat: str, url: str) -> None:
        where = "" if seat == AGENT else f" ({seat})"
        print(
            f"{task_id}{where} {url}" if task_id else f"Every task in turn{where}: PRECEPTOR_MCP_URL={url}",
            flush=True,
        )

    seat_models = {
        seat: parse_model(m) for seat, m in flags.given(provider=provider_model, payer=payer_model).items()
    }
    seat_agents = dict.fromkeys(seat_models, "loop") | flags.given(provider=provider_agent, payer=payer_agent)
    seats = {seat: None for name in flags.split_list(suites) for seat in find_suite(name).seats or [AGENT]}
    served = [seat for seat in seats if seat not in seat_agents]
    options = flags.given(
        tier=tier,
        dial=dial,
        policies=policies,
        patients=patients,
        handbook=handbook,
        marathon=marathon,
        scenarios=scenarios,
        seed_dist=seed_dist,
        max_exchanges=max_exchanges,
        data=data,
        grader_template=grader_template,
    )
    request = RunRequest(
        suites=flags.split_list(suites),
        selection=Selection(n, seed, tuple(task or ()), options),
        agents=["served"],
        own_agents={"served": served_agent(host, port, served, announce)},
        seat_agents=seat_agents,
        seat_models=seat_models,
        judges=parsing.parse_judges(judge, None, None, None),
        people=parsing.parse_people(people),
        attempts=attempts,
        label=label,
        agent_options=parsing.parse_agent_options(flags.split_list(suites), tool_map=tool_map),
    )
    limits = parsing.parse_limits(concurrency, budget, prices, flags.MAX_RETRIES, None)
    raise Exit(conclude(out, runner.run(draft_run(request), out, limits, watch=lambda progress: None)))
