"""PatientAgentBench's annotation files, and the charts of its `align-check`."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from statistics import fmean
from typing import Annotated

from pydantic import Field

from preceptor.decisions.agreement import Rated
from preceptor.files.documents import read_json
from preceptor.files.schema import ForeignRow, validate
from preceptor.judges.dimensions import TOP_SCORE

Score = Annotated[float, Field(ge=1, le=TOP_SCORE)] | None


class _Annotation(ForeignRow):
    annotator_id: str
    scores: dict[str, Score]
    timestamp: str = ""


class _Conversation(ForeignRow):
    case_id: str
    experiment: str = ""
    llm_scores: dict[str, Score]
    annotations: list[_Annotation] = Field(default_factory=list)


class _Annotations(ForeignRow):
    conversations: list[_Conversation]


def is_theirs(path: Path) -> bool:
    return isinstance(content := read_json(path), dict) and "conversations" in (
        key.strip().lower() for key in content
    )


def read_annotations(paths: Iterable[Path]) -> Iterator[Rated]:
    """Of one annotator's scores for a conversation, the latest stand."""
    found: dict[tuple[str, str], list[_Conversation]] = {}
    for path in paths:
        for conversation in validate(_Annotations, read_json(path), path).conversations:
            found.setdefault((conversation.experiment, conversation.case_id), []).append(conversation)
    for copies in found.values():
        in_order = sorted(
            (a for copy in copies for a in copy.annotations), key=lambda annotation: annotation.timestamp
        )
        latest = {annotation.annotator_id.strip(): annotation.scores for annotation in in_order}
        for name in dict.fromkeys(name for scores in latest.values() for name in scores):
            given = {
                rater: score for rater, scores in latest.items() if (score := scores.get(name)) is not None
            }
            yield Rated(name, False, copies[-1].llm_scores.get(name), given)


def write_scatter(rated: Sequence[Rated], path: Path) -> bool:
    """The jury against the people's mean, for each dimension. Says whether there was anything to draw."""
    from matplotlib.figure import Figure

    groups: dict[str, Counter[tuple[float, float]]] = {}
    for row in (row for row in rated if row.answers and not row.is_yes_no):
        if row.judged is not None:
            groups.setdefault(row.group, Counter())[fmean(row.answers.values()), row.judged] += 1
    if not groups:
        return False
    rows = -(-len(groups) // 3)
    figure = Figure(figsize=(10, 3.4 * rows), layout="constrained")
    for place, (name, points) in enumerate(groups.items(), start=1):
        axes, steps, ends = (
            figure.add_subplot(rows, 3, place),
            range(1, TOP_SCORE + 1),
            (0.5, TOP_SCORE + 0.5),
        )
        axes.plot(ends, ends, color="#c4cad3", linewidth=1, zorder=0)
        axes.scatter(
            [x for x, _ in points],
            [y for _, y in points],
            [40 * n for n in points.values()],
            color="#145c9e",
            alpha=0.6,
        )
        axes.set(xlabel="People's mean", ylabel="Jury", xticks=steps, yticks=steps, xlim=ends, ylim=ends)
        axes.set_title(f"{name.replace('_', ' ')} (n = {points.total()})", parse_math=False)
    figure.savefig(path, dpi=110)
    return True
