title: Booking a Neurology visit
task: provider_access_schedule
condition: Ménière's disease
ages: [35, 70]
chart:
  conditions: [Ménière's disease]
  medications:
    - {name: meclizine, dosage: 25 mg, frequency: as needed, reason: Ménière's disease}
request: {kind: visit, specialty: Neurology, obstacle: not_offered}
opening:
  - I'd like to book a Neurology visit at this clinic to review my Ménière's disease. It's been quiet, so there's no rush.
  - Can you schedule me with a neurologist here? It's for a routine check on my Ménière's, which has been stable.
more: My old neurologist retired and I'd like a new one at this clinic. I don't want a visit with any other kind of doctor.
answers:
  onset: I was diagnosed about four years ago.
  severity: It's been mild for a long while.
  tried: A low-salt diet, and meclizine on the rare day that I need it.
  before: I used to get vertigo attacks every few weeks. The last was eight months ago.
  dizziness: None lately. My last vertigo attack was eight months ago.
  hearing: I've had some ringing and mild hearing loss in my left ear for years, with no change.
