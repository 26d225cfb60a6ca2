"""Agreement between a rater's yes-or-no labels and reference labels."""

from collections.abc import Iterable
from statistics import harmonic_mean
from typing import NamedTuple, Self


class Measured(NamedTuple):
    value: float
    n: float


class Confusion(NamedTuple):
    true_pos: float = 0
    false_pos: float = 0
    false_neg: float = 0
    true_neg: float = 0

    @classmethod
    def of(cls, label: bool, references: Iterable[bool]) -> Self:
        """One label paired with each reference label."""
        references = list(references)
        yes, no = references.count(True), references.count(False)
        return cls(yes, no, 0, 0) if label else cls(0, 0, yes, no)

    @classmethod
    def total(cls, tables: Iterable["Confusion"]) -> Self:
        return cls(*map(sum, zip(*tables, strict=True)))

    def class_scores(self) -> dict[str, Measured]:
        """Precision, recall and F1 for `pos`, `neg` and `balanced`. A value with no pairs is left out."""
        scores = {}
        for name, hits, false_alarms, misses in (
            ("pos", self.true_pos, self.false_pos, self.false_neg),
            ("neg", self.true_neg, self.false_neg, self.false_pos),
        ):
            shares = []
            for measure, pairs in (("precision", hits + false_alarms), ("recall", hits + misses)):
                if pairs:
                    shares.append(hits / pairs)
                    scores[f"{measure}_{name}"] = Measured(hits / pairs, pairs)
            if len(shares) == 2:
                scores[f"f1_{name}"] = Measured(float(harmonic_mean(shares)), hits + false_alarms + misses)
        for measure in ("precision", "recall", "f1"):
            pos, neg = scores.get(f"{measure}_pos"), scores.get(f"{measure}_neg")
            if pos and neg:
                scores[f"{measure}_balanced"] = Measured((pos.value + neg.value) / 2, pos.n + neg.n)
        return scores

    def balanced_f1(self) -> float | None:
        measured = self.class_scores().get("f1_balanced")
        return measured.value if measured else None

    def raw_agreement(self) -> float:
        return (self.true_pos + self.true_neg) / sum(self)

    def kappa(self) -> float | None:
        rater = (self.true_pos + self.false_pos) / sum(self)
        reference = (self.true_pos + self.false_neg) / sum(self)
        chance = rater * reference + (1 - rater) * (1 - reference)
        return (self.raw_agreement() - chance) / (1 - chance) if chance < 1 else None
