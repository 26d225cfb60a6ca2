"""A third party's agent program, on `--model`."""

import asyncio
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from preceptor.agents.brief import Brief
from preceptor.agents.harnesses.adapter import Harness, Setup
from preceptor.agents.harnesses.installing import Installation
from preceptor.agents.kind import Agent
from preceptor.agents.options import AgentOptions
from preceptor.agents.programs.sandbox import Sandbox, installation_of, require_sandbox
from preceptor.agents.programs.seat import ProgramSeat, Start, fresh_environment
from preceptor.core.data import storable
from preceptor.core.errors import AgentFailure, Outage, PreceptorError
from preceptor.core.events import ProgramLog
from preceptor.core.messages import Message, Reply

LONGEST_WAIT_SECONDS = 100.0  # several harnesses drop a call that is silent for some minutes

_LONGEST_SILENCE_SECONDS = 300
_SYSTEM_PATH = ("/usr/local/bin", "/usr/bin", "/bin")


def harness_agent(harness: Harness, options: AgentOptions) -> Agent:
    @cache
    def sandbox() -> Sandbox:
        installed = Installation.require(harness)
        software = [installed.folder, *installation_of(installed.runtime)]
        return Sandbox(software, (), options.secret_paths, has_network=False)

    def check_ready() -> None:
        Installation.require(harness)
        if options.is_sandboxed:
            require_sandbox()

    return Agent(
        f"{harness.title} {harness.version}, on --model",
        lambda brief: _HarnessSeat(harness, brief, options, sandbox() if options.is_sandboxed else None),
        is_relayed=True,
        is_program=True,
        version=harness.version,
        running=options.exchange.running,
        model_for=lambda named: named and harness.fitted(named),
        check_ready=check_ready,
    )


class _HarnessSeat(ProgramSeat):
    def __init__(
        self, harness: Harness, brief: Brief, options: AgentOptions, sandbox: Sandbox | None
    ) -> None:
        from preceptor.serving.relay import Relay

        super().__init__(brief, options, sandbox)
        assert brief.model
        self._harness, self._model = harness, brief.model
        self._relay = Relay(
            brief.model, harness.root_of(brief.model.spec), options.exchange.session, brief.max_turns
        )

    async def respond(self, messages: Sequence[Message]) -> Reply:
        self._relay.turns = 0
        reply = await super().respond(messages)
        self._relay.turns = 0  # it spends turns on waiting, too
        return reply

    def prepare(self, scratch: Path, url: str) -> Start:
        from preceptor.serving.relay import STAND_IN_KEY

        installed, home, uses_mcp = (
            Installation.require(self._harness),
            scratch / "home",
            self.options.tools == "mcp",
        )
        self.line.relay, self.line.longest_wait = self._relay, LONGEST_WAIT_SECONDS
        setup = Setup(
            home=home,
            workspace=home / "workspace",
            prompt=scratch / "prompt",
            programs=installed.programs,
            model=self._model.spec,
            model_url=f"{url}/model",
            key=STAND_IN_KEY,
            mcp_url=f"{url}/mcp" if uses_mcp else None,
        )
        launch = self._harness.launch(setup)
        for name, text in launch.files.items():
            (home / name).parent.mkdir(parents=True, exist_ok=True)
            (home / name).write_text(text, "utf-8")
        path = [str(installed.programs), str(installed.runtime.parent), *_SYSTEM_PATH]
        environment = fresh_environment(scratch, path) | (
            {} if uses_mcp else {"PRECEPTOR_MCP_URL": f"{url}/mcp"}
        )
        return Start(
            launch.command,
            environment | dict(launch.environment),
            setup.workspace,
            home / self._harness.skills,
        )

    def interruptions(self) -> list[asyncio.Future[PreceptorError]]:
        return [self._relay.ending]

    def excuse(self) -> PreceptorError | None:
        name, words = self._harness.name, self.process.last_words
        if self._relay.last_failure:
            return self._relay.last_failure
        if self.options.tools == "mcp" and not self.line.was_reached:
            return Outage(f"{name} did not connect to the tools. {words}")
        return None if self._relay.has_answered else Outage(f"{name} got no answer from its model. {words}")

    def stall(self) -> PreceptorError | None:
        if (seconds := self._relay.silent_seconds) > min(
            _LONGEST_SILENCE_SECONDS, self.options.seconds(1) / 2
        ):
            return Outage(
                f"{self._model.spec.label} had sent nothing for {seconds:.0f} s when the time ran out."
            )
        return None

    def reply_on_exit(self, status: int) -> Reply:
        if status:
            raise AgentFailure(
                f"{self._harness.name} crashed with exit status {status}. {self.process.last_words}"
            )
        try:
            return Reply.of(
                self._harness.answer(self.process.output.decode(errors="replace")).strip(), ends=True
            )
        except (ValueError, LookupError, TypeError) as problem:
            raise Outage(f"The output of {self._harness.name} could not be read ({problem!r}).") from None

    def identity(self) -> ProgramLog:
        harness, transcript = self._harness, storable(self._relay.conversation)
        return ProgramLog(
            seat=self.brief.log.seat, program=harness.name, version=harness.version, transcript=transcript
        )
