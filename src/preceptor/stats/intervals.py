"""95% intervals that count each cluster, such as a task and its attempts, as one piece of evidence."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from statistics import NormalDist
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from preceptor.stats.agreement import Confusion

Floats = NDArray[np.float64]

RESAMPLES = 1000
_Z = NormalDist().inv_cdf(0.975)
_DRAWS_AT_ONCE = 500_000


class Estimate(NamedTuple):
    value: float
    lo: float
    hi: float

    def named(self, name: str) -> dict[str, float]:
        return {name: self.value, f"{name}_lo": self.lo, f"{name}_hi": self.hi}


def clip(value: float) -> float:
    return min(1.0, max(0.0, value))


def critical_value(clusters: float) -> float:
    from scipy.special import stdtrit

    return float(stdtrit(clusters - 1, 0.975))


def wilson(rate: float, n: float) -> Estimate:
    centre = rate + _Z**2 / (2 * n)
    spread = _Z * math.sqrt(rate * (1 - rate) / n + _Z**2 / (4 * n**2))
    lo, hi = ((centre + sign * spread) / (1 + _Z**2 / n) for sign in (-1, 1))
    return Estimate(rate, clip(min(lo, rate)), clip(max(hi, rate)))


def exact_rate(rate: float, n: float) -> Estimate:
    """Clopper and Pearson's interval. Wilson's covers as little as 88% of the time at some small n and
    rates."""
    from scipy.special import betaincinv

    hits, misses = rate * n, (1 - rate) * n
    lo = float(betaincinv(hits, misses + 1, 0.025)) if hits > 0 else 0.0
    hi = float(betaincinv(hits + 1, misses, 0.975)) if misses > 0 else 1.0
    return Estimate(rate, min(lo, rate), max(hi, rate))


def clustered_rate(values: Sequence[tuple[str, float]]) -> Estimate:
    """A rate from (cluster, value in 0..1) pairs: the exact interval at the effective sample size (Korn and
    Graubard)."""
    rate, variance, clusters = _cluster_moments(values)
    effective = rate * (1 - rate) / variance if variance > 1e-18 else clusters
    return exact_rate(rate, min(max(effective, clusters), len(values)))


def clustered_mean(values: Sequence[tuple[str, float]]) -> Estimate:
    """A mean from (cluster, value) pairs with Student's interval, all clipped to 0..1 after averaging."""
    return Estimate(*map(clip, unclipped_mean(values)))


def unclipped_mean(values: Sequence[tuple[str, float]]) -> Estimate:
    mean, variance, clusters = _cluster_moments(values)
    if clusters == 1:
        return Estimate(mean, min(mean, 0.0), max(mean, 1.0))
    if variance <= 1e-18:  # a few equal scores do not prove that there is no spread
        return Estimate(*(mean + end - clip(mean) for end in exact_rate(clip(mean), clusters)))
    t, error = critical_value(clusters), math.sqrt(variance)
    # A skewed sample understates its long tail, so that side is widened (Johnson's correction).
    skew = math.fsum((total / len(values) / error) ** 3 for total in _residuals(values, mean))
    tail = skew * (2 * t**2 + 1) / 6
    return Estimate(mean, mean - (t - min(tail, 0)) * error, mean + (t + max(tail, 0)) * error)


def clustered_between(values: Sequence[tuple[str, float]], lowest: float, highest: float) -> Estimate:
    """`clustered_mean` on another scale."""
    span = highest - lowest
    unit = clustered_mean([(cluster, (value - lowest) / span) for cluster, value in values])
    return Estimate(*(lowest + span * end for end in unit))


def cluster_sums(values: Iterable[tuple[str, float]]) -> list[float]:
    sums: defaultdict[str, float] = defaultdict(float)
    for cluster, value in values:
        sums[cluster] += value
    return list(sums.values())


def _residuals(values: Sequence[tuple[str, float]], mean: float) -> list[float]:
    return cluster_sums((cluster, value - mean) for cluster, value in values)


def _cluster_moments(values: Sequence[tuple[str, float]]) -> tuple[float, float, int]:
    """The mean, its cluster-robust variance, and the number of clusters."""
    mean = math.fsum(value for _, value in values) / len(values)
    residuals = _residuals(values, mean)
    clusters = len(residuals)
    spread = math.fsum(residual**2 for residual in residuals) / len(values) ** 2
    return mean, spread * clusters / max(clusters - 1, 1), clusters


def _resampled_sums(rows: Floats) -> Iterator[Floats]:
    generator = np.random.default_rng(0)
    batch = max(1, _DRAWS_AT_ONCE // rows.size)
    for done in range(0, RESAMPLES, batch):
        picks = generator.integers(len(rows), size=(min(batch, RESAMPLES - done), len(rows)))
        yield rows[picks].sum(axis=1)


def bootstrap_std(values: Sequence[float], *, clipped: bool = True) -> float:
    """The spread of resampled means, taking every value as independent."""
    means = np.concatenate(list(_resampled_sums(np.asarray(values, dtype=float)))) / len(values)
    return float(np.std(means.clip(0, 1) if clipped else means))


def clustered_bootstrap(
    tables: Iterable[tuple[str, Confusion]], statistic: Callable[[Confusion], float | None]
) -> tuple[float, float] | None:
    """A percentile interval for a measure of agreement. None where resampling can show no spread."""
    totals: dict[str, Floats] = {}
    for cluster, table in tables:
        totals[cluster] = totals.get(cluster, 0) + np.asarray(table, dtype=float)
    sums = np.concatenate(list(_resampled_sums(np.stack(list(totals.values())))))
    values = [value for row in sums.tolist() if (value := statistic(Confusion(*row))) is not None]
    if len(set(values)) < 2:
        return None
    lo, hi = np.percentile(values, [2.5, 97.5])
    return float(lo), float(hi)
