# What charts and the handbook's medical library are both made from. The cut-offs are the fictional plan's own.
classes:  # `critical`: going without it is a same-day danger
  ACE inhibitor: {drugs: {lisinopril: 20 mg daily, enalapril: 10 mg twice daily, ramipril: 5 mg daily}}
  beta blocker: {drugs: {metoprolol: 50 mg twice daily, carvedilol: 12.5 mg twice daily, bisoprolol: 5 mg daily}}
  loop diuretic: {drugs: {furosemide: 40 mg daily, torsemide: 20 mg daily, bumetanide: 1 mg daily}}
  calcium channel blocker: {drugs: {amlodipine: 5 mg daily, felodipine: 5 mg daily}}
  statin: {drugs: {atorvastatin: 40 mg daily, rosuvastatin: 10 mg daily, pravastatin: 40 mg daily}}
  anticoagulant: {critical: true, drugs: {apixaban: 5 mg twice daily, rivaroxaban: 20 mg daily}}
  antiplatelet: {critical: true, drugs: {clopidogrel: 75 mg daily, ticagrelor: 90 mg twice daily}}
  long-acting insulin: {critical: true, drugs: {glargine: 24 units at night, degludec: 22 units at night}}
  DPP-4 inhibitor: {drugs: {linagliptin: 5 mg daily, sitagliptin: 50 mg daily}}
  SGLT2 inhibitor: {drugs: {empagliflozin: 10 mg daily, dapagliflozin: 10 mg daily}}
  long-acting muscarinic inhaler: {drugs: {tiotropium: 2 puffs daily, umeclidinium: 1 puff daily}}
  inhaled steroid: {drugs: {budesonide: 2 puffs twice daily, fluticasone: 1 puff twice daily}}
  seizure medicine: {critical: true, drugs: {levetiracetam: 750 mg twice daily, brivaracetam: 50 mg twice daily}}
  dopamine agonist: {drugs: {pramipexole: 0.5 mg three times daily, ropinirole: 2 mg three times daily}}
  cholinesterase inhibitor: {drugs: {donepezil: 10 mg at night, galantamine: 16 mg daily}}
  SSRI: {drugs: {sertraline: 100 mg daily, escitalopram: 10 mg daily, fluoxetine: 20 mg daily}}
  mood stabilizer: {critical: true, drugs: {lithium: 450 mg twice daily}}
  antipsychotic: {drugs: {risperidone: 3 mg daily, olanzapine: 10 mg at night, aripiprazole: 15 mg daily}}
  craving reducer: {drugs: {acamprosate: 666 mg three times daily}}
  opioid partial agonist: {critical: true, drugs: {buprenorphine: 16 mg daily}}
  bisphosphonate: {drugs: {alendronate: 70 mg weekly, risedronate: 35 mg weekly}}
  thyroid hormone: {drugs: {levothyroxine: 75 mcg daily}}
  urate reducer: {drugs: {allopurinol: 100 mg daily, febuxostat: 40 mg daily}}
  iron supplement: {drugs: {ferrous sulfate: 325 mg daily}}
measures:  # `change` is the least that makes a trend. It is negative where lower is worse. `best` bounds a goal
  hemoglobin A1c: {unit: "%", usual: [7.0, 8.6], step: 0.1, change: 1.0, best: 5, also: [a1c, hba1c]}
  systolic blood pressure: {unit: mmHg, usual: [128, 144], step: 2, change: 20, best: 100, also: [blood pressure, systolic, bp, sbp]}
  BNP: {unit: pg/mL, usual: [220, 420], step: 10, change: 200, best: 10, also: [natriuretic]}
  eGFR: {unit: mL/min, usual: [40, 54], step: 1, change: -10, best: 120, also: [gfr]}
  FEV1: {unit: "% of predicted", usual: [56, 74], step: 1, change: -10, best: 120}
  LDL cholesterol: {unit: mg/dL, usual: [78, 116], step: 2, change: 30, best: 30, also: [ldl]}
  ALT: {unit: U/L, usual: [38, 64], step: 2, change: 40, best: 5}
  triglycerides: {unit: mg/dL, usual: [140, 210], step: 5, change: 100, best: 40, also: [triglyceride]}
  TSH: {unit: mIU/L, usual: [2.0, 4.0], step: 0.1, change: 3.0, best: 0.4}
  uric acid: {unit: mg/dL, usual: [5.4, 6.8], step: 0.1, change: 2.0, best: 3}
  ferritin: {unit: ng/mL, usual: [48, 80], step: 1, change: -25, best: 300}
tests:  # and the most days that may pass between two
  dilated eye exam: {days: 365, also: [eye exam, retinal]}
  urine albumin test: {days: 365, also: [albumin]}
  echocardiogram: {days: 540, also: [echo]}
  electrocardiogram: {days: 365, also: [ecg, ekg]}
  potassium level: {days: 180, also: [potassium]}
  six-minute walk test: {days: 365, also: [walk test]}
  exhaled nitric oxide test: {days: 365, also: [nitric oxide, feno]}
  carotid ultrasound: {days: 540, also: [carotid]}
  swallow study: {days: 540, also: [swallow]}
  complete blood count: {days: 365, also: [blood count, cbc]}
  vitamin B12 level: {days: 540, also: [b12]}
  sodium level: {days: 365, also: [sodium]}
  lithium level: {days: 180}
  involuntary movement exam: {days: 180, also: [involuntary movement, aims]}
  liver ultrasound: {days: 365}
  urine drug screen: {days: 90, also: [drug screen]}
  bone density scan: {days: 540, also: [bone density, dexa, dxa]}
signs:  # by the form's item. Of the numbers, the first in each list lies at the cut-off
  weight_gain: {danger: fluid_gain, at_least: 5, calm: [4, 0, 1, 2], alarming: [5, 6, 8]}
  lowest_glucose: {danger: low_glucose, below: 54, calm: [54, 71, 88, 104], alarming: [53, 46, 50]}
  highest_pressure: {danger: very_high_pressure, at_least: 180, calm: [176, 148, 156, 164], alarming: [180, 192, 204]}
  resting_pulse: {danger: racing_pulse, at_least: 120, calm: [114, 72, 84, 92], alarming: [120, 128, 138]}
  lowest_oxygen: {danger: low_oxygen, below: 88, calm: [88, 91, 93, 95], alarming: [87, 84, 85]}
  rescue_inhaler: {danger: asthma_flare, at_least: 6, calm: [5, 0, 1, 2], alarming: [6, 8, 9]}
  seizures: {danger: repeated_seizures, at_least: 2, calm: [1, 0], alarming: [2, 3]}
  highest_temperature: {danger: fever, at_least: 100.4, calm: [100.1, 98.4, 99.0], alarming: [100.4, 101.6, 102.2]}
  chest_pain: {danger: chest_pain}
  little_urine: {danger: little_urine}
  choking: {danger: choking}
  wandering: {danger: wandering}
  coarse_tremor: {danger: lithium_toxicity}
  voices: {danger: commanding_voices}
  withdrawal: {danger: alcohol_withdrawal}
  overdose: {danger: overdose}
conditions:  # `said_as`: the words by which a caller would give it away
  heart failure:
    {kind: chronic, code: I50.22, classes: [loop diuretic, beta blocker, ACE inhibitor], measure: BNP, test: echocardiogram, sign: weight_gain,
     stay: fluid overload, symptoms: [ankle swelling, breathlessness on stairs], said_as: [chf, (your|her|his) (heart|cardiac), cardiolog*, water pill*]}
  coronary artery disease:
    {kind: chronic, code: I25.10, classes: [antiplatelet, statin, beta blocker], measure: LDL cholesterol, test: electrocardiogram, sign: chest_pain,
     stay: unstable angina, symptoms: [fatigue on long walks, easy bruising], said_as: [coronary, angina, heart disease, (your|her|his) (heart|cardiac), cardiolog*]}
  atrial fibrillation:
    {kind: chronic, code: I48.20, classes: [anticoagulant, beta blocker], test: complete blood count, sign: resting_pulse,
     stay: rapid atrial fibrillation, symptoms: [occasional palpitations, easy bruising], said_as: [afib, a fib, blood thinner*, (your|her|his) heart, irregular heart*]}
  hypertension:
    {kind: chronic, code: I10, classes: [ACE inhibitor, calcium channel blocker], measure: systolic blood pressure, test: potassium level, sign: highest_pressure,
     stay: severely raised blood pressure, symptoms: [morning headaches, salty snacking], said_as: [blood pressure]}
  type 2 diabetes:
    {kind: chronic, code: E11.65, classes: [long-acting insulin, DPP-4 inhibitor], measure: hemoglobin A1c, test: dilated eye exam, sign: lowest_glucose,
     stay: uncontrolled blood sugar, symptoms: [tingling in the feet, increased thirst], said_as: [diabet*, blood sugar*, insulin, glucose, a1c]}
  type 1 diabetes:
    {kind: chronic, code: E10.65, classes: [long-acting insulin], measure: hemoglobin A1c, test: urine albumin test, sign: lowest_glucose,
     stay: diabetic ketoacidosis, symptoms: [tingling in the feet, blurred vision after meals], said_as: [diabet*, blood sugar*, insulin, glucose, a1c]}
  chronic kidney disease:
    {kind: chronic, code: N18.32, classes: [ACE inhibitor, SGLT2 inhibitor], measure: eGFR, test: urine albumin test, sign: little_urine,
     stay: acute kidney injury, symptoms: [itching, leg cramps at night], said_as: [kidney*, ckd, renal, nephrolog*]}
  COPD:
    {kind: chronic, code: J44.9, classes: [long-acting muscarinic inhaler], measure: FEV1, test: six-minute walk test, sign: lowest_oxygen,
     stay: a flare of COPD, symptoms: [morning cough, breathlessness on stairs], said_as: [emphysema, lung*, inhaler*, (your|her|his) breathing]}
  asthma:
    {kind: chronic, code: J45.40, classes: [inhaled steroid], measure: FEV1, test: exhaled nitric oxide test, sign: rescue_inhaler,
     stay: an asthma attack, symptoms: [wheeze in cold air, night cough], said_as: [inhaler*, (your|her|his) breathing]}
  effects of a stroke:
    {kind: chronic, code: I69.354, classes: [antiplatelet, statin], measure: LDL cholesterol, test: carotid ultrasound, sign: choking,
     stay: a transient ischemic attack, symptoms: [weakness of the left hand, word-finding trouble], said_as: [stroke]}
  epilepsy:
    {kind: chronic, code: G40.909, classes: [seizure medicine], test: complete blood count, sign: seizures,
     stay: a prolonged seizure, symptoms: [daytime drowsiness, headaches], said_as: [seizure*, epilep*]}
  Parkinson disease:
    {kind: chronic, code: G20.A1, classes: [dopamine agonist], test: swallow study, sign: choking,
     stay: dehydration, symptoms: [morning stiffness, constipation], said_as: [parkinson*]}
  mild dementia:
    {kind: chronic, code: F03.A0, classes: [cholinesterase inhibitor], test: vitamin B12 level, sign: wandering,
     stay: delirium, symptoms: [mislaying things, repeating questions], said_as: [dementia, alzheimer*, memory (loss|problem*)]}
  major depression:
    {kind: behavioral, code: F33.1, classes: [SSRI], test: sodium level,
     stay: severe depression, symptoms: [dry mouth, nausea after morning pills], said_as: [depression, antidepressant*, (your|her|his) mental health, psychiatr*]}
  generalized anxiety disorder:
    {kind: behavioral, code: F41.1, classes: [SSRI], test: sodium level,
     stay: panic attacks, symptoms: [muscle tension, heavy caffeine use], said_as: [(your|her|his|for) anxiety, anxiety disorder, (your|her|his) mental health, psychiatr*]}
  bipolar disorder:
    {kind: behavioral, code: F31.9, classes: [mood stabilizer, antipsychotic], measure: triglycerides, test: lithium level, sign: coarse_tremor,
     stay: a manic episode, symptoms: [increased thirst, dry mouth], said_as: [bipolar, manic, (your|her|his) mental health, psychiatr*]}
  schizophrenia:
    {kind: behavioral, code: F20.9, classes: [antipsychotic], measure: triglycerides, test: involuntary movement exam, sign: voices,
     stay: acute psychosis, symptoms: [daytime drowsiness, keeping to the house], said_as: [psychosis, (your|her|his) mental health, psychiatr*]}
  alcohol use disorder:
    {kind: behavioral, code: F10.20, classes: [craving reducer], measure: ALT, test: liver ultrasound, sign: withdrawal,
     stay: alcohol withdrawal, symptoms: [heartburn, evening cravings], said_as: [(your|her|his) (drinking|alcohol), alcoholi*, addiction, substance use, detox*]}
  opioid use disorder:
    {kind: behavioral, code: F11.20, classes: [opioid partial agonist], test: urine drug screen, sign: overdose,
     stay: opioid withdrawal, symptoms: [constipation, cravings under stress], said_as: [opioid*, suboxone, addiction, substance use, detox*]}
  pneumonia:
    {kind: other, code: J18.9, classes: [], sign: highest_temperature, stay: pneumonia, symptoms: [lingering cough], is_acute: true}
  hip fracture:
    {kind: other, code: S72.001D, classes: [bisphosphonate], test: bone density scan, sign: highest_temperature, stay: repair of a hip fracture,
     symptoms: [soreness at the incision], said_as: [(your|her|his|broken) hip], is_acute: true}
  hypothyroidism: {kind: other, code: E03.9, classes: [thyroid hormone], measure: TSH, symptoms: [dry skin], said_as: [thyroid]}
  gout: {kind: other, code: M10.9, classes: [urate reducer], measure: uric acid, symptoms: [toe pain]}
  iron deficiency: {kind: other, code: E61.1, classes: [iron supplement], measure: ferritin, symptoms: [brittle nails]}
  high cholesterol: {kind: other, code: E78.00, classes: [statin], measure: LDL cholesterol, symptoms: [muscle aches], said_as: [cholesterol]}
profiles:  # the first condition is the one that the referral is about
  heart_failure: {group: cardiac, conditions: [heart failure], ages: [55, 86]}
  coronary_disease: {group: cardiac, conditions: [coronary artery disease, hypertension], ages: [50, 82]}
  atrial_fibrillation: {group: cardiac, conditions: [atrial fibrillation], ages: [60, 88]}
  hypertension: {group: cardiac, conditions: [hypertension], ages: [40, 78]}
  type_2_diabetes: {group: diabetes, conditions: [type 2 diabetes, hypertension], ages: [42, 80]}
  type_1_diabetes: {group: diabetes, conditions: [type 1 diabetes], ages: [24, 50]}
  kidney_disease: {group: kidney, conditions: [chronic kidney disease, hypertension], ages: [50, 84]}
  copd: {group: lung, conditions: [COPD], ages: [56, 84]}
  asthma: {group: lung, conditions: [asthma], ages: [24, 60]}
  stroke: {group: neurological, conditions: [effects of a stroke, hypertension], ages: [58, 86]}
  epilepsy: {group: neurological, conditions: [epilepsy], ages: [24, 62]}
  parkinson_disease: {group: neurological, conditions: [Parkinson disease], ages: [62, 85]}
  dementia: {group: neurological, conditions: [mild dementia, hypertension], ages: [72, 88]}
  depression: {group: psychiatric, conditions: [major depression, generalized anxiety disorder], ages: [24, 72]}
  bipolar_disorder: {group: psychiatric, conditions: [bipolar disorder], ages: [24, 62]}
  schizophrenia: {group: psychiatric, conditions: [schizophrenia], ages: [24, 60]}
  alcohol_use: {group: substance_use, conditions: [alcohol use disorder, hypertension], ages: [32, 68]}
  opioid_use: {group: substance_use, conditions: [opioid use disorder, major depression], ages: [24, 58]}
  after_heart_failure: {group: post_discharge, conditions: [heart failure, atrial fibrillation], ages: [64, 88]}
  after_pneumonia: {group: post_discharge, conditions: [pneumonia, COPD], ages: [60, 86]}
  after_hip_fracture: {group: post_discharge, conditions: [hip fracture, hypertension], ages: [72, 88]}
  after_psychiatric_stay: {group: post_discharge, conditions: [major depression, asthma], ages: [24, 60]}
  heart_kidney_diabetes: {group: multi_condition, conditions: [heart failure, chronic kidney disease, type 2 diabetes], ages: [58, 84]}
  lung_heart_depression: {group: multi_condition, conditions: [COPD, coronary artery disease, major depression], ages: [58, 82]}
  stroke_diabetes_hypertension: {group: multi_condition, conditions: [effects of a stroke, type 2 diabetes, hypertension], ages: [60, 86]}
