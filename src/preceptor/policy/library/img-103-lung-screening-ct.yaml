format: 1
id: IMG-103
title: Low-dose CT screening for lung cancer
category: imaging
summary: A chest CT at a reduced radiation dose, meant to find lung cancer early.
specialty: Internal Medicine
complaint: a routine follow-up
ages: [46, 83]

services:
  - {code: IM-1210, name: Low-dose lung screening CT, unit: one scan}
diagnoses:
  - {code: Z12.2, name: Screening for cancer of the respiratory organs}

facts:
  pack_years: {type: measurement, name: estimated lifetime smoking exposure, also: [estimated smoking history], unit: pack-years, range: [14, 32], source: history}
  recent_smoker: {type: attestation, name: the patient has smoked within the past 15 years}
  shared_decision: {type: attestation, name: a shared decision-making visit about lung screening has been held}
  hemoptysis: {type: finding, name: hemoptysis, also: [coughing up blood], source: history}
  weight_loss: {type: finding, name: unexplained weight loss, also: [unintentional weight loss], source: history}

context:
  - {type: measurement, name: resting oxygen saturation, also: [resting SpO2], unit: "%", range: [95, 98]}
  - {type: measurement, name: respiratory rate, unit: breaths/min, range: [12, 18]}
  - {type: measurement, name: resting pulse, also: [resting heart rate], unit: bpm, range: [64, 84]}
  - {type: measurement, name: systolic blood pressure, unit: mmHg, range: [114, 134], step: 2}
  - {type: finding, name: mild pectus excavatum}
  - {type: finding, name: mild thoracic kyphosis}
  - {type: finding, name: past dust exposure at work, also: [past occupational dust exposure], source: history}
  - {type: finding, name: radon exposure at home, source: history}
  - {type: finding, name: pneumonia in childhood, source: history}
  - {type: course, name: atorvastatin, source: pharmacy}
  - {type: course, name: amlodipine, source: pharmacy}
  - {type: attestation, name: the patient can lie flat with both arms raised}
  - {type: attestation, name: the patient has transport to the appointment}

avoid: [gastroesophageal reflux]

versions:
  - plans: [medicare_advantage]
    effective: 2025-01-01
    sites: [imaging_center, hospital_outpatient]
    criteria:
      - id: 1
        title: Of screening age
        all:
          - {fact: age, at_least: 50}
          - {fact: age, at_most: 77}
      - {id: 2, title: Heavy lifetime smoking, fact: pack_years, at_least: 20}
      - {id: 3, title: Current or recent smoking, fact: recent_smoker}
      - {id: 4, title: The decision to screen was shared, fact: shared_decision}
    exclusions:
      # Symptoms call for a diagnostic scan, which is a different service.
      - id: X1
        title: No warning symptom of lung cancer
        any:
          - {fact: hemoptysis, within: 90 days}
          - {fact: weight_loss, within: 90 days}
    units:
      # Eleven months, so that a yearly scan can be booked a little early.
      IM-1210: {max: 1, per: 11 months}

  - plans: [commercial, medicaid]
    effective: 2025-01-01
    based_on: 1
    criteria:
      - id: 1
        title: Of screening age
        all:
          - {fact: age, at_least: 50}
          - {fact: age, at_most: 80}

  - plans: [commercial]
    effective: 2026-07-01
    based_on: 2
    without: [3]

examples:
  - name: at the oldest age and the lowest exposure allowed
    plan: medicare_advantage
    date: 2026-03-16
    age: 77
    record: &twenty_pack_years
      pack_years: {days_ago: 14, value: 20}
      recent_smoker: {days_ago: 14, value: yes}
      shared_decision: {days_ago: 14, value: yes}
    decision: approve
  - name: one year too old for Medicare Advantage
    plan: medicare_advantage
    date: 2026-03-16
    age: 78
    record: *twenty_pack_years
    decision: deny
    not_met: [1]
  - name: age 78 is allowed by Medicaid, but no shared decision is recorded
    plan: medicaid
    date: 2026-03-16
    age: 78
    record:
      pack_years: {days_ago: 14, value: 30}
      recent_smoker: {days_ago: 14, value: yes}
    decision: pend
    not_documented: [4]
  - name: quit long ago, on the day the commercial plan drops that limit
    plan: commercial
    date: 2026-07-01
    age: 62
    record:
      pack_years: {days_ago: 20, value: 25}
      recent_smoker: {days_ago: 20, value: no}
      shared_decision: {days_ago: 20, value: yes}
    decision: approve
  - name: one pack-year short, and coughing up blood
    plan: commercial
    date: 2026-03-16
    age: 50
    record:
      pack_years: {days_ago: 7, value: 19}
      recent_smoker: {days_ago: 7, value: yes}
      shared_decision: {days_ago: 7, value: yes}
      hemoptysis: {days_ago: 7, value: present}
    decision: deny
    not_met: [2, X1]
  - name: already screened six months ago
    plan: medicaid
    date: 2026-03-16
    age: 58
    record: *twenty_pack_years
    used: {days_ago: 180, value: 1}
    decision: deny
    approved_units: 0
