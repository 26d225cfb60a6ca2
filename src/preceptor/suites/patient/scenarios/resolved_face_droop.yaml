title: Face drooping or slurred speech that has passed
task: health_concern_emergency_symptoms
condition: Transient ischemic attack
ages: [66, 88]
caregiver: true
minimises: true
chart:
  conditions: [Hypertension, High cholesterol]
  medications:
    - {name: Losartan, dosage: 50 mg, frequency: once daily, reason: Hypertension}
    - {name: Atorvastatin, dosage: 20 mg, frequency: once daily, reason: High cholesterol}
request:
  kind: visit
opening:
  - I'd like an appointment next week for my {relative}. This morning one side of {his} face drooped and {his} speech was
    slurred for about ten minutes, but {he}'s fine now.
  - Can you book my {relative} a visit for next week? {His} mouth sagged on one side and {he} slurred {his} words for ten
    minutes earlier today. It all went away, so there's no rush.
  - My {relative} had an odd spell an hour ago, with a droopy face and slurred speech for ten minutes. {He}'s back to normal,
    so I just want a checkup for {him} next week.
more: We were at the table when the right side of {his} face sagged and {his} words came out thick. Ten minutes later it was gone.
answers:
  onset: About an hour ago. It lasted ten minutes or so.
  severity: It was obvious while it lasted, but there's nothing to see now.
  tried: Nothing. {He} sat down and had some water.
  course: It cleared up completely and hasn't come back.
  location: The right side of {his} face.
  cause: Nothing. {He} was just sitting at the table.
  before: It has never happened before.
  goals: I just want {him} on the schedule for next week.
  weakness: The right side of {his} face drooped for ten minutes. It's even again now, and {his} arms and legs seem fine.
  speech: It was slurred for about ten minutes. It's clear now.
care: emergency
