"""Reading the trial folders of a Harbor job or a chi-Bench packet."""

import logging
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from pydantic import Field

from preceptor.core.data import Json
from preceptor.core.errors import InputError
from preceptor.core.grade import Check, Grade, Verdict
from preceptor.files.documents import read_json
from preceptor.files.schema import ForeignRow, validate
from preceptor.interop.atif import validate_object

RESULT, SCORECARD, REWARD = "result.json", "verifier/scorecard.json", "verifier/reward.json"
DOMAINS = {"pa": "pa_provider", "um": "pa_um", "cm": "cm"}  # by our suite

_log = logging.getLogger(__name__)

_VERDICTS: dict[str, Verdict] = {"true": "pass", "false": "fail", "not_applicable": "not_applicable"}


class _Model(ForeignRow):
    name: str = ""
    provider: str = ""


class _Agent(ForeignRow):
    name: str = "unknown"
    version: str = ""
    model_info: _Model = _Model()


class _Spent(ForeignRow):
    n_input_tokens: int | None = None
    n_cache_tokens: int | None = None
    n_output_tokens: int | None = None
    cost_usd: float | None = None


class _Rewards(ForeignRow):
    rewards: dict[str, float] = Field(default_factory=dict)


class _Exception(ForeignRow):
    exception_type: str = ""
    exception_message: str = ""


class _Phase(ForeignRow):
    started_at: datetime | None = None
    finished_at: datetime | None = None


class TrialResult(ForeignRow):
    id: str = ""
    task_name: str
    task_checksum: str = ""
    agent_info: _Agent = _Agent()
    agent_result: _Spent = _Spent()
    verifier_result: _Rewards | None  # required, so that a file without it is not read as an unscored trial
    exception_info: _Exception | None = None
    agent_execution: _Phase = _Phase()


class Scorecard(ForeignRow):
    binary_reward: float | None = None
    checks: dict[str, Any] = Field(default_factory=dict)
    evidence: dict[str, str] = Field(default_factory=dict)  # only ours have these
    critical_checks: list[str] = Field(default_factory=list)


@dataclass(frozen=True)
class TrialFolder:
    path: Path
    result: TrialResult
    scorecard: Scorecard
    originals: Json

    @classmethod
    def read(cls, path: Path, result: Json) -> "TrialFolder":
        card = read_json(path / SCORECARD) if (path / SCORECARD).is_file() else None
        return cls(
            path,
            validate(TrialResult, result, path / RESULT),
            validate(Scorecard, card or {}, path / SCORECARD),
            {"name": path.resolve().name, "result": result, "scorecard": card},
        )

    @property
    def task(self) -> str:
        return self.result.task_name.removeprefix("actava-ai/")

    @property
    def official_domain(self) -> str:
        """Empty if it is no task of chi-Bench. Older packets name their folders otherwise, so the task
        says."""
        if self.task.startswith("cm_") and self.task[-3:].isdigit():
            return "cm"
        if self.task.startswith("pa_t") and self.task[4:7].isdigit():
            return (
                "pa_provider"
                if self.task.endswith("_provider")
                else "pa_um"
                if self.task.endswith("_payer")
                else "pa_e2e"
            )
        return ""

    @property
    def domain(self) -> str:
        return self.path.parent.name if self.path.parent.name in DOMAINS.values() else self.official_domain

    @property
    def model(self) -> str:
        model = self.result.agent_info.model_info
        return "/".join(filter(None, [model.provider, model.name]))

    @property
    def reward(self) -> float | None:
        rewards = self.result.verifier_result.rewards if self.result.verifier_result else {}
        if "reward" not in rewards and len(rewards) > 1:
            raise InputError(
                f"{self.path / RESULT}: it has the rewards {', '.join(rewards)} and none named 'reward', "
                "so which of them decides a pass is not known."
            )
        return rewards.get("reward", next(iter(rewards.values()), None))

    @property
    def seconds(self) -> float | None:
        began, ended = self.result.agent_execution.started_at, self.result.agent_execution.finished_at
        return ended.timestamp() - began.timestamp() if began and ended else None

    @property
    def mishap(self) -> str:
        raised = self.result.exception_info
        return f"{raised.exception_type}: {raised.exception_message[:2000]}" if raised else ""

    @property
    def checks(self) -> list[Check]:
        card = self.scorecard
        return [
            Check(
                name=name,
                verdict=_VERDICTS.get(str(state).lower(), "not_applicable"),
                evidence=card.evidence.get(name, "As its scorecard has it."),
                critical=name in card.critical_checks,
            )
            for name, state in card.checks.items()
        ]

    @property
    def passed_unjudged(self) -> bool:
        """chi-Bench marks a check not applicable when its judge does not answer."""
        judged = {check.verdict for check in self.checks if check.name.startswith("judge.")}
        return (self.reward or 0) >= 1 and judged == {"not_applicable"}

    def grade(self) -> Grade:
        """The reward decides, whatever the checks or an exception say."""
        reward, checks = self.reward, self.checks
        facts = {
            "domain": self.domain,
            "reward": reward,
            "passed_unjudged": self.passed_unjudged,
            "walltime_s": self.seconds,
            **dict(self.result.agent_result),
        }
        if reward is None:
            reason = f"It was never scored, and counts as failed. {self.mishap}".strip()
            return Grade(outcome="error", reason=reason, facts=facts)
        if not checks or (reward < 1 and all(check.verdict != "fail" for check in checks)):
            checks.append(Check.that("reward", reward >= 1, f"The verifier gave {reward:g}. A pass needs 1."))
        outcome = "passed" if reward >= 1 else "failed"
        return Grade(outcome=outcome, checks=tuple(checks), score=reward, reason=self.mishap, facts=facts)


def trial_folders(root: Path) -> Iterator[TrialFolder]:
    """In the order of their paths."""
    seen = set()
    for path in sorted(root.rglob(RESULT)):
        if any((above / "trial.log").is_file() for above in path.parents[1:] if above.is_relative_to(root)):
            continue  # a file that an agent or a verifier left inside a trial
        result = validate_object(read_json(path), path)
        if "n_total_trials" in result or "stats" in result:
            continue  # a job's totals
        trial = TrialFolder.read(path.parent, result)
        if (trial.task, trial.result.id or path) in seen:
            _log.warning("%s is a copy of another trial, and is left out.", path.parent)
            continue
        seen.add((trial.task, trial.result.id or path))
        yield trial
    if unfinished := [log for log in root.rglob("trial.log") if not log.with_name(RESULT).exists()]:
        _log.warning(
            "%d trials never finished and are left out, such as %s.", len(unfinished), unfinished[0].parent
        )
