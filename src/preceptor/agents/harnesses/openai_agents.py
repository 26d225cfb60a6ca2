from preceptor.agents.harnesses.adapter import Harness, driven, json_lines

HARNESS = Harness(
    name="openai-agents",
    title="OpenAI Agents SDK",
    version="0.28.0",
    packages=["openai-agents=={}"],
    api="chat",
    skills="workspace/skills",
    launch=lambda setup: driven("openai_agents.py", setup, {"OPENAI_AGENTS_DISABLE_TRACING": "1"}),
    answer=lambda output: json_lines(output)[-1]["answer"],
    takes_effort=True,
)
