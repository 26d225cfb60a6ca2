"""From runs to decisions: comparing two, gating a release, and checking a judge against people."""
