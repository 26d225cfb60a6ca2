import json

from preceptor.agents.harnesses.adapter import PATIENCE_SECONDS, SERVER, Harness, Launch, Setup


def _launch(setup: Setup) -> Launch:
    name = setup.model.name
    model = {"id": name, "name": name, "contextWindow": 128_000, "maxTokens": 16_384}
    provider = {
        "baseUrl": setup.model_url,
        "apiKey": setup.key,
        "api": "openai-completions",
        "models": [model],
    }
    server = {
        "url": setup.mcp_url,
        "transport": "streamable-http",
        "requestTimeoutMs": PATIENCE_SECONDS * 1000,
    }
    defaults = {
        "workspace": str(setup.workspace),
        "skipBootstrap": True,
        "model": {"primary": f"relay/{name}"},
    }
    settings = {
        "update": {"checkOnStart": False},
        "tools": {"toolSearch": False, "deny": ["group:web", "browser"]},
        "agents": {"defaults": defaults},
        "models": {"providers": {"relay": provider}},
        "mcp": {"servers": {SERVER: server} if setup.mcp_url else {}},
    }
    command = [
        "openclaw",
        "agent",
        "--local",
        "--agent",
        "main",
        "--json",
        "--timeout",
        str(PATIENCE_SECONDS),
    ]
    return Launch(
        [*command, "--message-file", str(setup.prompt)],
        files={".openclaw/openclaw.json": json.dumps(settings)},
    )


def _answer(output: str) -> str:
    payloads = json.loads(output[output.index("{") :])["payloads"]
    return str(payloads[-1].get("text") or "") if payloads else ""


HARNESS = Harness(
    name="openclaw",
    title="OpenClaw",
    version="2026.9.6",
    packages=["openclaw@{}"],
    node=24,
    api="chat",
    skills="workspace/skills",
    launch=_launch,
    answer=_answer,
)
