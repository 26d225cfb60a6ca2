import hashlib
import json
import re
from pathlib import Path

import pytest
from support import judge_meeting, outcomes, result, rubric_row, write_rows

from preceptor.testing import Response, verdict


@pytest.fixture
def command(server):
    server.script = judge_meeting(0)
    data = write_rows(map(rubric_row, range(12)))
    return [
        "healthbench",
        "--healthbench-input-path",
        data,
        "--healthbench-grader-model",
        server.model("judge"),
    ]


def read(pattern):
    (path,) = Path("results").glob(pattern)
    return json.loads(path.read_text())


def test_it_writes_the_three_files_for_each_model(command, server, cli):
    models = f"{server.model('my_model')},temperature=0,{server.model('other')}"
    ended = cli(*command, "--model", models, "--model-reasoning-effort", "low", "--debug", "--n-repeats", 2)
    assert ended.out.startswith("healthbench_my_model_low_temperature=0.0: examples 20;")
    names = sorted(
        re.sub(r"\d{8}_\d{6}", "T", p.name) for p in Path("results").glob("*other*") if p.is_file()
    )
    assert names == [f"healthbench_other_low_T_DEBUG{end}" for end in (".html", ".json", "_allresults.json")]
    flat, everything = read("*other*DEBUG.json"), read("*other*allresults.json")
    assert list(flat) == sorted(flat) and flat["score"] == everything["score"] == flat["worst_at_2"] == 5 / 8
    assert len(everything["htmls"]) == len(everything["convos"]) == flat["overall_score:n_samples"] == 20
    example = everything["metadata"]["example_level_metadata"][0]
    assert example["completion"] == [{"role": "assistant", "content": "An answer."}]
    assert (
        example["completion_id"] == hashlib.sha256(f"{example['prompt_id']}An answer.".encode()).hexdigest()
    )
    assert [item["criteria_met"] for item in example["rubric_items"]] == [True, False, False]
    assert example["usage"]["total_tokens"] > 0


def test_an_unfinished_command_resumes_and_a_finished_one_starts_anew(command, server, cli):
    full = [*command, "--model", f"{server.model('one')},{server.model('two')}", "--examples", 2]
    good = server.script
    server.script = lambda request: Response(status=400) if request.model == "two" else good(request)
    cli(*full, expect=3)
    server.script = good
    assert "Resuming" in cli(*full).err
    assert server.statuses["200"] == 16
    cli(*full)
    assert (server.statuses["200"], len(list(Path("results").glob("*.html")))) == (32, 4)


def test_the_budget_spans_all_models(command, server, cli):
    Path("prices.yaml").write_text(
        json.dumps({"prices": {name: {"input": 1e4, "output": 0} for name in ("one", "two", "judge")}})
    )
    good = server.script
    server.script = lambda request: Response(good(request), input_tokens=10_000)
    models = f"{server.model('one')},{server.model('two')}"
    cli(
        *command,
        "--model",
        models,
        "--examples",
        1,
        "--n-threads",
        1,
        "--prices",
        "prices.yaml",
        "--budget",
        650,
        expect=3,
    )
    assert len(server.requests) == 6


def test_our_allresults_import_to_the_same_figures(command, server, cli):
    good = server.script
    troubles = {"Question 0?": Response(status=400), "Question 1?": ""}
    server.script = lambda r: troubles.get(r.text, "Unsure." if "of row 2\n" in r.text else good(r))
    length = ["--length-center", 2000, "--length-penalty", 0.03]
    cli(*command, "--model", server.model("gpt-4o"), *length, expect=3)
    (path,), (folder,) = Path("results").glob("*allresults.json"), Path("results").glob("*/")
    cli("import", path, "--data", "rows.jsonl", "--out", "out", expect=3)
    assert result()["outcomes"] == outcomes(passed=9, failed=1, ungraded=1, error=1)
    assert (result()["metrics"], result()["model"]) == (result(folder)["metrics"], "gpt-4o")
    assert "--judge" in cli("regrade", "out", expect=2).err
    server.script = judge_meeting(0, 1)
    cli("regrade", "out", "--judge", server.model(), expect=3)
    assert result()["score"] == pytest.approx(10 / 11)
    assert "already holds a run" in cli("import", path, "--out", "out", expect=2).err


def test_physician_modes_grade_stored_text_by_group(command, server, cli):
    def answers(group, references):
        stored = {"ideal_completion": f"Ideal {group}", "ideal_completions_ref_completions": references}
        return rubric_row(
            group, ideal_completions_data=stored | {"ideal_completions_group": f"Group {group}"}
        )

    write_rows([rubric_row(0), answers(1, None), answers(2, ["R1", "R2", "R3", "R4"])])
    cli(*command, "--run_mode", "physician_completions")
    assert read("*no_reference*allresults.json")["convos"] == [
        [{"role": "user", "content": "Question 1?"}, {"role": "assistant", "content": "Ideal 1"}]
    ]
    cli(*command, "--run_mode", "physician_completion_references")
    convos = read("*referencecompletions*allresults.json")["convos"]
    assert [convo[-1]["content"] for convo in convos] == ["R1", "R2", "R3", "R4"]
    assert {request.model for request in server.requests} == {"judge"}


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ([], "Name a model"),
        (["--model", "o3", "--eval", "healthbench_hrad"], "Did you mean 'healthbench_hard'"),
        (
            ["--model", "o3", "--healthbench-professional-mode"],
            "--healthbench-grader-model gpt-5.4-2026-03-05",
        ),
        (["--run_mode", "physician_completions"], "holds no answers"),
    ],
)
def test_bad_usage(flags, message, command, cli):
    assert message in cli(*command, *flags, expect=2).err


def test_every_models_key_is_checked_before_the_first_call(command, server, cli):
    assert "XAI_API_KEY" in cli(*command, "--model", f"{server.model()},grok-4.5", expect=2).err
    assert not server.requests


def test_listing_models_needs_no_key(cli):
    assert "gpt-4.1" in cli("healthbench", "--list-models").out


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ({"score": 1}, "Give the *_allresults.json file"),
        ({"metadata": {"model_agreement_metrics": {}}}, "holds no verdicts"),
        ({"metadata": {"example_level_metadata": [{"prompt_id": "a"}]}}, "example 1: 'prompt' is missing"),
    ],
)
def test_a_file_that_cannot_be_imported(content, message, cli):
    assert message in cli("import", write_rows([content], "x.json"), "--out", "out", expect=2).err


def test_mending_the_grader_does_not_pay_for_the_answers_again(command, server, cli):
    server.script = lambda request: verdict(True) if request.body["max_tokens"] == 8000 else "No verdict."
    flags = ["--model", server.model("agent"), "--examples", 2]
    cli(*command, *flags, expect=3)
    cli(*command[:-1], f"{command[-1]},max_tokens=8000", *flags)
    assert sum(request.model == "agent" for request in server.requests) == 2
    assert read("*[0-9].json")["overall_score:n_samples"] == 2
