from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from preceptor.cli import flags


def serve(
    suites: Annotated[str, Argument(metavar="SUITE[,SUITE]", help="See `preceptor list suites`.")],
    out: Annotated[Path, Option(metavar="DIR", help="The run folder.")],
    n: flags.Count = None,
    seed: flags.Seed = 0,
    task: flags.TaskIds = None,
    attempts: flags.Attempts = 1,
    label: flags.Label = None,
    tier: flags.Tier = None,
    policies: flags.Policies = None,
    handbook: flags.Ablation = None,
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
    from preceptor.runs import runner
    from preceptor.runs.planner import RunRequest, draft_run
    from preceptor.suites.base import Selection

    announced = False

    def announce(task_id: str, url: str, queue_url: str) -> None:
        nonlocal announced
        if not announced:
            print(f"Every task in turn: PRECEPTOR_MCP_URL={queue_url}")
        announced = True
        print(f"{task_id} {url}", flush=True)

    options = flags.given(
        tier=tier,
        policies=policies,
        handbook=handbook,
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
        own_agents={"served": served_agent(host, port, announce)},
        judges=flags.parse_judges(judge, None, None, None),
        people=flags.parse_people(people),
        attempts=attempts,
        label=label,
    )
    limits = flags.parse_limits(concurrency, budget, prices, flags.MAX_RETRIES, None)
    raise Exit(conclude(out, runner.run(draft_run(request), out, limits, watch=lambda progress: None)))
