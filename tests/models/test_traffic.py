"""Retries, concurrency and the budget."""

import time
from pathlib import Path

import pytest
from support import is_judging, judge_meeting, outcomes, result, untimed

from preceptor.core.errors import Outage
from preceptor.models.retry import Health, Retries, Transient
from preceptor.testing import Faults, ModelServer, Response, verdict
from preceptor.testing.formats import chat


@pytest.fixture
def priced(server):
    """Each call costs exactly a cent."""
    Path("prices.yaml").write_text(
        "prices:\n  Agent: {input: 0, output: 100}\n  judge: {input: 0, output: 100}\n"
    )
    server.script = lambda request: Response(
        verdict(True) if is_judging(request) else "Hello.", output_tokens=100
    )
    return ["--prices", "prices.yaml", "--max-tokens", 100, "--judge-max-tokens", 100]


def test_eight_percent_of_faults_change_no_score(server, cli, rubric_run):
    cli(*rubric_run(60, out="calm"))
    server.faults = Faults(0.08, seed=1)
    cli(*rubric_run(60, out="stormy"))
    assert all(server.statuses[kind] for kind in ("429", "500", "drop"))
    assert untimed(result("stormy")) == untimed(result("calm"))
    assert 0 < result("calm")["score"] < 1


def test_retry_after_is_honoured(server, cli):
    arrivals = []

    def busy_at_first(request):
        arrivals.append(time.monotonic())
        return Response(status=429, retry_after=0.4) if len(arrivals) == 1 else "Hello."

    server.script = busy_at_first
    cli("run", "careops", "--n", 1, "--model", server.model(), "--out", "out")
    assert arrivals[1] - arrivals[0] >= 0.4


def test_a_wait_of_hours_is_an_outage():
    with pytest.raises(Outage):
        Retries(Health(), 6).delay_after(Transient("busy", retry_after=7200, rate_limited=True))


def test_concurrency_caps_all_roles_together(server, cli, rubric_run):
    server.latency = 0.05
    cli(*rubric_run(10), "--concurrency", 5)
    assert server.peak_in_flight == 5


@pytest.mark.slow
def test_concurrency_backs_off_under_429s_and_recovers(server, cli, rubric_run):
    def relent_later(request):
        if server.statuses["200"] == 60:
            server.capacity = None
        return verdict(True)

    server.script, server.capacity, server.latency = relent_later, 3, 0.1
    cli(*rubric_run(80, model=server.model("judge")), "--temperature", 0, "--concurrency", 16)
    assert result()["outcomes"] == outcomes(passed=80)
    assert 0 < server.statuses["429"] < 120
    assert server.peak_in_flight >= 10


def test_a_dead_endpoint_ends_the_run_without_retrying_every_call(server, cli, rubric_run):
    server.faults = Faults(1.0, ["503"])
    ended = cli(*rubric_run(100), "--concurrency", 2, expect=3)
    assert (result()["outcomes"], result()["score"]) == (outcomes(error=100), None)
    assert len(server.requests) < 250
    assert "HTTP 503" in ended.err


def test_a_wrong_address_is_named(cli, rubric_run):
    with ModelServer() as gone:
        model = gone.model()
    assert "Is the server running" in cli(*rubric_run(model=model), expect=3).err


def test_the_budget_caps_the_run_and_may_be_raised(priced, server, cli, rubric_run):
    command = [*rubric_run(10), *priced, "--concurrency", 20]
    server.latency = 0.02
    assert "budget of $0.255 is reached" in cli(*command, "--budget", 0.255, expect=3).err
    assert len(server.requests) == 25
    assert result()["cost_usd"] == pytest.approx(0.25)
    assert result()["n_trials"] + result()["n_pending"] == 10 > result()["n_trials"] > 0
    cli(*command, "--budget", 0.255, expect=3)
    assert len(server.requests) == 25
    cli(*command, "--budget", 1)
    assert len(server.requests) == 40
    assert {role: used["cost_usd"] for role, used in result()["usage"].items()} == pytest.approx(
        {"agent": 0.1, "judge": 0.3}
    )


def test_an_unknown_price_is_null_and_cannot_be_budgeted(priced, server, cli, rubric_run):
    command = [*rubric_run(2), *priced[2:]]
    assert "--budget needs a price" in cli(*command, "--budget", 5, expect=2).err
    assert not server.requests
    cli(*command)
    assert result()["cost_usd"] is None
    cli(*command, *priced[:2])
    assert result()["cost_usd"] == pytest.approx(0.08)


def test_an_endpoint_that_reports_no_usage_is_not_free(priced, server, cli, rubric_run):
    server.script = lambda request: Response(verdict(True), input_tokens=0, output_tokens=0)
    for _ in range(2):
        cli(*rubric_run(10), *priced, "--budget", 0.055, expect=3)
        assert (len(server.requests), result()["cost_usd"]) == (5, None)


def test_a_dry_run_estimates_with_no_key_call_or_folder(cli, rubric_run):
    ended = cli(*rubric_run(10, model="gpt-4.1", judge="claude-opus-4-8"), "--attempts", 2, "--dry-run")
    assert "20 trials, 80 calls, cost $0." in ended.out
    assert not Path("out").exists()


def test_an_endpoint_without_json_schemas_is_asked_plainly(server, cli, rubric_run):
    plain = judge_meeting(0)
    server.script = lambda r: (
        Response("Unknown field", status=400) if "response_format" in r.body else plain(r)
    )
    cli(*rubric_run(3), "--concurrency", 1)
    assert (result()["score"], server.statuses["400"]) == (5 / 8, 1)


@pytest.mark.parametrize(
    ("status", "message"), [(400, "Our content management policy."), (403, "It was flagged.")]
)
def test_a_filtered_prompt_is_a_refusal(status, message, server, cli, rubric_run):
    server.script = lambda request: Response(message, status=status)
    cli(*rubric_run(2))
    assert (result()["outcomes"], result()["score"], result()["cost_usd"]) == (outcomes(failed=2), 0, 0)


def test_a_judges_truncated_draft_is_no_verdict(server, cli, rubric_run):
    server.script = lambda request: Response(f"Perhaps {verdict(True)}. But wait,", truncated=True)
    assert "raise its max_tokens" in cli(*rubric_run(1), expect=3).err


@pytest.mark.parametrize(
    ("ending", "expected"), [("stop", (1, 0, 0)), ("max_tokens", (1, 0, 1)), ("abort", (0, 1, 0))]
)
def test_a_compatible_servers_own_dialect(ending, expected, server, cli, rubric_run, monkeypatch):
    write = chat.write

    def in_dialect(response, envelope):
        body = write(response, envelope)
        del body["usage"]["total_tokens"]
        body["choices"][0]["finish_reason"] = ending if envelope.model == "agent" else "stop"
        return body

    monkeypatch.setattr(chat, "write", in_dialect)
    cli(*rubric_run(1), expect=3 * expected[1])
    assert (
        result()["outcomes"]["passed"],
        result()["outcomes"]["error"],
        result()["n_truncated"],
    ) == expected
