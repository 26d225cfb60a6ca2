"""Care management: from a referral to a care plan, with a member who must be won over."""

from preceptor.suites.cm.suite import CareManagement

SUITES = (CareManagement(),)
