import csv
import shutil
import sys
from pathlib import Path

import pytest
from support import ROOT, results

from preceptor.runs.experiment import Experiment

SHIPPED = sorted((ROOT / "examples/experiments").glob("*.yaml"))


def run(cli, text, *flags, expect=0):
    Path("matrix.yaml").write_text(text)
    return cli("run", "-f", "matrix.yaml", "--out", "out", *flags, expect=expect)


def table():
    return list(csv.DictReader(Path("out/results.csv").read_text().splitlines()))


def test_one_condition_is_a_plain_run_with_a_table_and_a_figure(cli):
    run(
        cli,
        "defaults: {n: 9, n_attempts: 3}\nsuites: [careops, cm]\nrows: [{agent: oracle}, {agent: idle}]",
        "--n",
        2,
    )
    assert [
        (r["suite"], r["agent"], r["n_trials"], float(r["pass_pow_3"])) for r in table() if r["suite"] != "cm"
    ] == [
        *[
            ("careops", "oracle", "6", 1),
            ("careops", "idle", "6", 0),
            ("overall", "oracle", "12", 1),
            ("overall", "idle", "12", 0),
        ]
    ]
    assert Path("out/results.png").read_bytes().startswith(b"\x89PNG")
    assert "finished, 24 of 24" in cli("status", "out").out


def test_their_matrix_file_runs_each_condition_and_resumes_without_paying_again(cli, server):
    from preceptor.testing import Call

    def script(request):
        return (
            "Done."
            if request.tool_results
            else Call("read_handbook", {"path": "references/payer-um/intake.md"})
        )

    server.script = script
    theirs = f"""
name: ablation
defaults: {{environment: modal, env_file: .env, concurrency: 2, max_retries: 1, n: 1, trials_root: x}}
domains: {{pa_um: {{dataset: data/prior_auth_um/tasks}}}}
rows: [{{agent: loop, model: "{server.model()}"}}]
conditions:
  - {{name: full, skills_ablate: []}}
  - {{name: bare, skills_ablate: [provider-pa, payer-um, care-manager]}}
"""
    run(cli, theirs)
    assert [(r["condition"], r["conditions"]["handbook"]) for r in results()] == [
        ("full", "full"),
        ("bare", "no_domain"),
    ]
    full, bare = (request.tool_results[0] for request in server.requests if request.tool_results)
    assert len(str(full)) > 3 * len(str(bare))
    run(cli, theirs)
    assert len(server.requests) == 4
    # The second condition's folder is checked before the first is paid for.
    shutil.rmtree("out/full")
    assert "different plan" in run(cli, theirs, "--seed", 2, expect=2).err
    assert len(server.requests) == 4


@pytest.mark.slow
def test_one_budget_covers_all_conditions(cli, server):
    Path("prices.yaml").write_text("prices: {dear: {input: 1000, output: 0}}")
    text = f'defaults: {{n: 4, concurrency: 1}}\nsuites: um\nrows: [{{model: "{server.model("dear")}"}}]\n'
    text += "conditions: [{name: a}, {name: b, handbook: none}]"
    run(cli, text, "--prices", "prices.yaml")
    cost = results()[0]["cost_usd"]
    shutil.rmtree("out/b")
    stopped = run(cli, text, "--prices", "prices.yaml", "--budget", cost, expect=3)
    assert "budget of $0 is reached" in stopped.err
    assert [r["n_pending"] for r in results()] == [0, 4]


@pytest.mark.slow
def test_rows_have_their_own_seats(cli):
    rows = "[{agent: oracle}, {agent: oracle, payer_agent: idle}, {agent: oracle, provider_agent: idle}]"
    run(cli, f"defaults: {{n: 2}}\nsuites: [arena]\nrows: {rows}")
    assert [r["agent"] for r in results()] == ["oracle", "oracle / idle", "idle / oracle"]
    assert [r["score"] for r in results()][::2] == [1, 0]


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("suites: [um]\nrows: [{agnet: idle}]", "line 2"),
        ("rows: [{agent: idle}]", "suites"),
        ("suites: [um]\nrows: [{agent: idle}, {agent: idle}]", "twice"),
        ("suites: [um]\nrows: [{agent: idle, payer_agent: oracle}]", "only the arena"),
        ("suites: [um]\nrows: [{agent: idle}]\nconditions: [{name: ../up}]", "folder"),
        ("suites: [um]\nrows: [{agent: idle}]\nconditions: [{name: a}, {name: A}]", "same name"),
        ("suites: [um]\nrows: [{agent: idle}]\nconditions: [{name: a}, {name: b, tool_mode: cli}]", "shell"),
        ("format: 2\nsuites: [um]\nrows: [{agent: idle}]", "format"),
    ],
)
def test_a_bad_file_is_refused_before_anything_runs(cli, text, named):
    assert named in run(cli, text, "--n", 1, expect=2).err
    assert not Path("out").exists()


@pytest.mark.slow
@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_each_shipped_file_gives_its_table_and_figure(cli, path):
    experiment = Experiment.read(path)
    assert all(
        entrant.model or entrant.seat_models
        for _, r in experiment.requests(experiment.defaults.request())
        for entrant in r.entrants
    )
    needs_a_shell = any(condition.tool_mode for condition in experiment.conditions)
    agent = [f"cmd:{sys.executable} -c pass", "--sandbox", "none"] if needs_a_shell else ["oracle"]
    cli("run", "-f", path, "--n", 1, "--attempts", 1, "--agent", *agent, "--out", "out")
    assert {row["condition"] for row in table()} == ({c.name for c in experiment.conditions} or {"default"})
    assert {float(row["score"]) for row in table()} == {0 if needs_a_shell else 1}
    assert Path("out/results.png").stat().st_size > 10_000
