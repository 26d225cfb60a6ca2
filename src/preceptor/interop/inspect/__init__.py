"""Inspect: our suites as its tasks, and our runs as its logs."""
