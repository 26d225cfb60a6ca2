"""Both desks at once."""

from preceptor.suites.arena.suite import Arena

SUITES = (Arena(),)
