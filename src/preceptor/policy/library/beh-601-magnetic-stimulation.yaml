format: 1
id: BEH-601
title: Transcranial magnetic stimulation
category: behavioral
summary: Outpatient sessions in which magnetic pulses are passed through the scalp to treat depression.
specialty: Psychiatry
complaint: a specialist follow-up
ages: [22, 78]

services:
  - {code: BH-6010, name: Magnetic stimulation session for depression, unit: one session}
  - {code: BH-6020, name: Coil positioning and dose-setting visit, unit: one visit, add_on: yes}
diagnoses:
  - {code: F33.9, name: Recurrent major depressive disorder}
  - {code: F32.9, name: "Major depressive disorder, single episode"}

facts:
  phq9: {type: measurement, name: PHQ-9 score, also: [PHQ-9 total], range: [14, 26]}
  sertraline: {type: course, name: sertraline, also: [Zoloft], source: pharmacy}
  mirtazapine: {type: course, name: mirtazapine, also: [Remeron], source: pharmacy}
  nortriptyline: {type: course, name: nortriptyline, source: pharmacy}
  cbt: {type: course, name: cognitive behavioral therapy, also: [CBT]}
  reviewed: {type: attestation, name: the psychiatric record was reviewed in full before this order, by: a psychiatrist}
  implant: {type: finding, name: magnet-sensitive implant in the head, source: history}
  seizures: {type: diagnosis, name: epilepsy, also: [seizure disorder], code: G40.909}
  psychosis: {type: finding, name: psychosis}

context:
  - {type: diagnosis, name: major depressive disorder, also: [major depression]}
  - {type: measurement, name: resting pulse, also: [resting heart rate], unit: bpm, range: [64, 84]}
  - {type: measurement, name: systolic blood pressure, unit: mmHg, range: [114, 134], step: 2}
  - {type: measurement, name: daily number of cups of coffee, range: [1, 3], source: history}
  - {type: finding, name: good eye contact}
  - {type: finding, name: neat grooming}
  - {type: finding, name: financial stress, also: [money worries], source: history}
  - {type: finding, name: family support, source: history}
  - {type: finding, name: occasional tension headaches, source: history}
  - {type: finding, name: left-handedness, source: history}
  - {type: course, name: melatonin, source: pharmacy}
  - {type: course, name: supervised exercise}
  - {type: attestation, name: the patient has transport to daily sessions}
  - {type: attestation, name: the patient prefers morning sessions}

versions:
  - plans: [commercial, medicare_advantage, medicaid]
    effective: 2025-01-01
    sites: [office, behavioral_health_facility, hospital_outpatient]
    criteria:
      - {id: 1, title: Depression is severe, fact: phq9, at_least: 20}
      - id: 2
        title: An antidepressant was tried
        any:
          - {fact: sertraline, weeks: 4, or_intolerant: yes}
          - {fact: mirtazapine, weeks: 4, or_intolerant: yes}
          - {fact: nortriptyline, weeks: 4, or_intolerant: yes}
      - {id: 3, title: A psychiatrist reviewed the record, fact: reviewed}
    exclusions:
      - {id: X1, title: No implant that the magnet could disturb, fact: implant}
      - id: X2
        title: No epilepsy or recent psychosis
        any:
          - {fact: seizures}
          - {fact: psychosis, within: 90 days}
    units:
      # Five sessions a week for six weeks, then six to taper.
      BH-6010: {max: 36}

  - plans: [commercial]
    effective: 2025-09-01
    based_on: 1
    criteria:
      - id: 2
        title: Two antidepressants were tried
        at_least: 2
        of:
          - {fact: sertraline, weeks: 6, within: 2 years, or_intolerant: yes}
          - {fact: mirtazapine, weeks: 6, within: 2 years, or_intolerant: yes}
          - {fact: nortriptyline, weeks: 6, within: 2 years, or_intolerant: yes}
      - {id: 4, title: Psychotherapy was tried, fact: cbt, visits: 8, within: 12 months}
    units:
      BH-6010: {max: 36, per: 12 months}

  - plans: [commercial]
    effective: 2026-08-01
    based_on: 2
    criteria:
      - {id: 1, title: Depression is marked on a recent score, fact: phq9, at_least: 18, within: 30 days}

examples:
  - name: a score of exactly 20 after exactly four weeks of one drug
    plan: medicare_advantage
    date: 2026-03-03
    units: 36
    record: &one_drug
      phq9: {days_ago: 9, value: 20}
      sertraline: {days_ago: [80], value: 28}
      mirtazapine: {days_ago: 9, value: never}
      nortriptyline: {days_ago: 9, value: never}
      reviewed: {days_ago: 9, value: yes}
    decision: approve
    approved_units: 36
  - name: the commercial plan wants two drugs and psychotherapy
    plan: commercial
    date: 2026-03-03
    units: 36
    record: *one_drug
    decision: deny
    not_met: [2]
    not_documented: [4]
  - name: a score one point short
    plan: commercial
    date: 2026-07-31
    units: 30
    record: &nineteen
      phq9: {days_ago: 9, value: 19}
      sertraline: {days_ago: [300, 270], value: 30}
      mirtazapine: {days_ago: 150, value: intolerant}
      cbt: {days_ago: [120, 113, 106, 99, 92, 85, 78, 71]}
      reviewed: {days_ago: 9, value: yes}
    decision: deny
    not_met: [1]
  - name: the same score a day later, with 12 sessions already paid
    plan: commercial
    date: 2026-08-01
    units: 30
    record: *nineteen
    used: {days_ago: 200, value: 12}
    decision: partial
    approved_units: 24
  - name: no review by a psychiatrist is recorded
    plan: medicaid
    date: 2026-03-03
    units: 30
    record:
      phq9: {days_ago: 9, value: 23}
      nortriptyline: {days_ago: 60, value: intolerant}
    decision: pend
    not_documented: [3]
  - name: a patient with epilepsy
    plan: medicaid
    date: 2026-03-03
    units: 30
    record:
      phq9: {days_ago: 9, value: 23}
      sertraline: {days_ago: [100, 70], value: 30}
      reviewed: {days_ago: 9, value: yes}
      seizures: {days_ago: 300, value: confirmed}
    decision: deny
    not_met: [X2]
