"""The care manager's handbook. Its figures and tables come from the rules that compute the keys."""

from functools import cache
from pathlib import Path
from string import Template

from preceptor.files.packaged import packaged_text
from preceptor.handbook.book import INDEX, MEDICAL, PLATFORM
from preceptor.handbook.tables import table, tool_table
from preceptor.suites.cm import answer_rules, chart_rules, key
from preceptor.suites.cm.medicine import medicine
from preceptor.worlds.care.state import CALLBACK_NUMBER
from preceptor.worlds.care.tools import CARE_TOOLS

MANUALS = [
    f"references/care-manager/{name}.md"
    for name in ("chart-review", "outreach", "assessment", "escalation", "care-plan", "queue")
]
LIBRARY = [f"{MEDICAL}/{name}.md" for name in ("conditions", "medicines")]


def _codes(names: tuple[str, ...]) -> str:
    return " or ".join(f"`{name}`" for name in names)


def _tables() -> dict[str, str]:
    known = medicine()
    conditions = [
        (
            name,
            c.code,
            {"other": "no"}.get(c.kind, f"yes, {c.kind}"),
            f"{c.test}, every {known.tests[c.test].days} days" if c.test else "",
            f"`{known.signs[c.sign].danger}`" if c.sign else "",
        )
        for name, c in known.conditions.items()
    ]
    measures = [
        (name, m.unit, f"a {'rise' if m.change > 0 else 'fall'} of {abs(m.change):g} or more", f"{m.best:g}")
        for name, m in known.measures.items()
    ]
    signs = [(f"`{id}`", sign.cut_off, f"`{sign.danger}`") for id, sign in known.signs.items()]
    classes = [(name, ", ".join(c.drugs), "yes" if c.critical else "no") for name, c in known.classes.items()]
    remedies = [(f"`{kind}`", _codes(actions)) for kind, actions in answer_rules.REMEDIES.items()]
    return {
        "condition_table": table(
            ["Condition", "Code", "Listed", "Test that is due", "Danger to watch for"], conditions
        ),
        "measure_table": table(["Measure", "Unit", "Worsening", "Best target"], measures),
        "sign_table": table(["Item", "A danger if", "Danger"], signs),
        "class_table": table(["Class", "Medicines", "Critical"], classes),
        "remedy_table": table(["Problem", "Must have"], remedies),
        "tool_table": tool_table(CARE_TOOLS),
    }


@cache
def care_pages() -> dict[str, str]:
    constants = {
        name: value for module in (chart_rules, answer_rules, key) for name, value in vars(module).items()
    }
    (opens, closes), (afternoon, evening) = key.CALLING_HOURS, key.PARTS_OF_THE_DAY
    times = {"opens": opens, "closes": closes, "afternoon": afternoon, "evening": evening}
    values = {
        **constants,
        **_tables(),
        **{name: f"{at:%H:%M}" for name, at in times.items()},
        **{f"{risk}_days": days for risk, days in answer_rules.FOLLOW_UP_DAYS.items()},
        **{f"{sex}_alcohol": score for sex, score in answer_rules.ALCOHOL_POSITIVE.items()},
        "prescribers_alone": _codes(answer_rules.PRESCRIBERS_ALONE),
        "callback": CALLBACK_NUMBER,
    }
    return {
        path: Template(packaged_text(__package__, f"manuals/{Path(path).name}")).substitute(values) + "\n"
        for path in [INDEX, *MANUALS, *LIBRARY, f"{PLATFORM}/care-tools.md"]
    }
