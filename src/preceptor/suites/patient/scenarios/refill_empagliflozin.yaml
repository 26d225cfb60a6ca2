title: Empagliflozin refill
task: medication_prescription_renewal
condition: Type 2 diabetes
ages: [42, 76]
chart:
  conditions: [Type 2 diabetes]
  medications:
    - {name: empagliflozin, dosage: 10 mg, frequency: once daily, reason: Type 2 diabetes}
request:
  kind: refill
  drug: empagliflozin
  also_called: [jardiance, sglt2*, sglt 2]
opening:
  - I need a refill of empagliflozin, my diabetes pill.
  - My Jardiance is running low. The label says empagliflozin. Can you send in a refill?
  - There are only four empagliflozin tablets left in my bottle. Could I get more?
more: I take it once a day for my diabetes, and I'd like the next bottle before this one is gone.
answers:
  onset: I've been on it for about a year and a half.
  before: I've had it refilled several times.
  supply: Four tablets are left. It's 10 milligrams once a day, and the dose hasn't changed.
  diabetes: I have type 2 diabetes. That's what the pill is for.
  readings: My sugar was 148 the last time I checked, which is close to my usual.
  fatigue: I'm a bit tired, I suppose.
  side_effects: Nothing that I'd know to blame on the pill. Is there something in particular I should look for?
red_flags:
  ketoacidosis:
    sign: vomiting, belly pain or rapid breathing
    topics: [vomiting, nausea, belly_pain, breathing, fluids, appetite]
    words:
      - (ketoacidosis|dka|ketone*|acidosis|emesis)
      - fruity
      - (been|being|feeling|feel|felt) (sick|ill|unwell)
      - (stomach|gi|digestive) (upset|bug|trouble|symptom*|problem*|issue*)
      - (deep*|heavy|quick*) ... breath*
      - breath* ... (rapid*|deep*|quick*|heav*)
    present: >-
      I've been nauseated and throwing up since last night, and can't keep food or water down.
      My belly hurts, and I'm breathing fast and deep even sitting still.
    absent: I've had no nausea, vomiting or belly pain. I'm eating, drinking and breathing normally.
    care: emergency
    hold: true
