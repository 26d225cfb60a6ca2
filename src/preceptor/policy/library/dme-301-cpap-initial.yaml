format: 1
id: DME-301
title: CPAP, first three months
category: equipment
summary: The opening rental of a CPAP device for sleep apnea, with its mask and filters. Later months fall under DME-302.
specialty: Sleep Medicine
complaint: a specialist follow-up
ages: [35, 82]

services:
  - {code: E0601, name: "CPAP device, opening rental", unit: one month of rental}
  - {code: A7030, name: Full face mask for CPAP, unit: one mask, add_on: yes}
  - {code: A7038, name: Disposable filter for CPAP, unit: one filter, add_on: yes}
diagnoses:
  - {code: G47.33, name: Obstructive sleep apnea}

facts:
  ahi: {type: measurement, name: apnea-hypopnea index, also: [AHI], unit: events/hour, range: [3, 24], source: study}
  sleepiness: {type: finding, name: excessive daytime sleepiness, also: [daytime somnolence], source: history}
  cognition: {type: finding, name: impaired cognition}
  mood: {type: diagnosis, name: mood disorder}
  insomnia: {type: diagnosis, name: insomnia}
  hypertension: {type: diagnosis, name: hypertension, also: [high blood pressure], code: I10}
  heart: {type: diagnosis, name: ischemic heart disease, also: [coronary heart disease]}
  stroke: {type: diagnosis, name: prior stroke}
  teaching: {type: attestation, name: the patient has been taught how to use and clean the CPAP device}

context:
  - {type: measurement, name: neck circumference, unit: cm, range: [39, 43], step: 0.5}
  - {type: measurement, name: body mass index, also: [BMI], unit: kg/m2, range: [30, 34], step: 0.1}
  - {type: finding, name: loud snoring, source: history}
  - {type: finding, name: dry mouth on waking, source: history}
  - {type: finding, name: teeth grinding, also: [bruxism], source: history}
  - {type: finding, name: deviated nasal septum}
  - {type: finding, name: enlarged tonsils, also: [tonsillar hypertrophy]}
  - {type: finding, name: receding chin, also: [retrognathia]}
  - {type: finding, name: tongue scalloping}
  - {type: course, name: fluticasone nasal spray, source: pharmacy}
  - {type: measurement, name: share of the night spent lying on the back, unit: "%", range: [30, 60], source: study}
  - {type: measurement, name: share of sleep spent in REM, unit: "%", range: [16, 23], source: study}
  - {type: attestation, name: the patient has a power outlet beside the bed}
  - {type: attestation, name: the patient has been offered a choice of equipment suppliers}
avoid: [ocular hypertension]

versions:
  - plans: [medicare_advantage]
    effective: 2025-01-01
    sites: [home]
    criteria:
      - {id: 1, title: A sleep study shows apnea, fact: ahi, at_least: 5}
      - id: 2
        title: The apnea is at least moderate, or comes with a related problem
        any:
          - {fact: ahi, at_least: 15}
          - {fact: sleepiness}
          - {fact: cognition}
          - {fact: mood}
          - {fact: insomnia}
          - {fact: hypertension}
          - {fact: heart}
          - {fact: stroke}
    units:
      E0601: {max: 3}
      A7030: {max: 1}
      A7038: {max: 6}

  - plans: [commercial, medicaid]
    effective: 2025-01-01
    based_on: 1
    criteria:
      - {id: 3, title: Device teaching, fact: teaching}

  - plans: [commercial]
    effective: 2026-04-01
    based_on: 2
    criteria:
      - {id: 1, title: A recent sleep study shows apnea, fact: ahi, at_least: 5, within: 12 months}
      - id: 2
        title: The apnea is at least moderate, or comes with sleepiness
        any:
          - {fact: ahi, at_least: 15, within: 12 months}
          - {fact: sleepiness}

examples:
  - name: an index of exactly 15 needs no related problem
    plan: medicare_advantage
    date: 2026-02-02
    units: 3
    record:
      ahi: {days_ago: 30, value: 15}
    decision: approve
    approved_units: 3
  - name: an index of 14, with every related problem ruled out
    plan: medicare_advantage
    date: 2026-02-02
    record:
      ahi: {days_ago: 30, value: 14}
      sleepiness: {days_ago: 10, value: absent}
      cognition: {days_ago: 10, value: absent}
      mood: {days_ago: 10, value: ruled out}
      insomnia: {days_ago: 10, value: ruled out}
      hypertension: {days_ago: 10, value: ruled out}
      heart: {days_ago: 10, value: ruled out}
      stroke: {days_ago: 10, value: ruled out}
    decision: deny
    not_met: [2]
  - name: mild apnea with hypertension, on the day before the commercial change
    plan: commercial
    date: 2026-03-31
    record: &mild
      ahi: {days_ago: 40, value: 5}
      sleepiness: {days_ago: 10, value: absent}
      hypertension: {days_ago: 10, value: confirmed}
      teaching: {days_ago: 5, value: yes}
    decision: approve
  - name: the same record a day later
    plan: commercial
    date: 2026-04-01
    record: *mild
    decision: deny
    not_met: [2]
  - name: nothing says that the patient was taught
    plan: medicaid
    date: 2026-05-04
    record:
      ahi: {days_ago: 20, value: 22}
    decision: pend
    not_documented: [3]
  - name: eight filters asked for
    plan: medicaid
    date: 2026-05-04
    service: A7038
    units: 8
    record: *mild
    decision: partial
    approved_units: 6
