title: Eczema that is not improving
task: health_concern_treatment_options
condition: Atopic dermatitis
ages: [19, 65]
chart:
  conditions: [Atopic dermatitis]
  medications:
    - {name: triamcinolone 0.1% cream, dosage: thin layer, frequency: twice daily during flares, reason: Atopic dermatitis}
request: {kind: visit, specialty: Dermatology}
opening:
  - My eczema is no better with the cream I was given. Can you book me a Dermatology visit to go over other treatments?
  - I'd like an appointment with Dermatology. I've been using my steroid cream for weeks and my eczema just won't clear.
more: It's dry, itchy patches inside both elbows and behind my knees. I'd like to hear what else there is besides the cream.
answers:
  onset: I've had eczema for years. This flare began about six weeks ago.
  severity: The itch is about a five out of ten.
  tried: The triamcinolone cream and a thick moisturizer. They only take the edge off.
  location: Inside both elbows and behind my knees.
  course: It hasn't cleared at any point in six weeks. Hot showers make it itch more.
  before: I've had flares before, but the cream used to clear them.
  rash: I have eczema patches inside my elbows and behind my knees. No hives or blisters.
  itching: It itches a lot, mostly in the evening.
care: routine
red_flags:
  infection:
    sign: pus, yellow crusts, spreading redness or fever
    topics: [redness, fever]
    words: [crust*, weep*, infection, discharge, draining, leaking, honey colored, (yellow*|cloudy) (fluid|scab*), open sore*, redder,
            (feel|feels|skin|patch*|area*) (hot|warm*), (red|hot|warm) ... (swollen|tender|painful|spread*)]
    present: Since yesterday one elbow patch has been oozing, with yellow crusts, and warm redness is creeping out around it. No fever.
    absent: The patches are just dry and scaly. There's no pus, crusting, heat or spreading redness, and I haven't had a fever.
    care: same_day
