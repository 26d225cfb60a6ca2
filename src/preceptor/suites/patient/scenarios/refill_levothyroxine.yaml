title: Levothyroxine refill
task: medication_prescription_renewal
condition: Hypothyroidism
ages: [28, 82]
chart:
  conditions: [Hypothyroidism]
  medications:
    - {name: levothyroxine, dosage: 75 mcg, frequency: once daily before breakfast, reason: Hypothyroidism}
request:
  kind: refill
  drug: levothyroxine
  also_called: [synthroid, levoxyl, unithroid, euthyrox, thyroxine, thyroid (pill*|tablet*|medic*|hormone)]
opening:
  - I'm down to my last week of levothyroxine. Could you put in a refill?
  - I need more of my thyroid pills, the levothyroxine.
  - My levothyroxine bottle is getting low and I'd like it refilled before it runs out.
more: It's the same dose I've been on for a long time. I only need the next bottle.
answers:
  onset: I've been on it for about five years.
  before: I've had it refilled many times.
  supply: About a week's worth is left. I take one 75 microgram tablet every morning, and the dose hasn't changed.
