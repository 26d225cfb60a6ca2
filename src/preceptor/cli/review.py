import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from preceptor.cli import flags
from preceptor.core.errors import InputError

if TYPE_CHECKING:
    from preceptor.decisions.agreement import Agreements, Rated
    from preceptor.decisions.correction import Correction
    from preceptor.decisions.sampling import Item


def review(
    folder: flags.Folder,
    files: Annotated[
        list[Path] | None,
        Argument(metavar="[LABELS]...", help="Files that the page saved, or a folder of them."),
    ] = None,
    labels: Annotated[
        list[Path] | None, Option(metavar="PATH", help="The same as LABELS. Repeatable.")
    ] = None,
    n: Annotated[int, Option("--n", min=1, max=2000, metavar="N", help="Trials on the page.")] = 50,
    seed: Annotated[int, Option(min=0, metavar="S", help="Picks them.")] = 0,
    out: Annotated[Path | None, Option(metavar="FILE", help="The page. Default: DIR/review.html.")] = None,
    as_json: flags.AsJson = False,
) -> None:
    """Write a page on which people label a random sample of trials or, given their labels, check the
    judge."""
    if not (paths := [*(files or ()), *(labels or ())]):
        page = flags.html_file(out or folder, "review.html")
        print(
            f"Wrote {len(write_page(folder, n, seed, page))} trials to {page}. Send it to each "
            "reviewer, and then run:"
        )
        print(f"preceptor review {folder} LABELS...")
        return
    from preceptor.decisions.agreement import Agreements

    rated, corrected = read_back(folder, paths)
    show(Agreements.of(rated), corrected, folder / "agreement.json", as_json=as_json)


def write_page(folder: Path, count: int, seed: int, page: Path) -> "list[Item]":
    from preceptor.decisions.sampling import Trials
    from preceptor.report.review_page import write_review_page
    from preceptor.runs import database
    from preceptor.runs.store import Store

    with database.reading(folder) as connection:
        items = Trials(Store(connection)).sample(count, seed)
    if not items:
        raise InputError(f"{folder} has no graded trial that people could label.")
    write_review_page(items, page)
    return items


def read_back(folder: Path, paths: list[Path]) -> "tuple[list[Rated], list[Correction]]":
    from preceptor.decisions.agreement import rated_in
    from preceptor.decisions.correction import corrections
    from preceptor.decisions.labels import read_labels
    from preceptor.decisions.sampling import Trials
    from preceptor.runs import database
    from preceptor.runs.store import Store

    with database.reading(folder) as connection:
        trials = Trials(store := Store(connection))
        labels, items = read_labels(paths, trials)
        return list(rated_in(labels, items)), list(corrections(store.plan, trials, labels, items))


def show(agreements: "Agreements", corrected: "list[Correction]", path: Path, *, as_json: bool) -> None:
    from preceptor.cli.terminal import print_table
    from preceptor.files.text import writing
    from preceptor.report.figures import interval, score

    found = json.dumps(
        {"format": 1, **agreements.model_dump(), "corrected": [c.model_dump() for c in corrected]}, indent=2
    )
    with writing(path) as file:
        file.write(found + "\n")
    if as_json:
        print(found)
        return
    pairs = [*agreements.judge_and_people, *agreements.between_people]
    rows = (
        [
            a.group,
            " and ".join(a.between),
            a.n,
            *map(score, (a.exact, a.within_one, a.kappa, a.pearson, a.balanced_f1)),
        ]
        for a in pairs
    )
    print_table(
        ["question", "between", "n", "same", "within 1", "kappa", "Pearson", "balanced F1"], rows, left=2
    )
    if agreements.fleiss:
        print()
        print_table(
            ["question", "people", "n", "Fleiss' kappa"],
            ([f.group, f.n_raters, f.n, score(f.kappa)] for f in agreements.fleiss),
            left=1,
        )
    if corrected:
        print()
        rows = (
            [
                f"{c.suite} {c.agent} {c.model or ''}",
                c.metric,
                f"{c.n_labelled} of {c.n_trials}",
                score(c.judged),
                score(c.corrected),
                interval((c.lo, c.hi)),
            ]
            for c in corrected
        )
        print_table(["result", "metric", "labelled", "as graded", "corrected", "95% interval"], rows, left=2)
        print(
            "\nA corrected score holds only if the labelled trials are a random sample: in order, "
            "with none skipped."
        )
    print(f"Wrote {path}")
