"""Open the report of 5,000 HealthBench-sized examples in Chromium: python benchmarks/report_opening.py"""

import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from harness import PRECEPTOR, write_rows
from playwright.sync_api import sync_playwright

from preceptor.testing import ModelServer

EXAMPLES, TARGET_SECONDS = 5_000, 2


def seconds_to_open(browser, path):
    page = browser.new_page()
    started = time.perf_counter()
    page.goto(path.as_uri())
    page.get_by_text(f"{EXAMPLES} of {EXAMPLES} trials").wait_for()
    return time.perf_counter() - started


with tempfile.TemporaryDirectory() as scratch:
    rows, out = Path(scratch, "rows.jsonl"), Path(scratch, "out")
    write_rows(rows, EXAMPLES)
    with ModelServer(record=False) as server:
        roles = ["--agent", "oracle", "--judge", server.model(), "--concurrency", "60"]
        subprocess.run(
            [PRECEPTOR, "run", "healthbench", "--data", rows, *roles, "--out", out],
            check=True,
            capture_output=True,
        )
    files = list(out.glob("report*.html"))
    reachable = sum(path.read_text().count('<article class="trial"') for path in files)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        seconds = statistics.median(seconds_to_open(browser, out / "report.html") for _ in range(5))
    megabytes = (out / "report.html").stat().st_size / 1e6
print(
    f"Opens in {seconds:.2f} s. The first file is {megabytes:.1f} MB, and {len(files)} files hold "
    f"{reachable:,} trials."
)
sys.exit(seconds > TARGET_SECONDS or reachable != EXAMPLES)
