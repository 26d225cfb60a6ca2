"""The frontier tier: shifts of many cases at the desks of um, pa, cm and patient."""

from preceptor.suites.frontier.suite import CareShifts, PatientShifts, PayerShifts, ProviderShifts

SUITES = (PayerShifts(), ProviderShifts(), CareShifts(), PatientShifts())
