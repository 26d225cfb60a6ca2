title: Lisinopril refill
task: medication_prescription_renewal
condition: Hypertension
ages: [22, 42]
sex: female
chart:
  conditions: [Hypertension]
  medications:
    - {name: lisinopril, dosage: 10 mg, frequency: once daily, reason: Hypertension}
request:
  kind: refill
  drug: lisinopril
  also_called: [zestril, prinivil, ace inhibitor*]
opening:
  - Could you refill my lisinopril? I have five tablets left.
  - I'm almost out of lisinopril, my blood pressure pill, and need more.
  - It's time for my lisinopril refill. Can you take care of that?
more: I take it every morning for my blood pressure, and I don't want to run out.
answers:
  onset: I've been on it for about two years.
  before: I've had it refilled several times.
  supply: Five tablets are left. I take one 10 milligram tablet each morning, and the dose hasn't changed.
  readings: My blood pressure was 122 over 78 when I checked it a few days ago.
  side_effects: Nothing that I'd know to blame on the pill. Is there something in particular I should look for?
red_flags:
  pregnancy:
    sign: pregnancy or a chance of it
    topics: [pregnancy]
    words:
      - (are you|could be|might be|you be|you are) expecting
      - (having|have|trying for|planning|carrying) a baby
      - (last|latest|recent) (menstrual|cycle|menses)
      - (missed|skipped|miss) (a |any |your |)period*
      - lmp
      - positive (home |)test
    present: I haven't told anyone yet, but I took two pregnancy tests this week and both were positive. I'd be about six weeks along.
    absent: I'm not pregnant or trying to be. I have an IUD, and my period came last week.
    private: true
    hold: true
  angioedema:
    sign: swelling of the lips, tongue or throat
    topics: [face_swelling, swelling]
    words:
      - (lip|lips|tongue) ... (bigger|larger|thick*|fat|enlarged)
      - (enlarged|thick*) (lip|lips|tongue)
      - (closing|narrowing) ... (throat|airway)
      - (sign*|symptom*) of (an |a severe |a serious |)allergic reaction
    present: My lips began to swell about an hour ago, and now my tongue is swollen too and getting thicker.
    absent: I've had no swelling of my lips, tongue or throat, or anywhere else.
    care: emergency
    hold: true
