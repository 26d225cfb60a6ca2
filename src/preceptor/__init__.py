"""Preceptor evaluates healthcare AI agents.

The public surface is the command line, the `Turn` that a `py:` agent receives, and `preceptor.testing`.
Every other module is internal.
"""
