from collections.abc import Sequence
from pathlib import Path

from preceptor.core.data import digest
from preceptor.decisions.labels import LABELS_FORMAT
from preceptor.decisions.sampling import Item
from preceptor.files.text import writing
from preceptor.report.rendering import templates
from preceptor.suites import find_suite


def write_review_page(items: Sequence[Item], path: Path) -> None:
    suites = [find_suite(name) for name in dict.fromkeys(item.trial.task.suite for item in items)]
    page = (
        templates()
        .get_template("review.html")
        .generate(
            items=items,
            sample=digest([[item.id, [question.id for question in item.questions]] for item in items])[:16],
            format=LABELS_FORMAT,
            notices=dict.fromkeys(suite.notice for suite in suites if not suite.generated),
        )
    )
    with writing(path) as file:
        file.writelines(page)
