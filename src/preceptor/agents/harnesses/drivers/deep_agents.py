"""A Deep Agent, with the library's own files, shell and skills."""

import asyncio
import json
import sys
from typing import Any

from deepagents import create_deep_agent
from deepagents.backends import LocalShellBackend
from langchain_mcp_adapters.client import MultiServerMCPClient
from langchain_openai import ChatOpenAI


async def main(settings: dict[str, Any]) -> None:
    patience = settings["patience"]
    server = {
        "transport": "streamable_http",
        "url": settings["mcp_url"],
        "timeout": patience,
        "sse_read_timeout": patience,
    }
    agent = create_deep_agent(
        model=ChatOpenAI(
            model=settings["model"],
            reasoning_effort=settings["effort"],
            use_responses_api=settings["responses"],
        ),
        tools=await MultiServerMCPClient({"preceptor": server}).get_tools() if settings["mcp_url"] else [],
        backend=LocalShellBackend(root_dir=".", virtual_mode=True, inherit_env=True, timeout=patience),
        skills=["/skills/"],
    )
    result = await agent.ainvoke({"messages": [("user", sys.stdin.read())]}, {"recursion_limit": 100_000})
    print(json.dumps({"answer": result["messages"][-1].text}))


if __name__ == "__main__":
    asyncio.run(main(json.loads(sys.argv[1])))
