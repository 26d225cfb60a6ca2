"""The offline HTML report: one file of figures and an index, and as many more as the trials need."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from heapq import merge
from itertools import count
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from preceptor.core.data import Json
from preceptor.files.text import writing
from preceptor.report.overview import Board, Row, tasks_digest, without_rare_tags
from preceptor.report.rendering import templates
from preceptor.runs.breakdowns import cause_of, check_verdicts
from preceptor.runs.results import Results
from preceptor.runs.store import Store, Trial
from preceptor.suites import find_suite

TRIALS_A_PAGE = 200
CHARS_A_PAGE = 3_000_000
MOST_INDEXED = 10_000

_SUMMARY_CHARS = 160
_MARK = '<meta name="generator" content="Preceptor report">'


class Source(NamedTuple):
    store: Store
    results: Results
    name: str = ""


@dataclass
class _Run:
    source: Source
    prefix: str  # keeps its trials' anchors apart from another run's
    numbers: Iterator[int]
    rows: list[Row] = field(init=False)

    def __post_init__(self) -> None:
        store, results, name = self.source
        self.plan, grading = store.plan, store.gradings()[results.grading]
        launches = ", ".join(
            dict.fromkeys(launch["versions"].get("preceptor", "") for launch in store.launches())
        )
        self.rows = []
        for index, (variant, result) in enumerate(zip(self.plan.variants, results.results, strict=True)):
            models = [
                ("agent", variant.model),
                *(("judge", judge.model) for judge in grading.suites[variant.suite].judges),
            ]
            settings = {
                **result.conditions,
                **{
                    f"{role} {key}": value
                    for role, model in models
                    for key in ("temperature", "max_tokens", "effort")
                    if model and (value := getattr(model, key)) is not None
                },
                "suite version": self.plan.suites[variant.suite].version,
                "grading": f"{results.grading} of {len(store.gradings())}",
                "started": f"{store.created[:16].replace('T', ' ')} UTC",
                "preceptor": launches or "not recorded",
            }
            tasks = tasks_digest([entry.fingerprint for entry in store.entries(index, results.grading)])
            self.rows.append(Row(next(self.numbers), result, name, tasks, settings))

    def trials(self) -> Iterator[tuple["_Run", Trial]]:
        store, grading = self.source.store, self.source.results.grading
        return ((self, store.trial(id, grading)) for id in store.graded(grading, worst_first=True))


def _badness(item: tuple[_Run, Trial]) -> tuple[bool, bool, bool]:
    grade = item[1].grade
    assert grade
    return grade.outcome == "passed", grade.outcome != "failed", not grade.critical_failure


def _render(trial: Trial, run: _Run, board: Board, anchor: str = "") -> str:
    assert trial.record and trial.grade
    settings = run.plan.suites[trial.task.suite].settings
    is_played = trial.finished and trial.grade.outcome != "error" and not run.plan.imported
    explained = board.about.explain(trial.task, trial.record, trial.grade, settings) if is_played else []
    return (
        templates()
        .get_template("trial.html")
        .render(
            trial=trial,
            row=run.rows[trial.variant],
            board=board,
            explained=explained,
            anchor=anchor or f"trial-{trial.id}",
        )
    )


def trial_renderer(store: Store) -> Callable[[Trial], str]:
    run = _Run(Source(store, Results.of(store)), "", count())
    boards = _boards([run])
    return lambda trial: _render(trial, run, boards[trial.task.suite])


def _boards(runs: Sequence[_Run]) -> dict[str, Board]:
    rows = [row for run in runs for row in run.rows]
    return {
        name: Board(name, [row for row in rows if row.result.suite == name])
        for name in dict.fromkeys(row.result.suite for row in rows)
    }


def write_pages(store: Store, results: Results, first: Path, trials_a_page: int = TRIALS_A_PAGE) -> None:
    write_report([Source(store, results)], first, trials_a_page=trials_a_page)


def write_report(
    sources: Sequence[Source], first: Path, *, numbers_only: bool = False, trials_a_page: int = TRIALS_A_PAGE
) -> None:
    """Write `first` and, for the trials that do not fit in it, numbered pages beside it."""
    numbers = count()
    runs = [_Run(source, f"{n}-" * (len(sources) > 1), numbers) for n, source in enumerate(sources, start=1)]
    boards, index, canaries = _boards(runs), list[Json](), dict[str, None]()
    for row in (row for run in runs for row in run.rows if numbers_only):
        row.result = without_rare_tags(row.result)
    book = _Book(first, trials_a_page, {"boards": list(boards.values()), "numbers_only": numbers_only})
    for run, trial in merge(*(run.trials() for run in runs), key=_badness):
        assert trial.grade
        row, board, anchor = (
            run.rows[trial.variant],
            boards[trial.task.suite],
            f"trial-{run.prefix}{trial.id}",
        )
        if cause := cause_of(trial.grade.checks) if trial.grade.outcome == "failed" else "":
            row.causes[cause] += 1
        if not numbers_only:
            page = book.add(_render(trial, run, board, anchor))
            index += (
                [_indexed(trial, row, cause) | {"page": page, "anchor": anchor}]
                if len(index) < MOST_INDEXED
                else []
            )
            canaries |= dict.fromkeys(filter(None, [trial.task.source.get("canary")]))
    book.close(index=index, canaries=list(canaries))


def _indexed(trial: Trial, row: Row, cause: str) -> Json:
    grade = trial.grade
    assert grade
    failed = [check for check in grade.checks if check.verdict == "fail"]
    passes_or_fails = find_suite(trial.task.suite).passes_or_fails
    gist = grade.reason or (
        next((c.evidence for c in failed if cause and c.name.startswith(cause)), "")
        if passes_or_fails
        else trial.task.instruction
    )
    return {
        "row": row.number,
        "task": trial.task.id + f", attempt {trial.attempt}" * (trial.attempt > 1),
        "outcome": grade.outcome,
        "critical": grade.critical_failure,
        "score": None if grade.score is None or passes_or_fails else round(grade.score, 3),
        "cause": cause,
        "failed": [name for name, has_failed in check_verdicts(grade.checks).items() if has_failed],
        "tags": trial.task.tags,
        "gist": " ".join(gist[:_SUMMARY_CHARS].split()) + "…" * (len(gist) > _SUMMARY_CHARS),
    }


class _Book:
    """Only the first page and the one being filled are held in memory."""

    def __init__(self, first: Path, trials_a_page: int, shared: Json) -> None:
        self._first, self._most, self._shared = first, trials_a_page, shared
        self._opening: list[Markup] = []
        self._trials, self._chars, self._number, self._count = self._opening, 0, 1, 0

    def _path(self, number: int) -> Path:
        return self._first if number == 1 else self._first.with_stem(f"{self._first.stem}-{number}")

    def add(self, trial: str) -> int:
        is_full = (
            self._most <= TRIALS_A_PAGE and self._chars + len(trial) > CHARS_A_PAGE
        )  # more were asked for on purpose
        if self._trials and (is_full or len(self._trials) >= self._most):
            self._turn(has_next=True)
            self._trials, self._chars, self._number = [], 0, self._number + 1
        self._trials.append(Markup(trial))
        self._chars, self._count = self._chars + len(trial), self._count + 1
        return self._number

    def _turn(self, *, has_next: bool) -> None:
        if (number := self._number) > 1:
            self._write(
                number,
                self._trials,
                following=self._path(number + 1).name if has_next else "",
                previous=self._path(number - 1).name,
            )

    def close(self, **overview: object) -> None:
        self._turn(has_next=False)
        pages = [self._path(number).name for number in range(1, self._number + 1)]
        self._write(
            1,
            self._opening,
            following="".join(pages[1:2]),
            previous="",
            pages=pages,
            n_trials=self._count,
            **overview,
        )
        for number in count(self._number + 1):  # of an earlier, longer report
            if not (path := self._path(number)).is_file() or _MARK.encode() not in path.read_bytes()[:500]:
                break
            path.unlink()

    def _write(self, number: int, trials: Sequence[Markup], **context: object) -> None:
        page = templates().get_template("page.html")
        with writing(self._path(number)) as file:
            file.writelines(
                page.generate(
                    number=number,
                    first=self._first.name,
                    trials=trials,
                    mark=Markup(_MARK),
                    **self._shared,
                    **context,
                )
            )
