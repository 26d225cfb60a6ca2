"""The provider's desk."""

from preceptor.suites.pa.suite import PriorAuthorization

SUITES = (PriorAuthorization(),)
