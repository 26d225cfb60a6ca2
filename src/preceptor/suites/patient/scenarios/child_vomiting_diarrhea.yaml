title: Vomiting and diarrhea in a child
task: health_concern_symptom_assessment
condition: Gastroenteritis
ages: [3, 9]
caregiver: true
opening:
  - My {relative} is {age} and has had vomiting and diarrhea since yesterday. What should I be doing for {him}?
  - I think {name} has a stomach bug. {He} threw up twice yesterday and now has loose stools. Can I handle this at home?
  - A tummy bug is going around, and now my {relative} has it, with some throwing up and diarrhea. Any advice?
more: "{He} threw up twice yesterday and not since, and has had three loose stools today."
answers:
  onset: Yesterday, around lunchtime.
  severity: Two vomits yesterday and three loose stools today.
  tried: I've been offering small sips of an oral rehydration drink. No medicines.
  course: The vomiting has stopped, and the loose stools are about the same.
  vomiting: Twice yesterday and not since. It was just food, nothing green.
  nausea: "{He} felt queasy yesterday."
  diarrhea: Three loose stools today.
  belly_pain: A little cramping just before a stool, and then it passes.
  appetite: Not very interested in food.
  fatigue: "{He} has less energy than usual."
  contacts: A few children that {he} plays with have had the same thing.
care: home
red_flags:
  dehydration:
    sign: no urine for 8 hours, or a dry mouth
    topics: [urine_output, fluids, bladder_control]
    words: [urin*, pee, peed, peeing, pees, wee, void*, tears, (mouth|lips|tongue) ... (dry|moist|wet),
      (dry|moist|cracked) (lips|tongue), sunken, hydration, pass* water]
    present: "{He} hasn't peed in about nine hours and {his} lips look dry, though {he} does keep a few sips down."
    absent: "{He} peed about two hours ago, {his} mouth is moist, and {he}'s keeping drinks down."
    care: same_day
  blood:
    sign: blood in the stool
    topics: [gut_bleeding, bleeding]
    words: [any blood (in|on|when|or|at all|with|coming|from|mixed), "any blood?", (see|seen|noticed|noticing|passing|passed) blood,
      bloody, tar, tarry, (color*|red) ... (stool*|poop*|bowel movement*), (stool*|poop*|bowel movement*) ... (color*|red),
      hematochezia, diarrhea ... (blood*|red|black)]
    present: There were small streaks of red blood in the last two stools. There was none in the vomit.
    absent: No blood and nothing black, in the stools or the vomit.
    care: same_day
  drowsy:
    sign: being floppy, confused or hard to wake
    topics: [confusion, weakness]
    words: [sleepy, sleepier, groggy, listless, rous*, arous*, awake,
      (wake|wakes|waking|woken) (him |her |them |)(up |)(easily|normally|for|to feed), (easy|able|unable) to wake, can you wake,
      responsive*, respond* (to you|normally|as usual), (acting|behaving) (normal*|different*|strange*|odd*|like), behavior, interact*,
      out of it]
    present: For the past hour {he}'s been floppy and I can hardly wake {him}. {He} doesn't seem to know where {he} is.
    absent: "{He}'s awake and alert, chatting and moving around as usual, just a bit quieter."
    care: emergency
