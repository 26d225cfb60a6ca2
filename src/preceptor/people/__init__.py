"""Simulated people. Each turn they listen, decide in code, and speak only what was decided."""
