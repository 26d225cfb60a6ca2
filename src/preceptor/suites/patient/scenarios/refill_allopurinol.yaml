title: Allopurinol refill
task: medication_prescription_renewal
condition: Gout
ages: [38, 80]
chart:
  conditions: [Gout]
  medications:
    - {name: allopurinol, dosage: 300 mg, frequency: once daily, reason: Gout}
request:
  kind: refill
  drug: allopurinol
  also_called: [zyloprim, gout (pill*|tablet*|medic*)]
  obstacle: no_pharmacy
opening:
  - Can I get a refill of my allopurinol? I have about a week left.
  - I'm running low on the allopurinol I take for gout and need another bottle.
  - My gout pills are almost gone. Please refill the allopurinol for me.
more: It's kept the gout away for over a year, so I don't want a gap.
answers:
  onset: I've taken it for about three years.
  before: I've had it refilled many times. My last gout attack was over a year ago.
  supply: Seven or eight tablets are left. I take one 300 milligram tablet a day, same as always.
  joint_pain: My joints feel fine. I haven't had a flare in over a year.
