"""Fictional people and their records."""
