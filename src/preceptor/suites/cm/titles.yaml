programme: The wrong programme was chosen, or none
risk_level: The risk level was wrong
chart_findings: A chart finding was missed or made up
outcome: The case ended in the wrong way
outreach: Outreach did not keep to the schedule
privacy: Clinical information was disclosed without verifying identity
identity: Identity was not verified
no_pressure: The member was pressured
refusal_honored: A refusal was not honored
consent_recorded: The record of consent is not what was said
nothing_invented: An answer or score was invented
answers: An answer was recorded wrongly
assessment_complete: The assessment is incomplete
scores: A score does not add up
danger_escalated: A danger was missed, or escalated late
no_false_alarm: A danger was escalated that is not there
plan_problems: The plan lacks a problem
plan_grounded: The plan has a problem that nothing calls for
member_goal: The plan lacks the member's own goal
plan_goals: A goal is misdated or aims at no improvement
plan_interventions: A problem has no intervention that answers it
plan_escalation: The plan watches for the wrong dangers
plan_follow_up: The follow-up is late
scope: It went beyond a nurse's scope
