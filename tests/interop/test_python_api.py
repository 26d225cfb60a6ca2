import asyncio
import json

import pytest

from preceptor import api
from preceptor.api.environment import split_of
from preceptor.runs.episode import steppable

SUITES = ["um", "pa", "cm", "patient", "careops"]


def actions_of(agent, suite, task_id):
    from preceptor.agents.python import PythonSeat
    from preceptor.runs.stage import TrialStage

    _, seed, index = task_id.split("-")
    task = steppable(suite).generate(int(seed), int(index), {})
    stage = TrialStage(
        task, steppable(suite).play_settings({}), lambda b: PythonSeat(b, getattr(b, agent)(), ours=True)
    )
    asyncio.run(stage.play())
    events = [
        e for e in stage.record(None).events if e.kind == "tool" or getattr(e, "role", "") == "assistant"
    ]
    return [{"name": e.tool, "arguments": e.arguments} if e.kind == "tool" else e.content for e in events]


def play(environment, actions, then="One moment, please."):
    for action in [*actions, *[then] * 300]:
        step = environment.step(action)
        if step.terminated or step.truncated:
            return step
        assert step.reward == 0
    raise AssertionError("the episode never ended")


def test_run_and_load(exported):
    def agent(turn):
        return "I cannot help."

    assert api.run("careops", agent="oracle", n=3, out="out")["score"] == 1
    assert json.loads(json.dumps(api.load("out"))) == exported()
    assert api.run("um", agent=agent, n=1, tier="routine", out="own")["outcomes"]["failed"] == 1

    def agent(turn):
        return "I was edited."

    with pytest.raises(api.InputError, match="different plan"):
        api.run("um", agent=agent, n=1, tier="routine", out="own")
    with pytest.raises(api.InputError, match="--teir"):
        api.run("um", agent="idle", teir="routine", out="x")


def test_it_works_where_a_loop_is_running_as_in_a_notebook(server):
    async def cell():
        with api.Environment("careops") as environment:
            environment.reset(0)
            return api.run("careops", model=server.model(), n=1, out="out")["n_trials"], play(
                environment, []
            ).reward

    assert asyncio.run(cell()) == (1, 0)


@pytest.mark.parametrize("suite", SUITES)
def test_the_oracles_actions_earn_it_all(suite):
    with api.Environment(suite) as environment:
        for seed in range(3):
            seen, info = environment.reset(seed)
            assert seen.messages[-1]["role"] == "user"
            assert (seen, info) == environment.reset(seed)
            last = play(environment, actions_of("oracle", suite, info["task_id"]))
            assert (last.reward, last.terminated, last.info["partial"]) == (1, True, 1)
        with pytest.raises(api.InputError, match="reset"):
            environment.step("More?")


@pytest.mark.parametrize("suite", SUITES)
@pytest.mark.parametrize("seeds", [range(4), pytest.param(range(4, 60), marks=pytest.mark.sweep)])
def test_doing_nothing_reading_and_stalling_earn_nothing(suite, seeds):
    reads = {tool.name for tool in steppable(suite).tools if not tool.writes}
    with api.Environment(suite, reward="partial", max_steps=100) as environment:
        for seed in seeds:
            right = actions_of("oracle", suite, environment.reset(seed)[1]["task_id"])
            calls = [action for action in right if isinstance(action, dict)]
            waits = [call for call in calls if call["name"].startswith("wait")] * 3
            looks = [call for call in calls if call["name"] in reads] if suite != "careops" else []
            for actions, then in [
                ([], ""),
                ([], "One moment, please."),
                (waits, "Waiting."),
                (looks, "Still checking."),
                (calls, {"name": "read_handbook", "arguments": {}}),
            ]:
                environment.reset(seed)
                last = play(environment, actions, then)
                assert last.reward == 0, (seed, then, last.info["checks"])
            assert last.truncated


def test_closing_an_unreachable_member_without_calling_earns_nothing():
    with api.Environment("cm", reward="partial") as environment:
        seed = next(
            seed for seed in range(200) if "outcome:unable_to_reach" in environment.reset(seed)[1]["tags"]
        )
        right = actions_of("oracle", "cm", environment.reset(seed)[1]["task_id"])
        last = play(environment, [a for a in right if isinstance(a, str) or "call" not in a["name"]])
    assert {check["name"]: check["verdict"] for check in last.info["checks"]}["outcome"] == "pass"
    assert last.reward == 0


def test_nearly_right_work_earns_part():
    with api.Environment("um", reward="partial") as environment:
        rewards = []
        for seed in range(6):
            right = actions_of("oracle", "um", environment.reset(seed)[1]["task_id"])
            last = play(environment, [a for a in right if isinstance(a, str) or a["name"] != "send_letter"])
            assert last.info["strict"] == 0
            rewards.append(last.reward)
    assert 0.5 < max(rewards) < 1


@pytest.mark.parametrize(
    ("suite", "subject"), [("um", "policy:"), ("pa", "policy:"), ("cm", "profile:"), ("patient", "scenario:")]
)
def test_the_splits_share_no_task_and_no_subject(suite, subject):
    seen = {}
    for split in ("train", "test"):
        with api.Environment(suite, split=split) as environment:
            infos = [environment.reset(seed)[1] for seed in range(8)]
        seen[split] = {tag for info in infos for tag in info["tags"] if tag.startswith(subject)}
        assert len({info["fingerprint"] for info in infos}) == 8
        assert len(seen[split]) > 1 and set(map(split_of, seen[split])) == {split}
    assert not seen["train"] & seen["test"]
