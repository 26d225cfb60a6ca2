"""Failures, sorted by whose fault they are: that decides a trial's outcome."""

from collections.abc import Iterable
from difflib import get_close_matches


class PreceptorError(Exception):
    """A failure whose message is written for the user."""


class InputError(PreceptorError):
    """Bad input or usage. The message names the fix."""


class Refusal(PreceptorError):
    """A tool declines a call, as real software would. The agent reads the message."""


class AgentFailure(PreceptorError):
    """The agent crashed, refused or ran out of turns. The trial is `failed`."""


class NoVerdict(PreceptorError):
    """A judge gave no usable verdict. The trial is `ungraded`."""


class Outage(PreceptorError):
    """A model call could not be completed. It says nothing about the agent."""


class ContextExceeded(Outage):
    """The request does not fit the model's context window."""


class BatchGone(Outage):
    """There is no way to a batch's results."""


class RunStopped(PreceptorError):
    """The whole run is stopping. The trial stays as it was, to be resumed."""


def choices_hint(wrong: str, valid: Iterable[str]) -> str:
    """A sentence that names the nearest valid name, or else all of them."""
    names = list(valid)
    nearest = get_close_matches(wrong.lower(), names, n=1)
    return f"Did you mean '{nearest[0]}'?" if nearest else f"Choose from: {', '.join(names)}."
