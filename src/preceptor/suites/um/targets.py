"""The clauses of a policy that a task can be made to hinge on."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from preceptor.policy.model import SITE_CRITERION, UNITS_CRITERION, Plan, Policy
from preceptor.policy.solve import Clause, clauses_of


@dataclass(frozen=True)
class Target:
    policy: Policy
    label: str
    clause: Clause | None = None  # None for the site and for units
    service: str | None = None  # for units
    versions: list[int] = field(default_factory=list)  # all that share it

    @property
    def name(self) -> str:
        return f"{self.policy.id}/v{self.versions[0]}/{self.label}"

    @property
    def versions_and_plans(self) -> list[tuple[int, Plan]]:
        return [(number, plan) for number in self.versions for plan in self.policy.numbered[number].plans]

    @property
    def still_in_force(self) -> list[tuple[int, Plan]]:
        return [choice for choice in self.versions_and_plans if not self.policy.superseded_on(*choice)]


def clinical_targets(policy: Policy) -> Iterator[Target]:
    targets: dict[object, Target] = {}
    for number, version in policy.numbered.items():
        for clause in clauses_of(version.rules):
            targets.setdefault(id(clause.test), Target(policy, clause.label, clause)).versions.append(number)
        if version.not_at:
            targets.setdefault(version.not_at, Target(policy, SITE_CRITERION)).versions.append(number)
    yield from targets.values()


def unit_targets(policy: Policy) -> Iterator[Target]:
    targets: dict[object, Target] = {}
    for number, version in policy.numbered.items():
        for code, units in version.units.items():
            if units.max != 1 or units.per:  # nobody asks for two of what comes in ones
                target = Target(policy, f"{UNITS_CRITERION}.{code}", service=code)
                targets.setdefault(id(units), target).versions.append(number)
    yield from targets.values()
