format: 1
id: DRG-404
title: Denosumab for osteoporosis
category: drug
summary: Injections of denosumab under the skin, to lower the risk of fracture in women with osteoporosis after menopause.
specialty: Endocrinology
complaint: a treatment review
ages: [56, 86]
sex: female

services:
  - {code: J0897, name: Denosumab injection, unit: 1 mg}
diagnoses:
  - {code: M81.0, name: Age-related osteoporosis}

facts:
  t_score: {type: measurement, name: femoral neck T-score, range: [-3.3, -2.0], step: 0.1, source: imaging}
  fracture: {type: finding, name: past low-trauma fracture, also: [past fragility fracture], source: history}
  calcium: {type: measurement, name: corrected serum calcium, also: [albumin-corrected calcium], unit: mg/dL, range: [8.0, 9.8], step: 0.1, source: lab}
  counseling: {type: attestation, name: the patient has been told the risks of stopping or delaying denosumab}
  alendronate: {type: course, name: alendronate, also: [Fosamax], source: pharmacy}
  jaw: {type: finding, name: exposed jaw bone}
  zoledronic: {type: events, name: zoledronic acid infusion, also: [zoledronate infusion], code: J3489}

context:
  - {type: measurement, name: walking speed, also: [gait speed], unit: m/s, range: [0.9, 1.2], step: 0.1}
  - {type: measurement, name: grip strength, unit: lb, range: [38, 52]}
  - {type: measurement, name: systolic blood pressure, unit: mmHg, range: [112, 134], step: 2}
  - {type: measurement, name: resting pulse, also: [resting heart rate], unit: beats/min, range: [64, 86]}
  - {type: measurement, name: weekly number of alcoholic drinks, range: [0, 3], source: history}
  - {type: finding, name: regular weight-bearing exercise, source: history}
  - {type: finding, name: hot flashes, source: history}
  - {type: finding, name: unsteadiness on heel-to-toe walking, also: [unsteady tandem gait]}
  - {type: course, name: cholecalciferol, source: pharmacy}
  - {type: measurement, name: 25-hydroxyvitamin D level, unit: ng/mL, range: [30, 46], source: lab}
  - {type: measurement, name: serum creatinine, unit: mg/dL, range: [0.7, 1.0], step: 0.1, source: lab}
  - {type: measurement, name: hip axis length, unit: mm, range: [102, 106], source: imaging}
  - {type: finding, name: lumbar facet arthritis, source: imaging}
  - {type: attestation, name: the patient has been given a home exercise sheet}
  - {type: attestation, name: the patient has been offered a home safety visit}
avoid: [vitamin B12 deficiency]

versions:
  - plans: [commercial, medicare_advantage, medicaid]
    effective: 2025-01-01
    sites: [office]
    criteria:
      - id: 1
        title: High risk of fracture
        any:
          - {fact: t_score, at_most: -2.5, within: 2 years}
          - {fact: fracture}
      - {id: 2, title: Blood calcium is not low, fact: calcium, at_least: 8.5, within: 6 months}
    units:
      # Two doses of 60 mg.
      J0897: {max: 120, per: 12 months, each: 60}

  - plans: [commercial]
    effective: 2025-07-01
    based_on: 1
    not_at: [hospital_outpatient]
    criteria:
      - {id: 3, title: Counseling on missed doses, fact: counseling}
      - {id: 4, title: An oral drug was tried, fact: alendronate, weeks: 24, within: 2 years, or_intolerant: yes}
    exclusions:
      - {id: X1, title: No overlap with zoledronic acid, fact: zoledronic, at_least: 1, within: 12 months}

  - plans: [commercial]
    effective: 2026-09-01
    based_on: 2
    criteria:
      - id: 5
        title: A mouth examination shows no exposed bone
        not: {fact: jaw, within: 6 months}

examples:
  - name: a T-score of exactly -2.5 and calcium of exactly 8.5
    plan: commercial
    date: 2026-08-31
    units: 120
    record: &on_the_line
      t_score: {days_ago: 100, value: -2.5}
      calcium: {days_ago: 20, value: 8.5}
      counseling: {days_ago: 7, value: yes}
      alendronate: {days_ago: [300, 216], value: 84}
    decision: approve
    approved_units: 120
  - name: a T-score of -2.4 and no fracture
    plan: medicare_advantage
    date: 2026-03-02
    units: 60
    record:
      t_score: {days_ago: 100, value: -2.4}
      fracture: {days_ago: 7, value: absent}
      calcium: {days_ago: 20, value: 9.2}
      counseling: {days_ago: 7, value: yes}
    decision: deny
    not_met: [1]
  - name: no mouth examination once the commercial plan asks for one
    plan: commercial
    date: 2026-09-01
    units: 120
    record: *on_the_line
    decision: pend
    not_documented: [5]
  - name: two doses asked for, with one already paid
    plan: medicaid
    date: 2026-03-02
    units: 120
    record: *on_the_line
    used: {days_ago: 190, value: 60}
    decision: partial
    approved_units: 60
  - name: zoledronic acid seven months ago
    plan: commercial
    date: 2026-03-02
    units: 60
    record:
      fracture: {days_ago: 7, value: present}
      calcium: {days_ago: 20, value: 9.2}
      counseling: {days_ago: 7, value: yes}
      alendronate: {days_ago: 400, value: intolerant}
      zoledronic: {days_ago: [210]}
    decision: deny
    not_met: [X1]
