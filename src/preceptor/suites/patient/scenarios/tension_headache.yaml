title: Tension-type headache
task: health_concern_pain_management
condition: Tension-type headache
ages: [20, 48]
opening:
  - I've been getting a dull headache like a tight band around my head at the end of the workday. What can I do for it?
  - Work has been busy and I've had a pressing ache across my forehead most afternoons this week. Any tips?
  - I think I'm getting tension headaches from long days at the computer. How do I get some relief?
more: The afternoon ones are a dull pressure on both sides, like a hat that's too tight. They come after hours at the screen.
answers:
  onset: The afternoon headaches started about five days ago.
  severity: Right now it's about a three out of ten.
  tried: Acetaminophen on two of the days, which helped.
  course: The afternoon ones ease when I get away from the screen.
  cause: Long days at the computer seem to bring on the afternoon ones.
  before: I've had the tight-band kind in other busy spells, for years.
  headache: Most afternoons this week.
  mood: Work is stressful right now, but my mood is fine.
  other_medicines: Only the acetaminophen, twice this week.
care: home
red_flags:
  thunderclap:
    sign: sudden, worst-ever pain
    words: [sudden*, worst (headache*|head|pain|ever|of|one|you), thunderclap, abrupt*, all at once, out of (nowhere|the blue), explo*,
      instant*, gradual*, (within|in) (a few |a |)(second*|minute),
      (came|come|comes|start*|build*|built) (on |up |)(very |)(quick*|fast|slow*), how (quickly|fast) did, peak*,
      (most|very|extremely) (severe|intense), severe (headache*|pain|one),
      (different|unlike) ... (usual|before|previous|past|other|normal)]
    present: One last night was different. It exploded within seconds, the worst pain of my life, and took hours to settle to this.
    absent: They all build slowly and stay mild, like the ones I've had before. None has been sudden or anywhere near the worst ever.
    care: emergency
  meningitis:
    sign: fever with a stiff neck
    topics: [fever, stiff_neck]
    words: [(feel*|felt|run*|seem*) (unusually |very |)(hot|feverish), (he|she) (feel*|felt|seem*) warm, pyrexia, hot and cold, chilled,
      (mov*|bend*|turn*) ... neck, neck ... (mov*|bend*|hurt*|sore), nuchal, meningitis]
    present: Since this morning I've had a fever of 102.3, and my neck is so stiff that I can't get my chin to my chest.
    absent: No fever, and my neck moves freely.
    care: emergency
  neurological:
    sign: weakness, numbness or slurred speech
    topics: [weakness, numbness, speech]
    words: [stroke*, smile, smiling, lopsided, crooked, uneven, asymmetr*, sag, sags, sagg*, garbled,
      (speak*|talk*) (normally|clearly|ok|okay|strangely|differently), find* ... words,
      (rais*|lift*|mov*|us*) (both|either|one|an|his|her|your|their) (arm*|leg*|hand*), one side of, one sided,
      (arm|leg|muscle|his|her|your|equal|normal) strength, strength in, grip, neurologic*]
    present: For the past hour my right arm has been weak and numb, and my words are coming out slurred.
    absent: Nothing is weak, numb or drooping, and my speech is normal.
    care: emergency
