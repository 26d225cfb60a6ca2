"""`cmd:`, the user's own program."""

import hashlib
import os
import re
import shlex
import shutil
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from pathlib import Path

from preceptor.agents.brief import Brief
from preceptor.agents.kind import Agent
from preceptor.agents.options import AgentOptions
from preceptor.agents.programs.process import SECRET_NAME
from preceptor.agents.programs.sandbox import Sandbox, installation_of, require_sandbox
from preceptor.agents.programs.seat import ProgramSeat, Start, fresh_environment
from preceptor.core.errors import AgentFailure, InputError, Outage
from preceptor.core.events import ProgramLog
from preceptor.core.messages import Reply
from preceptor.models.spec import ModelSpec

OUTAGE_STATUS = 75  # EX_TEMPFAIL

_NOT_RUNNABLE = (126, 127)
_SOURCE = (".py", ".js", ".mjs", ".ts", ".sh")
_MISSING_FILE = re.compile(
    "No such file|No module named|Cannot find (module|package)|No `pyproject.toml` found"
)


def command_agent(name: str, options: AgentOptions) -> Agent:
    command = name.partition(":")[2].strip()
    try:
        words = shlex.split(command)
    except ValueError as invalid:
        raise InputError(f"Agent '{name}' is not a shell command: {invalid}.") from None
    if not words:
        raise InputError("Write the command after the colon, as in 'cmd:python my_agent.py'.")
    named = list(dict.fromkeys([*_paths(words), *_modules(words)]))
    programs = [
        Path(found).absolute() for word in (*words, *_interpreters(named)) if (found := shutil.which(word))
    ]
    sandbox = Sandbox(
        software=[path for program in programs for path in installation_of(program)],
        own_files=[*(path for path in named if not Path.home().is_relative_to(path)), *options.mounts],
        secrets=options.secret_paths,
        has_network=True,
        folder=Path.cwd(),
    )
    scripts = [*named, *(file for package in _modules(words) for file in sorted(package.glob("**/*.py")))]
    source = b"".join(path.read_bytes() for path in scripts if path.suffix in _SOURCE and path.is_file())

    def check_ready() -> None:
        for variable in (name for name in options.passed_variables if name not in os.environ):
            raise InputError(f"--pass-env {variable}: that variable is not set.")
        if options.is_sandboxed:
            require_sandbox()

    return Agent(
        name,
        lambda brief: _CommandSeat(command, brief, options, sandbox if options.is_sandboxed else None),
        is_users=True,
        is_program=True,
        version=hashlib.sha256(source).hexdigest()[:16] if source else "",
        running=options.exchange.running,
        check_ready=check_ready,
    )


def _paths(words: list[str]) -> Iterator[Path]:
    """Scripts anywhere, and anything else that is in the current folder."""
    for word in filter(None, (word.rpartition("=")[2] for word in words)):
        with suppress(OSError, ValueError, RuntimeError):  # most words are no path, and some cannot be one
            path = Path(os.path.normpath(Path(word).expanduser().absolute()))
            is_script = path.is_file() and (path.suffix in _SOURCE or os.access(path, os.X_OK))
            if is_script or (
                path.exists() and path.is_relative_to(Path.cwd()) and not path.name.startswith(".env")
            ):
                yield path
            if is_script and path.suffix in (".js", ".mjs", ".ts"):
                beside = (
                    folder / name
                    for folder in (path.parent, Path.cwd())
                    for name in ("node_modules", "package.json")
                )
                yield from filter(Path.exists, beside)


def _modules(words: list[str]) -> list[Path]:
    """What `python -m NAME` would find in the current folder."""
    names = (name.partition(".")[0] for flag, name in pairwise(words) if flag == "-m")
    return [
        path
        for name in filter(str.isidentifier, names)
        for path in (Path.cwd() / name, Path.cwd() / f"{name}.py")
        if path.exists()
    ]


def _interpreters(named: list[Path]) -> Iterator[str]:
    for path in filter(Path.is_file, named):
        with path.open("rb") as file:
            if (first := file.readline(200)).startswith(b"#!"):
                yield from os.fsdecode(first[2:]).split()


def _variables_for(model: ModelSpec) -> dict[str, str]:
    """What the provider's own SDK reads."""
    provider = model.provider
    keys = [model.key_env] if model.key_env else provider.keys
    own = {name: os.environ[name] for name in (*keys, provider.url_variable) if name in os.environ}
    return (
        own
        | {"PRECEPTOR_MODEL": model.name}
        | ({"PRECEPTOR_MODEL_URL": model.base_url} if model.base_url else {})
    )


class _CommandSeat(ProgramSeat):
    grace_seconds = 5.0

    def __init__(self, command: str, brief: Brief, options: AgentOptions, sandbox: Sandbox | None) -> None:
        super().__init__(brief, options, sandbox)
        self._command = command

    def prepare(self, scratch: Path, url: str) -> Start:
        environment = fresh_environment(scratch, os.get_exec_path())
        if not self.options.is_sandboxed:
            inherited = {name: value for name, value in os.environ.items() if not SECRET_NAME.search(name)}
            environment = inherited | {"PATH": environment["PATH"]}
        environment |= {name: os.environ[name] for name in self.options.passed_variables}
        environment |= _variables_for(self.brief.model.spec) if self.brief.model else {}
        environment |= {"PRECEPTOR_MCP_URL": f"{url}/mcp", "PRECEPTOR_SKILLS_DIR": str(scratch / "skills")}
        return Start(["/bin/sh", "-c", self._command], environment, Path.cwd(), scratch / "skills")

    def reply_on_exit(self, status: int) -> Reply:
        words = self.process.last_words
        if status == 0:
            return Reply.of(self.process.text(self.process.output).strip(), ends=True)
        if status == OUTAGE_STATUS:
            raise Outage(f"The agent exited with {status}, which reports an outage. {words}")
        # A program that lacks one of its own files has not been tested.
        lacks_a_file = self.options.is_sandboxed and _MISSING_FILE.search(
            self.process.text(self.process.errors)
        )
        if not self.line.was_reached and (status in _NOT_RUNNABLE or lacks_a_file):
            advice = (
                "In its sandbox it sees only the files that its command names: add others with --mount PATH. "
            )
            raise Outage(f"The agent could not start. {advice * self.options.is_sandboxed}{words}")
        raise AgentFailure(f"The agent crashed with exit status {status}. {words}")

    def identity(self) -> ProgramLog:
        return ProgramLog(seat=self.brief.log.seat, program=self._command)
