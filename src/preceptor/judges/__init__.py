"""Models as graders."""
