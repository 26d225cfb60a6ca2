"""Agents that are programs: we start one for each trial, and it reaches its tools over HTTP."""
