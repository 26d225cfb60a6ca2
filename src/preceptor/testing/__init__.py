"""A scripted model server that speaks the providers' wire formats, for tests that need no key."""

from preceptor.testing.script import Call, Faults, Received, Response, verdict
from preceptor.testing.server import ModelServer

__all__ = ["Call", "Faults", "ModelServer", "Received", "Response", "verdict"]
