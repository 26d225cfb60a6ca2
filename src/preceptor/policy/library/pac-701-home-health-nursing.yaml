format: 1
id: PAC-701
title: Home health nursing
category: post_acute
summary: Part-time visits by a nurse to a member's home, to which visits by a physical therapist may be added.
specialty: Internal Medicine
complaint: a review of care needs
ages: [52, 90]

services:
  - {code: PC-7010, name: Skilled nursing at home, unit: one visit}
  - {code: PC-7020, name: Physical therapy at home, unit: one visit, add_on: yes}
diagnoses:
  - {code: I50.22, name: Chronic systolic heart failure}
  - {code: J44.9, name: Chronic obstructive pulmonary disease}

facts:
  homebound: {type: attestation, name: the patient is homebound, also: [the patient is confined to the home]}
  care_plan: {type: attestation, name: a home health plan of care has been signed}
  wound: {type: finding, name: open wound of the lower leg, also: [open lower leg ulcer]}
  catheter: {type: finding, name: indwelling urinary catheter, also: [Foley catheter]}
  glucose: {type: daily_log, name: fasting blood glucose, also: [fasting blood sugar], unit: mg/dL, range: [130, 280], step: 5}
  falls: {type: events, name: falling, source: history}
  weakness: {type: finding, name: leg muscle weakness}

context:
  - {type: measurement, name: resting heart rate, also: [resting pulse], unit: bpm, range: [64, 88]}
  - {type: measurement, name: systolic blood pressure, unit: mmHg, range: [114, 138], step: 2}
  - {type: measurement, name: oxygen saturation, also: [SpO2], unit: "%", range: [93, 97]}
  - {type: finding, name: expiratory wheezing}
  - {type: finding, name: crackles at the lung bases, also: [bibasilar crackles]}
  - {type: finding, name: morning cough, source: history}
  - {type: finding, name: poor appetite, source: history}
  - {type: measurement, name: number of pillows used at night, range: [1, 2], source: history}
  - {type: course, name: furosemide, also: [Lasix], source: pharmacy}
  - {type: course, name: tiotropium, also: [Spiriva], source: pharmacy}
  - {type: daily_log, name: morning peak flow, unit: L/min, range: [260, 340], step: 10}
  - {type: attestation, name: the medication list has been reconciled}
  - {type: attestation, name: advance directives have been discussed}

versions:
  - plans: [medicare_advantage, medicaid]
    effective: 2025-01-01
    sites: [home]
    criteria:
      - {id: 1, title: Homebound, fact: homebound, within: 90 days}
      - {id: 2, title: A current plan of care, fact: care_plan, within: 60 days}
      - id: 3
        title: A need for a nurse's skills
        any:
          - {fact: wound, within: 60 days}
          - {fact: catheter, within: 60 days}
          - {fact: glucose, at_least: 200, days: 3, out_of: 7, within: 60 days}
      - id: 4
        title: A need for a therapist's skills
        only_for: [PC-7020]
        any:
          - {fact: weakness, within: 60 days}
          - {fact: falls, at_least: 1, within: 6 months}
    units:
      PC-7010: {max: 18}
      PC-7020: {max: 12}

  # The commercial plan counts visits over a rolling year.
  - plans: [commercial]
    effective: 2025-01-01
    based_on: 1
    units:
      PC-7010: {max: 30, per: 12 months}
      PC-7020: {max: 12, per: 12 months}

  - plans: [commercial]
    effective: 2026-04-01
    based_on: 2
    criteria:
      - {id: 1, title: Homebound, fact: homebound, within: 30 days}
      - id: 4
        title: A need for a therapist's skills
        only_for: [PC-7020]
        any:
          - {fact: weakness, within: 60 days}
          - {fact: falls, at_least: 2, within: 6 months}

examples:
  - name: glucose of 200 on exactly three days of seven
    plan: medicare_advantage
    date: 2026-05-04
    units: 18
    record: &three_high_days
      homebound: {days_ago: 45, value: yes}
      care_plan: {days_ago: 10, value: yes}
      wound: {days_ago: 10, value: absent}
      catheter: {days_ago: 10, value: absent}
      glucose: {days_ago: 4, value: [200, 150, 200, 165, 170, 200, 155]}
    decision: approve
    approved_units: 18
  - name: only two such days, with no wound and no catheter
    plan: medicare_advantage
    date: 2026-05-04
    record:
      <<: *three_high_days
      glucose: {days_ago: 4, value: [200, 150, 200, 165, 170, 195, 155]}
    decision: deny
    not_met: [3]
  - name: a homebound statement 45 days old, once the commercial window is 30
    plan: commercial
    date: 2026-04-01
    record: *three_high_days
    decision: pend
    not_documented: [1]
  - name: twelve nursing visits asked for, with 24 paid in the last year
    plan: commercial
    date: 2026-03-31
    units: 12
    record: *three_high_days
    used: {days_ago: 150, value: 24}
    decision: partial
    approved_units: 6
  - name: therapy after one fall, under Medicaid
    plan: medicaid
    date: 2026-06-01
    service: PC-7020
    units: 8
    record: &one_fall
      homebound: {days_ago: 6, value: yes}
      care_plan: {days_ago: 6, value: yes}
      wound: {days_ago: 6, value: present}
      weakness: {days_ago: 6, value: absent}
      falls: {days_ago: [40]}
    decision: approve
  - name: therapy after one fall, once the commercial plan asks for two
    plan: commercial
    date: 2026-06-01
    service: PC-7020
    units: 8
    record: *one_fall
    decision: deny
    not_met: [4]
