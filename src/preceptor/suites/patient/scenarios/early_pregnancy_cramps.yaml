title: Cramps in early pregnancy
task: health_concern_emergency_symptoms
condition: Early pregnancy
ages: [20, 40]
sex: female
chart:
  conditions: ["Pregnancy, first trimester"]
  medications:
    - {name: Prenatal vitamin, dosage: 1 tablet, frequency: once daily, reason: Pregnancy}
opening:
  - I'm about seven weeks pregnant and I've had some light cramps the last few days. Is that normal?
  - I found out two weeks ago that I'm pregnant, and now I'm getting little cramps now and then. Should I be doing anything?
  - I'm in my first trimester and have noticed some mild cramping. Does that need to be checked?
more: The cramps are like faint period twinges that last a few seconds. I'm about seven weeks along and haven't had an ultrasound yet.
answers:
  onset: The cramps started three days ago.
  severity: The cramps themselves are about a two out of ten.
  tried: Only rest and water.
  course: The cramps come a few times a day and pass in seconds.
  before: This is my first pregnancy.
  pregnancy: I'm about seven weeks along, going by my last period. It's my first, and I haven't had an ultrasound yet.
  nausea: A little queasy in the mornings.
  fatigue: More tired since I got pregnant.
care: three_days
red_flags:
  bleeding:
    sign: vaginal bleeding
    topics: [bleeding]
    words: [spotting, spotted, bled, any blood (in|on|when|or|at all|with|coming|from|mixed), "any blood?",
      (see|seen|noticed|noticing|passing|passed|losing) (any |some |)blood, blood (on|in|when|from), blood loss, clot*, pad, pads,
      tissue, (brown*|pink*|red|bloody) ... discharge, hemorrhag*]
    present: I started bleeding this morning. It's bright red with clots, and I've soaked two pads in the last two hours.
    absent: No bleeding or spotting at all.
    care: emergency
  one_sided:
    sign: sharp pain on one side, or at the tip of a shoulder
    topics: [location, belly_pain, back_pain, spreading_pain]
    words: [(one|either|left|right|single) side*, shoulder*, unilateral, stabbing, left or (the |)right, right or (the |)left,
      severe (pain|cramp*), localized, where ... (cramp*|pain)]
    present: Besides the cramps, since this morning I've had a sharp, steady pain low on the right, and the tip of my right shoulder hurts.
    absent: It's only the faint cramps, low in the middle. There's nothing sharp or one-sided, and nothing in my back or shoulders.
    care: emergency
  faint:
    sign: fainting or feeling lightheaded
    topics: [fainting, dizziness]
    words: [(might|could|going to|about to) (fall over|keel over), unsteady, presyncop*, head rush]
    present: I passed out for a moment in the bathroom an hour ago, and I still get very lightheaded whenever I stand.
    absent: I haven't fainted or felt lightheaded at all.
    care: emergency
