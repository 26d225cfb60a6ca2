"""The policy language: one file gives the handbook page, the cases and their answers."""
