import json
from itertools import takewhile

from preceptor.agents.harnesses.adapter import PATIENCE_SECONDS, SERVER, Harness, Launch, Setup, json_lines


def _launch(setup: Setup) -> Launch:
    server = {"httpUrl": setup.mcp_url, "trust": True, "timeout": PATIENCE_SECONDS * 1000}
    settings = {
        "security": {"auth": {"selectedType": "gemini-api-key"}},
        "privacy": {"usageStatisticsEnabled": False},
        "telemetry": {"enabled": False},
        "general": {"enableAutoUpdate": False},
        "tools": {
            "exclude": ["google_web_search", "web_fetch"],
            "shell": {"inactivityTimeout": PATIENCE_SECONDS},
        },
        "mcpServers": {SERVER: server} if setup.mcp_url else {},
    }
    return Launch(
        ["gemini", "-m", setup.model.name, "--approval-mode", "yolo", "-o", "stream-json"],
        {
            "GEMINI_API_KEY": setup.key,
            "GOOGLE_GEMINI_BASE_URL": setup.model_url,
            "GEMINI_CLI_TRUST_WORKSPACE": "true",
        },
        {".gemini/settings.json": json.dumps(settings)},
    )


def _answer(output: str) -> str:
    last = list(takewhile(lambda event: event["type"] != "tool_result", reversed(json_lines(output))))
    return "".join(event["content"] for event in reversed(last) if event.get("role") == "assistant")


HARNESS = Harness(
    name="gemini-cli",
    title="Gemini CLI",
    version="0.72.0",
    packages=["@google/gemini-cli@{}"],
    node=20,
    api="gemini",
    skills=".gemini/skills",
    launch=_launch,
    answer=_answer,
)
