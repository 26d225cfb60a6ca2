"""Planning a run, carrying it out, and keeping it."""
