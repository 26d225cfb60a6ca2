format: 1
id: DME-303
title: Continuous glucose monitor
category: equipment
summary: A wearable system that tracks glucose through the day and night in people with diabetes, and its monthly supplies.
specialty: Endocrinology
complaint: a specialist follow-up
ages: [35, 82]

services:
  - {code: E2103, name: Continuous glucose monitor receiver, unit: one receiver}
  - {code: A4239, name: Sensors and supplies for a continuous glucose monitor, unit: one month of supplies, add_on: yes}
diagnoses:
  - {code: E11.42, name: Type 2 diabetes with diabetic polyneuropathy}
  - {code: E11.43, name: Type 2 diabetes with diabetic autonomic neuropathy}

facts:
  insulin: {type: finding, name: current insulin use, also: [current insulin therapy], source: history}
  # An episode is either self-treated or assisted, never both.
  lows: {type: events, name: self-treated low glucose under 54 mg/dL, also: [self-treated hypoglycemia under 54 mg/dL], source: history}
  assisted: {type: events, name: low glucose under 54 mg/dL needing another person's help, also: [hypoglycemia under 54 mg/dL needing another person's help], source: history}
  adjusted: {type: attestation, name: the diabetes treatment plan has been adjusted at least twice}
  training: {type: attestation, name: the patient has been trained to use the continuous glucose monitor}
  checks: {type: daily_log, name: fingerstick glucose testing, unit: checks, range: [0, 5]}
  allergy: {type: diagnosis, name: allergy to medical adhesive}

context:
  - {type: diagnosis, name: type 2 diabetes, also: [type 2 diabetes mellitus]}
  - {type: measurement, name: body mass index, also: [BMI], unit: kg/m2, range: [30, 34], step: 0.1}
  - {type: measurement, name: systolic blood pressure, unit: mmHg, range: [112, 134], step: 2}
  - {type: measurement, name: resting pulse, also: [resting heart rate], unit: beats/min, range: [64, 86]}
  - {type: finding, name: tingling in the feet, source: history}
  - {type: finding, name: increased thirst, also: [polydipsia], source: history}
  - {type: finding, name: foot callus}
  - {type: finding, name: reduced vibration sense at the toes}
  - {type: finding, name: acanthosis nigricans}
  - {type: measurement, name: hemoglobin A1c, also: [HbA1c], unit: "%", range: [7.0, 8.4], step: 0.1, source: lab}
  - {type: measurement, name: serum creatinine, unit: mg/dL, range: [0.8, 1.2], step: 0.1, source: lab}
  - {type: course, name: atorvastatin, source: pharmacy}
  - {type: course, name: lisinopril, source: pharmacy}
  - {type: daily_log, name: walking time, unit: minutes, range: [10, 45], step: 5}
  - {type: attestation, name: the patient has been given written advice on foot care}
  - {type: attestation, name: the patient has been offered a choice of equipment suppliers}
avoid: [eczema of the hands]

versions:
  - plans: [medicare_advantage]
    effective: 2025-01-01
    sites: [home]
    criteria:
      - id: 1
        title: Insulin treatment, or troublesome low glucose
        any:
          - {fact: insulin}
          - all:
              - {fact: lows, at_least: 2}
              - {fact: adjusted}
          - {fact: assisted, at_least: 1}
    units:
      E2103: {max: 1}
      A4239: {max: 12}

  - plans: [commercial, medicaid]
    effective: 2025-01-01
    based_on: 1
    criteria:
      - {id: 2, title: Device training, fact: training}

  - plans: [commercial]
    effective: 2026-03-01
    based_on: 2
    criteria:
      - id: 1
        title: Insulin treatment, or recent troublesome low glucose
        any:
          - {fact: insulin, within: 6 months}
          - all:
              - {fact: lows, at_least: 3, within: 90 days}
              - {fact: adjusted}
          - {fact: assisted, at_least: 1, within: 6 months}
      - {id: 3, title: Regular self-testing, fact: checks, at_least: 2, days: 10, out_of: 14, within: 60 days}
    exclusions:
      - {id: X1, title: No allergy to medical adhesive, fact: allergy}

examples:
  - name: exactly two lows and an adjusted plan, without insulin
    plan: medicaid
    date: 2026-04-06
    record: &two_lows
      insulin: {days_ago: 7, value: absent}
      lows: {days_ago: [50, 20]}
      assisted: {days_ago: 7, value: never}
      adjusted: {days_ago: 7, value: yes}
      training: {days_ago: 7, value: yes}
      checks: {days_ago: 3, value: {2: 10, 1: 4}}
    decision: approve
  - name: only one low
    plan: medicare_advantage
    date: 2026-04-06
    record:
      insulin: {days_ago: 7, value: absent}
      lows: {days_ago: [20]}
      assisted: {days_ago: 7, value: never}
      adjusted: {days_ago: 7, value: yes}
    decision: deny
    not_met: [1]
  - name: two lows once the commercial plan asks for three
    plan: commercial
    date: 2026-03-01
    record: *two_lows
    decision: deny
    not_met: [1]
  - name: an assisted low, with no word of training
    plan: medicaid
    date: 2026-04-06
    record:
      assisted: {days_ago: [45]}
    decision: pend
    not_documented: [2]
  - name: fifteen months of supplies asked for
    plan: medicare_advantage
    date: 2026-04-06
    service: A4239
    units: 15
    record:
      insulin: {days_ago: 7, value: present}
    decision: partial
    approved_units: 12
  - name: an adhesive allergy
    plan: commercial
    date: 2026-04-06
    record:
      insulin: {days_ago: 7, value: present}
      training: {days_ago: 7, value: yes}
      checks: {days_ago: 3, value: {3: 14}}
      allergy: {days_ago: 90, value: confirmed}
    decision: deny
    not_met: [X1]
