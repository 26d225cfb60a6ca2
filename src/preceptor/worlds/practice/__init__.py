"""A specialty practice's authorization desk, and its line to the payer."""
