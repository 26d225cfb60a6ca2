"""Bubblewrap. A program sees the system's software, its own files and its scratch folder, and nothing
else."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

import preceptor
from preceptor.core.errors import InputError
from preceptor.files.download import cache_folder

PYTHON = Path(sys.executable).resolve()  # outside any virtual environment

_Mount = tuple[Path, list[str | Path]]  # where it is, and what bubblewrap is told

_MOST_MOUNTS = 1_000
_SYSTEM = [Path("/", name) for name in ("usr", "bin", "sbin", "lib", "lib32", "lib64")]
_FROM_ETC = (
    "alternatives ca-certificates hosts ld.so.cache localtime nsswitch.conf pki/tls/certs pki/ca-trust "
    "resolv.conf ssl/certs ssl/openssl.cnf"
)
_ISOLATED = (
    "--unshare-all --unshare-user --uid 1000 --gid 1000 --cap-drop ALL --die-with-parent --new-session"
)
_PACKAGES = (
    "lib*/python*/*-packages",
    "local/lib*/python*/*-packages",
    "versions/*/lib/python*/site-packages",
)
_CHOICES = (
    "Install bubblewrap (Linux: `apt install bubblewrap` or `dnf install bubblewrap`), or add --sandbox "
    "none, which runs it with all your rights and marks the results."
)


@cache
def _problem(program: str | None) -> str:
    if program is None:
        return "bubblewrap is not installed"
    command = [program, *_ISOLATED.split(), "--ro-bind", "/", "/", "--proc", "/proc", str(PYTHON), "-c", ""]
    tried = subprocess.run(command, capture_output=True, text=True, check=False)
    return f"bubblewrap cannot make a sandbox here ({tried.stderr.strip()})" if tried.returncode else ""


def require_sandbox() -> None:
    if problem := _problem(shutil.which("bwrap")):
        raise InputError(f"This agent has a shell and runs in a sandbox, but {problem}. {_CHOICES}")


def installation_of(program: Path) -> Iterator[Path]:
    """What a program needs in order to run: the folder above its `bin`, and so on for whatever it links
    to."""
    prefix = program.parent.parent
    is_installed = program.parent.name in ("bin", "shims") and any(
        (prefix / name).exists() for name in ("pyvenv.cfg", "include", "versions")
    )
    is_shared = prefix == Path.home() / ".local" or any(
        path.is_relative_to(prefix) for path in (Path.home(), Path.cwd())
    )
    yield prefix if is_installed and not is_shared else program
    if program.is_symlink():
        yield from installation_of(Path(os.path.normpath(program.parent / program.readlink())))
    elif program.resolve() != program:
        yield from installation_of(program.resolve())


@dataclass(frozen=True)
class Sandbox:
    software: Sequence[Path]
    own_files: Sequence[Path]  # the user's, which may have anything in them
    secrets: Sequence[Path]
    has_network: bool
    folder: Path | None = None  # the user's, where the program starts. It holds only what is mounted there

    def command(self, scratch: Path, start_in: Path) -> list[str]:
        mounts: list[_Mount] = [*self._mounts, (scratch, ["--bind", scratch, scratch])]
        mounts += [
            (Path("/etc", name), ["--ro-bind", scratch / name, f"/etc/{name}"])
            for name in ("passwd", "group")
        ]
        in_order = (
            word for _, words in sorted(mounts, key=lambda mount: len(mount[0].parts)) for word in words
        )
        network = ["--share-net"] * self.has_network
        system = ["--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp"]
        return [
            shutil.which("bwrap") or "bwrap",
            *_ISOLATED.split(),
            *network,
            *system,
            *map(str, in_order),
            "--chdir",
            str(start_in),
        ]

    @cached_property
    def _mounts(self) -> list[_Mount]:
        etc = [Path("/etc", name) for name in _FROM_ETC.split()]
        software = [*_SYSTEM, *etc, *installation_of(PYTHON), *self.software]
        wanted = {path for path in (*software, *self.own_files) if path.exists()}
        secrets = {Path(preceptor.__file__).parent, *cache_folder().glob("*.jsonl"), *self.secrets}
        secrets |= {
            found for root in software for place in _PACKAGES for found in root.glob(f"{place}/preceptor")
        }
        secrets |= {
            found for root in self.software for name in (".env*", ".git") for found in root.glob(name)
        }
        secrets |= {found for root in self.own_files for found in _secrets_in(root)}
        hidden = {path.resolve() for path in secrets}
        folder, mounts = self.folder, list[_Mount]()
        if folder and folder.parents and not any(map(folder.is_relative_to, self.own_files)):
            mounts.append((folder, ["--tmpfs", folder]))
        within = {path for path in wanted if mounts and folder in path.parents}
        roots = [*_outermost(wanted - within), *_outermost(within)]
        return mounts + [mount for root in roots for mount in _bound(root, hidden)]


def _outermost(paths: Iterable[Path]) -> list[Path]:
    every = set(paths)
    return sorted(path for path in every if not every.intersection(path.parents))


def _secrets_in(root: Path) -> Iterator[Path]:
    """Run folders, copies of this package, and files that tend to hold keys."""
    for folder, folders, files in os.walk(root):
        if "run.sqlite" in files or (Path(folder).name == "preceptor" and "suites" in folders):
            yield Path(folder)
            folders.clear()
        yield from (
            Path(folder, name) for name in (*folders, *files) if name == ".git" or name.startswith(".env")
        )
        folders[:] = [name for name in folders if name not in (".git", "node_modules", "__pycache__")]


def _bound(path: Path, hidden: set[Path]) -> Iterator[_Mount]:
    """A hidden thing is left out, not emptied: the folder that holds it is put together again without it."""
    real = path.resolve()
    if hidden.intersection([real, *real.parents]):
        return
    if path in _SYSTEM and path.is_symlink():
        yield path, ["--symlink", path.readlink(), path]
        return
    yield path, ["--ro-bind", path, path]
    for holder in sorted(
        {
            secret.parent
            for secret in hidden
            if real in secret.parents and not hidden.intersection(secret.parents)
        }
    ):
        inside = path / holder.relative_to(real)
        entries = list(holder.iterdir()) if holder.is_dir() else []
        if len(entries) > _MOST_MOUNTS:  # more than bubblewrap can take, so here they are only emptied
            for there, entry in ((inside / entry.name, entry) for entry in hidden.intersection(entries)):
                yield there, ["--tmpfs", there] if entry.is_dir() else ["--ro-bind", "/dev/null", there]
            continue
        if entries:
            yield inside, ["--tmpfs", inside]
        for entry in entries:
            there = inside / entry.name
            if entry.is_symlink():
                yield there, ["--symlink", entry.readlink(), there]
            elif entry not in hidden:
                yield there, ["--ro-bind-try", entry, there]
