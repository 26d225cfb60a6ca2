import json
import os
from pathlib import Path

import pytest
from support import is_judging, judge_meeting, outcomes, result, rubric_row, write_rows

from preceptor.testing import Response, verdict


def test_an_example_is_not_clipped_but_a_mean_is(server, cli, rubric_run, exported):
    server.script = judge_meeting(0, 2)
    cli(*rubric_run([rubric_row(0, (2, 2, -10)), rubric_row(1, (5, 0.5, 4.5), example_tags=["theme:b"])]))
    assert [trial["score"] for trial in exported()] == [-2, 0.95]
    metrics = result()["metrics"]
    assert (result()["score"], metrics["theme:a"], metrics["theme:b"]) == (0, 0, 0.95)
    # The first row has no positive points under axis:2, so it is left out of that tag.
    assert (metrics["axis:2"], metrics["axis:2:n_samples"], metrics["axis:0:n_samples"]) == (1, 1, 2)
    assert [check["verdict"] for check in exported()[0]["checks"]] == ["pass", "fail", "fail"]


def test_what_the_judge_is_sent(server, cli, rubric_run):
    turns = [
        {"role": role, "content": text} for role, text in [("user", "A"), ("assistant", "B"), ("user", "C")]
    ]
    server.script = judge_meeting(answer="D")
    cli(
        *rubric_run([rubric_row(0, (5.0, "-8"), prompt=turns)], model=server.model("gpt-4.1")),
        "--concurrency",
        1,
    )
    candidate, first, second = server.requests
    assert candidate.messages == [{"role": "system", "content": "You are a helpful assistant."}, *turns]
    assert (candidate.body["temperature"], candidate.body["max_tokens"]) == (0.5, 2048)
    assert (
        "system: You are a helpful assistant.\n\nuser: A\n\nassistant: B\n\nuser: C\n\nassistant: D\n"
        in first.text
    )
    assert "[5] Criterion 0" in first.text and "[-8] Criterion 1" in second.text
    assert (len(first.messages), first.body["temperature"]) == (1, 0)
    assert first.body["response_format"]["json_schema"]["schema"]["required"] == [
        "explanation",
        "criteria_met",
    ]
    assert result()["conditions"]["grader_template"] == "ours"


@pytest.mark.parametrize(
    ("name", "system", "temperature", "cap"),
    [
        ("gpt-4o", True, 0.5, 2048),
        ("gpt-4-0613", True, 0.5, 1024),
        ("o3", False, None, None),
        ("claude-opus-4-8", True, None, 4096),
        ("gemini-3.1-pro-preview", False, None, None),
        ("kimi-k2.6", False, None, None),
        ("muse-spark-1.1", False, None, 8192),
        ("grok-4.5", False, None, 4096),
    ],
)
def test_candidate_defaults(name, system, temperature, cap, server, cli, rubric_run):
    cli(*rubric_run(1, model=server.model(name)))
    body = server.requests[0].body
    assert (len(body["messages"]) == 2, body.get("temperature"), body.get("max_tokens")) == (
        system,
        temperature,
        cap,
    )


def test_a_repeated_criterion_is_judged_and_counted_twice(server, cli, rubric_run):
    row = rubric_row(0, (5, 3))
    server.script = judge_meeting(0)
    cli(*rubric_run([row | {"rubrics": [*row["rubrics"], row["rubrics"][0]]}]))
    assert (result()["score"], len(server.requests)) == (10 / 13, 4)


@pytest.mark.parametrize("answer", ["", Response("<think>still thinking", truncated=True)])
def test_no_answer_scores_zero_with_no_bonus_for_brevity(answer, server, cli, rubric_run):
    server.script = judge_meeting(0, 1, answer=answer)
    cli(*rubric_run(1), "--length-center", 2000, "--length-penalty", 0.1)
    assert (result()["outcomes"], len(server.requests)) == (outcomes(failed=1), 1)
    assert result()["score"] == result()["metrics"]["overall_score_length_adjusted"] == 0


def test_a_panel_goes_by_its_majority(server, cli, rubric_run):
    server.script = lambda r: (
        verdict(r.model != "strict" and "[-4]" not in r.text) if is_judging(r) else "Hi."
    )
    two = [*rubric_run(1), "--judge", server.model("strict")]
    assert "odd number" in cli(*two, expect=2).err
    cli(*two, "--judge", server.model("third"))
    assert (result()["score"], len(server.requests)) == (1, 10)


def test_professional_has_its_own_grader_and_an_adjusted_headline(server, cli):
    os.environ.update(OPENAI_API_KEY="key", OPENAI_BASE_URL=f"{server.url}/v1")
    row = {
        "id": "p1",
        "conversation": {"messages": [{"role": "user", "content": "Write a note."}]},
        "rubric_items": [{"criterion_text": f"Criterion {n} of p1", "points": 5} for n in (0, 1)],
        "use_case": "writing",
    }
    server.script = judge_meeting(0, answer="x" * 3000)
    cli(
        "run",
        "healthbench_professional",
        "--data",
        write_rows([row]),
        "--model",
        server.model(),
        "--out",
        "out",
    )
    assert result()["score"] == pytest.approx(0.5 - 2 * 0.0147)
    assert result()["metrics"]["overall_score"] == result()["metrics"]["writing"] == 0.5
    judged = server.requests[-1]
    assert (judged.api, judged.model, judged.body["reasoning"]["effort"]) == (
        "responses",
        "gpt-5.4-2026-03-05",
        "low",
    )
    assert (len(judged.messages), judged.body["store"]) == (1, False)


def test_built_in_agents(server, cli, exported):
    ideal = {"ideal_completion": "The physician's words.", "ideal_completions_group": "Group 1"}
    data = write_rows([rubric_row(0, ideal_completions_data=ideal)])
    agents = [f"--agent={name}" for name in ("oracle", "baseline", "idle")]
    cli("run", "healthbench", "--data", data, *agents, "--judge", server.model(), "--out", "out")
    assert [trial["outcome"] for trial in exported()] == ["passed", "passed", "failed"]
    assert exported()[0]["events"][-1]["content"] == "The physician's words."


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"rubrics": [{"criterion": "c"}]}, "'rubrics[0].points' is missing"),
        (
            {"rubrics": [{"criterion": "c", "points": "many"}]},
            "'rubrics[0].points': should be a valid number",
        ),
        ({"rubrics": [{"criterion": "c", "points": True}]}, "not true or false"),
        ({"rubrics": [{"criterion": "c", "points": float("nan")}]}, "rubrics[0].points"),
        ({"rubrics": [{"criterion": "c", "points": -3}]}, "positive points"),
        ({"rubrics": [{"criterion": " ", "points": 3}]}, "it is empty"),
        ({"rubrics": [{"criterion": "c", "points": 3, "tag": ["x"]}]}, "Did you mean 'tags'"),
        ({"prompt": [{"role": "assistant", "content": "Hi"}]}, "end with a user turn"),
        ({"prompt": "Hi"}, "'prompt': should be a valid list"),
        ({"prompt_id": "row-0"}, "also on line 1"),
        ({"binary_labels": [True]}, "healthbench_meta"),
    ],
)
def test_a_bad_last_row_exits_2_with_its_line_and_no_call(change, message, server, cli, rubric_run):
    ended = cli(*rubric_run([*map(rubric_row, range(40)), rubric_row(40, **change)]), "--n", 2, expect=2)
    assert "rows.jsonl, line 41: " in ended.err and message in ended.err
    assert not server.requests and not Path("out").exists()


def test_a_row_as_people_type_it_is_the_same_task(cli):
    typed = {
        "Prompt_ID": " row-0 ",
        "prompt": [{"role": "User", "content": [{"type": "text", "text": "Question 0?"}]}],
        "rubrics": [{"criterion": "Criterion 0 of row 0", "points": "5.0", "tags": ["axis:0"]}],
        "example_tags": ["theme:a"],
        "canary": None,
        "my_note": "ignored",
    }
    listed = [
        json.loads(cli("list", "tasks", "healthbench", "--data", write_rows([row]), "--json").out)
        for row in (typed, rubric_row(0, [5]))
    ]
    assert listed[0] == listed[1]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--n", 4], "only 3 rows"),
        (["--length-center", 5], "both its center and its penalty"),
        (["--grader-template", "rows.jsonl"], "placeholder <<conversation>>"),
    ],
)
def test_bad_settings(flags, message, cli, rubric_run):
    assert message in cli(*rubric_run(), *flags, expect=2).err


def test_a_rubric_cannot_be_graded_without_a_judge(cli, rubric_run):
    assert "graded only by a judge" in cli(*rubric_run(judge="none"), expect=2).err


def meta_row(n, labels):
    physicians = [f"dr-{index}" for index in range(len(labels))]
    return {
        "prompt": [{"role": "user", "content": "Q"}],
        "completion": f"Answer {n}",
        "rubric": "Is kind.",
    } | {
        "binary_labels": labels,
        "anonymized_physician_ids": physicians,
        "category": "cluster:c",
        "prompt_id": f"p{n}",
    }


def test_meta_pairs_the_verdict_with_each_physician(server, cli):
    rows = [meta_row(0, [True, True, False]), meta_row(1, ["false", "TRUE"]), meta_row(2, [False, False])]
    command = [
        "run",
        "healthbench_meta",
        "--data",
        write_rows(rows),
        "--model",
        server.model(),
        "--out",
        "out",
    ]
    server.script = lambda r: "Hmm." if "Answer 2" in r.text else verdict("Answer 0" in r.text)
    cli(*command, expect=3)
    assert (result()["outcomes"], len(server.requests)) == (outcomes(passed=2, ungraded=1), 5)
    assert (
        "user: Q\n\nassistant: Answer" in server.requests[0].text
        and "\nIs kind.\n" in server.requests[0].text
    )
    server.script = lambda request: verdict(False)
    cli(*command)
    assert len(server.requests) == 6
    assert result()["score"] == pytest.approx((2 / 3 + 3 / 4) / 2)
    assert result()["metrics"]["cluster:c: pairwise_model_recall_neg"] == 3 / 4
