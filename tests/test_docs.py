"""The manual's examples that need no hosted model are run as written."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.DOTALL)


@pytest.mark.slow
@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "sh")], ids=lambda page: page.name)
def test_commands(page, cli):
    shutil.copytree(ROOT / "examples", "examples")
    for line in "".join(blocks(page, "sh")).splitlines():
        if line.startswith("preceptor ") and not re.search(
            r"^preceptor (import|serve|tool|agents)|healthbench(?!.*--data)", line
        ):
            cli(*shlex.split(line, comments=True)[1:], *(["--dry-run"] if "-model" in line else []))


def test_the_scripted_server_example():
    os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    (example,) = blocks(ROOT / "docs/testing.md", "python")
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
