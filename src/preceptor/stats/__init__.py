"""Estimates and their uncertainty. Everything random is seeded."""
