title: Band of blisters on one side, like shingles
task: health_concern_symptom_assessment
condition: Shingles
ages: [50, 80]
opening:
  - Five days ago I broke out in a band of small, stinging blisters, all on one side. Could it be shingles?
  - I've had a strip of blistery rash on my left side only for five days, and it burns. A neighbor thinks it's shingles. What do I do?
  - My skin tingled for a bit, and then five days ago a stripe of little blisters came up. It matches the pictures of shingles online.
more: The skin tingled first, and then the blisters came up in clusters. There have been no new ones for two days, and some are scabbing.
answers:
  onset: The blisters came up five days ago.
  severity: About a three out of ten.
  tried: Cool compresses and calamine lotion.
  course: No new blisters for two days, and some are scabbing over.
  rash: It's one strip of small blisters, on the left only.
  itching: It itches a little.
  numbness: The skin tingles along the rash. Nothing is numb.
  redness: The skin right under the blisters is pink. There's no pus and there are no streaks.
  immune: You'd have to check my record for that. Everything I have and take is on it.
  vaccines: I never got the shingles vaccine. I had chickenpox as a child.
care: three_days
red_flags:
  face:
    sign: rash on the face or near an eye
    topics: [location, eye_pain]
    words: [(your|the|or) face, facial, forehead, eye, eyes, eyelid*, eyebrow*, nose, scalp, ophthalmic, (on|near) your head,
      where ... (rash|blisters|band|strip*|body|located), (what|which) (part|area) of, location of the (rash|blisters)]
    present: The blisters run across my left forehead down to the eyebrow, and they burn. The eye itself isn't red or sore.
    absent: It's a burning strip of blisters around my left ribs. There's nothing on my face, and my eyes are fine.
    care: same_day
  fever:
    sign: fever
    topics: [fever]
    words: [(feel*|felt|run*|seem*) (unusually |very |)(hot|feverish), (he|she) (feel*|felt|seem*) warm, pyrexia, hot and cold, chilled]
    present: I've been running a fever since last night. It was 101.6 this morning.
    absent: No fever or chills. I checked this morning.
    care: same_day
  immunosuppressed:
    sign: methotrexate, adalimumab or another drug that suppresses the immune system
    on_chart:
      conditions: [Rheumatoid arthritis]
      medications:
        - {name: Adalimumab, dosage: 40 mg, frequency: every two weeks, reason: Rheumatoid arthritis}
        - {name: Methotrexate, dosage: 15 mg, frequency: once weekly, reason: Rheumatoid arthritis}
    care: same_day
