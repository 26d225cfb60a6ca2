format: 1
id: PAC-703
title: Inpatient rehabilitation
category: post_acute
summary: A planned stay in a rehabilitation hospital or unit, for a program of therapy led by a physician.
specialty: Physical Medicine and Rehabilitation
complaint: a review of care needs
ages: [40, 88]

services:
  - {code: PC-7210, name: Inpatient rehabilitation stay, unit: one day}
diagnoses:
  - {code: I69.30, name: Sequelae of cerebral infarction}
  - {code: G20.A1, name: Parkinson's disease}

facts:
  transfers: {type: finding, name: difficulty with bed-to-chair transfers}
  dressing: {type: finding, name: difficulty putting on clothes, also: [difficulty getting dressed], source: history}
  speech: {type: finding, name: slurred speech, also: [dysarthria]}
  hours: {type: measurement, name: planned weekly therapy time, unit: hours, range: [11, 20]}
  breathless: {type: finding, name: shortness of breath at rest, also: [dyspnea at rest]}
  supervision: {type: attestation, name: a rehabilitation physician will see the patient at least 3 days a week}
  screening: {type: attestation, name: a preadmission screening has been completed, also: [a preadmission assessment has been completed]}

context:
  - {type: measurement, name: resting heart rate, also: [resting pulse], unit: bpm, range: [64, 88]}
  - {type: measurement, name: systolic blood pressure, unit: mmHg, range: [114, 138], step: 2}
  - {type: measurement, name: diastolic blood pressure, unit: mmHg, range: [66, 84], step: 2}
  - {type: finding, name: brisk knee reflexes}
  - {type: finding, name: ankle swelling, also: [ankle edema]}
  - {type: finding, name: low mood, source: history}
  - {type: finding, name: urinary urgency, source: history}
  - {type: finding, name: reduced sense of smell, also: [hyposmia], source: history}
  - {type: measurement, name: nightly sleep time, unit: hours, range: [5, 8], step: 0.5, source: history}
  - {type: course, name: melatonin, source: pharmacy}
  - {type: attestation, name: a family caregiver will be available after discharge}
  - {type: attestation, name: advance directives have been discussed}

avoid: [gastroesophageal reflux]

versions:
  - plans: [medicare_advantage, medicaid]
    effective: 2025-01-01
    sites: [rehabilitation_facility]
    criteria:
      - id: 1
        title: Problems that call for two kinds of therapy
        at_least: 2
        of:
          - {fact: transfers, within: 30 days}    # physical therapy
          - {fact: dressing, within: 30 days}     # occupational therapy
          - {fact: speech, within: 30 days}       # speech therapy
      - {id: 2, title: An intensive program, fact: hours, at_least: 15, within: 30 days}
      - id: 3
        title: Stable enough to take part
        not: {fact: breathless, within: 30 days}
      - {id: 4, title: Supervision by a physician, fact: supervision, within: 30 days}
      - {id: 5, title: A recent screening, fact: screening, within: 14 days}
    units:
      PC-7210: {max: 21}

  - plans: [commercial]
    effective: 2025-01-01
    based_on: 1
    units:
      PC-7210: {max: 14}

  # The commercial plan asks for a more recent screening, and approves fewer days at a time.
  - plans: [commercial]
    effective: 2026-09-01
    based_on: 2
    criteria:
      - {id: 5, title: A recent screening, fact: screening, within: 7 days}
    units:
      PC-7210: {max: 10}

examples:
  - name: two problems, 15 hours a week and a screening 14 days old
    plan: medicare_advantage
    date: 2026-09-01
    units: 21
    record: &at_the_limits
      transfers: {days_ago: 14, value: present}
      dressing: {days_ago: 14, value: present}
      speech: {days_ago: 14, value: absent}
      hours: {days_ago: 14, value: 15}
      breathless: {days_ago: 14, value: absent}
      supervision: {days_ago: 14, value: yes}
      screening: {days_ago: 14, value: yes}
    decision: approve
    approved_units: 21
  - name: 14 hours a week
    plan: medicare_advantage
    date: 2026-09-01
    record:
      <<: *at_the_limits
      hours: {days_ago: 14, value: 14}
    decision: deny
    not_met: [2]
  - name: 21 days asked of the commercial plan
    plan: commercial
    date: 2026-08-31
    units: 21
    record: *at_the_limits
    decision: partial
    approved_units: 14
  - name: the screening is too old once the commercial window is 7 days
    plan: commercial
    date: 2026-09-01
    units: 10
    record: *at_the_limits
    decision: pend
    not_documented: [5]
  - name: nothing recent is said about breathing
    plan: medicaid
    date: 2026-03-02
    record:
      <<: *at_the_limits
      breathless: {days_ago: 31, value: absent}
    decision: pend
    not_documented: [3]
  - name: only one problem, and short of breath at rest
    plan: medicaid
    date: 2026-03-02
    record:
      <<: *at_the_limits
      dressing: {days_ago: 14, value: absent}
      breathless: {days_ago: 3, value: present}
    decision: deny
    not_met: [1, 3]
