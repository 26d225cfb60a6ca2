"""Deciding what a command means for a folder that may already hold a run."""

from collections.abc import Iterable
from pathlib import Path

from preceptor.core.errors import InputError
from preceptor.runs import database
from preceptor.runs.plan import Grading, Plan, differences
from preceptor.runs.planner import Draft
from preceptor.runs.store import Store


def start_or_resume(store: Store, draft: Draft, folder: Path, *, may_regrade: bool) -> None:
    # A run that never got a reply, as after a mistyped model, has nothing to protect.
    if not store.holds_work():
        store.create(draft.plan, draft.grading, draft.tasks, draft.trials)
        return
    _refuse_other_plan(store.plan, draft, folder)
    gradings = store.gradings()
    matching = [number for number, grading in gradings.items() if grading.asked == draft.grading.asked]
    if not matching and store.holds_judging() and not may_regrade:
        changes = list(differences(gradings[store.current_grading].asked, draft.grading.asked))
        advice = f"To grade its trials in another way, use `preceptor regrade {folder}`, which keeps both."
        raise _refusal(folder, changes, advice)
    _take_up(store, draft.grading, matching, draft)


def refuse_if_other(folder: Path, draft: Draft) -> None:
    """Raise now if the folder could not be resumed as this run."""
    if (folder / database.DATABASE).is_file():
        with database.reading(folder) as connection:
            if (store := Store(connection)).has_plan() and store.holds_work():
                _refuse_other_plan(store.plan, draft, folder)


def _refuse_other_plan(stored: Plan, draft: Draft, folder: Path) -> None:
    if stored.imported:
        raise InputError(f"{folder} holds an imported run. Choose another --out.")
    # A run that was planned before its suite had people has no task that needs them.
    asked = {
        name: value for name, value in draft.plan.asked.items() if name != "people" or name in stored.asked
    }
    if changes := list(differences(stored.asked, asked)):
        raise _refusal(folder, changes, "Repeat the first command to resume it, or choose another --out.")


def start_or_resume_regrade(store: Store, wanted: Grading) -> None:
    _take_up(
        store, wanted, [n for n, grading in store.gradings().items() if grading.exact == wanted.exact], None
    )


def _take_up(store: Store, wanted: Grading, matching: list[int], draft: Draft | None) -> None:
    gradings, previous = store.gradings(), store.current_grading
    number = matching[-1] if matching else max(gradings) + 1
    plan = store.plan.with_access_of(draft.plan) if draft else store.plan
    store.take_up(plan, number, gradings[number].with_access_of(wanted) if matching else wanted)
    store.carry_over_unfinished(previous, number)


def _refusal(folder: Path, changes: Iterable[str], advice: str) -> InputError:
    return InputError("\n  ".join([f"{folder} holds a run with a different plan:", *changes]) + f"\n{advice}")
