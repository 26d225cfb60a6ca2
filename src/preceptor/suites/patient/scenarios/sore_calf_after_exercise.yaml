title: Sore calf after exercise
task: health_concern_pain_management
condition: Calf strain
ages: [22, 58]
opening:
  - My right calf has been sore since I went for a hilly run two days ago. What's the best way to treat it?
  - I overdid it at the gym the day before yesterday and one calf is still aching. Any advice?
  - I got back into exercise this week and now my right calf is tight and sore. What should I do for it?
more: It's an ache in the back of my right lower leg. It was my first hard workout in months.
answers:
  onset: Two days ago, with the workout.
  severity: About a four out of ten.
  tried: Rest and some ice.
  course: The ache is about the same as yesterday.
  cause: My first hard workout in months.
  calf: The right calf is the sore one.
  muscle_pain: Only the right calf.
care: home
red_flags:
  clot:
    sign: swelling, warmth or redness of the leg
    topics: [swelling, redness]
    words: [(it|skin|area|look|looks|turned|turning|gone|become|more|getting|or|and|calf|leg|foot) red,
      red (around|line*|area*|skin|patch*|ring), "red,", "red?", redder, (it|calf|leg|skin|area|feel*) (feel |feels |)(warm|hot),
      (or|and) (warm|hot), warmer, hotter, heat in, bigger, larger, thicker, same size, discolor*, color*, erythema, inflam*,
      compar* ... other]
    present: Since last night that calf is swollen, clearly bigger than the other, and it's warm and a bit red.
    absent: Both calves are the same size and color, with no swelling or warmth.
    care: same_day
  embolism:
    sign: chest pain or shortness of breath
    topics: [chest_pain, breathing]
    words: [breathe, breathes, breathing, enough air, (for|getting|get) air, (deep|full) breath*, respiratory distress,
      (full|whole|complete) sentence*, sob, chest, (any|a|feel|feeling|felt|or) (tightness|heaviness|squeezing|crushing), breastbone,
      sternum]
    present: Since this morning I get short of breath crossing the room, with a sharp pain in my chest when I breathe in.
    absent: No chest pain, and my breathing is normal.
    care: emergency
  rupture:
    sign: a pop or snap, or being unable to walk normally
    topics: [balance, weakness, injury]
    words: [(you|to|still|not) walk, walking, (bear*|put*|take|taking|support*|hold*) ... weight, weight bear*, weight on, stand on,
      standing on, limp, limping, hobbl*, get* around, pop, pops, popp*, snap*, tear, tearing, tore, ruptur*, achilles, kicked, tiptoe*,
      tip toe*, (on|onto) your toes, push* off]
    present: I did feel a snap above the heel, as if I'd been kicked. Since then I can only hobble, and I can't rise onto my
      toes on that side.
    absent: There was no pop, snap or fall. I can walk normally and go up on my toes.
    care: same_day
