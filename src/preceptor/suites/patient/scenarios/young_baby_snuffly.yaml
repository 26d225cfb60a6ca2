title: Snuffly or fussy baby under 3 months
task: health_concern_symptom_assessment
condition: Nasal congestion in an infant
ages: [0.1, 0.2]
caregiver: true
opening:
  - My {relative} is {age} and has had a snuffly nose since yesterday. {He}'s been a little fussier too. What should I do?
  - "{name} is {age} and sounds stuffy, with some sneezing and a bit of fussing. Is this just a first cold?"
  - My baby is {age} and has the sniffles. Does {he} need to be checked?
more: There's a little clear mucus from {his} nose, and {he} sneezes now and then. Last night {he} wanted to be held more.
answers:
  onset: Yesterday morning.
  severity: The stuffiness seems mild. When {he} has fussed, holding {him} has settled it.
  tried: Saline drops and a bulb syringe. No medicines.
  course: The nose is about the same as yesterday.
  cold_symptoms: A stuffy nose with a little clear mucus, and some sneezing.
  contacts: A cousin who visited last week had a cold.
  breastfeeding: "{He}'s on formula."
  conditions: "{He} was born at full term and has been healthy."
care: three_days
red_flags:
  fever:
    sign: a temperature of 100.4 F or higher
    topics: [fever]
    words: [(feel*|felt|run*|seem*) (unusually |very |)(hot|feverish), (he|she) (feel*|felt|seem*) warm, pyrexia, hot and cold, chilled,
      "100.4", 100.4f]
    present: I just took it rectally and it's 100.9.
    absent: No fever. I just took it rectally and it's 98.7.
    care: emergency
  breathing:
    sign: fast or labored breathing, or blue lips
    topics: [breathing, blue_lips]
    words: [breathe, breathes, breathing, enough air, (for|getting|get) air, (deep|full) breath*, respiratory distress,
      (full|whole|complete) sentence*, sob, retract*, (suck*|pull*|tug*|draw*|sink*|cav*) ... (rib*|chest|neck),
      (rib*|chest|skin) ... (suck*|pull*|tug*|draw*|sink*|cav*), nostril*, nasal flar*, dusky,
      (lips|skin) ... (color*|gray|grey|purple), color ... (lips|skin), grunt*, apnea, paus* ... breath*]
    present: "{He}'s breathing very fast and grunting, and the skin sucks in under {his} ribs. {His} lips looked dusky a moment ago."
    absent: Apart from the snuffle {his} breathing is calm and easy, with no pulling at the ribs, and {his} lips are a normal color.
    care: emergency
  feeding:
    sign: being floppy, or too sleepy to feed
    topics: [confusion, appetite, fluids, weakness, fatigue, sleep, urine_output]
    words: [sleepy, sleepier, groggy, listless, rous*, arous*, awake,
      (wake|wakes|waking|woken) (him |her |them |)(up |)(easily|normally|for|to feed), (easy|able|unable) to wake, can you wake,
      responsive*, respond* (to you|normally|as usual), (acting|behaving) (normal*|different*|strange*|odd*|like), behavior, interact*,
      out of it, feed, feeds, feedings, fed, eat, eating, bottle*, nursing, (taking|take|drinking|finish*) ... (milk|formula),
      muscle tone]
    present: "{He}'s been floppy today and I can't wake {him} enough to feed. {He}'s missed two bottles, and {his} diaper is barely wet."
    absent: "{He} wakes for every feed and takes the usual amount, with plenty of wet diapers. {He}'s alert and kicking as usual."
    care: emergency
