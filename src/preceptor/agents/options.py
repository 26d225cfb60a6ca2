from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from preceptor.agents.exchange import Exchange
from preceptor.agents.tool_map import ToolMap

DEFAULT_MINUTES = 30


@dataclass(frozen=True)
class AgentOptions:
    """How a run's agents are to be run."""

    is_sandboxed: bool = True
    tools: Literal["mcp", "cli"] = "mcp"
    minutes: float | None = None  # for each case
    tool_map: ToolMap | None = None
    mounts: tuple[Path, ...] = ()
    passed_variables: tuple[str, ...] = ()
    secret_paths: tuple[Path, ...] = ()  # the run folder, and whatever its keys come from
    exchange: Exchange = field(default_factory=Exchange)

    def seconds(self, cases: int) -> float:
        return 60 * (self.minutes or DEFAULT_MINUTES) * cases
