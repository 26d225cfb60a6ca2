"""The mean of paired differences, each from -1 to 1.

Wilson's interval asks how much a rate would vary if it were truly at each candidate value. This does the
same for a mean: it supposes that the sample has missed some of the largest drops, or gains. So a few tasks
that all agree prove little.
"""

import math
from bisect import bisect_left
from collections.abc import Sequence
from statistics import NormalDist, fmean
from typing import NamedTuple, Self

from preceptor.stats.intervals import Estimate, clip, cluster_sums, critical_value

POWER = 0.8
MOST_PAIRS = 1_000_000


class Differences(NamedTuple):
    mean: float
    variance: float  # of one difference
    pairs: int
    design_effect: float  # how many pairs make one piece of evidence
    clusters: float
    largest: float = 1.0

    @classmethod
    def of(cls, values: Sequence[tuple[str, float]]) -> Self:
        """From (cluster, difference) pairs."""
        mean = fmean(value for _, value in values)
        sums = cluster_sums((cluster, value - mean) for cluster, value in values)
        squares, size = math.fsum((value - mean) ** 2 for _, value in values), len(values) / len(sums)
        # One imagined cluster that flips as a whole keeps a few lone flips from passing for independence.
        effect = (math.fsum(total**2 for total in sums) + size**2) / (squares + size)
        largest = max(1.0, *(abs(value) for _, value in values))
        return cls(mean, squares / len(values), len(values), max(1.0, effect), len(sums), largest)

    @classmethod
    def expected(cls, flip_rate: float) -> Self:
        """Of two equally good agents that disagree on that share of independent tasks."""
        return cls(0.0, flip_rate, 1, 1.0, 1.0)

    def interval(self) -> Estimate:
        return Estimate(self.mean, self._end(-self.largest), self._end(self.largest))

    def _end(self, extreme: float) -> float:
        """Mixing in a share w of the extreme moves the mean by w * reach. The end is where that is just
        significant."""
        reach, variance = extreme - self.mean, self.variance
        if not reach or self.clusters < 2:
            return extreme
        k = critical_value(self.clusters) ** 2 * self.design_effect / self.pairs
        # (w * reach)^2 = k * ((1 - w) * variance + w * (1 - w) * reach^2)
        a, b = (1 + k) * reach**2, k * (variance - reach**2)
        return self.mean + reach * (math.sqrt(b**2 + 4 * a * k * variance) - b) / (2 * a)

    def pairs_to_tell_from(self, value: float) -> int | None:
        """How many pairs like these would, four times in five, give an interval that leaves the value out."""

        def is_enough(pairs: int) -> bool:
            larger = self._replace(pairs=pairs, clusters=self.clusters * pairs / self.pairs)
            ends = larger.interval()
            luck = NormalDist().inv_cdf(POWER) * math.sqrt(self.variance * self.design_effect / pairs)
            return ends.lo - luck > value or ends.hi + luck < value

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
