"""Preceptor evaluates healthcare AI agents.

The public surface is the command line, the `Turn` that a `py:` agent receives, `preceptor.api`,
`preceptor.testing` and `preceptor.plugin`. Every other module is internal.
"""
