"""Model calls that belong to no trial. Their replies are kept in a file, so that none is paid for twice."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from typing import TypeVar

from preceptor.core.errors import InputError, RunStopped
from preceptor.core.messages import Reply
from preceptor.models.model import CallKey, Model
from preceptor.models.pool import Limits, Pool
from preceptor.models.request import Completion
from preceptor.models.spec import ModelSpec

T = TypeVar("T")

_FORMAT = 1


class _FileJournal:
    def __init__(self, path: Path) -> None:
        self._path, self._replies = path, dict[CallKey, Reply]()
        self.charged_usd = 0.0
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.touch()
        except OSError as problem:
            raise InputError(f"{path}: cannot be written ({problem.strerror}).") from None
        for line in path.read_bytes().splitlines():
            with suppress(ValueError):  # a line that a kill cut short
                row = json.loads(line)
                self._replies[CallKey(*row["key"])] = Reply(**row["reply"])
                self.charged_usd += row["charged_usd"]

    def find(self, key: CallKey) -> Reply | None:
        return self._replies.get(key)

    def keep(self, key: CallKey, model: ModelSpec, completion: Completion) -> None:
        self._replies[key] = completion.reply
        row = {"format": _FORMAT, "key": key, "model": model.label, "charged_usd": completion.charged_usd}
        with self._path.open("a") as file:
            file.write("\n" + json.dumps(row | {"reply": completion.reply.model_dump(mode="json")}))


def run_errand(
    spec: ModelSpec, limits: Limits, journal_path: Path, work: Callable[[Model], Awaitable[T]]
) -> T:
    async def main() -> T:
        async with AsyncExitStack() as cleanup:
            pool = Pool(limits, cleanup)
            pool.connect(spec)
            journal = _FileJournal(journal_path)
            pool.budget.spent_usd = journal.charged_usd
            try:
                return await work(Model(spec, "errand", pool, journal, priority=0))
            except RunStopped as stop:
                raise pool.stop_reason or stop from None

    return asyncio.run(main())
