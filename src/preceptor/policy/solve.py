"""Finds a record in which a chosen clause decides the case, or shows that there is none."""

import itertools
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from preceptor.core.errors import InputError
from preceptor.policy.conditions import Condition, Criterion, Exclusion
from preceptor.policy.evaluate import read
from preceptor.policy.model import Policy
from preceptor.policy.states import Setting, State, states_of
from preceptor.policy.truth import Truth, at_least, unless_shown

_MAX_STEPS = 50_000

Verdicts = tuple[tuple[int, Truth], ...]  # for each test of one fact, by the test's identity
_Known = Mapping[int, Truth]


class Clause(NamedTuple):
    """One test of one fact, within a criterion."""

    rule: Criterion
    label: str
    test: Condition

    @property
    def favourable(self) -> Truth:
        """The test's verdict that helps the request."""
        helps = not isinstance(self.rule, Exclusion)
        return Truth.of(helps != bool(_negations(self.rule, self.test) % 2))


def clauses_of(rules: Sequence[Criterion]) -> list[Clause]:
    return [Clause(rule, label, test) for rule in rules for label, test, _ in rule.leaves(rule.id)]


class Solver:
    def __init__(self, policy: Policy, rules: Sequence[Criterion], setting: Setting) -> None:
        self._policy, self._rules, self._setting = policy, rules, setting
        self.tests: defaultdict[str, list[Condition]] = defaultdict(list)
        for clause in clauses_of(rules):
            self.tests[str(clause.test.fact)].append(clause.test)
        # States with the same verdicts are alike to the search, which keeps it small.
        self.choices: dict[str, dict[Verdicts, list[State]]] = {}
        for fact, tests in self.tests.items():
            self.choices[fact] = defaultdict(list)
            for state in states_of(fact, policy.all_facts[fact], tests, setting):
                self.choices[fact][self.verdicts(fact, state)].append(state)

    def verdicts(self, fact: str, state: State) -> Verdicts:
        described, setting = self._policy.all_facts[fact], self._setting
        return tuple(
            (id(t), read(described, t, state, setting.side, setting.anchor).truth) for t in self.tests[fact]
        )

    def solve(
        self,
        clause: Clause | None = None,
        truth: Truth = Truth.MET,
        fixed: Mapping[str, State] | None = None,
        *,
        weakly: bool = False,
    ) -> dict[str, State] | None:
        """A state for each fact, such that the clause has this verdict and the case hinges on it.

        That is, turning the clause around would turn approval into denial or, if `weakly`, at least a pend.
        With no clause, one that meets every criterion.
        """
        rng, choices = self._setting.rng, dict(self.choices)
        for fact, state in (fixed or {}).items():
            if fact in choices:
                choices[fact] = {self.verdicts(fact, state): [state]}
        if clause:
            fact = str(clause.test.fact)
            choices[fact] = {
                v: states for v, states in choices[fact].items() if (id(clause.test), truth) in v
            }
        order = sorted(choices, key=lambda fact: (len(choices[fact]) > 1, -len(self.tests[fact])))
        steps = itertools.count()

        def search(known: dict[int, Truth], rest: Sequence[str]) -> dict[str, State] | None:
            if next(steps) > _MAX_STEPS:
                raise InputError(
                    f"Policy {self._policy.id} is too tangled to solve. Use each fact in fewer places."
                )
            if not self._may_hold(known, clause, Truth.NOT_DOCUMENTED if weakly else Truth.NOT_MET):
                return None
            if not rest:
                return {}
            options = choices[rest[0]]
            # Silence comes first less often, as in a real chart.
            for verdicts in sorted(
                options, key=lambda v: rng.random() + 0.3 * (v[0][1] is Truth.NOT_DOCUMENTED)
            ):
                if (found := search(known | dict(verdicts), rest[1:])) is not None:
                    return {rest[0]: rng.choice(options[verdicts]), **found}
            return None

        return search({}, order)

    def _may_hold(self, known: _Known, clause: Clause | None, harm: Truth) -> bool:
        if clause is None:
            return self._bound(known, best=True) is Truth.MET
        helped, harmed = (
            {**known, id(clause.test): t} for t in (clause.favourable, clause.favourable.opposite)
        )
        return self._bound(helped, best=True) is Truth.MET and _rule_bound(clause.rule, harmed, False) <= harm

    def _bound(self, known: _Known, *, best: bool) -> Truth:
        return min((_rule_bound(rule, known, best) for rule in self._rules), default=Truth.MET)


def _rule_bound(rule: Criterion, known: _Known, best: bool) -> Truth:
    """The best or the worst verdict that the facts not yet chosen could still give."""
    return (
        unless_shown(_bound(rule, known, not best))
        if isinstance(rule, Exclusion)
        else _bound(rule, known, best)
    )


def _bound(condition: Condition, known: _Known, best: bool) -> Truth:
    if condition.fact:
        return known.get(id(condition), Truth.of(best))
    if condition.not_:
        return _bound(condition.not_, known, not best).opposite
    return at_least(condition.needed, (_bound(part, known, best) for part in condition.parts))


def _negations(condition: Condition, test: Condition) -> int:
    for part in condition.parts:
        if any(leaf is test for _, leaf, _ in part.leaves("x")):
            return bool(condition.not_) + _negations(part, test)
    return 0
