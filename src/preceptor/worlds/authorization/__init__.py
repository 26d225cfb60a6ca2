"""A health plan's prior-authorization system."""
