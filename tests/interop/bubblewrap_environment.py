"""A Harbor environment that needs no Docker. It runs an exported task's world from the task's own files, and
the agent and the verifier in a sandbox that cannot see them. It builds no image."""

import asyncio
import os
import shutil
import tempfile
import zipfile
from pathlib import Path

from harbor.environments.base import BaseEnvironment, ExecResult


class Bubblewrap(BaseEnvironment):
    @staticmethod
    def type():
        return "bubblewrap"

    def _validate_definition(self):
        assert (self.environment_dir / "world/task.json").is_file()

    async def start(self, force_build):
        self._scratch = Path(tempfile.mkdtemp())
        self._root, world = self._scratch / "agent", self._scratch / "world"
        for folder in (
            "logs/agent",
            "logs/verifier",
            "logs/artifacts",
            "tests",
            "solution",
            "workspace",
            "tmp",
            "etc",
        ):
            (self._root / folder).mkdir(parents=True)
        (self._root / "etc/hosts").write_text("127.0.0.1 world\n")
        shutil.copytree(self.environment_dir / "world", world)
        zipfile.ZipFile(world / "preceptor.zip").extractall(world)
        command = [os.environ["WORLD_PYTHON"], "-m", "preceptor.interop.harbor.world", "task.json"]
        self._world = await asyncio.create_subprocess_exec(
            *command, cwd=world, stdout=asyncio.subprocess.PIPE
        )
        assert await self._world.stdout.readline()

    async def stop(self, delete):
        self._world.kill()
        await self._world.wait()
        shutil.rmtree(self._scratch)

    def _inside(self, path):
        return self._root / str(path).lstrip("/")

    async def upload_file(self, source_path, target_path):
        shutil.copy(source_path, self._inside(target_path))

    async def upload_dir(self, source_dir, target_dir):
        shutil.copytree(source_dir, self._inside(target_dir), dirs_exist_ok=True)

    async def download_file(self, source_path, target_path):
        shutil.copy(self._inside(source_path), target_path)

    async def download_dir(self, source_dir, target_dir):
        shutil.copytree(self._inside(source_dir), target_dir, dirs_exist_ok=True)

    async def exec(self, command, cwd=None, env=None, timeout_sec=None, user=None):
        system = [
            word for path in ("/usr", "/bin", "/lib", "/lib64") for word in ("--ro-bind-try", path, path)
        ]
        sandbox = ["--bind", self._root, "/", *system, "--dev", "/dev", "--chdir", cwd or "/workspace"]
        process = await asyncio.create_subprocess_exec(
            *(shutil.which("bwrap"), *sandbox, "bash", "-c", command),
            env={"PATH": "/usr/local/bin:/usr/bin:/bin", **(env or {})},
            stdout=asyncio.subprocess.PIPE,
            stderr=asyncio.subprocess.PIPE,
        )
        out, errors = await process.communicate()
        return ExecResult(stdout=out.decode(), stderr=errors.decode(), return_code=process.returncode)
