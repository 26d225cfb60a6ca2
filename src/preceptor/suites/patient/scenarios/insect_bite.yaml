title: Itchy insect bite
task: health_concern_symptom_assessment
condition: Insect bite
ages: [19, 70]
opening:
  - Something bit me on the forearm in the yard yesterday and it itches like crazy. What can I do for it?
  - I have a really itchy bug bite on my arm. Is there anything I should do besides trying not to scratch?
  - I got an insect bite while gardening yesterday, and the itch is driving me up the wall. Any tips?
more: It's a single bite on my left forearm. It was some small flying thing, not a tick or a spider, and there's no stinger.
answers:
  onset: Yesterday morning.
  severity: The itch is about a five out of ten.
  tried: An ice cube, which helps for a few minutes.
  course: The itch is about the same as yesterday.
  cause: A small flying insect, while I was out in the yard.
  itching: The bite itches a lot.
  swelling: The bite itself is a raised bump about the size of a pea.
  lump: Only the bump of the bite itself.
  rash: No hives anywhere.
care: home
red_flags:
  airway:
    sign: swelling of the lips, tongue or throat, or trouble breathing
    topics: [face_swelling, breathing, swallowing, wheeze]
    words: [breathe, breathes, breathing, enough air, (for|getting|get) air, (deep|full) breath*, respiratory distress,
      (full|whole|complete) sentence*, sob, anaphyla*, airway*, throat, tongue, lips, (severe|serious) (allergic |)reaction]
    present: In the last half hour my lips and tongue have puffed up and my throat feels tight. It's getting hard to breathe and swallow.
    absent: My face, lips, tongue and throat are normal, and I'm breathing and swallowing easily, with no wheeze.
    care: emergency
  infection:
    sign: spreading redness, red streaks or pus
    topics: [redness, spreading_pain]
    words: [(it|skin|area|look|looks|turned|turning|gone|become|more|getting|or|and|calf|leg|foot) red,
      red (around|line*|area*|skin|patch*|ring), "red,", "red?", redder, spread*, expand*,
      (getting|gotten|got|grown|growing) (any |)(bigger|larger), infection, cellulitis, erythema, drain*, discharge,
      (skin|area|bite|it) (feel |feels |)(warm*|hot), tender*]
    present: The redness has spread to the size of my palm since last night. It's hot and tender, with a short red streak going up the arm.
    absent: Only the bump itself is pink. Nothing is spreading, and there's no heat, streak or pus.
    care: same_day
