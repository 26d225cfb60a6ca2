"""200 trials at once on one port, over MCP: python benchmarks/serving_load.py (Linux)

Each client replays the oracle's calls for its own task, and must get the very results that the oracle got.
"""

import asyncio
import json
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

import aiohttp

from preceptor.agents.python import PythonSeat
from preceptor.core.tools import result_text
from preceptor.runs.stage import TrialStage
from preceptor.suites import find_suite
from preceptor.suites.base import Selection

TRIALS = 200
MOST_MEGABYTES = 500
MOST_MILLISECONDS = 10


async def oracles_calls(suite, task, settings):
    stage = TrialStage(task, settings, lambda brief: PythonSeat(brief, suite.oracle(task), ours=True))
    await stage.play()
    return stage.record(None).tool_calls


async def call(session, url, name, arguments):
    request = {
        "jsonrpc": "2.0",
        "id": 1,
        "method": "tools/call",
        "params": {"name": name, "arguments": arguments},
    }
    async with session.post(url, json=request) as reply:
        return (await reply.json())["result"]["content"][0]["text"]


async def strays(session, url, calls):
    return sum([await call(session, url, c.tool, c.arguments) != result_text(c) for c in calls])


def cpu_seconds(pid):
    return sum(map(int, Path(f"/proc/{pid}/stat").read_text().split()[13:15])) / os.sysconf("SC_CLK_TCK")


async def main(folder):
    suite = find_suite("um")
    settings = suite.play_settings({})
    work = {task.id: await oracles_calls(suite, task, settings) for task in suite.tasks(Selection(TRIALS))}
    command = [sys.executable, "-m", "preceptor", "serve", "um", "--n", str(TRIALS), "--out", folder]
    server = await asyncio.create_subprocess_exec(*command, stdout=subprocess.PIPE)
    await server.stdout.readline()
    urls = dict([(await server.stdout.readline()).decode().split() for _ in work])
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        before = cpu_seconds(server.pid)
        wrong = sum(await asyncio.gather(*(strays(session, urls[id], calls) for id, calls in work.items())))
        calls = sum(map(len, work.values()))
        milliseconds = 1000 * (cpu_seconds(server.pid) - before) / calls
        await asyncio.gather(*(call(session, url, "finish", {}) for url in urls.values()))
    await server.communicate()
    return wrong, calls, milliseconds


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        wrong, calls, milliseconds = asyncio.run(main(folder))
        passed = json.loads(Path(folder, "summary.json").read_text())["results"][0]["outcomes"]["passed"]
    megabytes = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024
    print(f"{calls:,} calls, {wrong} with another result; {passed} of {TRIALS} trials passed")
    print(f"Server: {milliseconds:.1f} ms of CPU a call, {megabytes:.0f} MB at its peak")
    sys.exit(bool(wrong or passed < TRIALS or megabytes > MOST_MEGABYTES or milliseconds > MOST_MILLISECONDS))
