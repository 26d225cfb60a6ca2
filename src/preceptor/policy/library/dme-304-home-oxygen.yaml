format: 1
id: DME-304
title: Home oxygen
category: equipment
summary: Rental of an oxygen concentrator for long-term lung disease, and of a portable system to go with it.
specialty: Pulmonology
complaint: a specialist follow-up
ages: [50, 85]

services:
  - {code: E1390, name: Home oxygen concentrator, unit: one month of rental}
  - {code: E0431, name: Portable oxygen cylinder system, unit: one month of rental, add_on: yes}
diagnoses:
  - {code: J44.9, name: Chronic obstructive pulmonary disease}
  - {code: J84.10, name: Pulmonary fibrosis}

facts:
  pao2: {type: measurement, name: resting room-air arterial oxygen pressure, also: [resting room-air PaO2], unit: mmHg, range: [53, 62], source: lab}
  saturation: {type: measurement, name: resting room-air oxygen saturation, also: [resting room-air SpO2], unit: "%", range: [86, 91]}
  edema: {type: finding, name: dependent leg edema, also: [dependent leg swelling]}
  pulmonary_hypertension: {type: diagnosis, name: pulmonary hypertension}
  hematocrit: {type: measurement, name: hematocrit, also: [Hct], unit: "%", range: [46, 60], source: lab}
  independent: {type: attestation, name: the oxygen supplier has no part in testing this patient}
  mobile: {type: attestation, name: the patient needs to carry oxygen from room to room at home}
  smoking: {type: finding, name: smoking inside the home, source: history}

context:
  - {type: diagnosis, name: chronic lung disease}
  - {type: measurement, name: respiratory rate, unit: breaths/min, range: [16, 22]}
  - {type: measurement, name: resting pulse, also: [resting heart rate], unit: beats/min, range: [64, 86]}
  - {type: measurement, name: systolic blood pressure, unit: mmHg, range: [112, 134], step: 2}
  - {type: finding, name: morning cough, source: history}
  - {type: finding, name: sputum production, also: [phlegm production], source: history}
  - {type: finding, name: breathlessness on hills, source: history}
  - {type: finding, name: expiratory wheeze, also: [wheezing on expiration]}
  - {type: finding, name: reduced breath sounds, also: [diminished breath sounds]}
  - {type: course, name: albuterol inhaler, source: pharmacy}
  - {type: measurement, name: serum bicarbonate, unit: mmol/L, range: [24, 29], source: lab}
  - {type: measurement, name: serum potassium, unit: mmol/L, range: [3.8, 4.7], step: 0.1, source: lab}
  - {type: attestation, name: the patient's inhaler technique has been checked}
  - {type: attestation, name: the patient has been offered a flu vaccine}

versions:
  - plans: [commercial, medicare_advantage, medicaid]
    effective: 2025-01-01
    sites: [home]
    criteria:
      - id: 1
        title: Low blood oxygen
        any:
          - {fact: pao2, at_most: 59}
          - {fact: saturation, at_most: 89}
      # A borderline result (56 to 59 mmHg, or 89%) needs one of the last three.
      - id: 2
        title: The level is clearly low, or comes with a complication
        any:
          - {fact: pao2, at_most: 55}
          - {fact: saturation, at_most: 88}
          - {fact: edema}
          - {fact: pulmonary_hypertension}
          - {fact: hematocrit, above: 56}
      - {id: 3, title: Testing is independent of the supplier, fact: independent}
    units:
      E1390: {max: 12}
      E0431: {max: 12}

  - plans: [commercial]
    effective: 2026-05-01
    based_on: 1
    without: [2]
    criteria:
      - id: 1
        title: Clearly low blood oxygen on a recent test
        any:
          - {fact: pao2, at_most: 55, within: 30 days}
          - {fact: saturation, at_most: 88, within: 30 days}
      - {id: 4, title: Need for a portable system, only_for: [E0431], fact: mobile}
    exclusions:
      - {id: X1, title: No smoking inside the home, fact: smoking, within: 90 days}

examples:
  - name: a saturation of exactly 88%
    plan: medicare_advantage
    date: 2026-06-01
    units: 12
    record:
      saturation: {days_ago: 10, value: 88}
      independent: {days_ago: 5, value: yes}
    decision: approve
    approved_units: 12
  - name: borderline results, and a hematocrit of exactly 56%
    plan: medicare_advantage
    date: 2026-06-01
    record:
      saturation: {days_ago: 10, value: 89}
      pao2: {days_ago: 12, value: 56}
      edema: {days_ago: 10, value: absent}
      pulmonary_hypertension: {days_ago: 40, value: ruled out}
      hematocrit: {days_ago: 12, value: 56}
      independent: {days_ago: 5, value: yes}
    decision: deny
    not_met: [2]
  - name: borderline results with edema, on the day before the commercial change
    plan: commercial
    date: 2026-04-30
    record: &borderline
      saturation: {days_ago: 10, value: 89}
      pao2: {days_ago: 12, value: 58}
      edema: {days_ago: 10, value: present}
      independent: {days_ago: 5, value: yes}
    decision: approve
  - name: the same record a day later
    plan: commercial
    date: 2026-05-01
    record: *borderline
    decision: deny
    not_met: [1]
  - name: a portable system, with no reason given for it
    plan: commercial
    date: 2026-06-01
    service: E0431
    record:
      pao2: {days_ago: 30, value: 55}
      independent: {days_ago: 5, value: yes}
    decision: pend
    not_documented: [4]
  - name: smoking inside the home
    plan: commercial
    date: 2026-06-01
    record:
      saturation: {days_ago: 10, value: 86}
      independent: {days_ago: 5, value: yes}
      smoking: {days_ago: 10, value: present}
    decision: deny
    not_met: [X1]
