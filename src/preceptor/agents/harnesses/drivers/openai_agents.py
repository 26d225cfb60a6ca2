"""An OpenAI Agents SDK agent. The library brings no tools, so it is given a shell, by which it reads its
skills."""

import asyncio
import json
import subprocess
import sys
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Any

from agents import (
    Agent,
    ModelSettings,
    OpenAIChatCompletionsModel,
    OpenAIResponsesModel,
    RunConfig,
    Runner,
    function_tool,
)
from agents.mcp import MCPServerStreamableHttp
from openai import AsyncOpenAI

_LONGEST_OUTPUT = 100_000


def shell(command: str) -> str:
    """Run a shell command and give its output."""
    ran = subprocess.run(command, shell=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
    return ran.stdout.decode(errors="replace")[:_LONGEST_OUTPUT]


async def main(settings: dict[str, Any], skills: list[Path]) -> None:
    patience = settings["patience"]
    async with AsyncExitStack() as cleanup:
        servers = []
        if settings["mcp_url"]:
            address = {"url": settings["mcp_url"], "timeout": patience, "sse_read_timeout": patience}
            server = MCPServerStreamableHttp(
                address, cache_tools_list=True, client_session_timeout_seconds=patience
            )
            servers.append(await cleanup.enter_async_context(server))
        api = OpenAIResponsesModel if settings["responses"] else OpenAIChatCompletionsModel
        agent = Agent(
            name="agent",
            instructions=" ".join(f"A skill that you can read with the shell: {path}." for path in skills)
            or None,
            model=api(settings["model"], AsyncOpenAI()),
            model_settings=ModelSettings(
                reasoning={"effort": settings["effort"]} if settings["effort"] else None
            ),
            tools=[function_tool(shell)],
            mcp_servers=servers,
        )
        result = await Runner.run(
            agent, sys.stdin.read(), max_turns=100_000, run_config=RunConfig(tracing_disabled=True)
        )
    print(json.dumps({"answer": result.final_output or ""}))


if __name__ == "__main__":
    asyncio.run(main(json.loads(sys.argv[1]), list(Path("skills").glob("*/SKILL.md"))))
