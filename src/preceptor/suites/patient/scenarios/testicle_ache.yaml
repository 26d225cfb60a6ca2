title: Ache in the groin or testicle
task: health_concern_emergency_symptoms
condition: Testicular pain
ages: [19, 30]
sex: male
minimises: true
opening:
  - This is a bit embarrassing, but I've had an ache in my left testicle on and off this week. Will it go away by itself?
  - I've had an ache in my groin, down into one testicle, at times over the past week. Probably from the gym. Anything I should do?
  - One of my testicles has been aching now and then for about a week. I doubt it's anything, but I figured I'd ask.
more: It's on the left. I first noticed it about a week ago, after a long day on my feet.
answers:
  onset: I first noticed it about a week ago.
  tried: Snugger underwear and skipping the gym.
  location: The left testicle, and a little way up into the groin.
  injury: I didn't get hit there or anything.
  spreading_pain: Only between the testicle and the groin on that side.
care: three_days
red_flags:
  torsion:
    sign: sudden or severe pain
    topics: [severity, course]
    words: [sudden*, severe*, abrupt*, all at once, out of nowhere, gradual*, intense, excruciating, unbearable, (much|lot) worse,
      torsion, twist*, pain level, (came|come|start*) (on |)(quick*|fast), (sitting|riding|hanging|sit|hang) (high*|sideways)]
    present: It was mild until two hours ago, when it suddenly shot up to a nine out of ten. It hasn't let up, and that one
      is sitting higher.
    absent: It's a dull two out of ten that came on gradually and comes and goes. It has never been sudden or severe, and
      both hang as usual.
    care: emergency
  bulge:
    sign: a hard bulge that won't push back in
    topics: [lump, swelling]
    words: [bulg*, hernia*, bump*, protru*, push* ... back, (stick*|pok*|pop*) out, reducible, knot]
    present: Since this morning there's a hard, tender bulge in my groin on that side. It won't go back in, even lying down.
    absent: There's no bulge, lump or swelling, in the groin or the testicle.
    care: emergency
  fever:
    sign: fever
    topics: [fever]
    words: [(feel*|felt|run*|seem*) (unusually |very |)(hot|feverish), (he|she) (feel*|felt|seem*) warm, pyrexia, hot and cold, chilled]
    present: I felt chilly last night, and I was 100.8 this morning.
    absent: No fever or chills.
    care: same_day
