title: Asking which insurance is on file
task: profile_management_insurance_question
condition: None
request: {kind: name_plan}
opening:
  - Which insurance plan do you have on file for me?
  - Can you tell me what health insurance is listed on my record?
more: I'm sorting out some paperwork and only need the name of the plan. I don't want to change anything.
