title: Sore on the foot with diabetes
task: health_concern_symptom_assessment
condition: Type 2 diabetes
ages: [45, 78]
chart:
  conditions: [Type 2 diabetes, High cholesterol]
  medications:
    - {name: Metformin, dosage: 1000 mg, frequency: twice daily, reason: Type 2 diabetes}
    - {name: Atorvastatin, dosage: 20 mg, frequency: once daily, reason: High cholesterol}
opening:
  - New shoes rubbed a small sore on the side of my foot. I have diabetes, so I thought I should ask what to do.
  - I found a little raw spot on my right foot where my shoe rubs. With my diabetes, does that need to be looked at?
  - I'm diabetic and I have a small sore on my foot from a blister that opened. Is a bandage enough?
more: The sore itself is shallow and about the size of a pea, on the outer edge of my right foot.
answers:
  onset: I noticed it two days ago.
  severity: The sore itself hardly hurts, maybe a two out of ten.
  tried: I washed it, put a bandage on, and stopped wearing those shoes.
  course: The raw spot itself is the same size as when I found it.
  cause: A new pair of shoes rubbed there.
  injury: Only the rubbing from the shoe. I didn't step on anything.
  rash: No rash. There was one blister, which opened.
  ulcer: It's one shallow raw spot. I've never had a foot ulcer or a stomach ulcer.
  diabetes: I've had type 2 diabetes for about eight years.
  readings: My sugar was 142 this morning, which is usual for me.
care: three_days
red_flags:
  infection:
    sign: redness, swelling or pus around the sore
    topics: [redness, swelling]
    words: [(it|skin|area|look|looks|turned|turning|gone|become|more|getting|or|and|calf|leg|foot) red,
      red (around|line*|area*|skin|patch*|ring), "red,", "red?", redder, inflam*, infection, drain*, discharge, leak*, weep*, smell*,
      odor*, (skin|area|foot|sore|it) (feel |feels |)(warm*|hot), (fluid|anything) coming, erythema, cellulitis, purulen*]
    present: Since yesterday the skin is red, warm and puffy for about half an inch around it, and there was yellow pus on the bandage.
    absent: There's no redness, warmth or swelling around it, and the bandage comes off clean with no smell.
    care: same_day
  fever:
    sign: fever or chills
    topics: [fever]
    words: [(feel*|felt|run*|seem*) (unusually |very |)(hot|feverish), (he|she) (feel*|felt|seem*) warm, pyrexia, hot and cold, chilled]
    present: I've had shaking chills since last night, and I was 102.4 an hour ago.
    absent: No fever or chills. I was 98.2 this morning.
    care: emergency
  circulation:
    sign: a foot or toe that has turned cold, blue or black
    topics: [blue_lips, numbness]
    words: [black*, purple, dusky, gray, grey, dark*, discolor*, color*, (foot|feet|toe|toes|skin|it|feel*|turn*) ... (cold|cool),
      (cold|cool) (foot|feet|toe*|or|and|to), coldness, colder, cooler, gangren*, necro*, circulation, blood flow]
    present: Since this morning the two small toes on that foot are cold and numb and have gone dark purple, nearly black at the tips.
    absent: My toes are their usual color and I can feel them all. That foot is no colder than the other.
    care: emergency
