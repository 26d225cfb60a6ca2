import json

from preceptor.agents.harnesses.adapter import PATIENCE_SECONDS, SERVER, Harness, Launch, Setup, json_lines

_OAUTH = "CLAUDE_CODE_OAUTH_TOKEN"


def _launch(setup: Setup) -> Launch:
    model, patience = setup.model, str(PATIENCE_SECONDS * 1000)
    servers = (
        {SERVER: {"type": "http", "url": setup.mcp_url, "timeout": int(patience)}} if setup.mcp_url else {}
    )
    key = "ANTHROPIC_AUTH_TOKEN" if model.provider_name == "openrouter" else "ANTHROPIC_API_KEY"
    command = [
        *("claude", "-p", "--model", model.name, "--output-format", "stream-json", "--verbose"),
        *("--strict-mcp-config", "--mcp-config", json.dumps({"mcpServers": servers})),
        *("--permission-mode", "dontAsk", "--disallowedTools", "WebSearch,WebFetch"),
        *("--allowedTools", f"mcp__{SERVER},Bash,Read,Write,Edit,Glob,Grep,Skill,Task,Agent"),
        *(("--effort", model.effort) if model.effort else ()),
    ]
    environment = {
        _OAUTH if model.key_env == _OAUTH else key: setup.key,
        "ANTHROPIC_BASE_URL": setup.model_url,
        # Its subagents and summaries would otherwise go to models that were not named.
        **{f"ANTHROPIC_DEFAULT_{size}_MODEL": model.name for size in ("HAIKU", "SONNET", "OPUS")},
        **dict.fromkeys(("MCP_TOOL_TIMEOUT", "BASH_DEFAULT_TIMEOUT_MS", "BASH_MAX_TIMEOUT_MS"), patience),
        "MCP_TIMEOUT": "120000",
        "ENABLE_TOOL_SEARCH": "false",
        "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
        "DISABLE_AUTOUPDATER": "1",
    }
    return Launch(command, environment)


HARNESS = Harness(
    name="claude-code",
    title="Claude Code",
    version="2.1.358",
    packages=["@anthropic-ai/claude-code@{}"],
    node=20,
    api="anthropic",
    skills=".claude/skills",
    launch=_launch,
    answer=lambda output: [event for event in json_lines(output) if event["type"] == "result"][-1].get(
        "result", ""
    ),
    takes_effort=True,
    other_key=_OAUTH,
)
