"""The time dial: due times from a rehearsal of the shift."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from math import ceil

from preceptor.core.events import AGENT, EventLog
from preceptor.core.messages import Message
from preceptor.core.tools import Toolbox
from preceptor.core.turn import Turn
from preceptor.suites.frontier.desks import Shelf
from preceptor.suites.frontier.plan import CaseKey, Plan
from preceptor.suites.frontier.shift import Shift
from preceptor.suites.frontier.solver import Solver
from preceptor.suites.frontier.tools import tools_for

GRACE_MINUTES = 10


def set_due_times(plan: Plan, keys: Sequence[CaseKey], shelf: Shelf, slack: float) -> None:
    shift = Shift(plan, {key.id: key.key for key in keys}, shelf, None)

    async def rehearse() -> None:
        toolbox = Toolbox(tools_for(key.desk for key in keys), shift, EventLog([], AGENT), len(keys))
        await Solver(plan, keys)(Turn([Message(role="user", content="")], toolbox, None, {}))

    with ThreadPoolExecutor(1) as thread:  # tasks may be drawn inside a running event loop
        thread.submit(asyncio.run, rehearse()).result()
    for file in plan.files:
        worked = shift.progress[file.id].worked_at
        assert worked
        minutes = ceil((worked - file.arrives) / timedelta(minutes=1) * slack) + GRACE_MINUTES
        file.due = min(file.due, file.arrives + timedelta(minutes=minutes))
