title: Methylphenidate refill for a child
task: medication_prescription_renewal
condition: ADHD
ages: [8, 15]
caregiver: true
chart:
  conditions: [Attention-deficit/hyperactivity disorder]
  medications:
    - {name: methylphenidate, dosage: 18 mg extended release, frequency: once each morning, reason: ADHD}
request:
  kind: refill
  drug: methylphenidate
  also_called: [concerta, ritalin, stimulant, adhd (pill*|tablet*|medic*)]
  obstacle: controlled
opening:
  - My {relative} {name} has about a week of methylphenidate left. Can you refill it?
  - I'm writing for my {relative}, who is {age}. {He} needs next month's methylphenidate for {his} ADHD.
  - We're getting low on my {relative}'s ADHD medicine, the methylphenidate. Could you put in a refill for {him}?
more: It's helping {him} a lot with schoolwork, and we'd like to stay on the same dose.
answers:
  onset: "{He} has been on it for a little over a year."
  before: We've had it filled every month since {he} started.
  supply: Six tablets are left, right on schedule. {He} takes one 18 milligram tablet each morning.
  daily_life: "{He} is doing well, both in class and at home."
