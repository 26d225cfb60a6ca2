title: Ear pain in a child
task: health_concern_symptom_assessment
condition: Ear pain
ages: [3, 10]
caregiver: true
opening:
  - My {relative} is {age} and has been saying since yesterday that {his} ear hurts. What should I do?
  - "{name} had a cold last week, and now {he} has an earache. Does {he} need to be seen?"
  - My {relative} keeps holding {his} right ear and telling me it's sore. I wonder if it's an ear infection.
more: It's the right ear. {He} had a runny nose last week, and the earache started as that was clearing.
answers:
  onset: Yesterday afternoon.
  severity: The earache seemed mild to moderate when {he} told me about it, maybe a four out of ten.
  tried: One dose of children's acetaminophen last night, which helped.
  course: The earache seems about the same as yesterday.
  ear_pain: The right ear hurts. Nothing is draining from it.
  cold_symptoms: A runny nose last week, which is nearly gone.
care: three_days
red_flags:
  mastoid:
    sign: swelling or redness behind the ear
    topics: [swelling, redness, lump]
    words: [behind ... ear*, mastoid*, (stick*|stuck|push*|pok*|jut*) ... (out|forward|outward), protrud*,
      (red|tender*|bump*) ... (behind|around), (around|back of) (the|his|her|their|that) ear*, bone behind]
    present: I just looked. The bone behind that ear is red, swollen and very tender, and the ear is pushed out more than the other.
    absent: I just looked. There's no swelling, redness or lump behind or around the ear, and both ears sit the same.
    care: emergency
  neck:
    sign: a stiff neck, or being hard to wake
    topics: [stiff_neck, confusion]
    words: [sleepy, sleepier, groggy, listless, rous*, arous*, awake,
      (wake|wakes|waking|woken) (him |her |them |)(up |)(easily|normally|for|to feed), (easy|able|unable) to wake, can you wake,
      responsive*, respond* (to you|normally|as usual), (acting|behaving) (normal*|different*|strange*|odd*|like), behavior, interact*,
      out of it, (mov*|bend*|turn*) ... (neck|head), neck ... (mov*|bend*|hurt*|sore), nuchal]
    present: Today {he} cries if {he} tries to bend {his} neck, and {he}'s so drowsy that I can barely keep {him} awake.
    absent: "{He}'s wide awake and acting like {him}self, and moves {his} neck freely."
    care: emergency
  fever:
    sign: fever of 102.2 F or higher
    topics: [fever]
    words: [(feel*|felt|run*|seem*) (unusually |very |)(hot|feverish), (he|she) (feel*|felt|seem*) warm, pyrexia, hot and cold, chilled,
      "102", 102f]
    present: I took it just now and it's 103.1.
    absent: No fever. It was 98.9 just now.
    care: same_day
