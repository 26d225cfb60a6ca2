"""The standard sets: the first 100 tasks of seed 0."""

from preceptor.core.data import digest
from preceptor.suites import find_suite
from preceptor.suites.base import Selection

# By suite: its version, and a hash of its tasks' fingerprints. They change together or not at all.
PINNED = {
    "pa": (1, "2d01f8412b745d83"),
    "um": (2, "00c87a7dd84a1e43"),
    "cm": (1, "769503085cc4456c"),
    "arena": (1, "a8f56b06d62ae7eb"),
}


def standard_set_now(name: str) -> tuple[int, str]:
    suite = find_suite(name)
    return suite.version, digest([task.fingerprint for task in suite.tasks(Selection())])[:16]
