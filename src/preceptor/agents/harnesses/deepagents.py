from preceptor.agents.harnesses.adapter import Harness, driven, json_lines

HARNESS = Harness(
    name="deepagents",
    title="LangChain Deep Agents",
    version="0.7.32",
    packages=["deepagents=={}", "langchain-mcp-adapters==0.3.2", "langchain-openai==1.8.11"],
    api="chat",
    skills="workspace/skills",
    launch=lambda setup: driven("deep_agents.py", setup, {"LANGSMITH_TRACING": "false"}),
    answer=lambda output: json_lines(output)[-1]["answer"],
    takes_effort=True,
)
