import json
import os
import socket
import sys
from pathlib import Path

import pytest
from hypothesis import settings
from support import ROOT, Ended, rubric_row, write_rows

from preceptor.cli import main
from preceptor.models import retry
from preceptor.testing import ModelServer

settings.register_profile("quick", derandomize=True, deadline=None, database=None, max_examples=100)
settings.load_profile("quick")

PROVIDER_VARIABLES = ("OPENAI_", "ANTHROPIC_", "AWS_", "AZURE_", "GOOGLE_", "GEMINI_", "VERTEX_", "HF_")


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch):
    """An empty folder and home, no keys, and no host but loopback."""
    before = dict(os.environ)
    for name in before:
        if name.startswith(PROVIDER_VARIABLES) or name.upper().endswith(("_API_KEY", "_BASE_URL", "_PROXY")):
            del os.environ[name]
    os.environ.update(
        HOME=str(tmp_path / "home"),
        PRECEPTOR_CACHE_DIR=str(tmp_path / "cache"),
        AWS_EC2_METADATA_DISABLED="true",
        NO_GCE_CHECK="true",
    )
    resolve = socket.getaddrinfo

    def loopback_only(host, *arguments, **options):
        if host not in ("127.0.0.1", "localhost", b"127.0.0.1"):
            raise socket.gaierror(f"tests are offline: {host}")
        return resolve(host, *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", loopback_only)
    monkeypatch.setattr(retry, "FIRST_DELAY_SECONDS", 0.002)
    monkeypatch.setattr(sys, "path", list(sys.path))
    monkeypatch.chdir(tmp_path)
    yield
    os.environ.clear()
    os.environ.update(before)


@pytest.fixture
def cli(monkeypatch, capsys):
    """Run a command in this process. It must end with the status `expect`."""

    def run(*arguments, expect=0):
        monkeypatch.setattr(sys, "argv", ["preceptor", *map(str, arguments)])
        with pytest.raises(SystemExit) as ending:
            main()
        ended = Ended(ending.value.code or 0, *capsys.readouterr())
        assert ended.code == expect, ended.out + ended.err
        return ended

    return run


@pytest.fixture
def server():
    with ModelServer() as running:
        yield running


@pytest.fixture
def rubric_run(server):
    """The arguments of a HealthBench run on invented rows, answered and judged by `server`."""

    def arguments(rows=3, out="out", model=None, judge=None):
        data = write_rows([rubric_row(n) for n in range(rows)] if isinstance(rows, int) else rows)
        roles = ["--model", model or server.model("agent"), "--judge", judge or server.model("judge")]
        return ["run", "healthbench", "--data", data, *roles, "--out", out]

    return arguments


@pytest.fixture
def exported(cli):
    def trials(folder="out", *flags):
        cli("export", "jsonl", folder, "--out", "trials.jsonl", *flags)
        return [json.loads(line) for line in Path("trials.jsonl").read_text().splitlines()]

    return trials


@pytest.fixture
def py_agent(request):
    """Save source that defines `act(turn)`, and give the agent's name."""
    names = []

    def save(source):
        names.append(f"agent_{len(names)}")
        Path(f"{names[-1]}.py").write_text(source)
        sys.path_importer_cache.pop(str(Path.cwd()), None)
        return f"py:{names[-1]}:act"

    yield save
    for name in names:
        sys.modules.pop(name, None)


@pytest.fixture
def samples():
    """Published HealthBench samples, which must stay out of the repository."""
    folder = Path(os.getenv("PRECEPTOR_TEST_DATA") or ROOT.parent / "shared/data", "healthbench")
    if not folder.is_dir():
        pytest.skip("the HealthBench samples are absent")
    return folder


@pytest.fixture
def their_files():
    """Samples of PatientAgentBench's formats."""
    folder = Path(os.getenv("PRECEPTOR_TEST_DATA") or ROOT.parent / "shared/data", "patient-format")
    if not folder.is_dir():
        pytest.skip("the PatientAgentBench samples are absent")
    return folder
