import json

from preceptor.cli import flags


def status(folder: flags.Folder, as_json: flags.AsJson = False) -> None:
    """Show how far a run is, even while it runs."""
    from preceptor.cli.outcome import print_results
    from preceptor.cli.terminal import print_table, printable
    from preceptor.report.figures import money
    from preceptor.runs import database
    from preceptor.runs.ledger import Ledger
    from preceptor.runs.results import Results
    from preceptor.runs.store import Store

    with database.reading(folder) as connection:
        store = Store(connection)
        results, gradings, launches = Results.of(store), store.gradings(), store.launches()
        spending, plan = Ledger(connection).by_model(), store.plan
    state = (
        "running"
        if database.is_being_written(folder)
        else "finished"
        if results.is_complete
        else "unfinished"
    )
    if as_json:
        described = {number: grading.model_dump(mode="json") for number, grading in gradings.items()}
        extra = {
            "state": state,
            "plan": plan.model_dump(mode="json"),
            "gradings": described,
            "launches": launches,
        }
        print(json.dumps(results.as_json() | extra, indent=2))
        return
    done = sum(result.n_trials for result in results.results)
    print(f"{folder}: {state}, {done} of {done + sum(r.n_pending for r in results.results)} trials run.\n")
    print_results(results.results)
    if spending:
        print()
        print_table(
            ["role", "model", "calls", "tokens in", "cached", "tokens out", "cost"],
            (
                [
                    role,
                    model,
                    s.calls,
                    s.input_tokens,
                    s.cache_read_tokens,
                    s.output_tokens,
                    money(s.cost_usd),
                ]
                for role, model, s in spending
            ),
            left=2,
        )
    for number, grading in gradings.items() if len(gradings) > 1 else ():
        ways = "; ".join(
            f"{name} {value}" for asked in grading.asked.values() for name, value in asked.items()
        )
        print(f"Grading {number}{' (shown)' if number == results.grading else ''}: {ways}")
    if launches and launches[-1]["stop_reason"]:
        print(f"Last stop: {printable(launches[-1]['stop_reason'])}")
