"""How a suite puts a trial before people."""

from collections.abc import Collection, Iterable
from typing import NamedTuple, Self


class Line(NamedTuple):
    text: str
    is_marked: bool = False
    id: str = ""


class Excerpt(NamedTuple):
    title: str
    header: str
    lines: tuple[Line, ...]

    @classmethod
    def of(cls, title: str, marked: Iterable[str], others: Collection[str] = ()) -> Self:
        return cls(title, "", (*map(Line, others), *(Line(text, is_marked=True) for text in marked)))


class Explanation(NamedTuple):
    """One point that decides a trial."""

    title: str
    is_right: bool
    did: str
    right: str
    rule: str = ""  # as the handbook words it
    excerpts: tuple[Excerpt, ...] = ()


class Question(NamedTuple):
    id: str
    text: str
    judged: float | None  # the grader's answer, which reviewers never see. None if only people answer it
    group: str = "overall"  # questions of one group are pooled when agreement is measured
    scale: int = 0  # 0 for yes or no, or else the top of a scale that starts at 1
    guide: tuple[str, ...] = ()

    @property
    def choices(self) -> list[tuple[str, str]]:
        """Each value and its label."""
        steps = [(str(step), str(step)) for step in range(1, self.scale + 1)]
        return [*steps, ("", "Does not apply")] if steps else [("1", "Yes"), ("0", "No")]
