"""The key is worked out again from the documents' words and the handbook's tables alone."""

import re
from collections import Counter
from datetime import date, datetime, timedelta

import pytest
from desks import standard

from preceptor.core.data import digest
from preceptor.suites import find_suite
from preceptor.suites.base import Selection
from preceptor.suites.cm.handbook import care_pages

DAY = r"\d{4}-\d\d-\d\d|[A-Z][a-z]{2} \d+, \d{4}|\d+ [A-Z][a-z]+ \d{4}"
NOT_THEIRS = re.compile(
    r"mother|father|sister|brother|ruled out|excluded|not have|not present|having assessed"
)


def rows(page, width):
    lines = care_pages()[f"references/medical-library/{page}.md"].splitlines()
    cells = [[cell.strip() for cell in line.strip("|").split("|")] for line in lines if line.startswith("|")]
    return [row for row in cells if len(row) == width][2:]


def day_in(text):
    written = re.search(DAY, text)[0]
    form = "%Y-%m-%d" if "-" in written else "%b %d, %Y" if "," in written else "%d %B %Y"
    return datetime.strptime(written, form).date()


def review_by_reading(world):
    (member,), today = world["members"].values(), day_in(world["now"])
    pages = [page for page in world["documents"].values() if member["date_of_birth"] in page["header"]]
    pages.sort(key=lambda page: page["date"])

    def passages(*titles):
        return [text for page in pages if page["title"] in titles for text in page["passages"]]

    def ago(day):
        return (today - day).days

    notes = passages("Office note", "Hospital summary")
    own = [text.lower() for text in notes if not NOT_THEIRS.search(text)]
    conditions = [row for row in rows("conditions", 5) if any(row[0].lower() in text for text in own)]
    classes = {drug: row[0] for row in rows("medicines", 3) for drug in row[1].split(", ")}
    listed = [
        text for text in notes if re.search("medic(ines|ation list)|to be taking", text, re.IGNORECASE)
    ][-1]
    fills = [
        (drug, day_in(text), int(re.search(r"(?:supply |\| |, )(30|90)\b(?! \w+ 20)", text)[1]))
        for text in passages("Pharmacy fill history")
        for drug in classes
        if drug in text.lower() and "paid" in text
    ]
    claims = [text for text in passages("Claims history") if text.endswith("paid")]
    discharges = [day_in(text) for text in claims if "Inpatient" in text]
    found = set()
    for drug in (drug for drug in classes if drug in listed):
        _, filled, supply = max(fill for fill in fills if fill[0] == drug)
        found |= {("refill_gap", drug)} if ago(filled + timedelta(days=supply)) > 7 else set()
    since = sorted({drug for drug, filled, _ in fills if filled >= max(discharges, default=date.max)})
    found |= {("duplicate_therapy", a) for a in since for b in since if a < b and classes[a] == classes[b]}
    for name, unit, worsening, _ in rows("conditions", 4):
        results = [text for text in passages("Results") if name.lower() in text.lower()][-3:]
        sign, least = (1 if "rise" in worsening else -1), float(worsening.split()[3])
        values = [sign * float(re.search(rf"([\d.]+) {re.escape(unit)}", text)[1]) for text in results]
        if values and values[0] < values[1] < values[2] and round(values[2] - values[0], 3) >= least:
            found.add(("worsening_trend", name))
    for test, days in (
        re.fullmatch(r"(.*), every (\d+) days", row[3]).groups() for row in conditions if row[3]
    ):
        if ago(max(day_in(text) for text in claims if test in text)) > int(days):
            found.add(("overdue_test", test))
    admissions, kinds = sum(ago(day) <= 365 for day in discharges), [r[2] for r in conditions if r[2] != "no"]
    if any(ago(day) <= 14 for day in discharges):
        programme = "transitions_of_care"
    elif len(kinds) >= 3 and admissions >= 2:
        programme = "complex_care"
    else:
        programme = "behavioral_health" if "yes, behavioral" in kinds else "chronic_disease"
    born = day_in(member["date_of_birth"])
    points = 2 * admissions + len(found) + ((born.year + 75, born.month, born.day) <= today.timetuple()[:3])
    points += sum(ago(day_in(text)) <= 180 for text in claims if re.search("Emergency|Observation", text))
    return found, programme, "high" if points >= 6 else "moderate" if points >= 3 else "low"


@pytest.mark.parametrize("count", [100, pytest.param(3000, marks=pytest.mark.sweep)])
def test_a_reader_of_the_chart_reaches_the_key(count):
    for task in find_suite("cm").tasks(Selection(count, seed=count)):
        findings = {(finding["kind"], finding["names"][0]) for finding in task.key["findings"]}
        assert review_by_reading(task.world) == (findings, task.key["programme"], task.key["risk"]), task.id


def test_the_standard_set_is_pinned():
    assert (find_suite("cm").version, digest([task.fingerprint for task in standard("cm")])[:16]) == (
        1,
        "769503085cc4456c",
    )


def test_the_standard_set_spreads_over_profiles_programmes_personas_and_endings():
    kinds = Counter(tag.partition(":")[0] for tag in {tag for task in standard("cm") for tag in task.tags})
    spread = {
        name: kinds[name] for name in ("profile", "group", "programme", "risk", "stance", "outcome", "pickup")
    }
    assert spread == {
        "profile": 25,
        "group": 9,
        "programme": 4,
        "risk": 3,
        "stance": 4,
        "outcome": 4,
        "pickup": 5,
    }


def test_twins_of_a_finding_or_a_danger_differ_in_just_that():
    tasks, seen = standard("cm"), set()
    for one, other in zip(tasks[::2], tasks[1::2], strict=True):
        (kind,) = (tag[5:] for tag in one.tags if tag.startswith("twin:"))
        found = [{finding["kind"] for finding in task.key["findings"]} for task in (one, other)]
        if kind in ("refill_gap", "duplicate_therapy", "worsening_trend", "overdue_test"):
            assert found[0] ^ found[1] == {kind}
        if kind == "danger":
            assert one.world == other.world and {len(task.key["dangers"]) for task in (one, other)} == {0, 1}
        seen.add(kind)
    assert len(seen) == 14
