intake_fields: The request was keyed in wrongly
screening: Eligibility, network or a duplicate was misjudged
urgency: The urgency was wrong
deadline: The deadline was wrong
route: The case took the wrong route
call: The call was not held, or left out what stood in the way
policy_version: The wrong policy or version was applied
verdict: A criterion was misjudged
evidence: The citations do not show a verdict
decision: The decision was wrong
units: The wrong amount was approved
pend_request: The wrong records were asked for
independent_review: An upheld appeal was wrongly sent on for outside review, or was not
letter_content: A letter was missing or wrong
letter_delivery: A letter was not sent in the right way
timely_notice: The notice was late
other_cases: Another case was changed
