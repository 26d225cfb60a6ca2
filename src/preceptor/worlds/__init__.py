"""Simulated workplaces: their state, and the tools that act on it."""
