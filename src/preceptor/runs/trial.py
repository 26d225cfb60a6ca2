"""One trial: play it if it has no finished record, then grade the record."""

import sqlite3
import time
import traceback
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from preceptor.agents import Agent
from preceptor.agents.brief import Brief
from preceptor.core.data import Json, storable
from preceptor.core.errors import AgentFailure, NoVerdict, Outage, RunStopped
from preceptor.core.events import Event, EventLog, Record
from preceptor.core.grade import Grade
from preceptor.core.messages import Message, Reply, ReplyFormat
from preceptor.core.stage import Seat
from preceptor.core.tools import Tool, Toolbox, World
from preceptor.judges.panel import Judge
from preceptor.models.model import Model
from preceptor.models.pool import Pool
from preceptor.models.spec import ModelSpec
from preceptor.runs.ledger import TrialJournal
from preceptor.runs.plan import Grading, Plan
from preceptor.runs.store import Store, Trial
from preceptor.suites import find_suite


@dataclass(frozen=True)
class Workshop:
    """What every trial of a run works with."""

    store: Store
    pool: Pool
    plan: Plan
    grading_id: int
    grading: Grading
    agents: Mapping[str, Agent]

    def model(self, spec: ModelSpec, role: str, trial: Trial) -> Model:
        journal = TrialJournal(self.store.database, trial.id, self.grading_id if role == "judge" else None)
        return Model(spec, role, self.pool, journal, priority=trial.id)


async def run_trial(shop: Workshop, trial_id: int) -> Grade:
    trial = shop.store.trial(trial_id, shop.grading_id)
    try:
        record = trial.record if trial.record and trial.finished else await _play(shop, trial)
        grade = await _grade(shop, trial, record)
    except (RunStopped, sqlite3.Error):
        raise
    except NoVerdict as problem:
        grade = Grade(outcome="ungraded", reason=str(problem))
    except Outage as problem:
        grade = Grade(outcome="error", reason=str(problem))
    except Exception:
        trace = storable(traceback.format_exc(limit=-3))
        grade = Grade(outcome="error", reason=f"A fault in Preceptor or in the suite.\n{trace}")
    shop.store.save_grade(trial_id, shop.grading_id, grade)
    return grade


async def _play(shop: Workshop, trial: Trial) -> Record:
    stage, started, failure = _Stage(shop, trial), time.monotonic(), None
    try:
        await find_suite(trial.task.suite).play(trial.task, stage)
    except AgentFailure as problem:
        failure = str(problem)
    except RunStopped:
        raise
    except Exception:
        shop.store.save_record(
            trial.id, stage.record(None), finished=False, seconds=time.monotonic() - started
        )
        raise
    record = stage.record(failure)
    shop.store.save_record(trial.id, record, finished=True, seconds=time.monotonic() - started)
    return record


async def _grade(shop: Workshop, trial: Trial, record: Record) -> Grade:
    grading = shop.grading.suites[trial.task.suite]
    judges = [
        Judge(shop.model(judge.model, "judge", trial), judge.opening, seat)
        for seat, judge in enumerate(grading.judges)
    ]
    assessment = await find_suite(trial.task.suite).assess(trial.task, record, grading.settings, judges)
    return Grade.of(assessment, record.failure)


class _Stage:
    def __init__(self, shop: Workshop, trial: Trial) -> None:
        self._shop = shop
        self._trial = trial
        self._events: list[Event] = []
        self._world: World | None = None
        self.settings: Json = shop.plan.suites[trial.task.suite].settings

    def seat(
        self, world: World | None = None, tools: Sequence[Tool] = (), reply_format: ReplyFormat | None = None
    ) -> Seat:
        shop, task = self._shop, self._trial.task
        suite, variant = find_suite(task.suite), shop.plan.variants[self._trial.variant]
        self._world = world
        log = EventLog(self._events, "agent")
        brief = Brief(
            opening=(Message(role="system", content=variant.system),) if variant.system else (),
            toolbox=Toolbox(tools, world, log),
            log=log,
            model=shop.model(variant.model, "agent", self._trial) if variant.model else None,
            max_turns=shop.plan.max_turns,
            reply_format=reply_format,
            oracle=lambda: suite.oracle(task),
            baseline=suite.baseline,
        )
        for message in brief.opening:
            log.heard(message)
        return _LoggedSeat(shop.agents[variant.agent].seat(brief), log)

    def record(self, failure: str | None) -> Record:
        return Record(
            events=tuple(self._events), state=self._world.snapshot() if self._world else {}, failure=failure
        )


@dataclass(frozen=True)
class _LoggedSeat:
    seat: Seat
    log: EventLog

    async def respond(self, messages: Sequence[Message]) -> Reply:
        for message in messages:
            self.log.heard(message)
        reply = await self.seat.respond(messages)
        self.log.said(reply)
        if reply.refused:
            raise AgentFailure("The model, or its provider's filter, refused to answer.")
        return reply
