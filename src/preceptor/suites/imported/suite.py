from collections.abc import Sequence
from statistics import fmean
from typing import Any, NoReturn

from preceptor.core.data import Json
from preceptor.core.errors import InputError
from preceptor.core.grade import Scored, Summary
from preceptor.suites.base import Suite
from preceptor.suites.pass_metrics import pass_metrics


class Imported(Suite):
    version = 1
    generated = False
    is_runnable = False
    passes_or_fails = True
    unresolved_score = 0.0
    notice = "These grades were imported as the tasks' own verifiers gave them."

    def __init__(self, name: str, description: str) -> None:
        self.name, self.description = name, description

    def _refuse(self, *_: Any, **__: Any) -> NoReturn:
        raise InputError(
            f"{self.name} tasks are played and graded by their own simulator, which Preceptor does not have. "
            "Run them with `preceptor harbor`, or read their results with `preceptor import`."
        )

    tasks = play = assess = oracle = baseline = workload = grading_settings = _refuse

    def summarize(self, trials: Sequence[Scored], settings: Json) -> Summary:
        metrics = pass_metrics(trials) if trials else {}
        # Their verifiers mark nothing as critical, so a zero here would claim what nobody checked.
        metrics = {name: value for name, value in metrics.items() if not name.startswith("critical_failure")}
        for domain in sorted({trial.facts["domain"] for trial in trials} - {""}):
            within = pass_metrics([trial for trial in trials if trial.facts["domain"] == domain])
            metrics |= {f"{domain}:pass_at_1{end}": within[f"pass_at_1{end}"] for end in ("", "_lo", "_hi")}
        for name in ("reward", "cost_usd", "walltime_s"):
            if (values := [trial.facts[name] for trial in trials]) and None not in values:
                metrics[f"mean_{name}"] = fmean(values)
        metrics["unjudged_passes"] = sum(trial.facts["passed_unjudged"] for trial in trials)
        return Summary(headline="pass_at_1", metrics=metrics)

    def trial_scores(self, trials: Sequence[Scored]) -> list[float]:
        return [float(trial.outcome == "passed") for trial in trials]
