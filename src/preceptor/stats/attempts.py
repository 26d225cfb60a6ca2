"""Exact expectations over every choice of k among a task's attempts."""

from collections.abc import Sequence
from math import comb, fsum


def pass_at(k: int, passes: int, attempts: int) -> float:
    """The chance that at least one of k attempts passes."""
    return 1 - comb(attempts - passes, k) / comb(attempts, k)


def pass_pow(k: int, passes: int, attempts: int) -> float:
    """The chance that all of k attempts pass."""
    return comb(passes, k) / comb(attempts, k)


def worst_of(k: int, scores: Sequence[float]) -> float:
    """The expected lowest score among k attempts."""
    subsets = comb(len(scores), k)
    ranked = enumerate(sorted(scores), start=1)
    return fsum(score * (comb(len(scores) - rank, k - 1) / subsets) for rank, score in ranked)
