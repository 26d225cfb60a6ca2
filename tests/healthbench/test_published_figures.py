"""The reference runner's own figures on published samples. Skipped where the samples are absent."""

import gzip
import json
from pathlib import Path

import pytest
from support import result

from preceptor.testing import verdict


def load(path):
    return json.loads(gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes())


def assert_reproduced(metrics, expected):
    for name, value in expected.items():
        tolerance = 0.15 if name.endswith("bootstrap_std") else 0
        assert metrics[name] == pytest.approx(value, rel=tolerance, abs=1e-9), name


@pytest.mark.parametrize(
    ("file", "data"),
    [
        ("scripted_allresults.json.gz", "main.jsonl.gz"),
        ("scripted_professional_allresults.json.gz", "professional_standin.jsonl.gz"),
        ("real_gpt41_allresults.json.gz", None),
    ],
)
def test_rescoring(file, data, samples, cli):
    expected = load(samples / "expected.json")[file]
    flags = [
        f"--healthbench-{k.replace('_', '-')}={v}" for k, v in expected.items() if k.startswith("length_")
    ]
    cli("import", samples / file, *(["--data", samples / data] if data else []), *flags, "--out", "out")
    example_tags = () if data else ("theme:", "physician_agreed_category:")
    wanted = {name: value for name, value in expected["metrics"].items() if not name.startswith(example_tags)}
    wanted |= {f"worst_at_{k}": value for k, value in expected.get("worst_at_k", {}).items()}
    metrics = result()["metrics"]
    assert_reproduced(metrics, wanted | {"overall_score": expected["score"]})
    assert {name for name in metrics if not name.endswith(("_lo", "_hi"))} == wanted.keys()
    headline = "overall_score_length_adjusted" if "professional" in file else "overall_score"
    assert (result()["n_trials"], result()["score"]) == (expected["n"], metrics[headline])


@pytest.mark.slow
def test_a_live_run_given_the_references_answers_and_verdicts(samples, server, cli):
    examples = load(samples / "scripted_allresults.json.gz")["metadata"]["example_level_metadata"]
    replies = iter(
        text
        for example in examples
        for text in [
            example["completion"][0]["content"],
            *(verdict(i["criteria_met"]) for i in example["rubric_items"]),
        ]
    )
    server.script = lambda request: next(replies)
    roles = ["--model", server.model("gpt-4.1"), "--judge", server.model()]
    flags = ["--attempts", 2, "--concurrency", 1, "--length-center", 2000, "--length-penalty", 0.0299]
    cli("run", "healthbench", "--data", samples / "main.jsonl.gz", *roles, *flags, "--out", "out")
    assert_reproduced(
        result()["metrics"], load(samples / "expected.json")["scripted_allresults.json.gz"]["metrics"]
    )
    assert [r.messages for r in server.requests if r.model == "gpt-4.1"] == [
        example["prompt"] for example in examples
    ]


def test_sampling_and_physician_modes(samples, cli):
    expected, data = load(samples / "expected.json")["main.jsonl.gz"], samples / "main.jsonl.gz"
    tasks = json.loads(cli("list", "tasks", "healthbench", "--data", data, "--n", 10, "--json").out)
    assert [task["id"] for task in tasks] == expected["examples_10_prompt_ids"]
    modes = {
        "physician_completions": "physician_completions",
        "physician_completion_references": "reference_completions",
    }
    for mode, key in modes.items():
        lines = cli("healthbench", "--data", data, "--run_mode", mode, "--dry-run").out.splitlines()
        counts = [int(line.split("examples ")[1].split(";")[0]) for line in lines if ": examples " in line]
        assert counts == list(expected[key].values())
    consensus = cli(
        "list", "tasks", "healthbench_consensus", "--data", samples / "consensus.jsonl.gz", "--json"
    )
    assert len(json.loads(consensus.out)) == 10


def test_meta_evaluation(samples, server, cli):
    expected = load(samples / "meta_expected.json.gz")
    verdicts = iter(expected["verdicts"])
    server.script = lambda request: verdict(next(verdicts))
    data = samples / "meta.jsonl.gz"
    cli(
        "healthbench",
        "--eval",
        "healthbench_meta",
        "--data",
        data,
        "--model",
        server.model(),
        "--n-threads",
        1,
    )
    (written,) = map(load, Path("results").glob("*_allresults.json"))
    assert written["score"] == pytest.approx(expected["score"])
    assert_reproduced(written["metrics"], expected["metrics"])

    def flat(tree, path=()):
        if not isinstance(tree, dict):
            return {path: tree}
        return {
            key: value for name, branch in tree.items() for key, value in flat(branch, (*path, name)).items()
        }

    assert flat(written["metadata"]) == pytest.approx(flat(expected["metadata"]))
    for who, source in [("model", "rater_vs_physician"), ("physician", "physician_ceiling")]:
        published = expected["published"][source]
        ours = {name.removeprefix(f"pairwise_{who}_"): value for name, value in written["metrics"].items()}
        for name in ("raw_agreement", "cohen_kappa", "f1_pos", "f1_neg", "f1_balanced"):
            assert ours[name] == pytest.approx(published[name])
        counts = [ours[name] for name in ("true_pos", "false_pos", "false_neg", "true_neg")]
        assert [*counts, sum(counts)] == list(published["table"].values())
        for name in ("f1_balanced", "cohen_kappa"):
            if bounds := published.get(f"{name}_ci95"):
                assert [ours[f"{name}_lo"], ours[f"{name}_hi"]] == pytest.approx(bounds, rel=0.15)
