"""Each harness has a folder of its own in the cache, because their dependencies clash with each other's and
ours."""

import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Self

from filelock import FileLock

from preceptor.agents.harnesses.adapter import Harness
from preceptor.core.errors import InputError
from preceptor.files.download import cache_folder

_RUNTIME = "runtime"  # a link to the Node.js or Python that it was installed with. It is made last


def _folder(harness: Harness) -> Path:
    return cache_folder().absolute() / "agents" / f"{harness.name}-{harness.version}"


class Installation(NamedTuple):
    folder: Path
    programs: Path
    runtime: Path

    @classmethod
    def find(cls, harness: Harness) -> Self | None:
        folder = _folder(harness).resolve()
        programs = folder / ("node_modules/.bin" if harness.node else "bin")
        return cls(folder, programs, (folder / _RUNTIME).readlink()) if (folder / _RUNTIME).exists() else None

    @classmethod
    def require(cls, harness: Harness) -> Self:
        if found := cls.find(harness):
            return found
        raise InputError(
            f"{harness.name} {harness.version} is not installed. Run `preceptor agents install "
            f"{harness.name}`."
        )


def install(harness: Harness) -> Installation:
    folder, packages = _folder(harness), [package.format(harness.version) for package in harness.packages]
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.parent / f".{harness.name}.lock"):
        if not Installation.find(harness):
            runtime = _node(harness) if harness.node else Path(sys.executable).resolve()
            shutil.rmtree(folder, ignore_errors=True)  # what an interrupted install left
            if harness.node:
                _run(["npm", "install", "--prefix", str(folder), "--no-audit", "--no-fund", *packages])
            else:
                _run([str(runtime), "-m", "venv", str(folder)])
                _run([str(folder / "bin/python"), "-m", "pip", "install", "--quiet", *packages])
            (folder / _RUNTIME).symlink_to(runtime)
    return Installation.require(harness)


def _node(harness: Harness) -> Path:
    if shutil.which("node") and shutil.which("npm"):
        version, path = (
            _run(["node", "-p", "process.versions.node + ' ' + process.execPath"]).strip().split(" ", 1)
        )
        if int(version.partition(".")[0]) >= (harness.node or 0):
            return Path(path)
    raise InputError(f"{harness.name} needs Node.js {harness.node} or later, with npm, on the PATH.")


def _run(command: Sequence[str]) -> str:
    ran = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if ran.returncode:
        raise InputError(f"`{' '.join(command)}` failed:\n{(ran.stderr or ran.stdout)[-1500:]}")
    return ran.stdout
