title: Feeling run-down on chemotherapy
task: health_concern_emergency_symptoms
condition: Cancer
ages: [40, 75]
chart:
  conditions: ["Non-Hodgkin lymphoma, on chemotherapy"]
  medications:
    - {name: Ondansetron, dosage: 8 mg, frequency: every 8 hours as needed, reason: Nausea from chemotherapy}
    - {name: Acyclovir, dosage: 400 mg, frequency: twice daily, reason: Infection prevention during chemotherapy}
opening:
  - I had my third round of chemo nine days ago and I'm feeling run-down. Is there anything I should do?
  - I'm on chemotherapy and I've been pretty worn out this week. Is that just part of it?
  - My energy has been low since my last chemo infusion. Should I just rest, or get checked?
more: I run out of steam by the afternoon and need a nap. The tiredness was like this after the last round too.
answers:
  onset: The tiredness set in about a week ago. My last infusion was nine days ago.
  severity: The tiredness is about a four out of ten. I've been up and about for most of each day.
  tried: Naps and short walks.
  course: The tiredness is about the same from day to day.
  before: I was tired after the last round too.
  cause: I assume it's the chemo.
  fatigue: I'm worn out by the afternoon.
  sleep: I sleep through the night and nap after lunch.
  appetite: Food has tasted flat since I started chemo, so I eat a bit less.
  immune: I'm having chemotherapy for lymphoma. The last infusion was nine days ago.
  side_effects: The chemo has made me tired and taken my hair.
  lump: The glands from the lymphoma have been shrinking. Nothing new.
  other_medicines: Only the chemo at the cancer center and what's on the record.
care: three_days
red_flags:
  fever:
    sign: a temperature of 100.4 F or higher, or chills
    topics: [fever]
    words: [(feel*|felt|run*|seem*) (unusually |very |)(hot|feverish), (he|she) (feel*|felt|seem*) warm, pyrexia, hot and cold, chilled,
      "100.4", 100.4f]
    present: I felt shivery, so I just checked. It's 101.2.
    absent: No fever or chills. I check twice a day, and it was 98.3 just now.
    care: emergency
  breathing:
    sign: shortness of breath or chest pain
    topics: [breathing, chest_pain]
    words: [breathe, breathes, breathing, enough air, (for|getting|get) air, (deep|full) breath*, respiratory distress,
      (full|whole|complete) sentence*, sob, chest, (any|a|feel|feeling|felt|or) (tightness|heaviness|squeezing|crushing), breastbone,
      sternum]
    present: Since this morning I'm short of breath just sitting here, and there's a sharp pain in my chest when I breathe in.
    absent: My breathing is normal and I have no chest pain.
    care: emergency
  vomiting:
    sign: repeated vomiting
    topics: [vomiting, nausea, fluids]
    words: [thrown up, been sick, emesis, retch*, (hold*|kept|stay*) ... down]
    present: I've thrown up three times since last night, even with my nausea pills. Sips of water are staying down, but food isn't.
    absent: No nausea or vomiting this week. Food and drinks are staying down fine.
    care: same_day
