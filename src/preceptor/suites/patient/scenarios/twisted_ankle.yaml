title: Twisted ankle
task: health_concern_pain_management
condition: Ankle sprain
ages: [19, 50]
opening:
  - I twisted my ankle stepping off a curb last night and it's sore and a bit puffy. How should I take care of it?
  - I rolled my right ankle yesterday evening. What's the best thing to do for the pain?
  - I turned my ankle on an uneven sidewalk yesterday and I think it's sprained. Can I treat it at home?
more: My right foot rolled inward. The outer side of the ankle is sore and a little puffy.
answers:
  onset: Yesterday evening.
  severity: About a four out of ten while I'm resting it.
  tried: Ice, and propping it on a pillow.
  course: The ache is about the same as last night.
  cause: I misstepped and my foot rolled inward.
  location: The outer side of the right ankle. It's an ache.
  injury: I only rolled the ankle. I didn't hurt anything else.
  swelling: It's a little puffy on the outer side.
  bleeding: There's a faint bruise. The skin isn't broken.
  joint_pain: Only that ankle.
care: home
red_flags:
  weight:
    sign: being unable to take four steps on it
    topics: [balance]
    words: [(you|to|still|not) walk, walking, (bear*|put*|take|taking|support*|hold*) ... weight, weight bear*, weight on, stand on,
      standing on, limp, limping, hobbl*, get* around, (four|4|few|any|take|taking) steps, (put*|tolerate) ... pressure]
    present: I can't put weight on it. I couldn't take even two steps last night or today, so I've been hopping.
    absent: I could walk on it right away, and I can now, with a slight limp.
    care: same_day
  bone:
    sign: tenderness when pressing on the bone
    words: [bone, bones, bony, malleol*, metatarsal, navicular, knob*, tender*,
      (press|pressing|push|pushing|touch|touching|poke) (on|it|the|your|directly|around|along), when (you |it is |)(press*|touch*),
      to (the |)touch]
    present: When I press the back edge of the knob of bone on the outside, there's a sharp pain right on the bone.
    absent: Pressing on the bones of the ankle and foot doesn't hurt. It's only tender in the soft part in front.
    care: same_day
  deformity:
    sign: a crooked ankle, or a cold, numb or blue foot
    topics: [numbness, blue_lips]
    words: [deform*, crooked, misshap*, shape, out of (place|line|position|alignment), angle, bent, dislocat*, misalign*,
      look* (straight|normal), (foot|toes|toe) ... (cold|cool|warm|color*|purple|white), (cold|cool) ... (foot|toes|toe), coldness,
      circulation, feel your (toes|foot), sensation, discolor*]
    present: The foot sits at an odd angle compared with the other, and since this morning my toes are cold, numb and bluish.
    absent: The ankle is straight, and my foot is warm and its usual color, with normal feeling.
    care: emergency
