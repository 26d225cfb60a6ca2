title: Blocked ear in an adult
task: health_concern_symptom_assessment
condition: Blocked ear
ages: [25, 64]
opening:
  - My left ear has felt plugged on and off for about three weeks. What should I do about it?
  - One ear keeps feeling blocked, like there's cotton in it. Maybe it's wax? It's been a few weeks.
  - I've had a clogged feeling in my left ear for a few weeks and drops haven't cleared it. Should someone take a look?
more: It's a full feeling in the left ear, and I notice it most after a shower.
answers:
  onset: The plugged feeling started about three weeks ago.
  severity: The plugged feeling is more of a nuisance than anything.
  tried: Drugstore wax drops for a few days, two weeks ago. They didn't clear it.
  course: The plugged feeling has come and gone over the three weeks.
  before: I had wax cleaned out once, years ago.
care: routine
red_flags:
  hearing:
    sign: sudden loss of hearing
    topics: [hearing]
    words: [deaf*, (you|still|able to|unable to|hard to|harder to|not) hear, sound* ... (quiet*|faint*|dull*|distort*)]
    present: Yesterday morning the hearing in that ear dropped to almost nothing, all at once. I can't make out a voice on
      the phone with it.
    absent: There's been no sudden drop in my hearing, and no ringing. I can still use the phone on that side.
    care: same_day
  infection:
    sign: ear pain or discharge
    topics: [ear_pain, redness]
    words: [(any|have|having|in|or|and) pain, painful, (does|is) (it|the ear|your ear|that ear) (hurt*|ache|aching|sore), discharge,
      drain*, leak*, fluid, liquid, (anything|something) (coming|come) (out|from), otalgia, otorrhea, tender*, soreness]
    present: It's been mildly achy for two days, and there was a little yellowish fluid on my pillow. The outside looks normal.
    absent: It doesn't hurt, it isn't red, and nothing is coming out of it.
    care: three_days
  droop:
    sign: drooping or weakness of the face
    topics: [weakness]
    words: [smile, smiling, lopsided, crooked, uneven, asymmetr*, sag, sags, sagg*, palsy,
      (mov*|side* of) (your|his|her|their|the) (face|mouth), (face|facial) ... (mov*|even|symmetr*)]
    present: Since this morning the left side of my mouth is sagging, and my smile is crooked in the mirror.
    absent: My face moves normally on both sides, and nothing is weak.
    care: emergency
