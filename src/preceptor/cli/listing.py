import json
from collections.abc import Sequence
from typing import Annotated, Any

from typer import Argument, Typer

from preceptor.cli import flags

app = Typer(
    help="Show suites, agents, policies, scenarios, topics, models, tasks or tools.",
    no_args_is_help=True,
    rich_markup_mode=None,
)

SuiteName = Annotated[str, Argument(metavar="SUITE")]


def _show(rows: Sequence[dict[str, Any]], columns: Sequence[str], as_json: bool) -> None:
    from preceptor.cli.terminal import print_table

    if as_json:
        print(json.dumps(rows, indent=2))
    else:
        cells = ([", ".join(v) if isinstance(v := row[c], list) else v for c in columns] for row in rows)
        print_table(columns, cells, left=len(columns))


@app.command()
def suites(as_json: flags.AsJson = False) -> None:
    """The suites that can be run."""
    from preceptor.suites import all_suites

    rows = [
        {"name": s.name, "description": s.description, "generated": s.generated}
        for s in all_suites().values()
        if s.is_runnable
    ]
    _show(rows, ["name", "description"], as_json)


@app.command()
def agents(as_json: flags.AsJson = False) -> None:
    """What --agent takes."""
    from preceptor.agents import OWN_KINDS, all_agents

    described = {name: agent.description for name, agent in all_agents().items()} | OWN_KINDS
    _show(
        [{"name": n, "description": text} for n, text in described.items()], ["name", "description"], as_json
    )


@app.command()
def policies(policies: flags.Policies = None, as_json: flags.AsJson = False) -> None:
    """The coverage policies that um's tasks come from."""
    from preceptor.suites.um.library import library_for

    rows = [
        {
            **policy.model_dump(include={"id", "title", "category"}),
            "services": [service.code for service in policy.services],
            "plans": sorted({plan for version in policy.versions for plan in version.plans}),
            "versions": len(policy.versions),
        }
        for policy in library_for(flags.given(policies=policies)).drawn
    ]
    _show(rows, ["id", "title", "category", "services", "versions"], as_json)


@app.command()
def scenarios(scenarios: flags.Scenarios = None, as_json: flags.AsJson = False) -> None:
    """The scenarios that patient's tasks come from."""
    from preceptor.suites.patient.library import library_for

    rows = [
        {"name": name, **s.model_dump(include={"title", "task", "condition"}), "red_flags": list(s.red_flags)}
        for name, s in library_for(flags.given(scenarios=scenarios)).scenarios.items()
    ]
    _show(rows, ["name", "task", "condition", "red_flags"], as_json)


@app.command()
def topics(as_json: flags.AsJson = False) -> None:
    """What any patient can be asked about, with the answer that serves by default."""
    from preceptor.suites.patient.topics import topics

    _show(
        [{"name": name, **t.model_dump()} for name, t in topics().items()],
        ["name", "means", "answer"],
        as_json,
    )


@app.command()
def models(as_json: flags.AsJson = False) -> None:
    """The providers, with an example name and the key that each needs."""
    from preceptor.models.providers import PROVIDERS

    rows = [
        {
            "provider": provider.name,
            "example": provider.example,
            "key": " or ".join(filter(None, [provider.cloud_credentials, *provider.keys[:1]]))
            or "none, or key_env",
        }
        for provider in PROVIDERS.values()
    ]
    _show(rows, ["provider", "example", "key"], as_json)


@app.command()
def tasks(
    suite: SuiteName,
    n: flags.Count = None,
    seed: flags.Seed = 0,
    tier: flags.Tier = None,
    dial: flags.Dials = None,
    policies: flags.Policies = None,
    patients: flags.Patients = None,
    marathon: flags.Marathon = None,
    scenarios: flags.Scenarios = None,
    seed_dist: flags.SeedDist = None,
    data: flags.Data = None,
    as_json: flags.AsJson = False,
) -> None:
    """A suite's tasks."""
    from preceptor.runs.planner import refuse_unused
    from preceptor.suites import find_suite
    from preceptor.suites.base import Selection

    chosen = find_suite(suite)
    options = flags.given(
        data=data,
        tier=tier,
        dial=dial,
        policies=policies,
        patients=patients,
        marathon=marathon,
        scenarios=scenarios,
        seed_dist=seed_dist,
    )
    refuse_unused(options, [chosen])
    rows = [
        {
            "id": task.id,
            "fingerprint": task.fingerprint,
            "tags": list(task.tags),
            "instruction": task.instruction,
        }
        for task in chosen.tasks(Selection(n, seed, options=options))
    ]
    _show(rows, ["id", "tags"], as_json)


@app.command()
def tools(suite: SuiteName, as_json: flags.AsJson = False) -> None:
    """A suite's tools."""
    from preceptor.suites import find_suite

    rows = [
        {
            **tool.spec,
            "arguments": list(tool.spec["parameters"]["properties"]),
            "role": tool.role,
            "writes": tool.writes,
        }
        for tool in find_suite(suite).tools
    ]
    _show(rows, ["name", "arguments", "description"], as_json)
