"""What a run folder shows: `summary.json` and `report.html`."""

import json
from pathlib import Path

from preceptor.files.text import writing
from preceptor.report.pages import write_pages
from preceptor.runs.results import Results
from preceptor.runs.store import Store

REPORT = "report.html"


def write_outputs(store: Store, folder: Path, grading: int | None = None) -> Results:
    results = Results.of(store, grading)
    with writing(folder / "summary.json") as file:
        file.write(json.dumps(results.as_json(), indent=2) + "\n")
    write_pages(store, results, folder / REPORT)
    return results
