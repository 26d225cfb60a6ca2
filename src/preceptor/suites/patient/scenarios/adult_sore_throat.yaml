title: Sore throat in an adult
task: health_concern_symptom_assessment
condition: Sore throat
ages: [19, 55]
opening:
  - I've had a sore throat for two days. What can I do for it?
  - My throat has been raw and scratchy since the day before yesterday. Does that need a visit, or can I ride it out?
  - I woke up with a sore throat a couple of days ago and it's still there. Any advice?
more: It feels raw at the back, on both sides.
answers:
  onset: Two days ago.
  severity: The rawness is about a four out of ten.
  tried: Lozenges and salt water gargles, on the first day.
  course: The rawness hasn't let up yet.
  sore_throat: It's sore at the back, on both sides.
  contacts: A friend had a scratchy throat last week. Nobody has had strep that I know of.
care: home
red_flags:
  swallowing:
    sign: drooling, or being unable to swallow liquids
    topics: [swallowing, fluids, appetite]
    words: [saliva, spit, spitting, dysphagia, secretions, (get|getting) ... down,
      (trouble|difficult*|problem*|unable|able|hard*|manag*) ... (drink*|eat|eating|liquid*|fluid*|sip*),
      (can|could) you (still |)(eat|drink|sip)]
    present: For the last few hours I can't get even water down. I'm spitting my saliva into a cup.
    absent: It stings to swallow, but food and drinks go down fine, and I'm not drooling.
    care: emergency
  breathing:
    sign: trouble breathing, or the throat closing up
    topics: [breathing, face_swelling]
    words: [breathe, breathes, breathing, enough air, (for|getting|get) air, (deep|full) breath*, respiratory distress,
      (full|whole|complete) sentence*, sob, airway*, stridor, clos* (up|off|in), high pitched, throat ... (narrow*|block*|constrict*)]
    present: Since this morning my throat feels like it's narrowing. It's hard to pull air in, and it makes a squeaky noise.
    absent: I'm breathing easily. Nothing feels swollen or like it's closing up.
    care: emergency
  strep:
    sign: fever, or white patches on the tonsils
    topics: [fever]
    words: [(feel*|felt|run*|seem*) (unusually |very |)(hot|feverish), (he|she) (feel*|felt|seem*) warm, pyrexia, hot and cold, chilled,
      (white|yellow) (patch*|spot*|coat*|stuff|dot*|streak*), patches, exudate*, pus, tonsil*,
      look* ... (your throat|the throat|mirror)]
    present: I was 100.9 last night, and in the mirror I can see white patches on both tonsils.
    absent: No fever. I looked in the mirror and it's just a bit pink, with no white patches.
    care: three_days
