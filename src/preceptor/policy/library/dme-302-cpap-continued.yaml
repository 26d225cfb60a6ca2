format: 1
id: DME-302
title: CPAP, continued use
category: equipment
summary: Further rental of a CPAP device for sleep apnea, after the opening months that DME-301 covers.
specialty: Sleep Medicine
complaint: an equipment request
ages: [35, 82]

services:
  - {code: EQ-3020, name: "CPAP device, continued rental", unit: one month of rental}
diagnoses:
  - {code: G47.33, name: Obstructive sleep apnea}

facts:
  use: {type: daily_log, name: CPAP use, also: [CPAP usage], unit: hours, range: [1, 8], step: 0.5}
  recheck: {type: attestation, name: the patient was re-evaluated between day 31 and day 91 of CPAP therapy}
  residual: {type: measurement, name: residual apnea-hypopnea index on CPAP, also: [residual AHI], unit: events/hour, range: [2, 16], source: study}
  alertness: {type: finding, name: improved daytime alertness, source: history}
  headaches: {type: finding, name: easing of morning headaches, also: [improvement in morning headaches], source: history}

context:
  - {type: diagnosis, name: obstructive sleep apnea, also: [OSA]}
  - {type: measurement, name: neck circumference, unit: cm, range: [39, 43], step: 0.5}
  - {type: measurement, name: body mass index, also: [BMI], unit: kg/m2, range: [30, 34], step: 0.1}
  - {type: measurement, name: resting pulse, also: [resting heart rate], unit: beats/min, range: [64, 86]}
  - {type: finding, name: dry mouth on waking, source: history}
  - {type: finding, name: nasal stuffiness, also: [nasal congestion], source: history}
  - {type: finding, name: air swallowing at night, also: [aerophagia], source: history}
  - {type: finding, name: redness over the bridge of the nose}
  - {type: finding, name: deviated nasal septum}
  - {type: course, name: fluticasone nasal spray, source: pharmacy}
  - {type: measurement, name: share of the night spent lying on the back, unit: "%", range: [30, 60], source: study}
  - {type: measurement, name: 95th-percentile mask leak, unit: L/min, range: [18, 28], source: study}
  - {type: daily_log, name: caffeine intake, unit: mg, range: [50, 250], step: 25}
  - {type: attestation, name: the patient has a power outlet beside the bed}
  - {type: attestation, name: the patient has been offered a choice of equipment suppliers}

versions:
  - plans: [commercial, medicare_advantage, medicaid]
    effective: 2025-01-01
    sites: [home]
    criteria:
      # 21 nights of 30 is 70%.
      - {id: 1, title: Regular use, fact: use, at_least: 4, days: 21, out_of: 30}
      - {id: 2, title: Re-evaluation during the trial, fact: recheck}
    units:
      EQ-3020: {max: 10}

  - plans: [commercial]
    effective: 2025-07-01
    based_on: 1
    criteria:
      - id: 3
        title: The treatment is helping
        at_least: 2
        of:
          - {fact: residual, at_most: 10, within: 90 days}
          - {fact: alertness, within: 90 days}
          - {fact: headaches, within: 90 days}

  - plans: [commercial]
    effective: 2026-07-01
    based_on: 2
    criteria:
      - {id: 1, title: Regular recent use, fact: use, at_least: 4, days: 24, out_of: 30, within: 60 days}

examples:
  - name: exactly 4 hours on exactly 21 nights
    plan: medicare_advantage
    date: 2026-03-02
    units: 10
    record:
      use: {days_ago: 3, value: {4: 21, 2: 9}}
      recheck: {days_ago: 5, value: yes}
    decision: approve
    approved_units: 10
  - name: one night short
    plan: medicare_advantage
    date: 2026-03-02
    record:
      use: {days_ago: 3, value: {7: 20, 3.5: 10}}
      recheck: {days_ago: 5, value: yes}
    decision: deny
    not_met: [1]
  - name: one sign of benefit shown, one absent and one not mentioned
    plan: commercial
    date: 2026-03-02
    record:
      use: {days_ago: 3, value: {6: 26, 2: 4}}
      recheck: {days_ago: 5, value: yes}
      residual: {days_ago: 8, value: 11}
      alertness: {days_ago: 5, value: present}
    decision: pend
    not_documented: [3]
  - name: 23 nights, with twelve months asked for
    plan: commercial
    date: 2026-06-30
    units: 12
    record: &nights_23
      use: {days_ago: 3, value: {5: 23, 1: 7}}
      recheck: {days_ago: 5, value: yes}
      residual: {days_ago: 8, value: 10}
      alertness: {days_ago: 5, value: present}
    decision: partial
    approved_units: 10
  - name: 23 nights once the commercial plan asks for 24
    plan: commercial
    date: 2026-07-01
    record: *nights_23
    decision: deny
    not_met: [1]
