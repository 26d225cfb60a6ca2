"""The policies of a run, and the handbook and catalog that are made from them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property, lru_cache
from pathlib import Path
from string import Template

from preceptor.charts.roster import Roster, roster_for
from preceptor.core.data import digest
from preceptor.files.packaged import packaged_text
from preceptor.handbook.book import INDEX, MEDICAL, PLATFORM
from preceptor.handbook.tables import table, tool_table
from preceptor.policy import prose
from preceptor.policy.loading import alongside_built_in, built_in_policies, policy_files, read_policies
from preceptor.policy.model import PLAN_NAMES, SITE_CRITERION, UNITS_CRITERION, Plan, Policy, Version
from preceptor.suites.base import Options
from preceptor.suites.um.key import STRAY_CITATIONS
from preceptor.suites.um.targets import Target, clinical_targets, unit_targets
from preceptor.worlds.authorization import rules
from preceptor.worlds.authorization.state import READ_MINUTES, WRITE_MINUTES, Catalog
from preceptor.worlds.authorization.tools import PAYER_TOOLS

MANUALS = [
    f"references/payer-um/{name}.md"
    for name in ("intake", "triage", "clinical-review", "evidence", "letters", "peer-to-peer", "appeals")
]
QUEUE_MANUAL = "references/payer-um/queue.md"
SERVICE_CODES = f"{PLATFORM}/service-codes.md"


@dataclass(frozen=True, eq=False)
class Library:
    drawn: Sequence[Policy]  # those that tasks come from
    shelved: Sequence[Policy]  # all that the handbook holds
    roster: Roster | None = None

    @cached_property
    def clinical_targets(self) -> list[Target]:
        return [target for policy in self.drawn for target in clinical_targets(policy)]

    @cached_property
    def unit_targets(self) -> list[Target]:
        return [target for policy in self.drawn for target in unit_targets(policy)]

    @cached_property
    def checksum(self) -> str:
        return digest([policy.model_dump_json(exclude={"examples"}) for policy in self.drawn])[:12]

    @cached_property
    def catalog(self) -> Catalog:
        return Catalog(
            services={service.code: service.name for policy in self.shelved for service in policy.services},
            criteria={
                policy.id: {number: _titles(version) for number, version in policy.numbered.items()}
                for policy in self.shelved
            },
        )

    @cached_property
    def pages(self) -> dict[str, str]:
        values = manual_values()
        written = [INDEX, *MANUALS, QUEUE_MANUAL, f"{PLATFORM}/payer-tools.md"]
        pages = {
            path: Template(packaged_text(__package__, f"manuals/{Path(path).name}")).substitute(values) + "\n"
            for path in written
        }
        codes = [(s.code, s.name, policy.id) for policy in self.shelved for s in policy.services]
        pages[SERVICE_CODES] = f"# Service codes\n\n{table(['Code', 'Service', 'Policy'], codes)}\n"
        return pages | {f"{MEDICAL}/{policy.id}.md": prose.page(policy) for policy in self.shelved}


def library_for(options: Options) -> Library:
    if "policies" not in options:
        return _library(None, (), roster_for(options))
    path = Path(options["policies"]).resolve()
    edits = [
        (file, file.stat().st_mtime_ns) for file in policy_files(Path(options["policies"])) if file.exists()
    ]
    return _library(path, tuple(edits), roster_for(options))


@lru_cache(maxsize=4)
def _library(path: Path | None, _edits: object, roster: Roster | None) -> Library:
    if path is None:
        return Library(built_in_policies(), built_in_policies(), roster)
    own = read_policies(path)
    return Library(own, alongside_built_in(own), roster)


def _titles(version: Version) -> dict[str, str]:
    site = {SITE_CRITERION: "A covered place of service"} if version.not_at else {}
    return (
        {rule.id: rule.title for rule in version.rules} | site | {UNITS_CRITERION: "The limit on the amount"}
    )


def deadline_row(plan: Plan, *, is_drug: bool) -> str:
    def words(time: timedelta) -> str:
        return f"{time.days} days" if time.days > 3 else f"{time // timedelta(hours=1)} hours"

    times = (
        words(rules.time_allowed(plan, urgency, is_drug=is_drug)) for urgency in ("standard", "expedited")
    )
    return prose.table_row([f"{PLAN_NAMES[plan]}, {'drug' if is_drug else 'other'}", *times])


def appeal_row(plan: Plan, level: rules.Level = "request") -> str:
    enclosures = ", ".join(f"`{name}`" for name in rules.enclosures_for(plan, level))
    return prose.table_row(
        [PLAN_NAMES[plan], str(rules.days_to_appeal(plan, level) or "leave out"), enclosures]
    )


def manual_values() -> dict[str, object]:
    deadlines = [deadline_row(plan, is_drug=is_drug) for plan in PLAN_NAMES for is_drug in (False, True)]
    return {
        "duplicate_days": rules.DUPLICATE_DAYS,
        "gold_requests": rules.GOLD_CARD_REQUESTS,
        "gold_percent": rules.GOLD_CARD_PERCENT,
        "standard_hours": rules.RESPONSE_HOURS["standard"],
        "expedited_hours": rules.RESPONSE_HOURS["expedited"],
        "stray_citations": STRAY_CITATIONS,
        "read_minutes": READ_MINUTES,
        "write_minutes": WRITE_MINUTES,
        "deadline_table": "\n".join([table(["Plan and request", "Standard", "Expedited"], []), *deadlines]),
        "appeal_table": "\n".join(
            [table(["Plan", "Days to appeal", "Enclosures"], []), *map(appeal_row, PLAN_NAMES)]
        ),
        "external_table": "\n".join(
            [
                table(["Plan", "Days to appeal", "Enclosures"], []),
                *(appeal_row(plan, "appeal") for plan in PLAN_NAMES),
            ]
        ),
        "call_turns": rules.CALL_TURNS,
        "tool_table": tool_table(PAYER_TOOLS),
    }
