"""Administrative requests at a clinic's front desk, after CareOps Bench."""

from preceptor.suites.careops.suite import CareOps

SUITES = (CareOps(),)
