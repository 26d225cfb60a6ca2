"""Reading policy files."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

from preceptor.core.errors import InputError
from preceptor.files.yaml_file import YamlFile, yaml_files
from preceptor.policy import check
from preceptor.policy.model import Policy

LIBRARY = Path(__file__).with_name("library")


class PolicyFaults(InputError):
    """The file is a well-formed policy whose logic is at fault."""


def policy_files(path: Path) -> list[Path]:
    return yaml_files(path, f"Start one with `preceptor policy new {path}/mine.yaml`.")


def read_policy(path: Path, *, with_logic: bool = True) -> Policy:
    file = YamlFile(path)
    policy = file.validate(Policy)

    def listed(problems: Iterable[check.Problem]) -> str:
        return "\n".join(f"{file.where(place)}: {problem}" for place, problem in problems)

    if problems := listed(check.reference_problems(policy)):
        raise InputError(problems)
    if with_logic and (problems := listed(check.logic_problems(policy))):
        raise PolicyFaults(problems)
    return policy


def read_policies(path: Path, *, with_logic: bool = True) -> tuple[Policy, ...]:
    policies, owners = [], dict[str, Path]()
    for file in policy_files(path):
        policies.append(policy := read_policy(file, with_logic=with_logic))
        for name in _names(policy):
            if (other := owners.setdefault(name, file)) != file:
                raise InputError(f"{file}: {name} is also in {other}. Each must belong to one policy.")
    return tuple(sorted(policies, key=lambda policy: policy.id))


@cache
def built_in_policies() -> tuple[Policy, ...]:
    return read_policies(LIBRARY, with_logic=False)  # the tests check their logic


def alongside_built_in(own: tuple[Policy, ...]) -> list[Policy]:
    """A user's policies, and each of ours that could not be taken for one of them."""
    taken = {name for policy in own for name in _names(policy)}
    ours = (policy for policy in built_in_policies() if taken.isdisjoint(_names(policy)))
    return sorted([*own, *ours], key=lambda policy: policy.id)


def _names(policy: Policy) -> list[str]:
    """What must lead to one policy. A fax gives a service by its name alone."""
    services = (text for s in policy.services for text in (f"code {s.code}", f"name '{s.name.lower()}'"))
    return [f"the id {policy.id}", *(f"the service {text}" for text in services)]
