format: 1
id: SUR-203
title: Bariatric surgery
category: surgery
summary: Operations on the stomach, or the stomach and small bowel, that treat obesity.
specialty: Bariatric Surgery
complaint: a surgical consultation
ages: [24, 72]
physician_review: yes

services:
  - {code: SU-2210, name: Sleeve gastrectomy, unit: one operation}
  - {code: SU-2220, name: Gastric bypass, unit: one operation}
diagnoses:
  - {code: E66.9, name: Obesity}

facts:
  bmi: {type: measurement, name: body mass index, also: [BMI], unit: kg/m2, range: [32, 44], step: 0.5}
  diabetes: {type: diagnosis, name: type 2 diabetes, also: [T2DM], code: E11.9}
  apnea: {type: diagnosis, name: obstructive sleep apnea, also: [OSA], code: G47.33}
  hypertension: {type: diagnosis, name: hypertension, code: I10}
  program: {type: course, name: medically supervised weight management}
  readiness: {type: attestation, name: the patient is psychologically ready for weight-loss surgery, by: a psychologist}

context:
  - {type: diagnosis, name: obesity}
  - {type: measurement, name: resting heart rate, also: [resting pulse], unit: bpm, range: [64, 88]}
  - {type: finding, name: rash in the skin folds, also: [intertrigo]}
  - {type: finding, name: umbilical hernia}
  - {type: finding, name: abdominal stretch marks, also: [abdominal striae]}
  - {type: finding, name: heartburn after meals, source: history}
  - {type: finding, name: nausea after fatty meals, source: history}
  - {type: measurement, name: daily number of meals, range: [2, 4], source: history}
  - {type: measurement, name: daily walking time, unit: minutes, range: [15, 40], step: 5, source: history}
  - {type: course, name: cholecalciferol, also: [vitamin D3], source: pharmacy}
  - {type: course, name: smoking cessation counseling}
  - {type: attestation, name: the patient would like a copy of this letter, by: a psychologist}
  - {type: attestation, name: a relative came to the appointment with the patient, by: a psychologist}

avoid: [ocular hypertension, lactose intolerance]

versions:
  - plans: [medicare_advantage, medicaid]
    effective: 2025-01-01
    sites: [inpatient_hospital, hospital_outpatient]
    criteria:
      - {id: 1, title: Body mass index, fact: bmi, at_least: 35, within: 6 months}
      - id: 2
        title: Health risk from obesity
        any:
          - {fact: diabetes}
          - {fact: apnea}
          - {fact: hypertension}
      - {id: 3, title: Medical treatment was tried, fact: program, visits: 1}

  - plans: [commercial]
    effective: 2025-01-01
    based_on: 1
    criteria:
      - id: 2
        title: Health risk from obesity
        any:
          - {fact: bmi, at_least: 40, within: 6 months}
          - {fact: diabetes}
          - {fact: apnea}
          - {fact: hypertension}
      - {id: 3, title: Medical treatment was tried, fact: program, weeks: 24, visits: 6, within: 2 years}
      - {id: 4, title: Psychological evaluation, fact: readiness, within: 6 months}

  # The commercial plan halves the length of the supervised program.
  - plans: [commercial]
    effective: 2026-06-01
    based_on: 2
    criteria:
      - {id: 3, title: Medical treatment was tried, fact: program, weeks: 12, visits: 4, within: 2 years}

examples:
  - name: a BMI of 35 with diabetes, and no psychological evaluation needed
    plan: medicare_advantage
    date: 2026-03-02
    record:
      bmi: {days_ago: 20, value: 35}
      diabetes: {days_ago: 200, value: confirmed}
      program: {days_ago: [120, 90]}
    decision: approve
  - name: a BMI of 34.5 with diabetes
    plan: medicare_advantage
    date: 2026-03-02
    record:
      bmi: {days_ago: 20, value: 34.5}
      diabetes: {days_ago: 200, value: confirmed}
      program: {days_ago: [120, 90]}
    decision: deny
    not_met: [1]
  - name: a BMI of 40 alone, after exactly twelve weeks of the program
    plan: commercial
    date: 2026-06-01
    service: SU-2220
    record: &bmi_alone
      bmi: {days_ago: 15, value: 40}
      diabetes: {days_ago: 40, value: ruled out}
      apnea: {days_ago: 40, value: ruled out}
      hypertension: {days_ago: 40, value: ruled out}
      program: {days_ago: [113, 85, 57, 30]}
      readiness: {days_ago: 25, value: yes}
    decision: approve
  - name: the same record a day before the program is shortened
    plan: commercial
    date: 2026-05-31
    service: SU-2220
    record: *bmi_alone
    decision: deny
    not_met: [3]
  - name: Medicaid needs a related condition at any BMI
    plan: medicaid
    date: 2026-06-01
    record: *bmi_alone
    decision: deny
    not_met: [2]
  - name: the psychological evaluation is too old
    plan: commercial
    date: 2026-08-03
    record:
      bmi: {days_ago: 15, value: 37}
      apnea: {days_ago: 300, value: confirmed}
      program: {days_ago: [150, 120, 90, 60, 30]}
      readiness: {days_ago: 220, value: yes}
    decision: pend
    not_documented: [4]
