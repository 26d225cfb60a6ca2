"""The report and the review page, in real Chromium."""

import json
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright
from support import is_judging, rubric_row

from preceptor.testing import verdict

HOSTILE = (
    "</script></textarea><img src=x onerror=\"document.title='owned'\"> {{ 7*7 }} {% endfor %} ${1+1} "
    "<!-- '\"&amp;"
)

pytestmark = pytest.mark.browser


@pytest.fixture
def browse():
    """Runs come first: a run cannot start inside Playwright's event loop."""
    problems, started = [], []

    def open_page(path, width=1280, **options):
        if not started:
            started.append(playwright := sync_playwright().start())
            started.append(playwright.chromium.launch(executable_path=shutil.which("chromium")))
        page = started[1].new_page(viewport={"width": width, "height": 800}, **options)
        page.on("pageerror", problems.append)
        page.on("console", lambda message: problems.append(message.text))
        page.on(
            "request",
            lambda request: request.url.startswith(("file:", "blob:")) or problems.append(request.url),
        )
        page.goto(Path(path).absolute().as_uri())
        return page

    yield open_page
    if started:
        started[1].close()
        started[0].stop()
    assert problems == []


@pytest.fixture
def hostile_run(cli, server, rubric_run):
    server.script = lambda request: (
        verdict(False, f"judge {HOSTILE}") if is_judging(request) else f"reply {HOSTILE}"
    )
    row = rubric_row(
        0,
        prompt_id=f"id {HOSTILE}",
        prompt=[{"role": "user", "content": f"prompt {HOSTILE}"}],
        rubrics=[{"criterion": f"criterion {HOSTILE}", "points": 1, "tags": [f"axis:{HOSTILE}"]}],
        example_tags=[f"theme:{HOSTILE}"],
        canary=f"canary {HOSTILE}",
    )
    cli(*rubric_run([row]), "--label", f"agent {HOSTILE}")


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_search_filters_keys_and_links_reach_a_trial_in_another_file(cli, browse):
    cli("run", "careops", "--agent", "baseline", "--agent", "oracle", "--n", 120, "--out", "out")
    page = browse("out/report.html")
    expect(page.locator(".entry")).to_have_count(50)
    cause = page.locator("[data-cause]").first
    cause.click()
    expect(page.locator("#count")).to_have_text(f"{cause.inner_text()} of 240 trials")
    page.get_by_label("Cause").select_option("")
    page.get_by_label("Agent", exact=True).select_option(label="careops: oracle")
    page.locator("h1").click()
    page.keyboard.press("/")
    page.keyboard.type("careops-0-011")
    expect(page.locator(".entry")).to_have_count(10)
    for key in ("Enter", "j", "Enter"):
        page.keyboard.press(key)
    expect(page.locator(".trial:visible h2")).to_contain_text("careops-0-0111")
    assert "report-2.html" in page.url
    page.reload()
    expect(page.locator(".trial:visible")).to_contain_text("What was right")
    page.keyboard.press("j")
    expect(page.locator(".trial:visible h2")).to_contain_text("careops-0-0112")
    page.keyboard.press("Escape")
    expect(page.get_by_label("Search")).to_have_value("careops-0-011")
    page.goto(f"{Path('out/report.html').absolute().as_uri()}#last")
    page.get_by_role("link", name="Next").click()
    page.wait_for_url("**/report-2.html#trial-*")


def test_a_trial_shows_its_passage_on_a_phone_in_the_dark_and_in_print(cli, browse):
    cli("run", "um,cm,patient", "--agent", "baseline", "--n", 6, "--out", "out")
    page = browse("out/report.html", width=375, color_scheme="dark")

    def is_dark():
        return page.evaluate("parseInt(getComputedStyle(document.body).color.slice(4)) > 128")

    assert fits(page) and is_dark()
    page.get_by_label("Search").fill("um-0")
    page.locator(".entry").first.click()
    expect(page.locator(".trial:visible mark").first).to_be_visible()
    assert fits(page)
    page.emulate_media(media="print")
    assert not is_dark() and page.locator(".bar").is_hidden() and page.locator(".trial:visible").count() == 1
    page.emulate_media(media="screen")
    page.get_by_role("button", name="Light or dark").click()
    assert not is_dark()


def test_every_text_field_of_the_report_stays_text(cli, hostile_run, browse):
    shutil.copytree("out", "<b>{{ 1 }}")
    cli("report", "out", "<b>{{ 1 }}", "--out", "merged.html")
    cli("report", "out", "--numbers-only")
    page = browse("merged.html")
    expect(page.locator(".leaderboard")).to_contain_text("<b>{{ 1 }}")
    page.get_by_label("Search").fill("onerror ${1+1}")
    expect(page.locator(".entry")).to_have_count(2)
    page.locator(".entry").last.click()
    shown = page.locator(".trial:visible").inner_text()
    assert [
        field
        for field in ("id", "prompt", "reply", "criterion", "judge", "agent", "canary")
        if f"{field} {HOSTILE}" not in shown
    ] == []
    assert "do not publish" in shown and page.locator("img, b").count() == 0 and page.title() != "owned"
    numbers = browse("out/report-numbers.html").content()
    assert [
        field
        for field in ("id", "prompt", "reply", "criterion", "judge", "canary")
        if f"{field} &lt;/script" in numbers
    ] == []
    assert (
        "agent &lt;/script" in numbers
        and "theme" not in numbers.partition("<main>")[2].partition("</main>")[0]
    )


def test_labels_are_kept_saved_and_read_back(cli, hostile_run, browse):
    cli("review", "out")
    page = browse("out/review.html", width=375)
    shown = page.locator("main").inner_text()
    assert all(
        f"{field} {HOSTILE}" in shown for field in ("prompt", "reply", "criterion", "canary")
    ) and fits(page)
    assert not any(f"{field} &lt;/script" in page.content() for field in ("agent", "judge", "id"))
    page.get_by_label("Yes").check()
    page.get_by_label("Comment").fill(HOSTILE)
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("alert")).to_have_text("Type your name first.")
    page.get_by_label("Your name").fill(HOSTILE)
    page.reload()
    expect(page.get_by_role("status")).to_have_text("1 of 1 done")
    with page.expect_download() as download:
        page.get_by_role("button", name="Save").click()
    download.value.save_as(saved := Path("returned", download.value.suggested_filename))
    assert (
        json.loads(saved.read_text())["labels"][0]["comment"] == HOSTILE and page.locator("img").count() == 0
    )
    (corrected,) = json.loads(cli("review", "out", "returned", "--json").out)["corrected"]
    assert (corrected["judged"], corrected["corrected"]) == (0, 1)
