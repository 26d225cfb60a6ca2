"""chi-Bench's workflow: submissions, packets and its aggregate table."""
