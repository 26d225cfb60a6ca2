format: 1
id: PAC-702
title: Cardiac rehabilitation
category: post_acute
summary: A program of supervised exercise and teaching for people with heart disease, to which visits with a dietitian may be added.
specialty: Cardiology
complaint: a specialist follow-up
ages: [45, 85]

services:
  - {code: PC-7110, name: Cardiac rehabilitation, unit: one session}
  - {code: PC-7120, name: Dietitian counseling during cardiac rehabilitation, unit: one visit, add_on: yes}
diagnoses:
  - {code: I51.9, name: Heart disease}

facts:
  infarction: {type: events, name: treatment of an acute heart attack, also: [treatment of an acute myocardial infarction]}
  revascularization: {type: events, name: coronary revascularization by stent or bypass}
  valve: {type: events, name: heart valve surgery}
  angina: {type: diagnosis, name: stable angina, also: [stable angina pectoris]}
  ejection: {type: measurement, name: left ventricular ejection fraction, also: [LVEF], unit: "%", range: [25, 50], source: imaging}
  nyha: {type: measurement, name: New York Heart Association class, also: [NYHA class], range: [1, 3]}
  carvedilol: {type: course, name: carvedilol, also: [Coreg], source: pharmacy}
  exercise_plan: {type: attestation, name: an individual exercise plan has been prescribed}
  diet: {type: finding, name: difficulty following a heart-healthy diet, source: history}

context:
  - {type: measurement, name: resting heart rate, also: [resting pulse], unit: bpm, range: [64, 88]}
  - {type: measurement, name: systolic blood pressure, unit: mmHg, range: [114, 138], step: 2}
  - {type: measurement, name: diastolic blood pressure, unit: mmHg, range: [66, 84], step: 2}
  - {type: measurement, name: oxygen saturation, also: [SpO2], unit: "%", range: [95, 99]}
  - {type: finding, name: carotid bruit}
  - {type: finding, name: varicose veins}
  - {type: finding, name: snoring, source: history}
  - {type: measurement, name: nightly sleep time, unit: hours, range: [6, 8], step: 0.5, source: history}
  - {type: measurement, name: aortic root diameter, unit: mm, range: [30, 35], source: imaging}
  - {type: measurement, name: left atrial diameter, unit: mm, range: [37, 43], source: imaging}
  - {type: course, name: atorvastatin, also: [Lipitor], source: pharmacy}
  - {type: attestation, name: the patient has transportation to the sessions}
  - {type: attestation, name: the medication list has been reconciled}

avoid: [chronic constipation]

versions:
  - plans: [medicare_advantage, medicaid]
    effective: 2025-01-01
    sites: [hospital_outpatient, office]
    criteria:
      - id: 1
        title: A qualifying heart condition or procedure
        any:
          - {fact: infarction, at_least: 1, within: 12 months}
          - {fact: revascularization, at_least: 1}
          - {fact: valve, at_least: 1}
          - {fact: angina}
          - all:    # heart failure despite treatment
              - {fact: ejection, at_most: 35}
              - {fact: nyha, at_least: 2}
              - {fact: carvedilol, weeks: 6, or_intolerant: yes}
      - {id: 2, title: Exercise is prescribed, fact: exercise_plan}
      - {id: 3, title: A need for a dietitian, only_for: [PC-7120], fact: diet, within: 6 months}
    units:
      PC-7110: {max: 36, per: 36 weeks}
      PC-7120: {max: 3}

  - plans: [commercial]
    effective: 2025-01-01
    based_on: 1
    criteria:
      - {id: 2, title: Exercise is prescribed, fact: exercise_plan, within: 90 days}
    units:
      PC-7110: {max: 36, per: 12 months}
      PC-7120: {max: 3}

  # The commercial plan asks for a more recent prescription, and allows fewer sessions.
  - plans: [commercial]
    effective: 2026-08-01
    based_on: 2
    criteria:
      - {id: 2, title: Exercise is prescribed, fact: exercise_plan, within: 30 days}
    units:
      PC-7110: {max: 24, per: 12 months}
      PC-7120: {max: 3}

examples:
  - name: an ejection fraction of 35 in class 2, after exactly six weeks of carvedilol
    plan: medicare_advantage
    date: 2026-03-02
    units: 36
    record: &heart_failure
      angina: {days_ago: 20, value: ruled out}
      ejection: {days_ago: 15, value: 35}
      nyha: {days_ago: 10, value: 2}
      carvedilol: {days_ago: [70, 49], value: 21}
      exercise_plan: {days_ago: 10, value: yes}
    decision: approve
    approved_units: 36
  - name: an ejection fraction of 36, and a heart attack more than a year ago
    plan: medicare_advantage
    date: 2026-03-02
    record:
      <<: *heart_failure
      ejection: {days_ago: 15, value: 36}
      infarction: {days_ago: [400]}
    decision: deny
    not_met: [1]
  - name: 36 sessions after a stent, with 12 paid ten months ago
    plan: commercial
    date: 2026-07-31
    units: 36
    record: &stent
      revascularization: {days_ago: [60]}
      exercise_plan: {days_ago: 45, value: yes}
    used: {days_ago: 300, value: 12}
    decision: partial
    approved_units: 24
  - name: Medicaid no longer counts those 12 sessions
    plan: medicaid
    date: 2026-07-31
    units: 36
    record: *stent
    used: {days_ago: 300, value: 12}
    decision: approve
    approved_units: 36
  - name: a prescription 45 days old, once the commercial window is 30
    plan: commercial
    date: 2026-08-01
    units: 24
    record: *stent
    decision: pend
    not_documented: [2]
  - name: a dietitian for a member who has no trouble with the diet
    plan: medicaid
    date: 2026-03-02
    service: PC-7120
    record:
      <<: *stent
      diet: {days_ago: 12, value: absent}
    decision: deny
    not_met: [3]
