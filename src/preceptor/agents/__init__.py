"""The agents under test. Each kind turns a `Brief` into a seat that answers messages."""

from importlib.metadata import entry_points

from preceptor.agents.deployed import deployed_agent
from preceptor.agents.harnesses import all_harnesses
from preceptor.agents.kind import Agent
from preceptor.agents.loop import Loop
from preceptor.agents.options import AgentOptions
from preceptor.agents.programs.command import command_agent
from preceptor.agents.programs.harness import harness_agent
from preceptor.agents.python import PythonSeat, python_agent
from preceptor.core.errors import InputError, choices_hint

__all__ = ["BUILT_IN", "OWN_KINDS", "Agent", "all_agents", "find_agent"]

BUILT_IN = {
    "loop": Agent("Preceptor's tool loop on --model (the default)", Loop, calls_our_models=True),
    "oracle": Agent(
        "Sees the key. Proves that tasks can be done, and is never ranked",
        lambda brief: PythonSeat(brief, brief.oracle(), ours=True),
    ),
    "idle": Agent(
        "Does nothing and says nothing", lambda brief: PythonSeat(brief, lambda turn: "", ours=True)
    ),
    "baseline": Agent(
        "Simple honest rules that see only the tools",
        lambda brief: PythonSeat(brief, brief.baseline(), ours=True),
    ),
}
OWN_KINDS = {
    "py:MODULE:FUNCTION": "Your own function, in Preceptor's process",
    "cmd:COMMAND": "Your own program, in a sandbox",
    "http(s)://URL": "Your deployed agent, by our protocol or as an OpenAI-compatible chat endpoint",
}


def all_agents(options: AgentOptions | None = None) -> dict[str, Agent]:
    harnesses = {
        name: harness_agent(harness, options or AgentOptions()) for name, harness in all_harnesses().items()
    }
    return (
        BUILT_IN | harnesses | {entry.name: entry.load() for entry in entry_points(group="preceptor.agents")}
    )


def find_agent(name: str, options: AgentOptions | None = None) -> Agent:
    kinds = {"py": python_agent, "cmd": command_agent, "http": deployed_agent, "https": deployed_agent}
    if ":" in name and (kind := kinds.get(name.partition(":")[0].lower())):
        return kind(name, options or AgentOptions())
    agents = all_agents(options)
    if name not in agents:
        raise InputError(f"There is no agent named '{name}'. {choices_hint(name, [*agents, *OWN_KINDS])}")
    return agents[name]
