"""All that a suite in another package needs. These names stay as they are from release to release."""

from preceptor.core.errors import Refusal
from preceptor.core.events import Record
from preceptor.core.grade import Assessment, Check
from preceptor.core.task import Task
from preceptor.core.tools import tool
from preceptor.core.turn import Turn
from preceptor.suites.base import Workload
from preceptor.suites.generated import GeneratedSuite, Probe, scored

__all__ = [
    "Assessment",
    "Check",
    "GeneratedSuite",
    "Probe",
    "Record",
    "Refusal",
    "Task",
    "Turn",
    "Workload",
    "scored",
    "tool",
]
