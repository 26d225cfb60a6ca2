title: Eye floaters of long standing
task: health_concern_symptom_assessment
condition: Eye floaters
ages: [40, 75]
opening:
  - I've had a couple of floaters in my right eye for about two years and never had them looked at. Should I?
  - For a couple of years I've noticed little squiggles drifting around when I look at a white wall. Do floaters need a checkup?
  - I've been meaning to ask about the floaters I've had for ages in one eye. Is there anything to be done about them?
more: The ones I've had all along look like little gray threads in the right eye, and they drift when I move it.
answers:
  onset: I first noticed floaters about two years ago.
  severity: They don't hurt. The threads I've had all along are only a nuisance.
  tried: Nothing. My last eye exam was before they started.
  before: I've had floaters for about two years.
care: routine
red_flags:
  flashes:
    sign: flashes of light, or a sudden shower of new specks
    topics: [course]
    words: [flash*, lightning, spark*, flicker*, photopsia*, shower*, burst*, swarm*, (streak*|arc*) of light,
      (new|more|extra|additional|increas*|many) ... (floater*|speck*|spot*|dot*|ones),
      (floater*|speck*|they) ... (increas*|chang*|multipl*|new), (sudden*|recent*) (increas*|chang*), more of them,
      chang* ... (floater*|number)]
    present: Since last night there are dozens of new little specks in that eye, and I keep seeing flashes like lightning off to the side.
    absent: No flashes and no new floaters. It's the same two or three as always.
    care: same_day
  curtain:
    sign: a curtain or shadow over part of the vision
    topics: [vision]
    words: [curtain*, shadow*, veil*, shade, blind*, (dark|black|gray|grey|missing|blank) (area*|patch*|part*|section*), peripheral,
      field of view, (see|seeing) (ok|okay|normally|clearly|well|as well|less), (block*|cover*|missing) ... (view|you see)]
    present: Since this morning a dark shadow has been creeping in from one side of that eye, and I can't see through it.
    absent: There's no curtain or shadow, and no part of my sight is missing or blurred.
    care: emergency
