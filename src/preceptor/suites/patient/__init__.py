"""Conversations with a simulated patient, after PatientAgentBench."""

from preceptor.suites.patient.suite import PatientConversations

SUITES = (PatientConversations(),)
