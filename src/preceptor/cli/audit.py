from typing import Annotated

from typer import Argument, Exit

from preceptor.cli import flags

_PROBLEMS_SHOWN = 20


def audit(
    suite: Annotated[str, Argument(metavar="SUITE", help="A generated suite.")],
    n: flags.Count = None,
    seed: flags.Seed = 0,
    tier: flags.Tier = None,
    dial: flags.Dials = None,
    policies: flags.Policies = None,
    patients: flags.Patients = None,
    marathon: flags.Marathon = None,
    scenarios: flags.Scenarios = None,
    seed_dist: flags.SeedDist = None,
    as_json: flags.AsJson = False,
) -> None:
    """Prove that a suite's tasks grade correctly."""
    from preceptor.cli.terminal import print_table, printable, progress_display
    from preceptor.runs import audit as auditing
    from preceptor.runs.runner import Progress
    from preceptor.suites import find_suite
    from preceptor.suites.base import Selection
    from preceptor.suites.generated import GeneratedSuite

    selection = Selection(
        n,
        seed,
        options=flags.given(
            tier=tier,
            dial=dial,
            policies=policies,
            patients=patients,
            marathon=marathon,
            scenarios=scenarios,
            seed_dist=seed_dist,
        ),
    )
    chosen = find_suite(suite)
    total = n or (chosen.usual_count(selection.options) if isinstance(chosen, GeneratedSuite) else 0)
    with progress_display() as watch:
        found = auditing.audit(suite, selection, lambda done: watch(Progress(done, total, 0, 0.0)))
    if as_json:
        print(found.model_dump_json(indent=2))
        raise Exit(bool(found.problems))
    decisions = {name: f"{rate:.3f}" for name, rate in found.right_decision.items()}
    rows = ([name, f"{rate:.3f}", decisions.get(name, "")] for name, rate in found.agents.items())
    print_table(["agent", "pass rate", "decision alone right" if decisions else ""], rows, left=1)
    print(f"\n{found.n_tasks} tasks, {found.n_mutants} mutants, {found.n_variations} harmless variations.")
    if clauses := found.clauses if found.clauses.total else None:
        more = " A larger --n reaches the rest." if clauses.uncovered else ""
        print(f"Clauses that decide some task: {clauses.covered} of {clauses.total}.{more}")
    for problem in found.problems[:_PROBLEMS_SHOWN]:
        print(printable(f"{problem.task_id}, {problem.agent}: {problem.problem}"))
    print(f"Problems: {len(found.problems) or 'none'}.")
    raise Exit(bool(found.problems))
