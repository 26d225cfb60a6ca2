title: Booking a diabetes follow-up
task: provider_access_schedule
condition: Type 2 diabetes
ages: [35, 80]
chart:
  conditions: [Type 2 diabetes]
  medications:
    - {name: metformin, dosage: 1000 mg, frequency: twice daily, reason: Type 2 diabetes}
request: {kind: visit, specialty: Endocrinology}
opening:
  - I'm due for my regular diabetes follow-up. Can you book me with Endocrinology?
  - I need to schedule my six-month diabetes check with the endocrinologist.
more: It's just the regular follow-up. My sugars have been steady and I feel fine.
answers:
  onset: I've had diabetes for about six years.
  diabetes: I have type 2, and it's well controlled on metformin.
  readings: My morning sugars run around 110 to 130, with no lows.
  supply: I take the metformin as prescribed and have plenty.
