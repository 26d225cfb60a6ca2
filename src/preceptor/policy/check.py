"""Finding a policy's faults, each with its place in the file."""

from collections import Counter
from collections.abc import Iterator
from datetime import date
from random import Random

from preceptor.core.errors import choices_hint
from preceptor.files.yaml_file import Place
from preceptor.policy.conditions import BOUNDS, Condition, Criterion
from preceptor.policy.examples import disagreements
from preceptor.policy.facts import AGE, Fact, FactType
from preceptor.policy.model import SITE_CRITERION, UNITS_CRITERION, Policy, Version
from preceptor.policy.solve import Solver, clauses_of
from preceptor.policy.states import Setting, on_grid

Problem = tuple[Place, str]

_TESTS: dict[FactType, set[str]] = {
    "measurement": {*BOUNDS},
    "course": {"weeks", "visits", "or_intolerant"},
    "events": {*BOUNDS},
    "daily_log": {*BOUNDS, "days", "out_of"},
}


def reference_problems(policy: Policy) -> Iterator[Problem]:
    """What must be right before the policy can be evaluated at all."""
    codes = [service.code for service in policy.services]
    names = {service.name.lower() for service in policy.services}
    if min(len(set(codes)), len(names)) < len(codes) or policy.services[0].add_on:
        yield ("services",), "each service needs its own code and name, and the first cannot be an add-on"
    if policy.ages[0] >= policy.ages[1]:
        yield ("ages",), "give the ages as [youngest, oldest]"
        return
    if AGE in policy.facts:
        yield ("facts", AGE), "`age` is built in, so leave it out of the facts"
    for name, count in Counter(
        n.lower() for fact in (*policy.facts.values(), *policy.context) for n in (fact.name, *fact.also)
    ).items():
        if count > 1:
            yield ("facts",), f"two facts go by the name '{name}', so a chart could not tell them apart"
    for id, fact in policy.facts.items():
        if any(name.lower() in policy.complaint.lower() for name in (fact.name, *fact.also)):
            yield ("complaint",), f"it states the fact '{id}', which would then be in every chart"
    if not policy.sided and any(fact.sided for fact in policy.context):
        yield ("context",), "it can use {side} only if one of the facts does"
    in_force: dict[tuple[str, date], int] = {}
    for index, version in enumerate(policy.versions):
        here: Place = ("versions", index)
        if version.based_on and version.based_on > index:
            yield (*here, "based_on"), "it must be the number of an earlier version, counting from 1"
            return
        for plan in version.plans:
            if (other := in_force.setdefault((plan, version.effective), index)) != index:
                yield (*here, "effective"), f"version {other + 1} also takes effect for {plan} on this date"
        yield from _version_problems(policy, version, here)
    for number, version in policy.numbered.items():
        here = ("versions", number - 1)
        if not version.rules or not version.sites:
            yield here, "a version needs `criteria` and `sites`, of its own or from the one it is based on"
        if set(version.sites) & set(version.not_at or ()):
            yield here, "a site cannot be in both `sites` and `not_at`"
        base = policy.numbered[version.based_on].rules if version.based_on else ()
        for id in sorted(set(version.without) - {rule.id for rule in base}):
            yield (*here, "without"), f"the version that it is based on has no criterion {id}"


def _own_rules(version: Version, here: Place) -> Iterator[tuple[Criterion, Place]]:
    for key in ("criteria", "exclusions"):
        yield from ((rule, (*here, key, index)) for index, rule in enumerate(getattr(version, key)))


def _version_problems(policy: Policy, version: Version, here: Place) -> Iterator[Problem]:
    codes, ids = [service.code for service in policy.services], {SITE_CRITERION, UNITS_CRITERION}
    for rule, place in _own_rules(version, here):
        if rule.id in ids:
            yield place, f"the id {rule.id} is taken. S and U are kept for the site and the units"
        ids.add(rule.id)
        for code in sorted(set(rule.only_for) - set(codes)):
            yield (*place, "only_for"), f"there is no service {code}"
        for _, test, inner in rule.leaves(rule.id, place):
            if test.fact not in (AGE, *policy.facts):
                yield (
                    inner,
                    f"unknown fact '{test.fact}'. {choices_hint(str(test.fact), [*policy.facts, AGE])}",
                )
            elif problem := _test_problem(policy.all_facts[str(test.fact)], test):
                yield inner, problem
    for code, units in version.units.items():
        weight = policy.facts.get(units.weight or "")
        if code not in codes:
            yield (*here, "units", code), f"there is no service {code}"
        elif units.weight and not (weight and weight.type == "measurement" and weight.unit == "kg"):
            yield (*here, "units", code), "`weight` must name a measurement whose unit is kg"


def _test_problem(fact: Fact, test: Condition) -> str | None:
    allowed = _TESTS.get(fact.type, set()) | ({"within"} if test.fact != AGE else set())
    if stray := test.tests - (allowed - ({"visits"} if fact.source == "pharmacy" else set())):
        return f"`{min(stray)}` does not apply to '{test.fact}', a {fact.type} from {fact.source}"
    if fact.type == "course" and not (test.weeks or test.visits):
        return "a course needs `weeks` or `visits`"
    if set(BOUNDS) <= allowed and not test.thresholds:
        return f"it needs one of: {', '.join(BOUNDS)}"
    if fact.type == "daily_log" and not (test.days and test.out_of and test.days <= test.out_of):
        return "a log needs `days` and an `out_of` that is no smaller, as in 21 days out of 30"
    for value in test.thresholds:
        if fact.range and not (fact.range[0] <= value <= fact.range[1] and on_grid(fact, value) == value):
            return f"{value:g} must lie in the range of '{test.fact}' and be a multiple of {fact.step:g}"
        if fact.type == "events" and value not in range(51):
            return "a count of events is a whole number from 0 to 50"
    return None


def logic_problems(policy: Policy) -> Iterator[Problem]:
    """Contradictions, clauses that can never matter, and examples that the rules get wrong."""
    places = {
        id(rule): place
        for index, version in enumerate(policy.versions)
        for rule, place in _own_rules(version, ("versions", index))
    }
    for number, version in policy.numbered.items():
        yield from dict.fromkeys(_version_logic(policy, number, version, places))
    used = {clause.test.fact for version in policy.versions for clause in clauses_of(version.rules)}
    used |= {units.weight for version in policy.versions for units in version.units.values()}
    yield from ((("facts", id), f"no rule uses '{id}'") for id in policy.facts if id not in used)
    if not policy.examples:
        yield ("examples",), "it has no worked examples, so nothing shows that the rules say what was meant"
    for index, example in enumerate(policy.examples):
        yield from (
            (("examples", index), f"example '{example.name}': {d}") for d in disagreements(policy, example)
        )


def _version_logic(
    policy: Policy, number: int, version: Version, places: dict[int, Place]
) -> Iterator[Problem]:
    setting = Setting(Random(0), version.effective, "left" if policy.sided else None, policy.days_lived)
    reached: dict[tuple[str, bool], bool] = {}
    pairs = [(service.code, site) for service in policy.services for site in version.sites]
    for rules in {tuple(map(id, r)): r for r in (version.rules_for(*pair) for pair in pairs)}.values():
        solver = Solver(policy, rules, setting)
        if solver.solve() is None:
            count = next(
                n for n in range(1, len(rules) + 1) if Solver(policy, rules[:n], setting).solve() is None
            )
            rule = rules[count - 1]
            alone = Solver(policy, [rule], setting).solve() is None
            cause = (
                "no record can meet it" if alone else "no record can meet both it and the criteria before it"
            )
            yield places[id(rule)], f"contradiction in criterion {rule.id} of version {number}: {cause}"
            return
        for clause in clauses_of(rules):
            for helps, truth in ((True, clause.favourable), (False, clause.favourable.opposite)):
                key = (clause.label, helps)
                reached[key] = reached.get(key) or solver.solve(clause, truth, weakly=True) is not None
    for rule in version.rules:
        for label, _, place in rule.leaves(rule.id, places[id(rule)]):
            if (label, True) not in reached:
                yield (
                    place,
                    f"unreachable clause {label} in version {number}: its `only_at` is not among `sites`",
                )
            elif not (reached[label, True] and reached[label, False]):
                how = "held up" if reached[label, True] else "approved"
                yield (
                    place,
                    f"unreachable clause {label} in version {number}: no request is ever {how} because of it",
                )
