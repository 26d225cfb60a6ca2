"""A handbook: a tree of Markdown pages under a `SKILL.md`, which agents search and read."""
