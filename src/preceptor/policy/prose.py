"""A policy as its handbook page."""

from collections.abc import Iterable, Iterator

from preceptor.policy.conditions import BOUNDS, Condition, Criterion, Exclusion
from preceptor.policy.facts import AGE, Fact
from preceptor.policy.model import (
    PLAN_NAMES,
    SITE_CRITERION,
    UNITS_CRITERION,
    Policy,
    Service,
    Units,
    Version,
)

_BOUND_WORDS = {"at_least": "at least", "at_most": "at most", "above": "above", "below": "below"}


def page(policy: Policy) -> str:
    lines = [
        f"# {policy.id}: {policy.title}",
        "",
        policy.summary,
        "",
        f"Category: {spaced(policy.category)}.",
    ]
    if policy.physician_review:
        lines.append("Every request under this policy is routed to physician review.")
    if policy.sided:
        lines.append(
            "Each side is its own line. Where a criterion says (side), only the side of that line counts."
        )
    lines += ["", "| Code | Service | One unit is |", "|---|---|---|"]
    lines += [table_row([service.code, service.name, service.unit]) for service in policy.services]
    if terms := [
        f"{_name(f)} = {' = '.join(_name(f, n) for n in f.also)}" for f in policy.facts.values() if f.also
    ]:
        lines += ["", f"These terms mean the same in a chart: {'; '.join(terms)}."]
    for number, version in policy.numbered.items():
        lines += ["", *_version(policy, number, version)]
    return "\n".join(lines) + "\n"


def table_row(cells: Iterable[str]) -> str:
    return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"


def spaced(word: str) -> str:
    return word.replace("_", " ")


def _version(policy: Policy, number: int, version: Version) -> Iterator[str]:
    yield f"## Version {number}"
    yield ""
    for plan in version.plans:
        end = policy.superseded_on(number, plan)
        until = f" and before {end}" if end else ""
        yield f"- {PLAN_NAMES[plan]}: services starting on or after {version.effective}{until}."
    for rule in version.rules:
        yield from ("", criterion(policy, rule))
    if version.not_at:
        yield from ("", site_rule(version))
    yield from ("", f"**{UNITS_CRITERION}. Units.**")
    yield from (f"- {units_rule(policy, s, version.units_for(s.code))}" for s in policy.services)


def criterion(policy: Policy, rule: Criterion) -> str:
    scope = [f"for {' or '.join(rule.only_for)}"] if rule.only_for else []
    scope += [f"when the site is {' or '.join(map(spaced, rule.only_at))}"] if rule.only_at else []
    heading = f"**{rule.id}. {rule.title.rstrip('.')}.**"
    if scope:
        heading += f" Applies only {' '.join(scope)}."
    if isinstance(rule, Exclusion):
        heading += " An exclusion: not met if the following is shown, and met otherwise."
    first, *rest = _condition(policy, rule, rule.id, 0)
    return "\n".join([f"{heading} {first}", *rest])


def site_rule(version: Version) -> str:
    barred = " or ".join(map(spaced, version.not_at or ()))
    return (
        f"**{SITE_CRITERION}. Site of service.** Not met if the requested site is {barred}; met at any other."
    )


def units_rule(policy: Policy, service: Service, units: Units) -> str:
    if units.weight:
        return (
            f"{service.code}: {units.mg_per_kg:g} mg per kg of the most recent "
            f"{policy.facts[units.weight].name}, "
            f"divided by {units.mg_per_unit:g} mg a unit and rounded up to a whole unit for each dose, "
            f"times {units.doses} {'dose' if units.doses == 1 else 'doses'}."
        )
    if units.per:
        side = " on the same side" if policy.sided else ""
        return f"{service.code}: {units.max}, less the units paid for it{side} in the last {units.per}."
    return f"{service.code}: at most {units.max} a line."


def _condition(policy: Policy, condition: Condition, label: str, depth: int) -> Iterator[str]:
    if condition.fact:
        yield test(policy.all_facts[condition.fact], condition)
        return
    if (
        (denied := condition.not_)
        and denied.fact
        and policy.all_facts[denied.fact].type in ("finding", "diagnosis")
    ):
        within = f" in the last {denied.within}" if denied.within else ""
        name = _name(policy.all_facts[denied.fact])
        yield f"The most recent record of *{name}*{within} finds it absent. Silence is not enough."
        return
    if condition.not_:
        first, *rest = _condition(policy, condition.not_, label, depth)
        yield f"The opposite of this test, so met if it is not met, and not met if it is met: {first}"
        yield from rest
        return
    needed = "All" if condition.all else f"At least {condition.needed if condition.needed > 1 else 'one'}"
    yield f"{needed} of these:"
    for inner, part, _ in condition.labelled_parts(label):
        first, *rest = _condition(policy, part, inner, depth + 1)
        yield f"{'  ' * depth}- ({inner}) {first}"
        yield from rest


def test(fact: Fact, condition: Condition) -> str:
    name, within = f"*{_name(fact)}*", f" in the last {condition.within}" if condition.within else ""
    amount = fact.amount if fact.range else lambda count: f"{count:g}"
    given = [(bound, value) for bound in BOUNDS if (value := getattr(condition, bound)) is not None]
    bounds = " and ".join(f"{_BOUND_WORDS[bound]} {amount(value)}" for bound, value in given)
    if condition.fact == AGE:
        return f"The member's age is {bounds}."
    if fact.type == "course":
        size = [f"{condition.weeks} week{'s' * (condition.weeks > 1)}"] if condition.weeks else []
        size += [f"{condition.visits} visit{'s' * (condition.visits > 1)}"] if condition.visits else []
        stopped = ", or it was stopped for a side effect at any time" if condition.or_intolerant else ""
        return f"The member has had at least {' and at least '.join(size)} of {name}{within}{stopped}."
    signer = fact.by or "the ordering clinician"
    counted = "paid claims for" if fact.source == "claims" else "documented episodes of"
    return {
        "measurement": f"The most recent {name}{within} is {bounds}.",
        "finding": f"The most recent record of {name}{within} finds it present.",
        "diagnosis": f"The most recent assessment for {name}{within} confirms the diagnosis.",
        "events": f"The number of {counted} {name}{within} is {bounds}.",
        "daily_log": f"The most recent log of {name}{within} shows {bounds} on at least {condition.days} "
        f"of {condition.out_of} consecutive days.",
        "attestation": f"A statement signed by {signer}{within} affirms that {name}.",
    }[fact.type]


def _name(fact: Fact, name: str | None = None) -> str:
    return (name or fact.name).replace("{side}", "(side)")
