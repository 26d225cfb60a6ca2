from collections import Counter
from pathlib import Path
from typing import Annotated

from typer import Exit, Option

from preceptor.cli import flags, parsing


def shrink(
    folder: flags.Folder,
    out: Annotated[Path, Option(metavar="FILE", help="Where to save the task, for `run --data`.")],
    task: Annotated[
        str | None, Option("--task", metavar="ID", help="Default: the first that failed.")
    ] = None,
    of: Annotated[str | None, Option(metavar="NAME", help="The agent or model, if several failed.")] = None,
    kept: Annotated[
        str | None, Option("--check", metavar="NAME", help="The failure to keep. Default: the gravest.")
    ] = None,
    max_trials: Annotated[int, Option(min=1, metavar="N", help="Trials of the agent, at most.")] = 30,
    attempts: Annotated[
        int, Option(min=1, max=100, metavar="K", help="Trials of each try. At least half must fail.")
    ] = 1,
    timeout: flags.Timeout = None,
    sandbox: flags.SandboxMode = "auto",
    mount: flags.Mounts = None,
    pass_env: flags.PassedVariables = None,
    concurrency: flags.Concurrency = flags.CONCURRENCY,
    budget: flags.Budget = None,
    prices: flags.PriceFile = None,
    max_retries: flags.MaxRetries = flags.MAX_RETRIES,
    header: flags.Headers = None,
) -> None:
    """Cut a failed task down to the least that its agent still fails, and save it."""
    from preceptor.cli.terminal import note, printable
    from preceptor.core.data import digest
    from preceptor.core.errors import RunStopped
    from preceptor.core.task import Task
    from preceptor.runs.shrink import Failure, Shrinker
    from preceptor.suites import regression
    from preceptor.suites.parts import KINDS, parts_of

    def size(of_task: Task) -> str:
        counts = Counter(part.kind for part in parts_of(of_task))
        cases = [f"cases {counts['case']}", f"false messages {counts['message']}"] if counts[KINDS[0]] else []
        return ", ".join([*cases, f"spare pages {counts['page']}"])

    limits, failure = (
        parsing.parse_limits(concurrency, budget, prices, max_retries, header),
        Failure.find(folder, task, of, kept),
    )
    (variant,), check = failure.plan.variants, failure.check
    earlier = regression.others_in(out, id := f"{failure.task.id.removesuffix('-shrunk')}-shrunk")
    options = parsing.parse_agent_options(
        [],
        sandbox=sandbox,
        tools=variant.conditions.get("tools", "mcp"),
        timeout=timeout,
        mounts=mount or (),
        variables=pass_env or (),
        secrets=[folder, out],
    )
    fails = " ".join(filter(None, [check.part_of, check.name]))
    print(printable(f"{failure.task.id} fails {fails}. It has: {size(failure.task)}."))
    workplace = folder / "shrink" / digest([failure.task.id, variant.name, variant.model_label])[:12]

    def tell(tried: Task, does_fail: bool) -> None:
        print(f"  {size(tried)}: {'still fails' if does_fail else 'does not'}", flush=True)

    shrinker, status = Shrinker(failure, workplace, limits, options, attempts, max_trials, tell), 0
    try:
        shrinker.shrink()
    except RunStopped as stop:
        note(str(stop))
        status = 3
    smallest = shrinker.smallest.model_copy(update={"id": id, "cluster": ""})
    regression.save(out, earlier, smallest, fails, failure.plan.suites[smallest.suite].conditions)
    print(f"Saved in {out}, after {shrinker.trials} trials: {size(smallest)}.")
    print(f"Run it with: preceptor run {smallest.suite} --data {out} ...")
    raise Exit(status)
