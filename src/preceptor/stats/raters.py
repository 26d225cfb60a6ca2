"""Agreement between raters who give numbers: 0 and 1, or steps on a scale. None stands for a measure that is
undefined."""

from collections import Counter
from collections.abc import Sequence
from statistics import StatisticsError, correlation, fmean, pvariance

Pairs = Sequence[tuple[float, float]]


def pearson(pairs: Pairs) -> float | None:
    try:
        return correlation([one for one, _ in pairs], [other for _, other in pairs])
    except StatisticsError:
        return None


def quadratic_kappa(pairs: Pairs) -> float | None:
    """Cohen's, with a disagreement weighted by its square. On 0 and 1 it is the plain kappa."""
    first, second = zip(*pairs, strict=True)
    by_chance = pvariance(first) + pvariance(second) + (fmean(first) - fmean(second)) ** 2
    return 1 - fmean((one - other) ** 2 for one, other in pairs) / by_chance if by_chance else None


def fleiss_kappa(items: Sequence[Sequence[float]]) -> float | None:
    """Each item holds the answers of two or more raters."""
    if not items:
        return None
    agreeing = fmean(
        sum(n * (n - 1) for n in Counter(item).values()) / (len(item) * (len(item) - 1)) for item in items
    )
    answers = Counter(answer for item in items for answer in item)
    by_chance = sum((n / answers.total()) ** 2 for n in answers.values())
    return (agreeing - by_chance) / (1 - by_chance) if by_chance < 1 else None
