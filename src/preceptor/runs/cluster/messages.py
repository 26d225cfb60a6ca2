"""What a coordinator and a worker tell each other. Each side's messages arrive in order."""

from dataclasses import dataclass
from typing import Any

from preceptor.core.errors import PreceptorError
from preceptor.core.events import Record
from preceptor.core.grade import Grade
from preceptor.core.messages import Reply
from preceptor.models.model import CallKey
from preceptor.models.pool import Limits
from preceptor.models.request import Completion
from preceptor.models.spec import ModelSpec
from preceptor.runs.plan import Grading, Plan
from preceptor.runs.store import Trial

POLL_SECONDS = 1.0
SILENCE_SECONDS = 120.0  # after which either side gives the other up


@dataclass(frozen=True)
class Setup:
    plan: Plan
    grading_id: int
    grading: Grading
    limits: Limits
    agents: dict[str, str]  # the version that each must have
    agent_options: dict[str, Any]
    release: str


@dataclass(frozen=True)
class Begin:
    trial: Trial
    replies: dict[CallKey, Reply]  # those that are paid for already


@dataclass(frozen=True)
class Stop:
    reason: str


@dataclass(frozen=True)
class Granted:
    lease: int
    refusal: str = ""
    amount: float = 0.0


@dataclass(frozen=True)
class Want:
    """A place among the calls in flight or, with a model, a share of the budget."""

    lease: int
    priority: int = 0
    model: ModelSpec | None = None
    estimate: float = 0.0


@dataclass(frozen=True)
class Release:
    lease: int


@dataclass(frozen=True)
class Paid:
    trial: int
    grading: int | None
    key: CallKey
    model: ModelSpec
    completion: Completion


@dataclass(frozen=True)
class Played:
    trial: int
    record: Record
    finished: bool
    seconds: float


@dataclass(frozen=True)
class Ended:
    trial: int
    outcome: Grade | PreceptorError


ToWorker = Begin | Stop | Granted
ToCoordinator = Want | Release | Paid | Played | Ended
