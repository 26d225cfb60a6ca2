"""Preceptor from Python: run a suite, load a run, or train on fresh tasks."""

from preceptor.api.environment import Environment, Observation, Step, ToolAction
from preceptor.api.running import load, run
from preceptor.core.errors import InputError, PreceptorError

__all__ = ["Environment", "InputError", "Observation", "PreceptorError", "Step", "ToolAction", "load", "run"]
