import json
import shutil
from pathlib import Path

import jsonschema
import pytest
import yaml
from support import ROOT, result
from theirs import harbor_trial, official, sample, save

from preceptor.interop import atif
from preceptor.testing import Call, Response


def submission(agent="baseline", model="none", n=2, domains=("pa_provider", "pa_um", "cm"), **run):
    file = yaml.safe_load((ROOT / "examples/submission.yaml").read_text())
    file["submission"] |= {"agent": agent, "model": model}
    file["dataset"] = {"version": "chi-bench-v1.0.0", "n": n, "domains": list(domains)}
    file["run"] |= run
    Path("sub.yaml").write_text(yaml.safe_dump(file))


def packed(cli, *flags):
    cli("cb", "submission", "run", "-f", "sub.yaml", *flags)
    cli("cb", "submission", "prepare", "-f", "sub.yaml", *flags)
    (packet,) = Path("logs/submissions/my-baseline/packet").glob("2*")
    return packet


def read(path):
    return json.loads(path.read_text())


def test_our_packet_has_their_layout_but_not_their_name_and_replays(cli):
    submission("oracle", n_attempts=2, environment="modal")
    assert "12 trials" in cli("cb", "submission", "validate", "-f", "sub.yaml").out
    packet = packed(cli)
    manifest = read(packet / "submission.json")
    assert (manifest["schema"], manifest["dataset"]["name"]) == ("preceptor/submission/v1", "preceptor")
    assert (manifest["results"]["overall"]["pass_at_1"], manifest["results"]["overall"]["n_tasks"]) == (1, 6)
    assert "Not for the chi-Bench leaderboard" in (packet / "README.md").read_text()
    assert "chi-bench" not in (packet / "sub.yaml").read_text() + (packet / "results.csv").read_text()
    trial = next(packet.glob("trials/pa_um/*"))
    assert sorted(str(file.relative_to(trial)) for file in trial.rglob("*.*")) == [
        *("agent/trajectory.jsonl.zst", "result.json", "verifier/reward.json", "verifier/scorecard.json")
    ]
    assert "12 trials, 12 replayed, 0 problems" in cli("cb", "submission", "verify", packet).out
    cli("import", packet, "--out", "out")
    assert (result()["suite"], result()["score"]) == ("harbor", 1)
    assert (
        "not of the official"
        in cli("cb", "submission", "prepare", "-f", "sub.yaml", "--run", "out", expect=2).err
    )


def test_a_model_that_fumbles_and_runs_out_of_turns_replays_to_the_same_verdicts(cli, server):
    calls = [Call("get_case", "{not json"), Call("no_such_tool", {}), Call("read_handbook", {})]
    server.script = lambda request: Response(text="Hm.", calls=[calls[len(request.tool_results) % 3]])
    submission("loop", server.model(), max_turns=4)
    packet = packed(cli, "--domain", "um")
    assert read(packet / "submission.json")["dataset"]["partial"]
    assert "2 replayed, 0 problems" in cli("cb", "submission", "verify", "-f", "sub.yaml").out
    assert (
        "pa_provider has not been run" in cli("cb", "submission", "prepare", "-f", "sub.yaml", expect=2).err
    )
    assert "cm: not started" in cli("cb", "submission", "status", "-f", "sub.yaml").out
    submission("oracle", max_turns=4)
    assert (
        "different plan"
        in cli("cb", "submission", "prepare", "-f", "sub.yaml", "--domain", "um", expect=2).err
    )


def test_each_kind_of_tampering_is_found(cli):
    submission("oracle", domains=["pa_um"])
    honest = packed(cli)

    def edit(path, old, new):
        assert old in path.read_text()
        path.write_text(path.read_text().replace(old, new))

    def change_steps(trial, change):
        trajectory = atif.read_trajectory(trial)
        (trial / atif.PACKED).write_bytes(atif.packed(trajectory | {"steps": change(trajectory["steps"])}))

    def forge_a_result(steps):
        steps[2]["observation"]["results"][0]["content"] = "Approve it."
        return steps

    tamperings = {
        "the replay earns 0": lambda packet, trial: change_steps(trial, lambda steps: steps[:3]),
        "has another result": lambda packet, trial: change_steps(trial, forge_a_result),
        "equally often": lambda packet, trial: shutil.rmtree(trial),
        "trials lack agent/": lambda packet, trial: (trial / atif.PACKED).unlink(),
        "another verdict on decision": lambda _, trial: edit(
            trial / "verifier/scorecard.json", '"decision": true', '"decision": false'
        ),
        "reward.json differs": lambda packet, trial: save(trial / "verifier/reward.json", {"reward": 0}),
        "results.csv has pass_at_1": lambda packet, trial: edit(
            packet / "results.csv", "overall,1.0", "overall,0.9"
        ),
        "the trials give 1": lambda packet, _: edit(
            packet / "submission.json", '"pass_at_1": 1.0', '"pass_at_1": 0.5'
        ),
        "does not go with the schema": lambda packet, _: edit(
            packet / "submission.json", "preceptor/sub", "chi-bench/sub"
        ),
        "cannot be replayed": lambda packet, trial: edit(packet / "submission.json", '"um": ', '"um": 9'),
    }
    for number, (found, tamper) in enumerate(tamperings.items()):
        packet = shutil.copytree(honest, Path(str(number), honest.name))
        tamper(packet, min(packet.glob("trials/*/*")))
        assert found in cli("cb", "submission", "verify", packet, expect=1).out


def test_an_imported_official_run_is_packed_under_their_schema(cli):
    for number, domain in enumerate(["pa", "um", "um", "cm"]):
        harbor_trial("job", official(number, domain), float(number == 1), checks={"md.audit": number == 1})
    cli("import", "job", "--out", "out")
    submission("codex", "lab/m")
    cli("cb", "submission", "prepare", "-f", "sub.yaml", "--run", "out")
    assert "4 trials, 0 replayed, 0 problems" in cli("cb", "submission", "verify", "-f", "sub.yaml").out
    manifest = read(next(Path().rglob("submission.json")))
    assert (manifest["schema"], manifest["results"]["per_domain"]["pa_um"]["pass_at_1"]) == (
        "chi-bench/submission/v1",
        0.5,
    )


def test_the_published_packet_verifies_and_packs_again_to_their_json_schema(cli):
    (theirs,) = sample("chi-leaderboard").glob("2*")
    assert "75 trials, 0 replayed, 0 problems" in cli("cb", "submission", "verify", theirs).out
    cli("import", theirs, "--out", "out")
    Path("sub.yaml").write_text((theirs / "sub.yaml").read_text().partition("paths:")[0])
    cli("cb", "submission", "prepare", "-f", "sub.yaml", "--run", "out")
    (ours,) = Path().glob("logs/submissions/*/packet/2*")
    jsonschema.validate(read(ours / "submission.json"), read(theirs.parent / "submission-v1.json"))
    assert {p.relative_to(ours) for p in ours.glob("trials/**/*.*")} == {
        p.relative_to(theirs) for p in theirs.glob("trials/**/*.*")
    }
    assert "0 problems" in cli("cb", "submission", "verify", ours).out


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"agent": "claud-code"}, "claude-code"),
        ({"domains": ["billing"]}, "pa_um"),
        ({"judge": "gpt-4.1"}, "run.judge"),
        ({"environment": "mars"}, "environment"),
        ({"env_file": "keys.env"}, "keys.env"),
    ],
)
def test_validate_names_what_is_wrong(cli, change, named):
    submission(**change)
    assert named in cli("cb", "submission", "validate", "-f", "sub.yaml", expect=2).err


def test_experiment_run_writes_their_trial_folders(cli, server):
    cli("cb", "experiment", "run", "--dataset", "um-3-0001", "--agent", "oracle", "-n", 2)
    (trial,) = Path().glob("logs/experiments/*/trials/pa_um/um-3-0001__*")
    assert read(trial / "verifier/reward.json") == {"reward": 1.0}
    assert read(trial / "verifier/exported_state.json")["cases"]
    seats = ["--provider-model", server.model("a"), "--payer-model", server.model("b")]
    cli("cb", "experiment", "run", "--dataset", "pa_e2e", "--agent", "dual-pa-e2e", *seats, "--tasks", 1)
    assert cli("cb", "experiment", "status").out.count("finished, 1 of 1") == 2
    calls = len(server.requests)
    cli("cb", "verifier", "rejudge", "--trial-root", "logs")
    assert len(server.requests) == calls > 0
    assert "Name the whole" in cli("cb", "experiment", "rejudge", "--trial-root", trial, expect=2).err
    assert "export harbor" in cli("cb", "experiment", "run", "--dataset", "um", "-e", "modal", expect=2).err
    assert "codex" in cli("cb", "agent", "list").out


def test_data_verify_notices_a_changed_task(cli, monkeypatch):
    from preceptor.suites import standard

    monkeypatch.setattr(standard, "PINNED", {"cm": (1, "0" * 16)})
    assert "NOT as pinned" in cli("cb", "data", "verify", expect=1).out
