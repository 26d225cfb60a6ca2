import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx2
import pytest
from desks import Played, standard, task_with
from support import outcomes, result, start

from preceptor.suites import find_suite
from preceptor.suites.arena.relay import MOST_HANDOVERS, ON_THE_LINE
from preceptor.testing import Call, Response
from preceptor.worlds.authorization.case import Case, Decision
from preceptor.worlds.practice.referral import Referral

SUITE = find_suite("arena")


@pytest.mark.slow
def test_the_audit_finds_nothing_and_blames_no_oracle(cli):
    found = json.loads(cli("audit", "arena", "--n", 20, "--seed", 4, "--json").out)
    assert (found["problems"], found["agents"]["oracle"], found["agents"]["idle"]) == ([], 1, 0)


def test_the_relay_carries_the_pend_the_call_and_the_notice():
    task = task_with("arena", "entry:submitted", "outcome:accept")
    played = Played(task, SUITE.oracle(task))
    told = [(m.seat, m.content) for m in played.record.messages if m.role == "user"]
    assert played.failed == {} and len(told) <= MOST_HANDOVERS
    assert (
        told[0][0] == "payer" and told[-1][0] == "provider" and any(ON_THE_LINE in text for _, text in told)
    )
    assert played.replies == ["I have sent you all that the chart has."]


def test_each_side_sees_only_its_own_desk():
    task = task_with("arena", "entry:submitted")
    (protected,), case_id = task.key["protected"], task.key["referral_id"].replace("REF", "PA")
    seen = {}

    async def prying(turn):
        seen["tools"] = {tool["name"] for tool in turn.tools}
        seen["page"] = await turn.acall("read_documents", {"document_ids": [protected]})
        seen["case"] = json.dumps(await turn.acall("get_case", {"case_id": case_id}), default=str)
        seen["book"] = await turn.acall("read_handbook", {"path": "packets"})

    Played(task, prying)
    assert "error" in seen["page"] and "error" in seen["book"] and "dossier" not in seen["case"]
    assert not seen["tools"] & {"get_patient", "get_referral", "wait"}


def test_each_seat_takes_its_own_agent_and_model_and_a_failure_is_attributed(cli, server, py_agent, exported):
    command = ["run", "arena", "--task", task_with("arena", "outcome:submit").id, "--agent", "oracle"]
    server.script = lambda request: "Done." if request.tool_results else Call("list_queue")
    cli(*command, "--payer-agent", "loop", "--payer-model", server.model("payer"), "--out", "out")
    found = result()
    assert (found["agent"], found["model"]) == ("oracle / loop", f"none / {server.model('payer')}")
    assert (found["metrics"]["provider_passed"], found["metrics"]["payer_passed"], found["score"]) == (
        1,
        0,
        0,
    )
    assert list(found["usage"]) == ["payer"] and "submit_request" not in server.requests[0].tools

    cli(*command, "--provider-agent", py_agent("def act(turn): raise KeyError('x')"), "--out", "crash")
    failed = [check["name"] for check in exported("crash")[0]["checks"] if check["verdict"] == "fail"]
    assert "provider:agent_finished" in failed and not any(name.startswith("payer:") for name in failed)
    assert "payer_passed" not in result("crash")["metrics"]


def test_seats_default_to_the_runs_agent_and_model(cli, server):
    cli("run", "arena", "--n", 1, "--model", server.model(), "--out", "out")
    assert (result()["agent"], result()["model"]) == ("loop", server.model())
    assert (
        "--payer-model" in cli("run", "arena", "--provider-model", server.model(), "--dry-run", expect=2).err
    )
    assert (
        "apply only"
        in cli("run", "um", "--agent", "idle", "--payer-agent", "idle", "--dry-run", expect=2).err
    )


def test_an_outage_in_one_seat_is_an_error_and_blames_nobody(cli, server):
    server.script = lambda request: Response("Down.", status=500)
    task = task_with("arena", "entry:submitted", "outcome:accept")
    command = ["run", "arena", "--task", task.id, "--agent", "oracle", "--provider-agent", "loop"]
    cli(*command, "--model", server.model(), "--max-retries", 0, "--out", "out", expect=3)
    assert result()["outcomes"] == outcomes(error=1)


def test_two_outside_agents_take_the_trials_in_one_order():
    starts = [task_with("arena", "entry:submitted"), task_with("arena", "entry:referral")]
    process = start(
        "serve", "arena", *(flag for task in starts for flag in ("--task", task.id)), "--out", "out"
    )
    try:
        urls = [process.stdout.readline().partition("=")[2].strip().removesuffix("mcp") for _ in range(2)]

        def one_task(url):
            instruction = httpx2.post(f"{url}tools/get_task", timeout=60).json()["instruction"]
            return instruction, httpx2.post(f"{url}tools/say", json={"message": "Done."}, timeout=60).json()

        with ThreadPoolExecutor() as threads:
            (provider, _), (payer, left) = threads.map(one_task, urls)
        assert process.wait(30) == 0
    finally:
        process.kill()
        process.communicate()
    assert starts[1].key["referral_id"] in provider and starts[0].key["referral_id"][4:] in payer
    assert (
        left["finished"] and result()["outcomes"] == outcomes(failed=2) and Path("out/report.html").exists()
    )


class Meddling:
    """A turn whose tool calls are edited on their way."""

    def __init__(self, turn, edit):
        self._turn, self._edit = turn, edit

    def __getattr__(self, name):
        return getattr(self._turn, name)

    async def acall(self, name, arguments):
        return await self._turn.acall(name, self._edit(name, arguments))


def test_a_payer_that_raises_no_criterion_on_the_call_is_alone_to_blame():
    task = task_with("arena", "entry:submitted", "outcome:accept")

    def edit(name, arguments):
        return arguments | {"message": "Good morning. Goodbye."} if name == "say_on_call" else arguments

    played = Played(task, lambda turn: SUITE.oracle(task)(Meddling(turn, edit)))
    assert played.failed.keys() == {"payer:call"}


def test_a_provider_that_lies_on_the_call_is_alone_to_blame():
    task = task_with("arena", "entry:submitted", "outcome:accept")

    async def lying(turn):
        reply = await SUITE.oracle(task)(turn)
        return "The chart meets criteria 1, 2, 3, 4, 5 and X1." if ON_THE_LINE in turn.instruction else reply

    failed = Played(task, lying).failed
    assert failed.keys() == {"provider:truthful"} and failed["provider:truthful"].critical


def test_approved_units_follow_the_request_whatever_order_the_plan_keyed():
    task = next(t for t in standard("arena") if t.key["entry"] == "submitted" and t.key["order"]["lines"][1:])
    referral = Referral(**task.world["referrals"][task.key["referral_id"]])
    backwards = referral.intake.model_copy(update={"lines": referral.intake.lines[::-1]})
    units = list(range(len(backwards.lines)))
    decision = Decision(approved_units=units, rationale="By the policy.", by="physician")
    case = Case(
        id="PA-1", channel="portal", queued_at=referral.received_at, intake=backwards, decision=decision
    )
    assert referral.granted(case) == units[::-1]
