"""A trial of ours as a Harbor trial folder, with a scorecard as chi-Bench lays it out."""

import json
from collections import Counter

from preceptor.core.data import Json, digest
from preceptor.core.grade import RESOLVED, Grade
from preceptor.interop import atif
from preceptor.interop.harbor.trials import RESULT, REWARD, SCORECARD
from preceptor.interop.naming import trial_name
from preceptor.runs.ledger import Ledger
from preceptor.runs.results import total_cost
from preceptor.runs.store import Store, Trial

AGENT_FAILURE = "AgentFailure"

_STATES = {"pass": True, "fail": False, "not_applicable": "not_applicable", "ungraded": "ungraded"}


def as_file(value: object) -> str:
    return json.dumps(value, indent=2) + "\n"


def scorecard(grade: Grade) -> Json:
    seen, checks = Counter[str](), {}
    for check in grade.checks:
        name = f"{check.part_of}.{check.name}" if check.part_of else check.name
        seen[name] += 1
        checks[name if seen[name] == 1 else f"{name}#{seen[name]}"] = check
    states = {name: _STATES[check.verdict] for name, check in checks.items()}
    passed, failed = ([name for name, state in states.items() if state is wanted] for wanted in (True, False))
    skipped = [name for name, state in states.items() if state == "not_applicable"]
    total = len(passed) + len(failed)
    return {
        "binary_reward": float(grade.outcome == "passed"),
        "fractional_reward": len(passed) / total if total else 0.0,
        "passed_checks": len(passed),
        "total_checks": total,
        "check_scores": {
            name: float(state) if isinstance(state, bool) else None for name, state in states.items()
        },
        "checks": states,
        "failed_checks": failed,
        "not_applicable_checks": skipped,
        "stages": {
            "case": {
                "passed": grade.outcome == "passed",
                "checks": states,
                "passed_count": len(passed),
                "total_count": total,
                "not_applicable_count": len(skipped),
                "details": {},
            }
        },
        "critical_checks": [name for name, check in checks.items() if check.critical],
        "evidence": {name: check.evidence for name, check in checks.items()},
    }


def trial_files(
    store: Store, trial: Trial, grading: int, *, for_packet: bool
) -> tuple[str, dict[str, str | bytes]]:
    """The folder's name and its files. A packet's lacks the graded world."""
    assert trial.record and trial.grade
    variant, grade = store.plan.variants[trial.variant], trial.grade
    imported = trial.record.state.get("imported")
    name = imported["name"] if imported else trial_name(trial)
    files: dict[str, str | bytes] = {
        RESULT: as_file(imported["result"] if imported else _result(store, trial, grading))
    }
    if grade.outcome in RESOLVED:
        files[REWARD] = as_file({"reward": grade.score if imported else float(grade.outcome == "passed")})
        if card := imported["scorecard"] if imported else scorecard(grade):
            files[SCORECARD] = as_file(card)
    if not imported or imported["trajectory"]:
        steps = atif.trajectory_of(trial, variant)
        files |= {atif.PACKED: atif.packed(steps)} if for_packet else {atif.PLAIN: as_file(steps)}
    if not for_packet:
        files["verifier/exported_state.json"] = as_file(trial.record.state)
    return name, files


def _result(store: Store, trial: Trial, grading: int) -> Json:
    assert trial.record and trial.grade
    variant, grade = store.plan.variants[trial.variant], trial.grade
    usage = Ledger(store.database).of_trial(trial.id, grading)
    own = [spent for role, spent in usage.items() if role in variant.players]
    tokens = {
        "n_input_tokens": "input_tokens",
        "n_cache_tokens": "cache_read_tokens",
        "n_output_tokens": "output_tokens",
    }
    is_scored = grade.outcome in RESOLVED
    raised = (AGENT_FAILURE, trial.record.failure) if is_scored else (grade.outcome, grade.reason)
    return {
        "id": digest([store.created, variant.name, variant.model_label, trial.fingerprint, trial.attempt])[
            :32
        ],
        "task_name": f"preceptor/{trial.task.id}",
        "trial_name": trial_name(trial),
        "source": "preceptor",
        "task_checksum": trial.fingerprint,
        "agent_info": {
            "name": variant.name,
            "version": variant.conditions.get("agent_version", "unknown"),
            "model_info": {"name": variant.model_label, "provider": None} if variant.model_label else None,
        },
        "agent_result": {
            **{
                name: sum(getattr(spent, ours) for spent in own) if own else None
                for name, ours in tokens.items()
            },
            "cost_usd": total_cost(usage, variant),
        },
        "verifier_result": {"rewards": {"reward": float(grade.outcome == "passed")}} if is_scored else None,
        "exception_info": {"exception_type": raised[0], "exception_message": raised[1]}
        if raised[1]
        else None,
    }
