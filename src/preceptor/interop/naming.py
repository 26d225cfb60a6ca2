"""Names for exported files that are safe on any file system."""

import re

from preceptor.core.data import digest
from preceptor.runs.store import Trial


def slug(text: str, most: int = 64) -> str:
    return re.sub(r"[^A-Za-z0-9._-]+", "-", text).strip(".-")[:most] or "unnamed"


def trial_name(trial: Trial) -> str:
    """As Harbor forms them, but the same at every export."""
    which = digest([trial.fingerprint, trial.task.id, trial.variant, trial.attempt])
    return f"{slug(trial.task.id, 32)}__{which[:7]}"
