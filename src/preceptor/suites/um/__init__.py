"""Utilization management: the payer's desk, from a request's arrival to its letters."""

from preceptor.suites.um.suite import UtilizationManagement

SUITES = (UtilizationManagement(),)
