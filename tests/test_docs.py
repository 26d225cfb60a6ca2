"""The manual's examples are run as written, or as a dry run where they name a hosted model.

Those that download HealthBench or run Harbor are in those features' tests, and `.ci/run` installs harnesses.
"""

import os
import re
import shutil
import subprocess
import sys
import urllib.request
from pathlib import Path

import pytest
import yaml
from support import ROOT, doc_blocks, doc_commands, start

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.slow
@pytest.mark.parametrize(
    "page", [page for page in PAGES if doc_blocks(page, "sh")], ids=lambda page: page.name
)
def test_commands(page, cli, server):
    shutil.copytree(ROOT / "examples", "examples")
    for name in re.findall(r"import (\S+_allresults.json)", page.read_text()):
        shutil.copy("examples/rubric_rows.jsonl", "rows.jsonl")
        roles = ["--model", server.model(), "--healthbench-grader-model", server.model()]
        cli(
            "healthbench",
            "--eval",
            "healthbench",
            "--healthbench-input-path",
            "rows.jsonl",
            *roles,
            "--output-dir",
            "theirs",
        )
        next(Path("theirs").glob("*_allresults.json")).rename(name)
    for words in doc_commands(
        page, r"preceptor (?!serve|agents|harbor|.*healthbench(?!.*--data))|preceptor .*--data"
    ):
        cli(*words[1:], *(["--dry-run"] if "-model" in " ".join(words) else []))


@pytest.mark.slow
def test_the_serve_example():
    (words,) = doc_commands(ROOT / "docs/agents.md", "preceptor serve")
    with start(*words[1:]) as serving:
        assert "PRECEPTOR_MCP_URL" in serving.stdout.readline()
        for _ in range(int(words[words.index("--n") + 1])):
            urllib.request.urlopen(
                serving.stdout.readline().split()[-1].replace("/mcp", "/tools/finish"), b"{}"
            ).read()
        assert serving.wait(60) == 0


@pytest.mark.slow
def test_the_inspect_example(server):
    (words,) = doc_commands(ROOT / "docs/harbor.md", "inspect")
    keys = {"OPENAI_API_KEY": "dummy", "OPENAI_BASE_URL": server.model().partition("@")[2]}
    subprocess.run([Path(sys.executable).with_name("inspect"), *words[1:]], env=os.environ | keys, check=True)
    assert len(server.requests) == 2


def test_the_python_api_examples():
    for example in doc_blocks(ROOT / "docs/python.md", "python"):
        exec(example, {})
    assert Path("runs/from-python/report.html").exists()


@pytest.mark.parametrize(
    ("page", "file", "command"),
    [
        ("experiments", "file.yaml", "run -f file.yaml"),
        ("models", "file.yaml", "run um --n 1 --model llama@http://127.0.0.1:1/v1 --prices file.yaml"),
        ("jury", "own/style.yaml", "run patient --n 1 --agent idle --judge gpt-4.1 --dimensions own"),
    ],
)
def test_the_yaml_examples(cli, page, file, command):
    Path("own").mkdir()
    Path(file).write_text(doc_blocks(ROOT / f"docs/{page}.md", "yaml")[0])
    assert "cost $" in cli(*command.split(), "--dry-run").out


def test_the_scripted_server_example():
    os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    (example,) = doc_blocks(ROOT / "docs/testing.md", "python")
    exec(example, {})
    assert Path("runs/scripted/report.html").exists()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^)#:]+)[)#]", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("bwrap"), reason="bubblewrap is not installed")
def test_the_github_workflows_commands():
    job = yaml.safe_load((ROOT / "examples/github_gate.yml").read_text())["jobs"]["gate"]
    for side in ("base", "new"):
        shutil.copytree(ROOT / "examples", f"{side}/examples")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    os.environ.update(job["env"], PATH=path, GITHUB_STEP_SUMMARY="shown.md")
    for step in (step for step in job["steps"] if "run" in step and step.get("name") != "Install"):
        subprocess.run(["bash", "-ec", step["run"].replace("--n 600", "--n 80")], check=True)
    assert Path("shown.md").read_text().startswith("## Preceptor gate: pass")
