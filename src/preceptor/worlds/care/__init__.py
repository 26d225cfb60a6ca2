"""A health plan's care-management desk: referrals, a telephone, assessments and care plans."""
