"""Every model reply that a run paid for, with its tokens and cost."""

import sqlite3
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from preceptor.core.errors import RunStopped
from preceptor.core.messages import Reply
from preceptor.models.model import CallKey
from preceptor.models.prices import Prices
from preceptor.models.request import Completion, Usage
from preceptor.models.spec import ModelSpec
from preceptor.runs.database import DATABASE, pack, reading, unpack

_TOKENS = tuple(Usage.model_fields)
_TOTALS = (
    f"count(*) AS calls, {', '.join(f'sum({name}) AS {name}' for name in _TOKENS)}, "
    "sum(calls.truncated) AS truncated, iif(count(cost_usd) = count(*), total(cost_usd), NULL) AS cost_usd"
)


class Spending(Usage):
    calls: int = 0
    truncated: int = 0
    cost_usd: float | None = 0.0  # None if any call's price is unknown

    @classmethod
    def of(cls, row: sqlite3.Row) -> Self:
        return cls(**{name: row[name] for name in cls.model_fields})


@dataclass(frozen=True)
class TrialJournal:
    database: sqlite3.Connection
    trial: int
    grading: int | None

    def find(self, key: CallKey) -> Reply | None:
        row = self.database.execute(
            "SELECT body FROM calls WHERE trial = ? AND role = ? AND slot = ? AND digest = ?",
            (self.trial, *key),
        ).fetchone()
        return unpack(Reply, row["body"]) if row else None

    def keep(self, key: CallKey, model: ModelSpec, completion: Completion) -> None:
        row = {
            "trial": self.trial,
            **key._asdict(),
            "grading": self.grading,
            "model": model.label,
            "served_by": completion.served_by,
            **dict(completion.usage),
            "cost_usd": completion.cost_usd,
            "charged_usd": completion.charged_usd,
            "truncated": completion.reply.truncated,
            "seconds": completion.seconds,
            "body": pack(completion.reply),
        }
        try:
            with self.database as database:
                database.execute(f"INSERT INTO calls ({', '.join(row)}) VALUES (:{', :'.join(row)})", row)
        except sqlite3.Error as problem:
            raise cannot_store(problem) from None


def cannot_store(problem: sqlite3.Error) -> RunStopped:
    return RunStopped(f"The run folder cannot be written to ({problem}). Mend that, then rerun to resume.")


def charged_in(folder: Path) -> float:
    if not (folder / DATABASE).is_file():
        return 0.0
    with reading(folder) as connection:
        return Ledger(connection).charged_usd()


class Ledger:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def charged_usd(self) -> float:
        return float(self._database.execute("SELECT total(charged_usd) FROM calls").fetchone()[0])

    def replies_of(self, trial: int) -> dict[CallKey, Reply]:
        rows = self._database.execute("SELECT role, slot, digest, body FROM calls WHERE trial = ?", (trial,))
        return {CallKey(*row[:3]): unpack(Reply, row["body"]) for row in rows}

    def by_role(self, variant: int, grading: int) -> dict[str, Spending]:
        rows = self._database.execute(
            f"""SELECT role, {_TOTALS} FROM calls JOIN trials ON trials.id = trial
            WHERE variant = ? AND coalesce(grading, ?) = ? GROUP BY role""",
            (variant, grading, grading),
        )
        return {row["role"]: Spending.of(row) for row in rows}

    def of_trial(self, trial: int, grading: int) -> dict[str, Spending]:
        rows = self._database.execute(
            f"SELECT role, {_TOTALS} FROM calls WHERE trial = ? AND coalesce(grading, ?) = ? GROUP BY role",
            (trial, grading, grading),
        )
        return {row["role"]: Spending.of(row) for row in rows}

    def by_model(self) -> list[tuple[str, str, Spending]]:
        """Role, model and spending, over the whole folder."""
        rows = self._database.execute(f"SELECT role, model, {_TOTALS} FROM calls GROUP BY role, model")
        return [(row["role"], row["model"], Spending.of(row)) for row in rows]

    def price_unpriced(self, model: ModelSpec, prices: Prices) -> None:
        """A price that is given late still applies to the calls before it."""
        if not prices.knows(model):
            return
        query = f"SELECT rowid, {', '.join(_TOKENS)} FROM calls WHERE model = ? AND cost_usd IS NULL"
        with self._database as database:
            for row in database.execute(query, (model.label,)).fetchall():
                cost = prices.cost(model, Usage(**{name: row[name] for name in _TOKENS}))
                if cost is not None:
                    update = "UPDATE calls SET cost_usd = ?, charged_usd = ? WHERE rowid = ?"
                    database.execute(update, (cost, cost, row["rowid"]))
