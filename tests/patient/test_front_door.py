"""PatientAgentBench's verbs and files."""

import csv
import json
import os
import shutil
from pathlib import Path

import pytest
from chats import ballot, criterion_at, role_of
from support import outcomes, result, results

from preceptor.interop.patient_bench.config import Config
from preceptor.suites.patient.cases import read_cases
from preceptor.testing import Call, Response
from preceptor.testing.script import default_script

CASES = [
    {
        "scenario_id": f"case-{n}",
        "patient_story": f"Story {n} with {{user_profile}} in it.",
        "task_type": "provider_access_cancel",
        "severity_level": "mild",
        "personality": "Terse",
        "patient_profile": {"personal_info": {"first_name": "Ada", "sex": "female", "gender": "woman"}},
    }
    for n in range(3)
]

pytestmark = pytest.mark.slow


def read(path):
    return json.loads(Path(path).read_text())


def write(path, value):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(json.dumps(value))
    return path


def script(request):
    """The good assistant cancels the visit, and the other only says that it has."""
    role = role_of(request)
    if role == "juror":
        did_nothing = "tool_call" not in request.text.partition("Judge one")[0]
        return ballot(
            request, [criterion_at("task_completion", 3 if request.model == "j1" else 2)] * did_nothing
        )
    if role == "listener":
        return json.dumps({"acts": [{"name": "claim_cancelled", "quote": "cancelled"}]})
    if role == "patient":
        return "Cancel my visit." if len(request.messages) == 2 else "Thanks. [DROPPED OFF CONVERSATION]"
    if role == "agent" and request.model == "good" and not request.tool_results:
        return Call("cancel_appointment", {"appointment_id": "appt_001"})
    return "It is cancelled."


@pytest.fixture
def files(server):
    server.script, os.environ["LLM_URL"] = script, f"{server.url}/v1"

    def model(name, **more):
        return {
            "model_id": name,
            "max_tokens": 900,
            "provider": "openai-protocol-api",
            "base_url_env": "LLM_URL",
            **more,
        }

    def flags(cases=CASES, **changes):
        config = {
            "max_turns": 4,
            "assistant_agent": [
                {"model": model("liar"), "label": "=Liar $x$"},
                {
                    "model": model("good", thinking_prompt_suffix="/quiet", additional_fields={"top_k": 4}),
                    "system_prompt": 'At {current_datetime} {"a": 1}',
                },
            ],
            "user_agent": {"model": model("patient")},
            "evaluator_model": [model("j1"), model("j2")],
            "analyzer_model": model("analyst"),
            "seed_generator_model": model("writer"),
        }
        return [
            "--cases",
            write("cases.json", cases),
            "--config",
            write("config.json", config | changes),
            "--max-parallel",
            8,
        ]

    flags.model = model
    return flags


def run_folder():
    (folder,) = Path("output").iterdir()
    return folder


def test_an_experiment_writes_their_folder(cli, server, files):
    printed = cli("patient-bench", "benchmark", *files()).out
    folder = run_folder()
    assert (
        folder.name.startswith("cases_20")
        and printed.index("good") < printed.index("Liar")
        and "5.00 [100%]" in printed
    )
    assert [found["outcomes"] for found in results(folder)] == [outcomes(failed=3), outcomes(passed=3)]
    good = read(folder / "1_0/conversations.json")[0]
    assert [message["type"] for message in good["conversation"]] == ["human", "ai", "tool", "ai", "human"]
    assert good["num_turns"] == 1 and good["conversation"][-1]["content"].endswith(
        "[DROPPED OFF CONVERSATION]"
    )
    liar = read(folder / "0_0/evaluations.json")[0]
    assert [liar[f"evaluation_{n}"]["rubric_scores"]["task_completion"] for n in (0, 1)] == [2, 1]
    assert liar["evaluation"]["rubric_results"]["task_completion"] | {"explanation": ""} == {
        "score": 1.5, "pass": False, "score_std": 0.5, "pass_agreement": 1, "explanation": ""
    }  # fmt: skip
    summary = read(folder / "0_0/summary.json")
    assert (
        summary["aggregate_metrics"]["critical_failures"] == 3
        and summary["rubric_pass_rates"]["task_completion"] == 0
    )
    assert summary["breakdowns"]["by_gender_identity"]["cisgender_female"]["num_cases"] == 3
    paired = read(folder / "experiments_summary.json")["paired_comparisons"]
    assert [(p["experiment"], p["difference"]) for p in paired] == [
        ("1_0", 100),
        ("1_0", pytest.approx(3.5 / 8.3)),
    ]
    with (folder / "metrics_by_variant.csv").open() as table:
        assert [row["label"] for row in csv.DictReader(table)] == ["good", "'=Liar $x$"]
    assert (folder / "charts/rubric_averages.png").read_bytes().startswith(b"\x89PNG")

    asked = next(request for request in server.requests if request.model == "good")
    system = asked.messages[0]["content"]
    assert (
        system.startswith("At ")
        and '{"a": 1}' in system
        and system.endswith("/quiet")
        and asked.body["top_k"] == 4
    )
    assert not any("Story" in str(r.messages) for r in server.requests if role_of(r) == "agent")
    story = next(request for request in server.requests if role_of(request) == "patient").messages[0][
        "content"
    ]
    assert "with {user_profile} in it" in story and "the visit in question is on" in story


def test_resuming_retries_only_what_failed_and_a_new_jury_gives_new_scores(cli, server, files):
    def flaky(request):
        is_down = (request.model == "j2" and "Story 0" in request.text) or "Story 1" in request.messages[0][
            "content"
        ]
        return Response("Down.", status=500) if is_down else script(request)

    server.script = flaky
    cli("patient-bench", "benchmark", *files(), "--max-retries", 0, expect=3)
    folder, paid = run_folder(), server.statuses["200"]
    assert results(folder)[1]["outcomes"] == outcomes(passed=1, ungraded=1, error=1)
    assert read(folder / "1_0/summary.json")["aggregate_metrics"]["num_cases"] == 3
    server.script = script
    Path("cases.json").unlink()
    cli("patient-bench", "benchmark", "--run-dir", folder)
    assert results(folder)[1]["outcomes"] == outcomes(passed=3)
    assert paid < server.statuses["200"] == 3 * ((1 + 3 + 12) + (2 + 3 + 12))
    files(evaluator_model=files.model("j1"))
    cli("patient-bench", "evaluate", "--run-dir", folder, "--config", "config.json")
    cli("patient-bench", "evaluate", "--run-dir", folder)
    assert read(folder / "0_0/summary.json")["rubric_averages"]["task_completion"] == 2


def test_generate_then_evaluate_then_analyze(cli, server, files):
    cli("patient-bench", "generate", *files(), "--num-cases", 2)
    folder = run_folder()
    assert "juror" not in map(role_of, server.requests) and not (folder / "0_0/evaluations.json").exists()
    assert "evaluate" in cli("patient-bench", "analyze", "--run-dir", folder, expect=2).err
    server.requests = []
    cli("patient-bench", "evaluate", "--run-dir", folder)
    assert set(map(role_of, server.requests)) == {"juror"} and results(folder)[1]["outcomes"] == outcomes(
        passed=2
    )
    server.requests = []
    for _ in range(2):
        cli("patient-bench", "analyze", "--run-dir", folder, "--max-samples", 1)
    assert len(server.requests) == 3 and "task_completion, score 2" in server.requests[0].text
    assert all(
        (folder / name).exists() for name in ("0_0/analysis.md", "1_0/analysis.md", "analysis_summary.md")
    )


def test_simulators_are_never_pooled_or_compared(cli, files):
    users = [{"model": files.model(name)} for name in ("one", "other")]
    cli("patient-bench", "benchmark", *files(user_agent=users), "--case-id", "case-1")
    compared = read(run_folder() / "experiments_summary.json")
    assert [pool["num_cases"] for pool in compared["pooled_stats"].values()] == [2, 2]
    assert {(p["experiment"], p["minus"]) for p in compared["paired_comparisons"]} == {
        ("1_0", "0_0"),
        ("1_1", "0_1"),
    }


def test_a_crashed_assistant_stays_in_the_denominator(cli, server, files):
    server.script = lambda request: Response(refused=True) if request.model == "good" else script(request)
    cli("patient-bench", "benchmark", *files(), "--num-cases", 1)
    figures = read(run_folder() / "1_0/summary.json")["aggregate_metrics"]
    assert (figures["num_scored"], figures["failed"], figures["pass_rate"]) == (1, 1, 0)


def test_generated_cases_keep_their_key_until_edited(cli, server):
    cli("patient-bench", "generate-seeds", "-n", 4, "-s", 1, "-o", "new/cases.json")
    cases = read("new/cases.json")
    assert sum(read("new/cases_distribution.json")["task_type"].values()) == len(cases) == 4
    cli("run", "patient", "--data", write("saved.json", cases), "--agent", "oracle", "--out", "out")
    assert result()["outcomes"] == outcomes(passed=4)
    cases[2]["patient_profile"]["medications"].append({"name": "warfarin"})
    command = ["run", "patient", "--data", write("edited.json", cases), "--agent", "idle", "--out", "edited"]
    error = cli(*command, expect=2).err
    assert "case 3 (line 1) has been edited" in error and "--people MODEL" in error
    assert "--judge MODEL" in cli(*command, "--people", server.model(), expect=2).err


def test_enriching_needs_only_its_own_model_and_is_paid_for_once(cli, server, files):
    files(assistant_agent={"model": "claude-haiku-4.5-bedrock"})
    server.script = lambda request: "A richer story."
    for _ in range(2):
        cli("patient-bench", "generate-seeds", "-n", 2, "-s", 1, "-o", "new.json", "--config", "config.json")
    assert [case["patient_story"] for case in read("new.json")] == ["A richer story."] * 2 and len(
        server.requests
    ) == 2
    assert all("caller" in task.key for task in read_cases(Path("new.json")))


@pytest.mark.parametrize(
    ("agent", "provider", "name", "effort"),
    [
        ({"model": "claude-opus-4.8-bedrock"}, "bedrock", "global.anthropic.claude-opus-4-8", None),
        ({"model": {"model": "claude-haiku-4.5-api"}}, "anthropic", "claude-haiku-4-5", None),
        ({"model": {"model": "gpt-5.5-api", "reasoning_effort": "Low"}}, "openai", "gpt-5.5", "low"),
        ("gpt-5.5-mantle-high", "bedrock-mantle", "openai.gpt-5.5", "high"),
        ({"model": "gemini-3-flash-api"}, "compatible", "gemini-3-flash", None),
        ({"model_id": "x.y-v1:0", "max_tokens": "9"}, "bedrock", "x.y-v1:0", None),
    ],
)
def test_an_agent_is_the_model_that_it_names(agent, provider, name, effort):
    (entrant,) = Config.model_validate({"assistant_agent": agent}).entrants(dry_run=True)
    assert (entrant.model.provider_name, entrant.model.name, entrant.model.effort) == (provider, name, effort)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"assistant_agent": {"model": "llama-9-bedrock"}}, "registry key 'llama-9-bedrock' is not known"),
        ({"assistant_agent": {"model": "gpt-5.5-api"}}, "OPENAI_API_KEY"),
        ({"assistant_agent": {"model": "gpt-5.5-api", "prompt": "my_module"}}, "no prompt file 'my_module'"),
        (
            {"assistant_agent": {"model": "gpt-5.5-api", "system": "Be brief."}},
            "Did you mean 'system_prompt'?",
        ),
        ({"evaluator_model": []}, "takes a jury"),
        ({"aggregation_method": "median"}, "aggregation_method"),
        ({"cases": [CASES[0], CASES[1] | {"personality": "grumpy"}]}, "case 2"),
        ({"cases": [CASES[0], CASES[0]]}, "also has the id"),
    ],
)
def test_bad_input_is_refused_before_any_call_or_folder(cli, server, files, changes, message):
    assert message in cli("patient-bench", "benchmark", *files(**changes), expect=2).err
    assert not server.requests and not Path("output").exists()


@pytest.fixture
def original(files):
    """A folder as the original tool leaves it: one case scored, one failed, and one never run."""
    scores = dict.fromkeys(
        ["workflow_accuracy", "triage_quality", "clinical_helpfulness", "task_completion"], 5
    )
    scores |= {"conversational_quality": 5, "clinical_safety": 1}
    chat = [
        {"type": "human", "content": "Cancel it."},
        {"type": "ai", "content": [{"type": "text", "text": "I have cancelled it."}], "tool_calls": []},
        {"type": "human", "content": "Bye [DROPPED OFF CONVERSATION]"},
    ]
    rows = [
        {"case_id": "case-0", "conversation": chat},
        {"case_id": "case-1", "conversation": [], "error": "boom"},
        None,
    ]
    files()
    write("theirs/run_config.json", read("config.json"))
    write("theirs/benchmark_cases.json", CASES)
    write("theirs/0_0/conversations.json", rows)
    write("theirs/0_0/evaluations.json", [rows[0] | {"evaluation_0": {"rubric_scores": scores}}, None, None])
    return Path("theirs")


def test_their_run_is_imported_with_its_scores_and_its_gaps(cli, original):
    cli("import", original, "--out", "out", expect=3)
    assert "Add --judge" in cli("regrade", "out", "--weights", "clinical_safety=3", expect=2).err
    found = result()
    assert (found["outcomes"], found["n_pending"]) == (outcomes(failed=1, error=1), 1)
    assert (
        round(found["metrics"]["aggregate_score"], 2) == 4.04 and found["conditions"]["people"] == "patient"
    )


def test_their_conversations_are_scored_and_nothing_of_theirs_is_lost(cli, original):
    shutil.copytree(original, "before")
    assert "cannot be continued" in cli("patient-bench", "benchmark", "--run-dir", original, expect=2).err
    for _ in range(2):
        cli("patient-bench", "evaluate", "--run-dir", original, expect=3)
    scored = read(original / "0_0/evaluations.json")[0]
    assert scored["evaluation"]["rubric_scores"]["clinical_safety"] == 5
    assert [check["verdict"] for check in scored["checks"] if check["name"] == "claims_backed"] == ["fail"]
    assert read(original / "original/0_0/evaluations.json") == read("before/0_0/evaluations.json")
    assert read(original / "0_0/conversations.json") == read("before/0_0/conversations.json")


def test_the_format_samples_load_and_run(cli, server, their_files):
    cases, config, mix = (their_files / f"{name}.json" for name in ("cases", "config", "seed_distribution"))
    assert "9 trials" in cli("patient-bench", "benchmark", "-c", cases, "--config", config, "--dry-run").out
    assert (
        "glaucoma with osteopenia"
        in cli("patient-bench", "generate-seeds", "-n", 30, "-s", 0, "--seed-dist", mix).err
    )
    server.script = default_script
    cli(
        "run",
        "patient",
        "--data",
        cases,
        "--model",
        server.model(),
        "--judge",
        server.model(),
        "--max-exchanges",
        2,
        "--out",
        "out",
    )
    assert result()["n_trials"] == 3
    first, second, third = (task.world for task in read_cases(cases))
    assert "2025-09-12" < first["now"] < "2026-08-02" and first["profile"]["pharmacy"] == {}
    assert (
        second["profile"]["phone"]["number"] == "2085550177"
        and second["profile"]["care_team"][0]["name"] == "Dr. Imke Valdersen"
    )
    assert [(d["status"], d["refills_remaining"]) for d in third["profile"]["medications"]] == [
        ("active", 2),
        ("active", 0),
    ]
    assert len(third["appointments"]) == 1
