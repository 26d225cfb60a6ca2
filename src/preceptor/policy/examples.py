"""A policy's worked examples, which are its tests."""

from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from preceptor.core.errors import choices_hint
from preceptor.policy.evaluate import Ask, review
from preceptor.policy.facts import AGE, INTOLERANT, Entry, Fact, used_units
from preceptor.policy.model import Example, Noted, Policy
from preceptor.policy.truth import Truth

_WORDS = {
    **dict.fromkeys(("yes", "true", "present", "confirmed"), True),
    **dict.fromkeys(("no", "false", "absent", "ruled out", "never", "none"), False),
}


def disagreements(policy: Policy, example: Example) -> Iterator[str]:
    """How the policy's answer differs from the example's."""
    number = policy.version_for(example.plan, example.date)
    if number is None:
        yield f"no version is in force for {example.plan} on {example.date}"
        return
    version, codes = policy.numbered[number], [service.code for service in policy.services]
    ask = Ask(
        example.service or codes[0],
        example.side,
        example.site or version.sites[0],
        example.units,
        example.date,
    )
    try:
        if ask.service not in codes:
            raise ValueError(f"there is no service {ask.service}. {choices_hint(ask.service, codes)}")
        if policy.sided and not example.side:
            raise ValueError("this policy depends on the side, so give `side`")
        got = review(policy, version, ask, list(_record(policy, example, ask)))
    except ValueError as problem:
        yield str(problem)
        return
    compared = {
        "decision": (example.decision, got.decision),
        "not_met": (sorted(example.not_met), sorted(got.with_truth(Truth.NOT_MET))),
        "not_documented": (sorted(example.not_documented), sorted(got.with_truth(Truth.NOT_DOCUMENTED))),
        "approved_units": (example.approved_units, got.approved_units),
    }
    for name, (expected, actual) in compared.items():
        if expected is not None and expected != actual:
            yield f"it expects {name} {expected}, but version {number} gives {actual}"


def _record(policy: Policy, example: Example, ask: Ask) -> Iterator[Entry]:
    if example.age is not None:
        yield Entry(AGE, example.date, example.age)
    noted: dict[str, tuple[Noted, ...]] = {**example.record, used_units(ask.service): example.used}
    for id, entries in noted.items():
        if id == AGE or id not in policy.all_facts:
            raise ValueError(f"its record has an unknown fact '{id}'. {choices_hint(id, policy.facts)}")
        fact = policy.all_facts[id]
        for entry in entries:
            try:
                value = float(entry.value) if id not in policy.facts else _value(fact, entry.value)
            except (ValueError, TypeError, KeyError):
                raise ValueError(f"'{entry.value}' is not a value of the {fact.type} '{id}'") from None
            side = entry.side or (example.side if fact.sided else None)
            yield from (
                Entry(id, example.date - timedelta(days=days), value, side) for days in entry.days_ago
            )


def _value(fact: Fact, written: Any) -> Any:
    if fact.type == "daily_log":
        counted = written.items() if isinstance(written, dict) else [(value, 1) for value in written]
        if isinstance(written, str):
            raise TypeError
        return tuple(float(value) for value, days in counted for _ in range(min(int(days), 1000)))
    word = str(written).strip().lower()
    if fact.type == "course" and word == INTOLERANT:
        return INTOLERANT
    if fact.type == "measurement" or (fact.source == "pharmacy" and _WORDS.get(word) is not False):
        return float(written)
    return _WORDS[word]
