import json

from preceptor.agents.harnesses.adapter import PATIENCE_SECONDS, SERVER, Harness, Launch, Setup, json_lines


def _launch(setup: Setup) -> Launch:
    server = {
        "url": setup.mcp_url,
        "required": True,
        "default_tools_approval_mode": "approve",  # or else it rejects every call, and still exits with 0
        "startup_timeout_sec": 120,
        "tool_timeout_sec": PATIENCE_SECONDS,
    }
    provider = {"name": "relay", "base_url": setup.model_url, "env_key": "MODEL_KEY", "wire_api": "responses"}
    settings = {
        "model": setup.model.name,
        "model_provider": "relay",
        "approval_policy": "never",
        "sandbox_mode": "danger-full-access",  # its own would keep a shell from reaching the tools
        "web_search": "disabled",
        "analytics.enabled": False,
        "check_for_update_on_startup": False,
        **({"model_reasoning_effort": setup.model.effort} if setup.model.effort else {}),
        **{f"model_providers.relay.{name}": value for name, value in provider.items()},
        **{f"mcp_servers.{SERVER}.{name}": value for name, value in server.items() if setup.mcp_url},
    }
    toml = "".join(f"{name} = {json.dumps(value)}\n" for name, value in settings.items())
    command = ["codex", "exec", "--json", "--skip-git-repo-check", "-"]
    return Launch(command, {"MODEL_KEY": setup.key}, {".codex/config.toml": toml})


def _answer(output: str) -> str:
    items = [event["item"] for event in json_lines(output) if event["type"] == "item.completed"]
    return next((item["text"] for item in reversed(items) if item["type"] == "agent_message"), "")


HARNESS = Harness(
    name="codex",
    title="Codex CLI",
    version="0.177.3",
    packages=["@openai/codex@{}"],
    node=20,
    api="responses",
    skills=".agents/skills",
    launch=_launch,
    answer=_answer,
    takes_effort=True,
)
