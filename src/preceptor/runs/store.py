"""The plan, tasks, records and grades in a run's database."""

import json
import sqlite3
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from typing import NamedTuple, Self

from pydantic import BaseModel

from preceptor.core.data import Json, digest
from preceptor.core.errors import InputError
from preceptor.core.events import Record
from preceptor.core.grade import Check, Grade, Scored
from preceptor.core.task import Task
from preceptor.runs.database import pack, unpack
from preceptor.runs.ledger import TrialJournal
from preceptor.runs.plan import Grading, Plan
from preceptor.runs.records import pack_record, unpack_record

_RESOLVED = "('passed', 'failed')"
_WORST_FIRST = "grades.outcome = 'passed', grades.outcome != 'failed', NOT critical, score, trials.id"


class PackedTask(NamedTuple):
    suite: str
    id: str
    cluster: str
    fingerprint: str
    body: bytes
    checksum: str  # of all that it holds, which a fingerprint is not

    @classmethod
    def of(cls, task: Task) -> Self:
        fingerprint = task.fingerprint
        checksum = digest([fingerprint, task.id, task.tags, task.cluster, task.source])
        return cls(task.suite, task.id, task.cluster or task.id, fingerprint, pack(task), checksum)

    def unpack(self) -> Task:
        return unpack(Task, self.body)


class PlannedTrial(NamedTuple):
    variant: int
    task: int
    attempt: int


class Trial(NamedTuple):
    id: int
    variant: int
    attempt: int
    task: Task
    fingerprint: str
    record: Record | None
    finished: bool
    grade: Grade | None


class Entry(NamedTuple):
    id: int
    task_id: str
    cluster: str
    fingerprint: str
    scored: Scored | None


class Details(NamedTuple):
    id: int
    tags: tuple[str, ...]
    checks: tuple[Check, ...]
    seconds: float
    tool_calls: int


class _Tagged(BaseModel):
    tags: tuple[str, ...] = ()


class _Kind(BaseModel):
    kind: str


class _Events(BaseModel):
    events: tuple[_Kind, ...] = ()


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


class Store:
    """Each write is one transaction, so a kill leaves every row whole or absent."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self.database = database

    def create(
        self, plan: Plan, grading: Grading, tasks: Iterable[PackedTask], trials: Iterable[PlannedTrial]
    ) -> None:
        """Start afresh. The caller has made sure that nothing of value is here."""
        with self.database as database:
            for table in ("grades", "gradings", "records", "trials", "tasks", "launches", "run"):
                database.execute(f"DELETE FROM {table}")
            database.execute("INSERT INTO run VALUES (?, ?, 1)", (plan.model_dump_json(), now()))
            database.execute("INSERT INTO gradings VALUES (1, ?)", (grading.model_dump_json(),))
            database.executemany(
                "INSERT INTO tasks VALUES (?, ?, ?, ?, ?, ?)",
                ((n, t.suite, t.id, t.cluster, t.fingerprint, t.body) for n, t in enumerate(tasks)),
            )
            database.executemany("INSERT INTO trials (variant, task, attempt) VALUES (?, ?, ?)", trials)

    def holds_work(self) -> bool:
        return self._any("SELECT 1 FROM calls") or self._any("SELECT 1 FROM records WHERE finished")

    def holds_judging(self) -> bool:
        return self._any("SELECT 1 FROM calls WHERE grading IS NOT NULL") or self.has_open_batches()

    def has_open_batches(self) -> bool:
        return self._any("SELECT 1 FROM batches")

    def has_plan(self) -> bool:
        return self._any("SELECT 1 FROM sqlite_master WHERE name = 'run'") and self._any("SELECT 1 FROM run")

    @property
    def plan(self) -> Plan:
        return Plan.model_validate_json(self._run()["plan"])

    @property
    def created(self) -> str:
        return str(self._run()["created"])

    @property
    def current_grading(self) -> int:
        return int(self._run()["grading"])

    def gradings(self) -> dict[int, Grading]:
        rows = self.database.execute("SELECT * FROM gradings ORDER BY id")
        return {row["id"]: Grading.model_validate_json(row["spec"]) for row in rows}

    def take_up(self, plan: Plan, grading_id: int, grading: Grading) -> None:
        """Make a grading, new or old, the one that is worked on and shown."""
        with self.database as database:
            database.execute(
                "INSERT OR REPLACE INTO gradings VALUES (?, ?)", (grading_id, grading.model_dump_json())
            )
            database.execute("UPDATE run SET plan = ?, grading = ?", (plan.model_dump_json(), grading_id))

    def log_launch(self, environment: Json) -> None:
        with self.database as database:
            database.execute(
                "INSERT INTO launches VALUES (NULL, ?, ?, NULL)", (now(), json.dumps(environment))
            )

    def log_stop(self, reason: str) -> None:
        with self.database as database:
            database.execute(
                "UPDATE launches SET stop_reason = ? WHERE id = (SELECT max(id) FROM launches)", (reason,)
            )

    def launches(self) -> list[Json]:
        rows = self.database.execute("SELECT * FROM launches ORDER BY id")
        return [
            {"started": r["started"], "stop_reason": r["stop_reason"], **json.loads(r["environment"])}
            for r in rows
        ]

    def tasks(self) -> Iterator[Task]:
        return (
            unpack(Task, row[0]) for row in self.database.execute("SELECT body FROM tasks ORDER BY number")
        )

    def count_trials(self) -> dict[int, int]:
        """By variant."""
        return dict(self.database.execute("SELECT variant, count(*) FROM trials GROUP BY variant").fetchall())

    def unresolved(self, grading: int, *, only_finished: bool) -> list[int]:
        return self._ids(
            f"""SELECT id FROM trials LEFT JOIN records ON records.trial = id
            WHERE id NOT IN (SELECT trial FROM grades WHERE grading = ? AND outcome IN {_RESOLVED}
                AND json_extract(figures, '$.has_gaps') IS NOT 1)
            AND (finished OR NOT ?) ORDER BY id""",
            grading,
            only_finished,
        )

    def planned(self, variant: int) -> list[int]:
        return self._ids("SELECT id FROM trials WHERE variant = ? ORDER BY attempt, task", variant)

    def graded(self, grading: int, *, worst_first: bool = False) -> list[int]:
        order = _WORST_FIRST if worst_first else "variant, attempt, task"
        return self._ids(
            f"SELECT id FROM trials JOIN grades ON trial = id WHERE grading = ? ORDER BY {order}", grading
        )

    def trial(self, trial_id: int, grading: int) -> Trial:
        row = self.database.execute(
            """SELECT variant, attempt, fingerprint, finished,
                tasks.body AS task, records.body AS record, grades.body AS grade
            FROM trials JOIN tasks ON tasks.number = trials.task
            LEFT JOIN records ON records.trial = trials.id
            LEFT JOIN grades ON grades.trial = trials.id AND grading = ?
            WHERE trials.id = ?""",
            (grading, trial_id),
        ).fetchone()
        return Trial(
            id=trial_id,
            variant=row["variant"],
            attempt=row["attempt"],
            task=unpack(Task, row["task"]),
            fingerprint=row["fingerprint"],
            record=unpack_record(self.database, row["record"]) if row["record"] else None,
            finished=bool(row["finished"]),
            grade=unpack(Grade, row["grade"]) if row["grade"] else None,
        )

    def journal(self, trial_id: int, grading: int | None) -> TrialJournal:
        return TrialJournal(self.database, trial_id, grading)

    def save_record(self, trial_id: int, record: Record, *, finished: bool, seconds: float) -> None:
        with self.database as database:
            row = (trial_id, finished, record.truncated, seconds, pack_record(database, record))
            database.execute("INSERT OR REPLACE INTO records VALUES (?, ?, ?, ?, ?)", row)
            # What an earlier grading said of a record that was cut short no longer holds.
            database.execute("DELETE FROM grades WHERE trial = ?", (trial_id,))

    def save_grade(self, trial_id: int, grading: int, grade: Grade) -> None:
        figures = json.dumps({"metrics": grade.metrics, "facts": grade.facts, "has_gaps": grade.has_gaps})
        row = (grading, trial_id, grade.outcome, grade.score, grade.critical_failure, grade.reason, figures)
        with self.database as database:
            database.execute(
                "INSERT OR REPLACE INTO grades VALUES (?, ?, ?, ?, ?, ?, ?, ?)", (*row, pack(grade))
            )

    def carry_over_unfinished(self, source: int, target: int) -> None:
        """A trial that was cut short is as unresolved under one grading as under another."""
        with self.database as database:
            database.execute(
                """INSERT OR IGNORE INTO grades
                SELECT ?, trial, outcome, score, critical, reason, figures, grades.body
                FROM grades JOIN records USING (trial) WHERE grading = ? AND NOT finished""",
                (target, source),
            )

    def scored(self, variant: int, grading: int) -> Iterator[Scored]:
        rows = self.database.execute(
            """SELECT tasks.id AS task_id, cluster, outcome, score, critical, figures, truncated
            FROM trials JOIN grades ON grades.trial = trials.id JOIN tasks ON tasks.number = trials.task
            JOIN records ON records.trial = trials.id
            WHERE grading = ? AND variant = ? ORDER BY trials.id""",
            (grading, variant),
        )
        for row in rows:
            plain = {name: row[name] for name in ("task_id", "cluster", "outcome", "score", "truncated")}
            yield Scored(**plain, critical_failure=row["critical"], **json.loads(row["figures"]))

    def entries(self, variant: int, grading: int) -> list[Entry]:
        """Every trial that was planned, run or not."""
        scored = self.scored(variant, grading)
        rows = self.database.execute(
            """SELECT trials.id, tasks.id AS task_id, cluster, fingerprint,
                grades.trial AND records.trial AS is_run
            FROM trials JOIN tasks ON tasks.number = trials.task
            LEFT JOIN records ON records.trial = trials.id
            LEFT JOIN grades ON grades.trial = trials.id AND grading = ?
            WHERE variant = ? ORDER BY trials.id""",
            (grading, variant),
        ).fetchall()
        return [
            Entry(
                row["id"],
                row["task_id"],
                row["cluster"],
                row["fingerprint"],
                next(scored) if row["is_run"] else None,
            )
            for row in rows
        ]

    def details(self, variant: int, grading: int) -> Iterator[Details]:
        """In the order of `scored`."""
        rows = self.database.execute(
            """SELECT trials.id, seconds, tasks.body AS task, records.body AS record, grades.body AS grade
            FROM trials JOIN grades ON grades.trial = trials.id JOIN tasks ON tasks.number = trials.task
            JOIN records ON records.trial = trials.id WHERE grading = ? AND variant = ? ORDER BY trials.id""",
            (grading, variant),
        )
        for row in rows:
            calls = sum(event.kind == "tool" for event in unpack(_Events, row["record"]).events)
            tags, checks = unpack(_Tagged, row["task"]).tags, unpack(Grade, row["grade"]).checks
            yield Details(row["id"], tags, checks, row["seconds"], calls)

    def unresolved_reasons(self, grading: int) -> list[tuple[str, int]]:
        """The commonest, each with its count."""
        rows = self.database.execute(
            f"""SELECT reason, count(*) AS n FROM grades WHERE grading = ? AND outcome NOT IN {_RESOLVED}
            GROUP BY substr(reason, 1, 40) ORDER BY n DESC LIMIT 3""",
            (grading,),
        )
        return [(row["reason"], row["n"]) for row in rows]

    def _run(self) -> sqlite3.Row:
        if not self.has_plan():
            raise InputError("This folder holds no run yet.")
        row: sqlite3.Row = self.database.execute("SELECT * FROM run").fetchone()
        return row

    def _any(self, query: str) -> bool:
        return self.database.execute(f"{query} LIMIT 1").fetchone() is not None

    def _ids(self, query: str, *parameters: object) -> list[int]:
        return [row[0] for row in self.database.execute(query, parameters)]
