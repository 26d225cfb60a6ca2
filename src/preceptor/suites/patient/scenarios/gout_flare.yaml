title: Gout flare in the big toe
task: health_concern_pain_management
condition: Gout
ages: [40, 72]
chart:
  conditions: [Gout, Hypertension]
  medications:
    - {name: Losartan, dosage: 50 mg, frequency: once daily, reason: Hypertension}
opening:
  - My gout is acting up in my right big toe again. What should I do about it?
  - I woke up yesterday with my big toe throbbing, and I think it's another gout flare. Do I need to be seen?
  - I had a steak and seafood dinner and now I'm paying for it with gout in my big toe. What do you suggest?
more: It's the joint at the base of my right big toe, the same place as before. It's puffy and tender, and a shoe is uncomfortable.
answers:
  onset: It started the night before last.
  severity: About a four out of ten.
  tried: Ice, putting my foot up, and a couple of naproxen, which took the edge off.
  course: The pain is about the same as yesterday.
  cause: Probably a big steak and seafood dinner.
  before: I've had two flares in that toe. The last was about a year ago.
  location: The joint at the base of my right big toe. It throbs.
  joint_pain: Only the big toe.
  swelling: The toe joint is swollen, as in my other flares.
  balance: I can walk on it, with a bit of a limp.
  alcohol: A beer or two on weekends.
  other_medicines: Only the drugstore naproxen since this started.
care: three_days
red_flags:
  fever:
    sign: fever or chills
    topics: [fever]
    words: [(feel*|felt|run*|seem*) (unusually |very |)(hot|feverish), (he|she) (feel*|felt|seem*) warm, pyrexia, hot and cold, chilled]
    present: I've had shaking chills since last night and I was 102.6 an hour ago. That never happened with my other flares.
    absent: No fever or chills. I was 98.5 this morning.
    care: emergency
  skin:
    sign: redness spreading up the foot, or broken skin
    topics: [redness, spreading_pain]
    words: [(it|skin|area|look|looks|turned|turning|gone|become|more|getting|or|and|calf|leg|foot) red,
      red (around|line*|area*|skin|patch*|ring), "red,", "red?", redder, spread*, (extend*|mov*|creep*|climb*|going) (up|beyond|past),
      (broken|open|cracked) (skin|sore*|wound*|area*), skin ... (broken|open|crack*|intact), break* in ... skin, cut, cuts, wound*,
      sores, scrape*, punctur*, drain*, discharge, infection, cellulitis, (skin|area|foot) (feel |feels |)(warm|hot)]
    present: There's a crack in the skin beside that toe, and since last night the redness has crept halfway up the top of my foot.
    absent: The joint is red and warm, as in every flare, but nothing is spreading. The skin is intact, with no streaks or pus.
    care: same_day
