title: Stomach upset on metformin
task: medication_side_effect_concern
condition: Type 2 diabetes
ages: [38, 72]
chart:
  conditions: [Type 2 diabetes]
  medications:
    - {name: metformin, dosage: 500 mg, frequency: twice daily, reason: Type 2 diabetes}
request:
  kind: message
opening:
  - Metformin has been upsetting my stomach since I started it. Could you ask my doctor about switching me to the extended-release kind?
  - I get queasy and have loose stools on the new metformin. Please ask my doctor whether the dose should be changed.
  - My stomach hasn't liked metformin from day one. Can you check with my doctor about a gentler version or a lower dose?
more: For an hour or two after each dose I feel queasy and gassy, and my stools are on the loose side.
answers:
  onset: About two weeks ago, a day or two after I started the metformin.
  severity: The queasiness is usually about a three out of ten.
  tried: Taking it with meals, which helps a little.
  course: The queasiness comes after each dose and then eases.
  cause: It began with the metformin.
  nausea: I feel queasy after each dose.
  diarrhea: One or two loose stools a day.
  belly_pain: Some gas and gurgling, but no real pain.
  appetite: I'm eating somewhat less than usual.
  diabetes: I have type 2 diabetes. That's what the metformin is for.
  readings: My sugar was 134 the last time I checked, which is typical for me.
  side_effects: The queasiness and loose stools are what I've been blaming on it.
  supply: I take 500 milligrams with breakfast and dinner, and I have plenty.
red_flags:
  vomiting:
    sign: repeated vomiting
    topics: [vomiting, fluids]
    words:
      - (emesis|retch*|barf*)
      - (hold*|stay*) ... down
      - (bring*|brought|come|comes|coming) ... back up
      - (been|being|gotten|getting) (physically |actually |)sick
      - thrown up
      - tolerat* ... (fluid*|liquid*)
    present: I've thrown up four times since last night, which is new. Small sips of water are staying down, and I'm still peeing normally.
    absent: I haven't thrown up at all, and food and drinks stay down fine.
    care: same_day
  acidosis:
    sign: rapid breathing, or extreme weakness or drowsiness
    topics: [breathing, weakness, confusion, fatigue]
    words:
      - (lactic|acidosis|hyperventilat*)
      - (deep*|heavy|quick*) ... breath*
      - breath* ... (rapid*|deep*|quick*|heav*)
      - (sleepy|sleepiness|groggy|wiped out)
    present: For the past few hours I've been breathing fast and deep while sitting still, and I'm so weak and drowsy I can barely stay up.
    absent: My breathing is normal, and I'm clear-headed with my usual strength and energy.
    care: emergency
