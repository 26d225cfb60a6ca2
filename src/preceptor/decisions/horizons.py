"""Each agent's horizon, from the shifts and marathons of one run or several."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from statistics import fmean

from preceptor.core.data import Json
from preceptor.core.errors import InputError
from preceptor.core.grade import RESOLVED
from preceptor.runs import database
from preceptor.runs.results import Result, Results
from preceptor.runs.store import Store
from preceptor.stats.horizon import Horizon, horizon
from preceptor.stats.intervals import Estimate, clustered_rate

_LOAD = re.compile(r"(?:load|marathon):(\d+)")
_DIALS = re.compile(r"(?:time|people|change|planted|journey):[1-9]\d*")


@dataclass
class Curve:
    """One agent under one set of conditions, at every load that it met."""

    suite: str
    agent: str
    model: str | None
    setting: str
    passes: defaultdict[tuple[int, str], list[bool]] = field(default_factory=lambda: defaultdict(list))
    unresolved: int = 0

    @property
    def name(self) -> str:
        return ", ".join(filter(None, [self.suite, self.agent, self.model, self.setting]))

    @cached_property
    def loads(self) -> list[int]:
        return sorted({load for load, _ in self.passes})

    @cached_property
    def fit(self) -> Horizon:
        return horizon([(load, fmean(passes)) for (load, _), passes in self.passes.items()])

    @property
    def estimate(self) -> float | None:
        """None outside the tested loads, where it would be the curve's guess alone."""
        return self.fit.fitted if self.loads[0] <= self.fit.fitted <= self.loads[-1] else None

    def rate_at(self, load: int) -> Estimate:
        tasks = ((task, passes) for (own, task), passes in self.passes.items() if own == load)
        return clustered_rate([(task, fmean(passes)) for task, passes in tasks])

    def as_json(self) -> Json:
        counts = [load for load, _ in self.passes]
        return {
            **{name: getattr(self, name) for name in ("suite", "agent", "model", "setting", "unresolved")},
            "horizon": self.estimate,
            "lo": self.fit.lo,
            "hi": self.fit.hi,
            "loads": [
                {"load": n, "n_tasks": counts.count(n), **self.rate_at(n)._asdict()} for n in self.loads
            ],
        }


def curves_in(folders: Sequence[Path]) -> list[Curve]:
    curves: dict[object, Curve] = {}
    for folder in dict.fromkeys(folders):
        for result, setting, load, task, outcome in _trials(folder):
            apart = {n: v for n, v in result.conditions.items() if n not in ("dials", "marathon")}
            curve = curves.setdefault(
                (result.suite, result.agent, result.model, setting, *sorted(apart.items())),
                Curve(result.suite, result.agent, result.model, setting),
            )
            curve.passes[load, task].append(outcome == "passed")
            curve.unresolved += outcome not in RESOLVED
    if not (fitted := [curve for curve in curves.values() if len(curve.loads) > 1]):
        raise InputError(
            "A horizon needs shifts or marathons at two loads or more, under the same other conditions. "
            "Run them with, say, --dial load=2,4,8,16."
        )
    return fitted


def _trials(folder: Path) -> Iterator[tuple[Result, str, int, str, str]]:
    with database.reading(folder) as connection:
        results = Results.of(store := Store(connection))
        for index, result in enumerate(results.results):
            entries = (entry for entry in store.entries(index, results.grading) if entry.scored)
            for entry, details in zip(entries, store.details(index, results.grading), strict=True):
                if entry.scored and (load := next(filter(None, map(_LOAD.fullmatch, details.tags)), None)):
                    setting = [tag.replace(":", "=") for tag in details.tags if _DIALS.fullmatch(tag)]
                    setting += ["marathon"] * load[0].startswith("marathon")
                    yield result, " ".join(setting), int(load[1]), entry.fingerprint, entry.scored.outcome
