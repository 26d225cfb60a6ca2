"""Cases as FHIR R4."""
