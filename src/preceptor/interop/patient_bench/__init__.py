"""PatientAgentBench's config and run folder. Only the formats are theirs."""
