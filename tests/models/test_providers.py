"""Every provider family, through its real SDK and over HTTP, against the scripted server."""

import json
import os
from pathlib import Path

import pytest
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import rsa
from support import is_judging, judge_meeting, outcomes, result

from preceptor.testing import Call, Faults, Response

KEY = "sk-test-0123456789"
AWS = {"AWS_ACCESS_KEY_ID": "AKIDEXAMPLE", "AWS_SECRET_ACCESS_KEY": "secret", "AWS_REGION": "us-east-1"}
AZURE = {"AZURE_OPENAI_API_KEY": KEY, "AZURE_OPENAI_ENDPOINT": "URL"}
VERTEX = {"GOOGLE_VERTEX_BASE_URL": "URL", "GOOGLE_APPLICATION_CREDENTIALS": "account.json"}


def keyed(name, path="/v1"):
    return {f"{name}_API_KEY": KEY, f"{name}_BASE_URL": f"URL{path}"}


FAMILIES = {  # model, wire format, part of the path, environment
    "openai chat": ("gpt-4.1", "chat", "/v1/chat/completions", keyed("OPENAI")),
    "openai responses": ("gpt-5.5", "responses", "/v1/responses", keyed("OPENAI")),
    "anthropic": ("claude-opus-4-8", "anthropic", "/v1/messages", keyed("ANTHROPIC", "")),
    "gemini": (
        "gemini-3.1-pro-preview",
        "gemini",
        "/v1beta/models/",
        {"GEMINI_API_KEY": KEY, "GOOGLE_GEMINI_BASE_URL": "URL"},
    ),
    "bedrock": (
        "bedrock:global.anthropic.claude-opus-4-8",
        "converse",
        "/converse",
        AWS | {"AWS_ENDPOINT_URL_BEDROCK_RUNTIME": "URL"},
    ),
    "bedrock key": (
        "bedrock:global.anthropic.claude-opus-4-8@URL",
        "converse",
        "/converse",
        {"AWS_BEARER_TOKEN_BEDROCK": KEY, "AWS_REGION": "us-east-1"},
    ),
    "mantle": (
        "bedrock-mantle:openai.gpt-5.5",
        "responses",
        "/openai/v1/",
        AWS | {"AWS_BEDROCK_BASE_URL": "URL"},
    ),
    "azure": ("azure:gpt-4.1", "chat", "/openai/v1/chat", AZURE),
    "azure dated": (
        "azure:gpt-4.1",
        "chat",
        "/deployments/gpt-4.1/",
        AZURE | {"OPENAI_API_VERSION": "2025-04-01"},
    ),
    "vertex": ("vertex:gemini-3.1-pro-preview", "gemini", "/projects/demo/locations/global/", VERTEX),
    "vertex key": (
        "vertex:gemini-3.1-pro-preview@URL",
        "gemini",
        "/publishers/google/",
        {"VERTEX_API_KEY": KEY},
    ),
    "vertex claude": ("vertex:claude-opus-4-8", "anthropic", "/publishers/anthropic/", VERTEX),
    "openrouter": ("openrouter/z-ai/glm-5.1", "chat", "/v1/chat", keyed("OPENROUTER")),
    "xai": ("grok-4.5", "chat", "/v1/chat", keyed("XAI")),
    "moonshot": ("kimi-k2.6", "chat", "/v1/chat", keyed("MOONSHOT")),
    "zai": ("glm-5.2", "chat", "/v1/chat", keyed("ZAI")),
    "meta": ("muse-spark-1.1", "chat", "/v1/chat", keyed("META")),
    "any url": ("gpt-4o@URL/v1,key_env=MY_KEY", "chat", "/v1/chat", {"MY_KEY": KEY}),
}
WIRE_FORMATS = ["openai chat", "openai responses", "anthropic", "gemini", "bedrock key"]


@pytest.fixture(scope="module")
def private_key():
    key = rsa.generate_private_key(public_exponent=65537, key_size=2048)
    form = (serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return key.private_bytes(*form).decode()


@pytest.fixture
def connect(server, private_key):
    def model_of(family):
        model, _, _, environment = FAMILIES[family]
        os.environ.update({name: value.replace("URL", server.url) for name, value in environment.items()})
        account = {"type": "service_account", "project_id": "demo", "client_email": "test@example.org"}
        account |= {"private_key": private_key, "token_uri": f"{server.url}/token"}
        Path("account.json").write_text(json.dumps(account))
        server.api_key = None if "AWS_ACCESS_KEY_ID" in environment else KEY
        return model.replace("URL", server.url)

    return model_of


def look_up_then_answer(request):
    if request.tool_results:
        return Response(
            f"Found {request.tool_results[0]}", input_tokens=1000, cached_tokens=400, output_tokens=10
        )
    call = Call("lookup_appointment", {"patient_name": "Nobody"})
    return Response(calls=[call], reasoning="Look first.", input_tokens=500, output_tokens=20)


def stored_bytes():
    return b"".join(path.read_bytes() for path in Path("out").iterdir())


@pytest.mark.parametrize("family", FAMILIES)
def test_a_text_call_as_agent_and_as_judge(family, connect, server, cli, rubric_run):
    model, server.script = connect(family), judge_meeting(0)
    cli(*rubric_run(1, model=model, judge=model))
    assert result()["score"] == 5 / 8
    assert result()["cost_usd"] > 0
    _, api, path, environment = FAMILIES[family]
    assert len(server.requests) == 4
    assert all(request.api == api and path in request.path for request in server.requests)
    if "AWS_ACCESS_KEY_ID" in environment:
        assert (
            server.requests[0].headers["authorization"].startswith("AWS4-HMAC-SHA256 Credential=AKIDEXAMPLE/")
        )
    assert KEY.encode() not in stored_bytes()


@pytest.mark.parametrize("family", FAMILIES)
def test_a_tool_call(family, connect, server, cli, exported):
    model, server.script = connect(family), look_up_then_answer
    cli("run", "careops", "--n", 1, "--model", model, "--out", "out")
    (trial,) = exported()
    assert [event.get("tool") for event in trial["events"]] == [None, None, "lookup_appointment", None]
    assert trial["events"][-1]["content"] == 'Found {"patients": []}'
    assert len(server.requests[0].tools) == 5
    used = result()["usage"]["agent"]
    assert (used["calls"], used["input_tokens"], used["cache_read_tokens"], used["output_tokens"]) == (
        2,
        1500,
        400,
        30,
    )


@pytest.mark.parametrize("family", ["openai responses", "anthropic", "gemini", "bedrock"])
def test_reasoning_signatures_go_back_even_after_a_resume(family, connect, server, cli):
    command = ["run", "careops", "--n", 1, "--model", connect(family), "--max-retries", 0, "--out", "out"]
    server.script = lambda request: (
        Response(status=500) if request.tool_results else look_up_then_answer(request)
    )
    cli(*command, expect=3)
    server.script = look_up_then_answer
    cli(*command)
    assert len(server.requests) == 3
    assert "c2lnbmVk" in json.dumps(server.requests[-1].body)


@pytest.mark.parametrize(("family", "mark"), [("anthropic", "cache_control"), ("bedrock", "cachePoint")])
def test_a_tool_loop_asks_for_prompt_caching(family, mark, connect, server, cli):
    server.script = look_up_then_answer
    cli("run", "careops", "--n", 1, "--model", connect(family), "--out", "out")
    assert all(mark in json.dumps(request.body) for request in server.requests)


@pytest.mark.parametrize(
    ("family", "expected"),
    [
        ("openai responses", '"reasoning": {"effort": "high"'),
        ("mantle", '"reasoning": {"effort": "high"'),
        ("anthropic", '"output_config": {"effort": "high"}'),
        ("bedrock", '"effort": "high"'),
        ("gemini", '"HIGH"'),
        ("openrouter", '"effort": "high"'),
        ("zai", '"reasoning_effort": "high"'),
        ("xai", '"reasoning_effort": "high"'),
        ("any url", '"reasoning_effort": "high"'),
    ],
)
def test_effort_and_token_cap_reach_the_wire(family, expected, connect, server, cli):
    cli(
        "run",
        "careops",
        "--n",
        1,
        "--model",
        connect(family),
        "--effort",
        "high",
        "--max-tokens",
        7777,
        "--out",
        "out",
    )
    body = json.dumps(server.requests[0].body)
    assert expected in body
    assert "7777" in body


@pytest.mark.parametrize("family", WIRE_FORMATS)
def test_truncation_is_recorded_and_reasoning_is_not_graded(
    family, connect, server, cli, rubric_run, exported
):
    answer = Response("<think>private one</think>The answ", reasoning="private two", truncated=True)
    model, server.script = connect(family), judge_meeting(0, answer=answer)
    ended = cli(*rubric_run(1, model=model, judge=model))
    assert result()["n_truncated"] == 1
    assert "cut off at the token cap" in ended.out
    assert exported()[0]["events"][-1]["reasoning"] == "private two\n\nprivate one"
    prompts = [request.text for request in server.requests if is_judging(request)]
    assert len(prompts) == 3
    assert all("assistant: The answ\n" in prompt and "private" not in prompt for prompt in prompts)


@pytest.mark.parametrize("family", WIRE_FORMATS)
def test_a_refusal_fails_the_trial(family, connect, server, cli, rubric_run):
    model, server.script = connect(family), lambda request: Response(refused=True)
    cli(*rubric_run(1, model=model, judge=model))
    assert (result()["outcomes"], result()["score"], len(server.requests)) == (outcomes(failed=1), 0, 1)


@pytest.mark.parametrize("family", WIRE_FORMATS)
def test_each_kind_of_fault_is_retried_by_us_alone(family, connect, server, cli, rubric_run):
    model, server.script = connect(family), judge_meeting(0)
    for kind in ("429", "500", "drop"):
        server.faults = Faults(1.0, [kind])
        cli(*rubric_run(1, model=model, judge=model), "--max-retries", 2, expect=3)
        assert (result()["outcomes"], server.statuses[kind]) == (outcomes(error=1), 3)


@pytest.mark.parametrize("family", WIRE_FORMATS)
def test_a_bad_key_or_an_unknown_model_stops_the_run_at_once(family, connect, server, cli, rubric_run):
    model = connect(family)
    command = [*rubric_run(20, model=model, judge=model), "--concurrency", 2]
    server.api_key = "another"
    ended = cli(*command, expect=2)
    assert "Check the key in" in ended.err
    assert KEY not in ended.err and KEY.encode() not in stored_bytes()
    server.api_key, server.models = KEY, ["another"]
    assert "Check the name" in cli(*command, expect=2).err
    assert len(server.requests) <= 4


@pytest.mark.parametrize(
    ("model", "message"),
    [
        ("gpt-4.1", "needs OPENAI_API_KEY"),
        ("kimi-k2.6", "needs MOONSHOT_API_KEY"),
        ("bedrock:x", "needs AWS credentials"),
        ("m@http://127.0.0.1:1/v1,key_env=MY_KEY", "needs MY_KEY"),
    ],
)
def test_a_judges_missing_key_is_found_before_any_call(model, message, server, cli, rubric_run):
    assert message in cli(*rubric_run(judge=model), expect=2).err
    assert not server.requests and not Path("out").exists()


def test_keys_come_from_dotenv_as_windows_saves_it(server, cli):
    Path(".env").write_bytes(f'\ufeffOPENAI_API_KEY="{KEY}"\r\nOPENAI_BASE_URL={server.url}/v1\r\n'.encode())
    cli("run", "careops", "--n", 1, "--model", "gpt-4.1", "--out", "out")
    assert server.requests[0].headers["authorization"] == f"Bearer {KEY}"


@pytest.mark.parametrize("family", [None, "xai", "azure"])
def test_openais_credentials_go_to_no_other_endpoint(family, connect, server, cli):
    model = connect(family) if family else server.model("gpt-4.1")
    os.environ.update(dict.fromkeys(["OPENAI_API_KEY", "OPENAI_ADMIN_KEY", "OPENAI_ORG_ID"], "for-openai"))
    os.environ["OPENAI_CUSTOM_HEADERS"] = "X-Gateway: for-openai\nauthorization: Bearer for-openai"
    cli("run", "careops", "--n", 1, "--model", model, "--out", "out")
    assert "for-openai" not in str(server.requests[0].headers)


def test_custom_headers_are_sent_and_not_stored(server, cli):
    os.environ["TEAM"] = "second-secret"
    model = f"{server.model()},header_env.X-Team=TEAM"
    cli(
        "run",
        "careops",
        "--n",
        1,
        "--model",
        model,
        "--header",
        "Authorization: Token first-secret",
        "--out",
        "out",
    )
    headers = server.requests[0].headers
    assert (headers["authorization"], headers["x-team"]) == ("Token first-secret", "second-secret")
    assert b"-secret" not in stored_bytes()


def test_a_header_is_not_sent_to_two_hosts(cli, rubric_run):
    ended = cli(*rubric_run(judge="j@http://127.0.0.1:1/v1"), "--header", "X-Key: secret", expect=2)
    assert "header_env" in ended.err
