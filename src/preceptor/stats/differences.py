"""The mean of paired differences, each from -1 to 1.

The interval is a score interval, as Wilson's is: a candidate mean is tested with the variance that the
differences would have if it were true. That comes from the likeliest distribution with that mean, on the
values that were seen and the two extremes. For passes and failures this is Tango's interval, and for many
scores it nears Student's. A few tasks that all agree prove little, since they may have missed the worst.
"""

import math
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import NormalDist, fmean
from typing import Self

import numpy as np

from preceptor.stats.intervals import Estimate, Floats, clip, cluster_sums, critical_value

POWER = 0.8
MOST_PAIRS = 1_000_000

_TINY = 1e-9


@dataclass(frozen=True)
class Differences:
    values: Floats
    shares: Floats
    pairs: int
    clusters: float
    design_effect: float  # how many pairs make one piece of evidence

    @classmethod
    def of(cls, differences: Sequence[tuple[str, float]]) -> Self:
        """From (cluster, difference) pairs."""
        mean, pairs = fmean(value for _, value in differences), len(differences)
        sums = cluster_sums((cluster, value - mean) for cluster, value in differences)
        squares, size = math.fsum((value - mean) ** 2 for _, value in differences), pairs / len(sums)
        # One imagined cluster that flips as a whole keeps a few lone flips from passing for independence.
        effect = (math.fsum(total**2 for total in sums) + size**2) / (squares + size)
        values, counts = np.unique([value for _, value in differences], return_counts=True)
        return cls(values, counts / pairs, pairs, len(sums), max(1.0, effect))

    @classmethod
    def expected(cls, flip_rate: float) -> Self:
        """Of two equally good agents that disagree on that share of independent tasks."""
        shares = np.array([flip_rate / 2, 1 - flip_rate, flip_rate / 2])
        return cls(np.array([-1.0, 0.0, 1.0])[shares > 0], shares[shares > 0], 1, 1.0, 1.0)

    def without_a_winner(self) -> Self:
        """As if each difference were as likely to go either way."""
        return replace(
            self, values=np.concatenate([self.values, -self.values]), shares=np.tile(self.shares / 2, 2)
        )

    @property
    def mean(self) -> float:
        return round(float(self.values @ self.shares), 12) + 0.0

    @property
    def _largest(self) -> float:
        return max(1.0, float(np.abs(self.values).max()))

    def interval(self) -> Estimate:
        return Estimate(self.mean, self._end(-self._largest), self._end(self._largest))

    def _end(self, extreme: float) -> float:
        from scipy.optimize import brentq

        if self.clusters < 2 or abs(extreme - self.mean) < _TINY:
            return extreme
        limit = critical_value(self.clusters) ** 2 * self.design_effect / self.pairs

        def excess(candidate: float) -> float:
            return (self.mean - candidate) ** 2 - limit * self._variance_at(candidate)

        step = _TINY * (extreme - self.mean)
        return float(brentq(excess, self.mean + step, extreme - step))

    def _variance_at(self, candidate: float) -> float:
        """The likeliest distribution divides each share by 1 + tilt * gap, and gives the extreme what is
        left."""
        from scipy.optimize import brentq

        sign = math.copysign(1, self.mean - candidate)
        gaps, steepest = sign * (self.values - candidate), (1 - _TINY) / (self._largest + sign * candidate)

        def mean_gap(tilt: float) -> float:
            return float(self.shares @ (gaps / (1 + tilt * gaps)))

        tilt = steepest if mean_gap(steepest) >= 0 else brentq(mean_gap, 0, steepest, xtol=1e-18)
        return mean_gap(0) / tilt

    def pairs_to_tell_from(self, value: float) -> int | None:
        """How many pairs like these would, four times in five, give an interval that leaves the value out."""
        if abs(self.mean - value) < _TINY or abs(value) >= self._largest:
            return None
        supposed = math.sqrt(self._variance_at(value))
        luck = NormalDist().inv_cdf(POWER) * math.sqrt(self.shares @ (self.values - self.mean) ** 2)

        def is_enough(pairs: int) -> bool:
            reach = critical_value(max(2, self.clusters * pairs / self.pairs)) * supposed + luck
            return reach * math.sqrt(self.design_effect / pairs) < abs(self.mean - value)

        needed = bisect_left(range(MOST_PAIRS + 1), True, lo=2, key=is_enough)
        return needed if needed <= MOST_PAIRS else None


def rise_beyond_chance(changes: Sequence[tuple[str, float]]) -> float:
    """The one-sided p-value of an exact sign test on each cluster's net change."""
    from scipy.special import bdtrc

    sums = cluster_sums(changes)
    rose, fell = (sum(sign * total > 1e-12 for total in sums) for sign in (1, -1))
    return float(bdtrc(rose - 1, rose + fell, 0.5)) if rose else 1.0


def corrected(judged: Estimate, bias: Estimate) -> Estimate:
    """A prediction-powered estimate: the judge's mean, plus its bias on a random sample.

    The two intervals are added in quadrature, each side apart (Zou and Donner's MOVER).
    """
    value = judged.value + bias.value
    lo = value - math.hypot(judged.value - judged.lo, bias.value - bias.lo)
    hi = value + math.hypot(judged.hi - judged.value, bias.hi - bias.value)
    return Estimate(*map(clip, (value, lo, hi)))
