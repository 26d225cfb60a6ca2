"""A shift's handbook: the books of its desks, and its own page."""

from collections.abc import Mapping
from string import Template

from preceptor.core.data import Json
from preceptor.files.packaged import packaged_text
from preceptor.handbook.book import INDEX, PLATFORM
from preceptor.handbook.tables import table
from preceptor.suites.frontier import tools
from preceptor.suites.frontier.desks import DESKS
from preceptor.suites.frontier.plan import DeskName

SHIFT_MANUAL = f"{PLATFORM}/shift.md"
_GUIDE = "references/portal/desk-guide.md"
_NO_QUEUE = f"# Working a queue\n\nOn a shift, go by `{SHIFT_MANUAL}`.\n"
_FRONT = """---
name: larkfield-shift
description: How to work a shift of cases at the desks of Larkfield Health and its practices, all fictional.
---
# Handbook

Read `{manual}` first. Then start from the page of each case's desk.

{desks}
"""


def shift_pages(settings: Mapping[DeskName, Json]) -> dict[str, str]:
    """From each desk's own play settings."""
    pages, starts = {}, []
    for name, own in settings.items():
        start = _GUIDE if name == "patient" else f"{PLATFORM}/{name}-desk.md"
        starts.append((DESKS[name].title, f"`{start}`"))
        if name == "patient":
            pages[start] = (
                "\n\n".join(filter(None, (own[part] for part in ("role", "rules", "triage")))) + "\n"
            )
            continue
        pages |= {
            path: _NO_QUEUE if path.endswith("/queue.md") else text for path, text in own["pages"].items()
        }
        pages[start] = own["pages"][INDEX].split("---\n", 2)[2]
    minutes = {"look": tools.LOOK_MINUTES, "change": tools.CHANGE_MINUTES, "call": tools.CALL_MINUTES}
    return pages | {
        INDEX: _FRONT.format(manual=SHIFT_MANUAL, desks=table(["Desk", "Start from"], starts)),
        SHIFT_MANUAL: Template(packaged_text(__package__, "manuals/shift.md")).substitute(minutes) + "\n",
    }
