title: Well-child visit
task: health_concern_preventive_care
condition: None
ages: [3, 11]
caregiver: true
request: {kind: visit, in_person: true}
opening:
  - My {relative} is {age} and due for {his} yearly checkup. Can you book it?
  - I'd like to schedule a well-child visit for my {relative}, {name}.
more: "{He} is doing great and I have no worries. It's just time for the yearly checkup."
answers:
  onset: "{His} last checkup was about a year ago."
  goals: Just the usual check on {his} growth, and any shots that are due.
  weight_loss: "{He} is growing normally."
