import csv
import json
import re
import subprocess
import sys
from html.parser import HTMLParser
from pathlib import Path

import pytest
from support import is_judging, results, rubric_row

from preceptor.report.pages import write_pages
from preceptor.runs import database
from preceptor.runs.results import Results
from preceptor.runs.store import Store
from preceptor.testing import verdict

HOSTILE = "=1+1 <script>alert(1)</script><img src=x> {{ 7*7 }} {% endfor %} \"' ; DROP TABLE calls"


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(Path(path).read_text())

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


@pytest.mark.slow
def test_the_demo_writes_the_contracts_files_with_failures_first(cli, exported):
    assert "baseline" in cli("demo", "--out", "out").out
    assert json.loads(Path("out/summary.json").read_text())["format"] == 1
    contract = {"suite", "agent", "model", "n_tasks", "n_trials", "outcomes", "score", "metrics", "cost_usd"}
    for entry in results():
        assert contract <= entry.keys()
        assert (
            entry["score"] == entry["metrics"]["pass_at_1"] == entry["outcomes"]["passed"] / entry["n_trials"]
        )
        assert {"oracle": entry["score"] == 1, "idle": entry["score"] == 0}.get(
            entry["agent"], 0 < entry["score"] < 1
        )
    assert {entry["suite"] for entry in results()} == {"arena", "careops", "cm", "pa", "patient", "um"}
    trial = next(
        trial for trial in exported() if trial["suite"] == "careops" and trial["outcome"] == "passed"
    )
    assert {
        "suite",
        "task_id",
        "fingerprint",
        "attempt",
        "outcome",
        "score",
        "tags",
        "instruction",
    } <= trial.keys()
    assert {"name", "verdict", "critical", "evidence"} <= trial["checks"][0].keys()
    assert trial["events"][1]["result"]["patients"]
    html = Path("out/report.html").read_text()
    badges = re.findall(r'id="trial-\d+" tabindex="-1">\s*<h2><span class="badge (\w+)', html)
    assert set(badges) == {"failed"} and len(html) < 4_000_000 and "report-3.html" in html
    assert "no medical advice" in html and not re.search(r"(src|href)=.http", html)


def test_hostile_text_stays_text_everywhere(server, cli, rubric_run, exported):
    server.script = lambda request: verdict(False, HOSTILE) if is_judging(request) else HOSTILE
    rubrics = [{"criterion": HOSTILE, "points": 1, "tags": [HOSTILE]}]
    row = rubric_row(0, prompt_id=HOSTILE, prompt=[{"role": "user", "content": HOSTILE}], rubrics=rubrics)
    cli(*rubric_run([row]), "--label", f"[/bold]{HOSTILE}")
    page = Page("out/report.html")
    assert "img" not in page.tags and "<script>alert" not in Path("out/report.html").read_text()
    assert page.text.count(HOSTILE) >= 7
    assert exported()[0]["checks"][0]["evidence"] == HOSTILE
    cli("export", "csv", "out", "--out", "trials.csv")
    with Path("trials.csv").open(newline="") as file:
        (line,) = csv.DictReader(file)
    assert line["reply"] == line["task_id"] == line["failed_checks"] == f"'{HOSTILE}"


def test_every_trial_is_on_some_page(cli):
    cli("run", "careops", "--agent", "idle", "--n", 5, "--out", "out")
    with database.reading(Path("out")) as connection:
        write_pages(
            Store(connection), Results.of(Store(connection)), Path("out/report.html"), trials_a_page=2
        )
    pages = [path.read_text() for path in sorted(Path("out").glob("report*.html"))]
    assert sorted(re.findall(r'id="trial-(\d)"', "".join(pages))) == list("12345")
    assert 'href="report-3.html#first"' in pages[-1]
    cli("report", "out")
    assert [path.name for path in Path("out").glob("report*")] == ["report.html"]


@pytest.mark.parametrize(
    ("what", "expected"),
    [
        (["suites"], "healthbench_professional"),
        (["agents"], "baseline"),
        (["models"], "MOONSHOT_API_KEY"),
        (["tasks", "careops", "--n", 3, "--seed", 4], "careops-4-0002"),
        (["tools", "careops"], "verify_coverage"),
    ],
)
def test_listing(what, expected, cli):
    assert expected in cli("list", *what).out
    assert any(expected in entry.values() for entry in json.loads(cli("list", *what, "--json").out))


def test_help_imports_no_heavy_library():
    probe = "import sys, preceptor.cli; print({'pydantic', 'numpy', 'jinja2'} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", probe], text=True).strip() == "set()"
