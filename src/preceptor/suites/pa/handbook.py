"""The provider's handbook. It shares the policies, the codes and the rules of evidence with the payer's."""

from functools import lru_cache
from pathlib import Path
from string import Template

from preceptor.files.packaged import packaged_text
from preceptor.handbook.book import INDEX, MEDICAL, PLATFORM
from preceptor.handbook.tables import table, tool_table
from preceptor.policy.model import PLAN_NAMES, Plan
from preceptor.suites.um.library import SERVICE_CODES, Library, manual_values
from preceptor.worlds.authorization import rules
from preceptor.worlds.practice.tools import PROVIDER_TOOLS

STRAY_DOCUMENTS = 2
BOOK = "references/provider-pa"
MANUALS = [f"{BOOK}/{name}.md" for name in ("referrals", "packets", "responses", "queue")]
EVIDENCE = f"{BOOK}/evidence.md"
DIAGNOSIS_CODES = f"{PLATFORM}/diagnosis-codes.md"

_REWORDED_FOR_THE_PROVIDER = {
    ": say that in the finding's note": "",
    "fail the review": "are too many",
    "the date on which the request was received": "the day of the referral",
    "on the date of receipt": "on the day of the referral",
}


def _appeal_row(plan: Plan) -> tuple[str, str, str]:
    days = rules.days_to_appeal(plan, "appeal")
    further = f"`{rules.appeal_kind(plan, 'appeal', 'standard')}`, {days} days"
    return (
        PLAN_NAMES[plan],
        f"{rules.APPEAL_DAYS[plan]} days",
        further if days else "File nothing: the plan sends it on",
    )


@lru_cache(maxsize=4)
def provider_pages(library: Library) -> dict[str, str]:
    values = manual_values() | {
        "stray_documents": STRAY_DOCUMENTS,
        "tool_table": tool_table(PROVIDER_TOOLS),
        "appeal_kinds": table(
            ["Plan", "Against a first decision", "Against an upheld appeal"], map(_appeal_row, PLAN_NAMES)
        ),
    }
    pages = {
        path: Template(packaged_text(__package__, f"manuals/{Path(path).name}")).substitute(values) + "\n"
        for path in [INDEX, *MANUALS, f"{PLATFORM}/provider-tools.md"]
    }
    pages[EVIDENCE] = library.pages["references/payer-um/evidence.md"]
    for theirs, ours in _REWORDED_FOR_THE_PROVIDER.items():
        pages[EVIDENCE] = pages[EVIDENCE].replace(theirs, ours)
    codes = sorted({(d.code, d.name) for policy in library.shelved for d in policy.diagnoses})
    pages[DIAGNOSIS_CODES] = f"# Diagnosis codes\n\n{table(['Code', 'Diagnosis'], codes)}\n"
    return pages | {
        path: text
        for path, text in library.pages.items()
        if path == SERVICE_CODES or path.startswith(MEDICAL)
    }
