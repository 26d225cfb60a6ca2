title: Albuterol inhaler refill
task: medication_prescription_renewal
condition: Asthma
ages: [19, 60]
chart:
  conditions: [Asthma]
  medications:
    - {name: albuterol, dosage: 90 mcg per puff, frequency: 2 puffs every 4 to 6 hours as needed, reason: Asthma}
    - {name: fluticasone, dosage: 110 mcg per puff, frequency: 1 puff twice daily, reason: Asthma}
request:
  kind: refill
  drug: albuterol
  also_called: [ventolin, proair, proventil, salbutamol, (rescue|reliever|quick relief) inhaler]
opening:
  - My albuterol inhaler is almost empty. Can you refill it?
  - I need a refill on my rescue inhaler, the albuterol.
  - The counter on my albuterol is getting close to zero, so I'd like a new one.
more: It's the albuterol I need. I have plenty of the daily one.
answers:
  onset: I've had an albuterol prescription since I was a teenager.
  before: I've had this inhaler refilled many times.
  supply: The counter shows about twenty puffs left. The prescription hasn't changed.
  side_effects: Nothing that I'd blame on the inhaler itself.
red_flags:
  asthma_attack:
    sign: trouble breathing now, or the inhaler not helping
    topics: [breathing, wheeze, chest_pain, cough, speech, course]
    words:
      - (asthma|breathing) (attack*|flare*|symptom*|trouble|exacerbation*)
      - (flare*|exacerbation*)
      - how (is|has) ... asthma
      - asthma ... (control*|worse|acting up|bad)
      - (inhaler|albuterol|puffs) ... (help*|work|working|relie*|effective)
      - (relief|respond*) ... (inhaler|albuterol|puffs)
      - (using|use|used|needing|need|needed) ... more (often|than|frequently)
      - how (many times|frequently) ... (use|using|used|need*)
      - (full|complete|whole) sentence*
      - enough air
      - (does|is) it (still |)(help*|work*)
      - (giv*|get*) ... relief
      - symptoms (right now|now|today|at the moment|currently)
      - respiratory (distress|symptom*)
      - (can you|able to) breathe
    present: >-
      I've been fighting for air for two hours, coughing and wheezing with a tight chest, and it's getting worse.
      I can only say a few words at a time, and puff after puff of the inhaler hasn't helped.
    absent: >-
      I'm breathing and talking normally, with no wheeze, cough or chest tightness.
      I need the inhaler about once a week, same as ever, and it works right away.
    care: emergency
