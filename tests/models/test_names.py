import pytest

from preceptor.core.errors import InputError
from preceptor.models.spec import parse_model


@pytest.mark.parametrize(
    ("text", "provider", "name", "more"),
    [
        ("gpt-4.1", "openai", "gpt-4.1", {"uses_responses_api": False}),
        ("openai/o3", "openai", "o3", {"uses_responses_api": True}),
        ("o3-mini_high", "openai", "o3-mini", {"effort": "high", "uses_responses_api": False}),
        ("gpt-4.1-temp-1", "openai", "gpt-4.1", {"temperature": 1}),
        ("openai-responses:gpt-4o", "openai", "gpt-4o", {"uses_responses_api": True}),
        ("gpt-5.5-2026-04-23,api=chat", "openai", "gpt-5.5-2026-04-23", {"uses_responses_api": False}),
        ("claude-opus-4-8, effort=XHIGH", "anthropic", "claude-opus-4-8", {"effort": "xhigh"}),
        ("gemini/gemini-3.1-pro-preview", "gemini", "gemini-3.1-pro-preview", {}),
        ("openrouter/z-ai/glm-5.1", "openrouter", "z-ai/glm-5.1", {"family": "glm-5.1"}),
        ("openrouter/a/b:free", "openrouter", "a/b:free", {}),
        (
            "bedrock:us.anthropic.claude-x-v1:0",
            "bedrock",
            "us.anthropic.claude-x-v1:0",
            {"family": "claude-x-v1:0"},
        ),
        ("vertex:claude-x@20260101", "vertex", "claude-x@20260101", {"url": None}),
        ("kimi-k2.6", "moonshot", "kimi-k2.6", {}),
        ("glm-5.2", "zai", "glm-5.2", {}),
        ("grok-4.5", "xai", "grok-4.5", {}),
        ("muse-spark-1.1", "meta", "muse-spark-1.1", {}),
        ("openai/gpt-oss-20b@http://h:1/v1/", "compatible", "openai/gpt-oss-20b", {"url": "http://h:1/v1"}),
        ("llama3:8b@http://h/v1/chat/completions", "compatible", "llama3:8b", {"url": "http://h/v1"}),
        ("anthropic:claude-x@https://proxy", "anthropic", "claude-x", {"base_url": "https://proxy"}),
    ],
)
def test_names(text, provider, name, more):
    model = parse_model(text)
    assert (model.provider_name, model.name) == (provider, name)
    assert {field: getattr(model, field) for field in more} == more


def test_a_models_own_option_wins_over_the_flag():
    assert parse_model("o3,effort=low", effort="high", max_tokens=9).label == "o3,effort=low,max_tokens=9"
    assert parse_model("o3_low", effort="high").effort == "low"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("llama", "Name its provider"),
        ("opnai:gpt-4.1", "Did you mean 'openai'"),
        ("gpt-4.1,gpt-4o", "repeat the flag"),
        ("gpt-4.1,temprature=1", "Did you mean 'temperature'"),
        ("gpt-4.1,effort=huge", "'effort'"),
        ("m@localhost:8000/v1", "NAME@http"),
        ("http://localhost:8000/v1", "NAME@http"),
        ("m@http://user:secret@host/v1", "cannot hold a login"),
        ("m@http://host/v1,key_env=sk-secret", "NAME of an environment variable"),
    ],
)
def test_a_bad_name_gets_the_fix_and_echoes_no_secret(text, message):
    with pytest.raises(InputError, match=message) as raised:
        parse_model(text)
    assert "secret" not in str(raised.value)
