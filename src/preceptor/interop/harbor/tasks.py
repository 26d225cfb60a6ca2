"""`export harbor`: a run's tasks, with the world, key and grader in a container of their own."""

import asyncio
import io
import json
import zipfile
from functools import cache
from importlib.metadata import requires
from pathlib import Path
from string import Template

import preceptor
from preceptor.agents.brief import Brief
from preceptor.agents.options import AgentOptions
from preceptor.agents.python import PythonSeat
from preceptor.core.data import Json, digest
from preceptor.core.errors import InputError
from preceptor.core.events import ToolEvent
from preceptor.core.task import Task
from preceptor.files.packaged import packaged_text
from preceptor.files.text import write_files
from preceptor.interop.harbor.world import AGENTS_TOKEN, PORT, WorldFile
from preceptor.interop.naming import slug
from preceptor.runs.episode import steppable
from preceptor.runs.stage import TrialStage
from preceptor.runs.store import Store
from preceptor.suites import built_in_suites
from preceptor.suites.marathon import cases_of

_WORLD = f"http://world:{PORT}"
_TEMPLATES = {
    "task.toml": "task.toml",
    "instruction.md": "instruction.md",
    "tests/test.sh": "test.sh",
    "solution/solve.sh": "solve.sh",
    "environment/Dockerfile": "agent.Dockerfile",
    "environment/docker-compose.yaml": "docker-compose.yaml",
    "environment/world/Dockerfile": "world.Dockerfile",
}


def write_tasks(store: Store, grading: int, folder: Path) -> None:
    plans = store.plan.suites
    for name, plan in plans.items():
        if (suite := steppable(name)) not in built_in_suites():
            raise InputError(f"{name} comes from another package, which the world's container would lack.")
        if plan.version != suite.version:
            raise InputError(
                f"This run's {name} tasks are of an earlier version. Make the run again to export it."
            )
    for task in store.tasks():
        write_files(folder / slug(task.id), _files(task, plans[task.suite].settings))


def _files(task: Task, settings: Json) -> dict[str, str | bytes]:
    # From the hidden key, so that an agent cannot know it and a second export is the same task to Harbor.
    token = digest(["verifier", task.key, task.world])
    values = {
        "id": slug(task.id),
        "suite": task.suite,
        "version": steppable(task.suite).version,
        "fingerprint": task.fingerprint,
        "instruction": task.instruction,
        "seconds": AgentOptions().seconds(len(cases_of(task))),
        "port": PORT,
        "world": _WORLD,
        "token": token,
        "mcp": f"{_WORLD}/t/{AGENTS_TOKEN}/mcp",
        "tools": f"{_WORLD}/t/{AGENTS_TOKEN}/tools",
    }
    needs = [need for need in requires("preceptor") or () if "extra ==" not in need]
    filled: dict[str, str | bytes] = {
        path: Template(packaged_text(__package__, f"files/{name}")).substitute(values) + "\n"
        for path, name in _TEMPLATES.items()
    }
    return filled | {
        "solution/calls.json": json.dumps(asyncio.run(_oracles_calls(task, settings))),
        "environment/.dockerignore": "world\n",
        "environment/world/requirements.txt": "\n".join(needs) + "\n",
        "environment/world/preceptor.zip": _our_source(),
        "environment/world/task.json": WorldFile(
            task=task, settings=settings, verifiers_token=token
        ).model_dump_json(),
    }


async def _oracles_calls(task: Task, settings: Json) -> list[tuple[str, Json]]:
    briefs: list[Brief] = []

    def seat(brief: Brief) -> PythonSeat:
        briefs.append(brief)
        return PythonSeat(brief, brief.oracle(), ours=True)

    stage = TrialStage(task, settings, seat)
    await stage.play()
    tool, argument = ("say", "message") if briefs[0].converses else ("finish", "reply")
    return [
        (event.tool, event.arguments) if isinstance(event, ToolEvent) else (tool, {argument: event.content})
        for event in stage.record(None).events
        if isinstance(event, ToolEvent) or (event.kind == "message" and event.role == "assistant")
    ]


@cache
def _our_source() -> bytes:
    """The world runs this very release, so that it grades as this one does."""
    root, content = Path(preceptor.__file__).parent, io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for path in sorted(root.rglob("*")):
            if path.is_file() and "__pycache__" not in path.parts:
                undated = zipfile.ZipInfo(path.relative_to(root.parent).as_posix())
                archive.writestr(undated, path.read_bytes(), zipfile.ZIP_DEFLATED)
    return content.getvalue()
