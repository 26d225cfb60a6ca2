"""The load at which the chance of passing falls to a half."""

from collections.abc import Sequence
from math import log
from typing import NamedTuple

import numpy as np
from scipy.special import expit, log_expit
from scipy.stats import chi2

_BEYOND = log(16)  # how far past the tested loads a bound is looked for
_SLOPES = np.geomspace(0.25, 12, 60)  # log-odds lost as the load grows e-fold


class Horizon(NamedTuple):
    fitted: float
    slope: float
    lo: float | None  # None where the data set no bound
    hi: float | None

    def chance(self, load: float) -> float:
        return float(expit(self.slope * log(self.fitted / load)))


def horizon(results: Sequence[tuple[int, float]]) -> Horizon:
    """From each task's load and share of passes: logistic in log load, with a 95% profile interval."""
    loads, group = np.unique([load for load, _ in results], return_inverse=True)
    passes = np.bincount(group, [share for _, share in results])
    logs, failures = np.log(loads), np.bincount(group) - passes
    places = np.linspace(logs[0] - _BEYOND, logs[-1] + _BEYOND, 1500)
    odds = _SLOPES[None, :, None] * (places[:, None, None] - logs)
    fit = log_expit(odds) @ passes + log_expit(-odds) @ failures
    best, slope = np.unravel_index(fit.argmax(), fit.shape)
    first, last = np.flatnonzero(2 * (fit.max() - fit.max(axis=1)) <= chi2.ppf(0.95, 1))[[0, -1]]
    lo, hi = (None if n in (0, len(places) - 1) else float(np.exp(places[n])) for n in (first, last))
    return Horizon(float(np.exp(places[best])), float(_SLOPES[slope]), lo, hi)
