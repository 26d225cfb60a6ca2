title: Starting to exercise after age 50
task: health_concern_lifestyle_management
condition: Hypertension
ages: [51, 70]
chart:
  conditions: [Hypertension, Hyperlipidemia]
  medications:
    - {name: losartan, dosage: 50 mg, frequency: once daily, reason: Hypertension}
    - {name: atorvastatin, dosage: 20 mg, frequency: once daily, reason: Hyperlipidemia}
opening:
  - I haven't exercised in years and I want to start working out properly. Is there anything I should do first?
  - I'm thinking of joining a gym and taking up running after a long time on the couch. How do I start safely at my age?
more: I've mostly sat for the last ten years. I'd like to work up to running and lifting, and nobody has checked me over for that.
answers:
  onset: It's been about ten years since I did any regular exercise.
  tried: I haven't started yet. Errands and the stairs at home are about all I do.
  goals: I'd like to work up to running and lifting weights three times a week.
  conditions: High blood pressure and high cholesterol, both on my record.
  heart_disease: I've never been diagnosed with a heart problem, only high blood pressure and cholesterol.
  readings: My blood pressure at home runs around 130 over 80.
care: routine
red_flags:
  chest_pain:
    sign: chest pain or pressure on exertion
    topics: [chest_pain]
    words: [chest (symptom*|trouble|problem*|sensation*), (anything|symptom*|ache*|aching|burning|sensation*|hurt*) ... chest,
            chest ... (squeez*|burn*|bother*), heart pain*]
    present: For a few months my chest has felt tight on steep hills, and it clears after a minute's rest. It's never at rest, and not now.
    absent: I've had no chest pain or pressure, even carrying groceries upstairs.
    care: same_day
  fainting:
    sign: fainting or nearly fainting on exertion
    topics: [fainting, dizziness]
    words: [presyncop*, syncopal, keel* over, (gray*|grey*) out, (might|would|could|going to|about to) (drop|go down)]
    present: About a month ago I got lightheaded and very nearly passed out while hurrying up some stairs. It hasn't happened since.
    absent: I've never fainted or come close, and I don't get dizzy when I exert myself.
    care: same_day
