import csv
import json
import random
import shutil
from pathlib import Path

import pytest
from support import outcomes, result, results
from theirs import harbor_trial, official, sample, save


def aggregate(cli, *flags):
    cli("export", "chi-csv", "out", "--out", "table.csv", *flags)
    return list(csv.DictReader(Path("table.csv").read_text().splitlines()))


def test_the_published_packet_gives_its_published_figures(cli, exported):
    ended = cli("import", sample("chi-leaderboard"), "--out", "out")
    found = result()
    assert (found["suite"], found["agent"], found["model"]) == ("chi-bench", "codex", "openai/gpt-5.6-terra")
    assert found["outcomes"] == outcomes(passed=10, failed=65)
    rates = [found["metrics"][f"{domain}:pass_at_1"] for domain in ("pa_provider", "pa_um", "cm")]
    assert [found["score"], *rates] == pytest.approx([10 / 75, 0.12, 0.2, 0.08])
    assert found["metrics"]["mean_walltime_s"] == pytest.approx(134.21157588)
    assert found["cost_usd"] == pytest.approx(75 * 0.8350786)
    assert sum(bool(trial["events"]) for trial in exported()) == 3
    assert "states pass@1" not in ended.err


def test_an_unscored_trial_has_failed_and_an_exception_keeps_its_reward(cli):
    harbor_trial("job", official(1), 1.0, raised="AgentTimeoutError")
    harbor_trial("job", official(2), None, raised="VerifierTimeoutError")
    harbor_trial("job", official(3), 0.0, raised="AgentExit")
    harbor_trial("job", official(4), 0.99)
    save("job/result.json", {"n_total_trials": 4, "stats": {}})
    cli("import", "job", "--out", "out", expect=3)
    assert (result()["score"], result()["outcomes"]) == (0.25, outcomes(passed=1, failed=2, error=1))
    assert (aggregate(cli)[0]["pass_at_1"], aggregate(cli)[0]["mean_cost_usd"]) == ("0.25", "")


@pytest.mark.parametrize(
    ("reward", "judged", "warns"),
    [
        (1, ["not_applicable"] * 2, True),
        (1, ["not_applicable", True], False),
        (1, [], False),
        (0, ["not_applicable"], False),
    ],
)
def test_a_pass_that_no_judge_saw_is_warned_of(cli, reward, judged, warns):
    checks = {"md.audit": bool(reward), **{f"judge.{n}": state for n, state in enumerate(judged)}}
    harbor_trial("job", official(1), reward, checks=checks)
    assert ("every judged check" in cli("import", "job", "--out", "out").err) == warns
    assert result()["metrics"]["unjudged_passes"] == warns


def test_an_old_packet_is_one_row_and_its_tasks_name_their_domains(cli):
    entry = {"id": "old", "agent": "hermes", "model": "lab/m"}
    save(
        "old/submission.json",
        {"submission": entry, "results": {"overall": {"n_trials": 3, "pass_at_1": 1.0}}},
    )
    harbor_trial("old/trials/run_a", official(1, "pa"), 1, agent="one")
    harbor_trial("old/trials/run_b", official(1, "cm"), 0, agent="another")
    assert "states pass@1 1.0 on 3 trials" in cli("import", "old", "--out", "out").err
    assert (
        result()["agent"],
        result()["metrics"]["pa_provider:pass_at_1"],
        result()["metrics"]["cm:pass_at_1"],
    ) == ("hermes", 1, 0)


def test_a_job_has_a_row_for_each_agent_and_copies_and_strays_count_for_nothing(cli):
    first = harbor_trial("job", "sort-files", 1)
    harbor_trial("job", "sort-files", 0, attempt=2)
    harbor_trial("job", "sort-files", 0, agent="other")
    (first / "trial.log").touch()
    save(first / "artifacts/result.json", {"the agent's": "own"})
    shutil.copytree(first, f"{first} copy")
    cli("import", "job", "--out", "out")
    assert [(r["suite"], r["agent"], r["score"]) for r in results()] == [
        ("harbor", "codex", 0.5),
        ("harbor", "other", 0),
    ]


def test_imports_are_compared_and_gated_task_by_task(cli):
    for number in range(60):
        harbor_trial("base/pa_um", official(number), float(number < 50), task_checksum="here")
        harbor_trial("new", official(number), float(number < 10), task_checksum="there")
    for side in ("base", "new"):
        cli("import", side, "--out", f"{side}-run")
    verdict = json.loads(cli("gate", "base-run", "new-run", "--json", expect=1).out)
    assert (verdict["n_pairs"], verdict["difference"]) == (60, pytest.approx(-40 / 60))
    cli("compare", "base-run", "new-run")
    assert "own simulator" in cli("regrade", "base-run", expect=2).err
    assert "own simulator" in cli("run", "chi-bench", "--agent", "idle", "--out", "x", expect=2).err


def test_the_aggregate_table_has_their_metrics_and_their_bootstrap(cli):
    draw, passes = random.Random(5), {}
    for domain, folder in (("um", "pa_um"), ("cm", "cm"), ("pa", "pa_provider")):
        for number in range(9):
            passes[folder, number] = own = [draw.random() < 0.6 for _ in range(3 - (number == 0))]
            for attempt, passed in enumerate(own):
                spent = {"n_input_tokens": 2_000_000, "n_cache_tokens": 1_000_000, "n_output_tokens": 100_000}
                harbor_trial(
                    f"job/{folder}",
                    official(number, domain),
                    float(passed),
                    attempt=attempt,
                    agent_result=spent,
                )
    Path("prices.yaml").write_text("prices:\n  lab/m: {input: 2, output: 10}\n")
    cli("import", "job", "--out", "out")
    (row,) = aggregate(cli, "--prices", "prices.yaml")
    rules = {"pass_at_1": lambda p: sum(p) / len(p), "pass_at_3": any, "pass_pow_3": lambda p: sum(p) == 3}
    for name, rule in rules.items():
        values, again = [rule(passes[task]) for task in sorted(passes)], random.Random(0)
        means = sorted(sum(values[again.randrange(27)] for _ in values) / 27 for _ in range(1000))
        found = [float(row[f"{name}{end}"]) for end in ("", "_lo", "_hi")]
        assert found == pytest.approx([sum(values) / 27, means[25], means[974]], abs=1e-12)
    assert (row["n_trials"], row["n_tasks"], float(row["mean_cost_usd"])) == ("78", "27", pytest.approx(3.2))


def test_a_damaged_trajectory_loses_no_grade_but_a_damaged_result_stops_the_import(cli):
    trial = harbor_trial("job", official(1), 1)
    (trial / "agent").mkdir()
    (trial / "agent/trajectory.jsonl.zst").write_bytes(b"not zstd")
    assert "no transcript" in cli("import", "job", "--out", "out").err
    assert result()["score"] == 1
    save(trial / "result.json", {"task_name": "x"})
    assert "'verifier_result' is missing" in cli("import", "job", "--out", "other", expect=2).err
    save(trial / "result.json", {"task_name": "x", "verifier_result": {"rewards": {"speed": 1, "style": 0}}})
    assert "none named 'reward'" in cli("import", "job", "--out", "other", expect=2).err
