import json

from preceptor.agents.harnesses.adapter import PATIENCE_SECONDS, SERVER, Harness, Launch, Setup

# It takes its prompt only as an argument, and the system limits an argument's length.
_DRIVER = """\
import sys
from hermes_cli.main import main
sys.argv = ["hermes", "--yolo", "chat", "-Q", "-q", sys.stdin.read()]
main()
"""


def _launch(setup: Setup) -> Launch:
    model = {
        "provider": "custom",
        "default": setup.model.name,
        "base_url": setup.model_url,
        "api_key": setup.key,
    }
    settings = {
        "model": model | {"context_length": 128_000},
        "mcp_servers": {SERVER: {"url": setup.mcp_url, "timeout": PATIENCE_SECONDS}} if setup.mcp_url else {},
        "security": {"allow_lazy_installs": False, "tirith_enabled": False},
        "agent": {"max_turns": 100_000, "disabled_toolsets": ["web", "browser", "search"]},
    }
    return Launch(
        [str(setup.programs / "python"), "-c", _DRIVER],
        {"HERMES_DISABLE_LAZY_INSTALLS": "1"},
        {".hermes/config.yaml": json.dumps(settings)},
    )


HARNESS = Harness(
    name="hermes",
    title="Hermes Agent",
    version="0.19.0",
    packages=["hermes-agent[mcp]=={}"],
    api="chat",
    skills=".hermes/skills",
    launch=_launch,
    answer=lambda output: output,
)
