import hashlib
import json
import threading
import zipfile
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from huggingface_hub import constants
from support import ROOT, doc_commands, result, rubric_row, write_rows

from preceptor.suites.healthbench import published

TEMPLATE = "Stand-in grader. <<conversation>> <<rubric_item>> Give criteria_met."
CONTENT = (json.dumps(rubric_row(0)) + "\n").encode()


@pytest.fixture
def host(monkeypatch, tmp_path):
    """A local stand-in for the hub, the blob store and the source file. Gives the paths asked for."""
    asked = []

    class Handler(SimpleHTTPRequestHandler):
        def end_headers(self):
            self.send_header("X-Repo-Commit", "0" * 40)
            self.send_header("ETag", hashlib.sha256(self.path.encode()).hexdigest())
            super().end_headers()

        def log_request(self, *_):
            asked.append(self.path)

        def log_error(self, *_):
            pass

    Path("site/healthbench").mkdir(parents=True)
    Path("site/eval.py").write_text(f'import absent\nGRADER_TEMPLATE = """\n{TEMPLATE}\n""".strip()\n')
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=tmp_path / "site")) as http:
        threading.Thread(target=http.serve_forever, args=(0.01,), daemon=True).start()
        url = f"http://127.0.0.1:{http.server_port}"
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", url + "/hub/{repo_id}/{filename}")
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub-cache"))
        monkeypatch.setattr(published, "BLOB", url)
        monkeypatch.setattr(published, "TEMPLATE_URL", f"{url}/eval.py")
        monkeypatch.setattr(published, "TEMPLATE_SHA256", hashlib.sha256(TEMPLATE.encode()).hexdigest())
        for name in published.DATA_SETS:
            monkeypatch.setitem(
                published.DATA_SETS, name, (f"{name}.jsonl", hashlib.sha256(CONTENT).hexdigest())
            )
        yield asked
        http.shutdown()


def test_published_data_is_fetched_once_and_graded_by_the_official_protocol(host, server, cli):
    Path("site/healthbench/healthbench.jsonl").write_bytes(CONTENT)
    command = ["run", "healthbench", "--model", server.model(), "--judge", server.model("gpt-4.1"), "--out"]
    cli(*command, "out")
    assert result()["conditions"]["grader_template"] == "official"
    judged = server.requests[-1]
    assert judged.text.startswith("Stand-in grader. user: Question 0?")
    assert judged.messages[0]["content"] == "You are a helpful assistant."
    assert (judged.body["temperature"], judged.body["max_tokens"], "response_format" in judged.body) == (
        0.5,
        2048,
        False,
    )
    host.clear()
    cli(*command, "again")
    assert not host
    Path("cache/healthbench.jsonl").write_text("damaged")
    cli(*command, "mended")
    assert "/healthbench/healthbench.jsonl" in host


def test_the_hub_is_tried_first(host, cli):
    hub = Path("site/hub/datasets/openai/healthbench")
    hub.mkdir(parents=True)
    (hub / "healthbench_hard.jsonl").write_bytes(CONTENT)
    assert "row-0" in cli("list", "tasks", "healthbench_hard").out
    assert all(path.startswith("/hub/") for path in host)


def test_professional_falls_back_to_the_archive(host, cli):
    Path("site/healthbench_professional").mkdir()
    with zipfile.ZipFile("site/healthbench_professional/assets.zip", "w") as archive:
        archive.writestr("assets/healthbench_professional.jsonl", CONTENT)
    assert "row-0" in cli("list", "tasks", "healthbench_professional").out


def test_a_file_with_another_hash_is_refused(host, cli):
    Path("site/healthbench/healthbench_meta.jsonl").write_bytes(CONTENT + b"\n")
    ended = cli("list", "tasks", "healthbench_meta", expect=2)
    assert "published SHA-256" in ended.err and "--data FILE" in ended.err
    assert host == ["/healthbench/healthbench_meta.jsonl"] and not Path("cache").exists()


def test_an_altered_official_prompt_is_refused(host, cli, rubric_run):
    Path("site/eval.py").write_text(f'GRADER_TEMPLATE = "{TEMPLATE} Be lenient."')
    assert "--grader-template ours" in cli(*rubric_run(), "--grader-template", "official", expect=2).err


def test_a_template_file_is_named_by_its_content(host, cli, rubric_run):
    cli(*rubric_run(out="copy"), "--grader-template", "site/eval.py")
    assert result("copy")["conditions"]["grader_template"] == "official"
    cli(*rubric_run(), "--grader-template", write_rows([f"Mine. {TEMPLATE}"], "mine.txt"))
    assert result()["conditions"]["grader_template"].startswith("mine.txt#")
    assert not host


def test_adding_professional_does_not_change_another_evals_grader(host, cli):
    Path("cache").mkdir()
    for name in ("healthbench", "healthbench_professional"):
        Path(f"cache/{name}.jsonl").write_bytes(CONTENT)
    ended = cli("healthbench", "--eval", "healthbench,healthbench_professional", "--model", "o3", "--dry-run")
    main, professional = ended.out.splitlines()[:2]
    assert "judge gpt-4.1-2025-04-14" in main and "length" not in main
    assert "judge gpt-5.4-2026-03-05,effort=low" in professional


def test_the_manuals_commands_that_download(host, cli, monkeypatch):
    rows = "".join(json.dumps(rubric_row(n)) + "\n" for n in range(200)).encode()
    for name in published.DATA_SETS:
        Path(f"site/healthbench/{name}.jsonl").write_bytes(rows)
        monkeypatch.setitem(published.DATA_SETS, name, (f"{name}.jsonl", hashlib.sha256(rows).hexdigest()))
    pages = [ROOT / "README.md", ROOT / "docs/healthbench.md"]
    commands = [
        words for page in pages for words in doc_commands(page, "preceptor .*healthbench(?!.*--data)")
    ]
    assert len(commands) >= 4
    for words in commands:
        assert "Estimate" in cli(*words[1:], "--dry-run").out
