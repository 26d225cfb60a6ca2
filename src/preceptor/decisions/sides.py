"""One agent's results on one suite, and which of two runs' results go together."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from preceptor.core.errors import InputError, choices_hint
from preceptor.runs import database
from preceptor.runs.breakdowns import check_verdicts, is_a_queue
from preceptor.runs.ledger import Ledger
from preceptor.runs.store import Entry, Store
from preceptor.suites import find_suite
from preceptor.suites.base import Suite


@dataclass(frozen=True)
class Side:
    folder: Path
    suite: Suite
    agent: str
    model: str | None
    is_oracle: bool
    grader: dict[str, str]  # whatever a fair comparison must share
    setting: dict[str, str]  # what may differ on purpose
    tasks: dict[str, list[Entry]]  # by fingerprint
    checks: dict[int, dict[str, bool]]  # by trial: whether each failed

    @property
    def name(self) -> str:
        return f"{self.agent} {self.model}" if self.model else self.agent


def read_sides(folder: Path, chosen: str | None, flag: str) -> list[Side]:
    """`chosen` is an agent's name, a model's, or both with a space between."""
    with database.reading(folder) as connection:
        store = Store(connection)
        sides = [_side(folder, store, index) for index in store.count_trials()]
    if chosen and not (kept := [side for side in sides if chosen in (side.name, side.agent, side.model)]):
        raise InputError(
            f"{flag}: {folder} has no '{chosen}'. "
            f"{choices_hint(chosen, dict.fromkeys(s.name for s in sides))}"
        )
    return kept if chosen else sides


def _side(folder: Path, store: Store, index: int) -> Side:
    plan, number = store.plan, store.current_grading
    variant = plan.variants[index]
    grading = store.gradings()[number].suites[variant.suite]
    tasks: defaultdict[str, list[Entry]] = defaultdict(list)
    for entry in store.entries(index, number):
        tasks[entry.fingerprint].append(entry)
    grader = {**grading.conditions, "suite version": str(grading.version)}
    # Our own prompt keeps its name from release to release.
    if grading.judges and (template := grading.settings.get("template")):
        grader["grader prompt"] = f"#{template['sha256'][:12]}"
    # A model that was never asked to play anyone has had no effect.
    if variant.people and (
        not variant.people.model or "people" in Ledger(store.database).by_role(index, number)
    ):
        grader["simulator"] = variant.people.label
    return Side(
        folder=folder,
        suite=find_suite(variant.suite),
        agent=variant.name,
        model=variant.model_label,
        is_oracle=all(player.agent == "oracle" for player in variant.players.values()),
        grader=grader,
        setting={**plan.suites[variant.suite].conditions, **variant.conditions},
        tasks=tasks,
        checks={
            details.id: check_verdicts(details.checks) if not is_a_queue(details.tags) else {}
            for details in store.details(index, number)
        },
    )


def matched(base: Sequence[Side], new: Sequence[Side]) -> list[tuple[Side, Side]]:
    suites = [dict.fromkeys(side.suite.name for side in sides) for sides in (base, new)]
    pairs = [pair for name in suites[0] if name in suites[1] for pair in _in_suite(name, base, new)]
    if not (sharing := [(old, fresh) for old, fresh in pairs if old.tasks.keys() & fresh.tasks.keys()]):
        raise InputError(
            f"{base[0].folder} and {new[0].folder} share no task, so they cannot be compared. Run "
            "both on the same suite with the same --seed, --tier and data."
        )
    # A suite with nothing to compare is paired with nothing, so that it cannot drop out of a verdict unseen.
    compared = {old.suite.name for old, _ in sharing}
    alone = [
        (replace(side, tasks={}), side)
        for side in new
        if side.suite.name not in compared and not side.is_oracle
    ]
    lost = [side for side in base if side.suite.name not in suites[1] and not side.is_oracle]
    return [*sharing, *alone, *((side, replace(side, tasks={})) for side in lost)]


def _in_suite(name: str, base: Sequence[Side], new: Sequence[Side]) -> Iterator[tuple[Side, Side]]:
    olds, news = ([side for side in sides if side.suite.name == name] for sides in (base, new))
    olds, news = ([side for side in sides if not side.is_oracle] or sides for sides in (olds, news))
    for fresh in news:
        alike = olds if len(olds) == 1 else [old for old in olds if old.name == fresh.name]
        alike = alike or [old for old in olds if old.agent == fresh.agent]
        if len(alike) != 1:
            names = ", ".join(old.name for old in olds)
            raise InputError(
                f"It is not clear what {fresh.name} is to be compared with on {name}: {names}. Choose "
                "with --base-agent and --new-agent."
            )
        yield alike[0], fresh
