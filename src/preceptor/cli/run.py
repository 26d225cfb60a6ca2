from pathlib import Path
from typing import Annotated

from typer import Argument, Context, Exit, Option

from preceptor.cli import flags, parsing
from preceptor.core.errors import InputError


def run(
    context: Context,
    suites: Annotated[
        str, Argument(metavar="SUITE[,SUITE]", help="See `preceptor list suites`.", show_default=False)
    ] = "",
    file: flags.ExperimentFile = None,
    out: Annotated[Path | None, Option(metavar="DIR", help="The run folder.")] = None,
    agent: Annotated[
        list[str] | None,
        Option(metavar="AGENT", help="See `preceptor list agents`. Repeatable. Default: loop."),
    ] = None,
    model: Annotated[
        list[str] | None, Option("--model", metavar="MODEL", help="See `preceptor list models`. Repeatable.")
    ] = None,
    system_prompt: Annotated[
        list[Path] | None, Option(metavar="FILE", help="The agent's system message. Repeatable.")
    ] = None,
    effort: Annotated[
        str | None,
        Option("--effort", "--reasoning-effort", metavar="LEVEL", help="The model's reasoning effort."),
    ] = None,
    temperature: Annotated[float | None, Option(metavar="T", help="The model's temperature.")] = None,
    max_tokens: Annotated[
        int | None, Option(metavar="N", help="The model's token cap for one reply.")
    ] = None,
    max_turns: Annotated[
        int, Option(min=1, metavar="N", help="Model calls before the agent must answer.")
    ] = 50,
    timeout: flags.Timeout = None,
    sandbox: flags.SandboxMode = "auto",
    tools: flags.ToolMode = "mcp",
    tool_map: flags.ToolMapFile = None,
    mount: flags.Mounts = None,
    pass_env: flags.PassedVariables = None,
    label: flags.Label = None,
    n: flags.Count = None,
    seed: flags.Seed = 0,
    task: flags.TaskIds = None,
    attempts: flags.Attempts = 1,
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
    judge_effort: flags.JudgeEffort = None,
    judge_temperature: flags.JudgeTemperature = None,
    judge_max_tokens: flags.JudgeMaxTokens = None,
    dimensions: flags.Dimensions = None,
    weights: flags.Weights = None,
    aggregation: flags.Aggregation = None,
    grader_template: flags.GraderTemplate = None,
    length_center: flags.LengthCenter = None,
    length_penalty: flags.LengthPenalty = None,
    concurrency: flags.Concurrency = flags.CONCURRENCY,
    budget: flags.Budget = None,
    prices: flags.PriceFile = None,
    max_retries: flags.MaxRetries = flags.MAX_RETRIES,
    header: flags.Headers = None,
    workers: flags.Workers = None,
    scheduler: flags.Scheduler = None,
    batch: flags.Batch = False,
    resubmit: flags.Resubmit = False,
    dry_run: flags.DryRun = False,
) -> None:
    """Run agents on suites. The same command again resumes."""
    from preceptor.cli.outcome import carry_out, conclude, print_estimate
    from preceptor.models.spec import parse_model
    from preceptor.runs.planner import draft_run
    from preceptor.runs.request import RunRequest
    from preceptor.suites.base import Selection

    if bool(suites) == bool(file):
        raise InputError("Name either a suite, as in `preceptor run um`, or an experiment with -f FILE.")
    if out is None and not dry_run:
        raise InputError("Name the run folder with --out DIR.")
    limits = parsing.parse_limits(concurrency, budget, prices, max_retries, header)
    limits = parsing.scaled(limits, workers, scheduler, batch, resubmit)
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
        dimensions=dimensions,
        weights=weights,
        aggregation=aggregation,
        grader_template=grader_template,
        length_center=length_center,
        length_penalty=length_penalty,
    )
    sampling = {"effort": effort, "temperature": temperature, "max_tokens": max_tokens}
    request = RunRequest(
        suites=flags.split_list(suites),
        selection=Selection(n, seed, tuple(task or ()), options),
        agents=agent or ["loop"],
        models=[parse_model(name, **sampling) for name in model or ()],
        seat_agents=flags.given(provider=provider_agent, payer=payer_agent),
        seat_models={
            seat: parse_model(name, **sampling)
            for seat, name in flags.given(provider=provider_model, payer=payer_model).items()
        },
        system_prompts=system_prompt or (),
        judges=parsing.parse_judges(judge, judge_effort, judge_temperature, judge_max_tokens),
        people=parsing.parse_people(people),
        attempts=attempts,
        label=label,
        max_turns=max_turns,
        agent_options=parsing.parse_agent_options(
            flags.split_list(suites),
            sandbox=sandbox,
            tools=tools,
            tool_map=tool_map,
            timeout=timeout,
            mounts=mount or (),
            variables=pass_env or (),
            secrets=[out, *options.values()],
        ),
    )
    if file:
        from preceptor.cli.experiment import run_file

        typed = {
            name
            for name in context.params
            if getattr(context.get_parameter_source(name), "name", "") == "COMMANDLINE"
        }
        raise Exit(run_file(file, request, model or [], limits, typed, None if dry_run else out))
    draft = draft_run(request)
    if dry_run or out is None:
        print_estimate([draft], limits.prices)
    else:
        raise Exit(conclude(out, carry_out(draft, out, limits)))
