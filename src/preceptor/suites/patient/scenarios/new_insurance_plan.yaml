title: Putting new insurance on file
task: profile_management_insurance_question
condition: None
ages: [22, 63]
request: {kind: update_insurance}
opening:
  - I have a new insurance plan. Can you put it on file?
  - My health insurance changed when I started a new job, and I need to update it on my record.
more: The new plan is already in effect and replaces the old one. I have the card right here.
