"""Every tool, called with wrong types, unknown ids and oversized values, at any point of a right solution."""

import json
import re
from random import Random

import pytest
from desks import Played, settings, standard

from preceptor.suites import find_suite

ODD = [
    None,
    True,
    0,
    -1,
    10**30,
    1e308,
    0.5,
    "",
    " ",
    "X-404",
    "\ud800",
    "\0",
    "' OR 1 --",
    "{0}%s",
    "x" * 7_000,
    "x" * 250_000,
]
ODD += [
    [],
    [None],
    ["X-404"],
    [0] * 500,
    {},
    {"a": {"b": []}},
    "0001-01-01",
    "9999-12-31",
    "9999-12-31T23:59:59-12:00",
    "2026-02-30",
]


def drawn(schema, root, ids, rng):
    """A value that mostly fits, so that calls get past validation."""
    if "$ref" in schema:
        return drawn(root["$defs"][schema["$ref"].rpartition("/")[2]], root, ids, rng)
    if options := schema.get("anyOf"):
        return drawn(rng.choice(options), root, ids, rng)
    if rng.random() < 0.06 or "type" not in schema:
        return rng.choice(ODD)
    if "enum" in schema:
        return rng.choice(schema["enum"])
    if schema["type"] == "object":
        return {name: drawn(part, root, ids, rng) for name, part in schema.get("properties", {}).items()}
    if schema["type"] == "array":
        return [drawn(schema["items"], root, ids, rng) for _ in range(rng.randint(0, 3))]
    if "format" in schema:
        return rng.choice(["0001-01-01", "2025-06-02", "2026-06-02", "9999-12-31"])
    return rng.choice(
        {"string": ids, "boolean": [True, False], "null": [None]}.get(schema["type"], [0, 1, 2, 99, 10**9])
    )


def spoiled(value, rng):
    """With one part changed, left out or doubled."""
    if not (value and isinstance(value, dict | list)) or rng.random() < 0.05:
        return rng.choice(ODD)
    place = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if isinstance(value, dict):
        return value | {place: spoiled(value[place], rng)}
    return [
        *value[:place],
        *rng.choice([[spoiled(value[place], rng)], [], [value[place]] * 2]),
        *value[place + 1 :],
    ]


def state(world):
    """All but the clock, since even a refusal may take time."""
    return re.sub(r'"now":"[^"]*"', "", world.model_dump_json(exclude={"documents", "backstage"}))


@pytest.mark.parametrize("tasks", [2, pytest.param(24, marks=pytest.mark.slow)])
@pytest.mark.parametrize("suite", ["careops", "um", "pa", "cm", "patient", "arena"])
def test_a_call_is_done_or_clearly_refused_and_then_changes_nothing(suite, tasks):
    called, offered = set(), set()
    for task in standard(suite)[:tasks]:
        rng, right = Random(task.id), Played(task, find_suite(suite).oracle(task)).record.tool_calls
        ids = sorted(
            {value for call in right for value in call.arguments.values() if isinstance(value, str)}
        ) or ["X"]

        async def agent(turn, rng=rng, right=right, ids=ids, task=task):
            toolbox, names = turn._toolbox, {tool["name"] for tool in turn.tools}
            if turn.state.setdefault("turns", []).append(1) or len(turn.state["turns"]) > 1:
                return "Goodbye."
            offered.update(names)
            own = [(call.tool, call.arguments) for call in right if call.tool in names]
            reach = rng.randint(0, len(own))
            calls = [
                each for name, given in own[:reach] for each in [(name, spoiled(given, rng)), (name, given)]
            ]
            wild = [
                (tool["name"], drawn(tool["parameters"], tool["parameters"], ids, rng))
                for tool in turn.tools * 2
            ]
            later = own[reach:] + [(name, spoiled(given, rng)) for name, given in own] + wild
            for name, arguments in calls + rng.sample(later, len(later)):
                before = state(toolbox._world)
                event = await toolbox.call(name, json.dumps(arguments))
                called.add(name)
                if event.status == "rejected":
                    assert 10 < len(event.result["error"]) < 20_000, (task.id, name)
                    assert state(toolbox._world) == before, (task.id, name, event.result)
            return "Done."

        played = Played(task, agent)
        assert played.grade.outcome in ("passed", "failed")
        explained = find_suite(suite).explain(task, played.record, played.grade, settings(suite))
        assert all(point.did and point.right for point in explained)
    assert called == offered and len(called) >= 5


def test_a_seat_cannot_use_the_other_seats_tools():
    async def agent(turn):
        assert "no tool named" in (await turn.acall("finalize_determination", {"case_id": "X"}))["error"]

    assert [call.seat for call in Played(standard("arena")[0], agent).record.tool_calls] == ["provider"]
