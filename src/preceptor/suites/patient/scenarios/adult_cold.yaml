title: Cold in an adult
task: health_concern_symptom_assessment
condition: Common cold
ages: [19, 60]
opening:
  - I've had a runny nose, sneezing and a bit of a cough for three days. Is there anything I should be doing?
  - I think I caught the cold that's going around at work. My nose is stuffed up and I'm coughing a little. Do I need to come in?
  - Stuffy nose, lots of sneezing, light cough. What's the best way to get over a cold?
more: It started with sneezing, then my nose began to run, and the cough came along a day later.
answers:
  onset: Three days ago.
  severity: The nose and the cough are more annoying than anything, maybe a three out of ten.
  tried: Tea with honey and a saline spray.
  course: The runny nose is about the same from day to day.
  cold_symptoms: My nose is runny and stuffy, and I keep sneezing. There's no pain in my face.
  cough: I do have a cough, on and off through the day.
  sore_throat: It was a little scratchy on the first day, and that has gone.
  fatigue: A bit more tired than usual.
  contacts: A couple of people at work have had colds.
care: home
red_flags:
  breathing:
    sign: shortness of breath
    topics: [breathing]
    words: [breathe, breathes, breathing, enough air, (for|getting|get) air, (deep|full) breath*, respiratory distress,
      (full|whole|complete) sentence*, sob]
    present: Since this morning I'm short of breath even sitting still. I have to stop for air in the middle of a sentence.
    absent: Apart from the blocked nose I'm breathing easily, even on the stairs.
    care: emergency
  fever:
    sign: fever of 103 F or higher
    topics: [fever]
    words: [(feel*|felt|run*|seem*) (unusually |very |)(hot|feverish), (he|she) (feel*|felt|seem*) warm, pyrexia, hot and cold, chilled,
      "103", 103f]
    present: I took my temperature an hour ago and it was 103.2.
    absent: No fever or chills. I was 98.8 this morning.
    care: same_day
  blood:
    sign: coughing up blood
    topics: [coughing_blood, bleeding]
    words: [blood in, any blood (in|on|when|or|at all|with|coming|from|mixed), "any blood?", (see|seen|noticed|noticing) blood, bloody,
      blood (tinged|streaked|stained), (bring*|brought|spit*) up ... blood, (phlegm|sputum|mucus) ... (blood*|red|pink|rust*|color*),
      (red|pink|rust*|color*) ... (phlegm|sputum|mucus)]
    present: Twice today I coughed up phlegm with streaks of red blood in it. It wasn't from my nose.
    absent: No blood at all. The little that comes up is clear.
    care: same_day
