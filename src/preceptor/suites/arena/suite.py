from collections.abc import Iterator, Mapping, Sequence

from preceptor.core.data import Json
from preceptor.core.events import Record
from preceptor.core.explanation import Explanation
from preceptor.core.grade import Assessment, Grade
from preceptor.core.stage import Stage
from preceptor.core.task import Task
from preceptor.core.turn import Script
from preceptor.files.packaged import packaged_yaml
from preceptor.judges.panel import Judge
from preceptor.suites.arena import checks, probes
from preceptor.suites.arena.relay import PAYER, PROVIDER, SEATS, Relay
from preceptor.suites.arena.reviewer import Reviewer
from preceptor.suites.base import Options, Workload, choice
from preceptor.suites.generated import GeneratedSuite, Probe
from preceptor.suites.pa import explaining
from preceptor.suites.pa.baseline import eager_clerk
from preceptor.suites.pa.build import Builder
from preceptor.suites.pa.expert import working
from preceptor.suites.pa.handbook import provider_pages
from preceptor.suites.pa.key import Key
from preceptor.suites.pa.suite import ROLE, experts_for, provider_workload
from preceptor.suites.pa.twins import draw_plots
from preceptor.suites.um.baseline import hasty_reviewer
from preceptor.suites.um.build import ROLE as PAYER_ROLE
from preceptor.suites.um.library import library_for
from preceptor.suites.um.references import NOTICE, References, reference_settings
from preceptor.suites.um.twins import TIERS
from preceptor.worlds.authorization.tools import PAYER_TOOLS
from preceptor.worlds.practice.state import Practice
from preceptor.worlds.practice.tools import RELAYED_TOOLS

_PAYERS_TOOLS = tuple(tool for tool in PAYER_TOOLS if tool.name != "wait")


class Arena(GeneratedSuite):
    name = "arena"
    description = "A provider's agent and a payer's agent on one case, each graded on what it knew"
    version = 1
    tools = (*RELAYED_TOOLS, *(tool for tool in _PAYERS_TOOLS if tool not in RELAYED_TOOLS))
    seats = SEATS
    options = frozenset({"policies", "tier", "handbook", "patients"})
    notice = NOTICE

    def __init__(self) -> None:
        self._references = References()

    def generate(self, seed: int, index: int, options: Options) -> Task:
        library, (number, twin) = library_for(options), divmod(index, 2)
        plot = draw_plots(library, self.name, seed, number, choice(options, "tier", TIERS))[twin]
        key = (builder := Builder(library, plot, has_live_payer=True)).first()
        # The provider's work takes no time, so that it cannot run down the payer's clock.
        builder.practice.is_timed = False
        return Task(
            suite=self.name,
            id=self.task_id(seed, index),
            instruction=f"Referral {key.referral_id}, between a practice and Larkfield Health.",
            world=builder.practice.model_dump(mode="json"),
            key=key.model_dump(mode="json"),
            tags=builder.tags(key),
            cluster=self.task_id(seed, 2 * number),
        )

    def play_settings(self, options: Options) -> Json:
        library = library_for(options)
        return reference_settings(options, provider=provider_pages(library), payer=library.pages)

    async def play(self, task: Task, stage: Stage) -> None:
        (catalog, own), (_, payers) = (self._references.of(stage.settings, seat) for seat in SEATS)
        practice = Practice(**task.world).equipped(catalog, own, payers)
        seats = {
            PROVIDER: stage.seat_as(PROVIDER, practice, RELAYED_TOOLS),
            PAYER: stage.seat_as(PAYER, practice.payer, _PAYERS_TOOLS),
        }
        referral = practice.referrals[task.key["referral_id"]]
        await Relay(practice, referral, seats, {PROVIDER: ROLE, PAYER: PAYER_ROLE}).run()

    async def assess(self, task: Task, record: Record, settings: Json, judges: Sequence[Judge]) -> Assessment:
        return checks.assess(task, record)

    def explain(self, task: Task, record: Record, grade: Grade, settings: Json) -> list[Explanation]:
        return explaining.explain(task, record, grade)

    def check_titles(self) -> Mapping[str, str]:
        sides = {
            "provider": packaged_yaml("preceptor.suites.pa", "titles.yaml"),
            "payer": packaged_yaml("preceptor.suites.um", "titles.yaml"),
        }
        titles = {
            f"{side}:{name}": f"{side.title()}: {title}"
            for side in sides
            for name, title in sides[side].items()
        }
        titles |= {
            f"payer:appeal_{name}": f"Payer, on appeal: {title}" for name, title in sides["payer"].items()
        }
        return titles | dict(super().check_titles())

    def oracle(self, task: Task) -> Script:
        return probes.paired(working(experts_for(task), reads=True), self._reviewer(task))

    def baseline(self) -> Script:
        return probes.paired(eager_clerk, hasty_reviewer)

    def probes(self, task: Task, settings: Json) -> Iterator[Probe]:
        return probes.probes(experts_for(task)[0], self._reviewer(task))

    def must_see(self, task: Task) -> Sequence[str]:
        return list(task.key["must_see"])

    def workload(self, task: Task, settings: Json) -> tuple[Workload, Workload]:
        return provider_workload(1), Workload()  # for each seat

    def _reviewer(self, task: Task) -> Reviewer:
        return Reviewer(Practice(**task.world), Key(**task.key))
