title: Atorvastatin refill
task: medication_prescription_renewal
condition: High cholesterol
ages: [46, 80]
chart:
  conditions: [High cholesterol]
  medications:
    - {name: atorvastatin, dosage: 20 mg, frequency: once daily, reason: High cholesterol}
request:
  kind: refill
  drug: atorvastatin
  also_called: [lipitor, statin, cholesterol (pill*|tablet*|medic*)]
  obstacle: no_refills
opening:
  - Please refill my atorvastatin. I have about ten days of it left.
  - I'm getting to the bottom of my cholesterol pills, the atorvastatin. Can I get more?
  - Could you get my atorvastatin refilled for me?
more: I take it every evening for cholesterol and it agrees with me. I only need to keep it going.
answers:
  onset: I've been on it for about four years.
  before: I've had it refilled many times.
  supply: About ten tablets are left. It's 20 milligrams once a day, same as always.
