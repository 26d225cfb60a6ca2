"""A run's tasks before it has a folder. They wait on disk, so that memory does not grow with their number."""

import tempfile
import weakref
from collections.abc import Collection, Iterable, Iterator

from preceptor.core.errors import InputError
from preceptor.runs.store import PackedTask


class Spool(Collection[PackedTask]):
    def __init__(self, tasks: Iterable[PackedTask]) -> None:
        self._file = tempfile.SpooledTemporaryFile(8_000_000)  # noqa: SIM115
        weakref.finalize(self, self._file.close)
        self.labels: list[PackedTask] = []  # without their bodies
        self._sizes: list[int] = []
        for task in tasks:
            try:
                self._sizes.append(self._file.write(task.body))
            except OSError as problem:
                raise InputError(
                    f"The tasks do not fit in the temporary folder ({problem.strerror})."
                ) from None
            self.labels.append(task._replace(body=b""))

    def __contains__(self, task: object) -> bool:
        return any(task == own for own in self)

    def __len__(self) -> int:
        return len(self.labels)

    def __iter__(self) -> Iterator[PackedTask]:
        position = 0
        for label, size in zip(self.labels, self._sizes, strict=True):
            self._file.seek(position)
            position += size
            yield label._replace(body=self._file.read(size))
