"""One trial: play it if it has no finished record, then grade the record."""

import sqlite3
import time
import traceback
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol

from preceptor.agents import Agent
from preceptor.core.data import storable
from preceptor.core.errors import AgentFailure, InputError, NoVerdict, Outage, RunStopped
from preceptor.core.events import Record
from preceptor.core.grade import Grade
from preceptor.judges.panel import Judge
from preceptor.models.model import Journal, Model
from preceptor.models.pool import Pool
from preceptor.models.spec import ModelSpec
from preceptor.runs.batching import BatchDesk, BatchedModel
from preceptor.runs.plan import Grading, Plan
from preceptor.runs.stage import ModelSimulator, TrialStage
from preceptor.runs.store import Trial
from preceptor.suites import find_suite


class Keeper(Protocol):
    """Where a trial's replies and record go."""

    def journal(self, trial_id: int, grading: int | None) -> Journal: ...

    def save_record(self, trial_id: int, record: Record, *, finished: bool, seconds: float) -> None: ...


@dataclass(frozen=True)
class Workshop:
    """What every trial of a run works with."""

    keeper: Keeper
    pool: Pool
    plan: Plan
    grading_id: int
    grading: Grading
    agents: Mapping[str, Agent]
    batches: BatchDesk | None = None

    def model(self, spec: ModelSpec, role: str, trial: Trial, *, grades: bool = False) -> Model:
        journal = self.keeper.journal(trial.id, self.grading_id if grades else None)
        if grades and self.batches:
            return BatchedModel(spec, role, self.pool, journal, trial.id, self.batches, trial.id)
        return Model(spec, role, self.pool, journal, priority=trial.id)


async def run_trial(shop: Workshop, trial: Trial) -> Grade:
    try:
        record = trial.record if trial.record and trial.finished else await _play(shop, trial)
        grade = await _grade(shop, trial, record)
    except (RunStopped, sqlite3.Error):
        raise
    except InputError as problem:  # every trial would meet it
        shop.pool.stop(problem)
        raise RunStopped(str(problem)) from None
    except NoVerdict as problem:
        grade = Grade(outcome="ungraded", reason=str(problem))
    except Outage as problem:
        grade = Grade(outcome="error", reason=str(problem))
    except Exception:
        trace = storable(traceback.format_exc(limit=-3))
        grade = Grade(outcome="error", reason=f"A fault in Preceptor or in the suite.\n{trace}")
    return grade


async def _play(shop: Workshop, trial: Trial) -> Record:
    variant, started, failure = shop.plan.variants[trial.variant], time.monotonic(), None
    stage = TrialStage(
        task=trial.task,
        settings=shop.plan.suites[variant.suite].settings,
        agent=shop.agents[variant.agent].seat,
        system=variant.system,
        model=shop.model(variant.model, "agent", trial) if variant.model else None,
        max_turns=shop.plan.max_turns,
        others={
            name: (
                shop.agents[player.agent].seat,
                shop.model(player.model, name, trial) if player.model else None,
            )
            for name, player in variant.seats.items()
        },
        pool=shop.pool,
        tool_maps={
            seat: names
            for seat, player in variant.players.items()
            if (names := shop.plan.tool_map) and shop.agents[player.agent].is_under_test
        },
        simulator=ModelSimulator(shop.model(people.model, "people", trial), people.prompt)
        if (people := variant.people) and people.model
        else None,
    )
    try:
        await stage.play()
    except AgentFailure as problem:
        failure = str(problem)
    except (RunStopped, InputError):
        raise
    except Exception:
        shop.keeper.save_record(
            trial.id, stage.record(None), finished=False, seconds=time.monotonic() - started
        )
        raise
    record = stage.record(failure)
    shop.keeper.save_record(trial.id, record, finished=True, seconds=time.monotonic() - started)
    return record


async def _grade(shop: Workshop, trial: Trial, record: Record) -> Grade:
    grading = shop.grading.suites[trial.task.suite]
    judges = [
        Judge(shop.model(judge.model, judge.role, trial, grades=True), judge.opening, seat)
        for seat, judge in enumerate(grading.judges)
    ]
    assessment = await find_suite(trial.task.suite).assess(trial.task, record, grading.settings, judges)
    return Grade.of(assessment, record.failure)
