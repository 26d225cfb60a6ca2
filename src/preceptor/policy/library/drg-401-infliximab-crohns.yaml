format: 1
id: DRG-401
title: Infliximab for Crohn's disease
category: drug
summary: The opening course of infliximab infusions for Crohn's disease. Its use in rheumatoid arthritis falls under DRG-402.
specialty: Gastroenterology
complaint: a treatment review
ages: [20, 78]

services:
  - {code: RX-4010, name: Infliximab infusion for Crohn's disease, unit: 10 mg}
diagnoses:
  - {code: K50.90, name: Crohn's disease}
  - {code: K50.80, name: Crohn's disease of the small and large intestine}

facts:
  weight: {type: measurement, name: body weight, unit: kg, range: [52, 104]}
  ulcers: {type: finding, name: bowel ulceration on colonoscopy, source: study}
  calprotectin: {type: measurement, name: fecal calprotectin, also: [stool calprotectin], unit: mcg/g, range: [90, 450], step: 10, source: lab}
  screening: {type: attestation, name: the patient has tested negative for tuberculosis, also: [the patient has tested negative for TB]}
  budesonide: {type: course, name: oral budesonide, source: pharmacy}
  azathioprine: {type: course, name: azathioprine, also: [Imuran], source: pharmacy}
  reaction: {type: finding, name: past anaphylaxis during an infusion, also: [past anaphylactic reaction to an infusion], source: history}
  infection: {type: finding, name: active serious infection}

context:
  - {type: diagnosis, name: Crohn's disease}
  - {type: measurement, name: daily number of stools, also: [daily stool frequency], range: [2, 5], source: history}
  - {type: measurement, name: systolic blood pressure, unit: mmHg, range: [112, 134], step: 2}
  - {type: measurement, name: resting pulse, also: [resting heart rate], unit: beats/min, range: [64, 86]}
  - {type: finding, name: abdominal cramping, source: history}
  - {type: finding, name: fatigue, also: [tiredness], source: history}
  - {type: finding, name: reduced appetite, source: history}
  - {type: finding, name: joint aches, also: [arthralgia], source: history}
  - {type: finding, name: finger clubbing}
  - {type: course, name: dicyclomine, source: pharmacy}
  - {type: measurement, name: serum albumin, unit: g/dL, range: [3.5, 4.3], step: 0.1, source: lab}
  - {type: measurement, name: hemoglobin, also: [Hgb], unit: g/dL, range: [11.5, 13.8], step: 0.1, source: lab}
  - {type: finding, name: internal hemorrhoids, source: study}
  - {type: finding, name: enlarged anal papilla, source: study}
  - {type: attestation, name: the patient has been given written information about infliximab}
  - {type: attestation, name: the patient has been offered a visit with a dietitian}
avoid: [gingivitis, common warts of the fingers]

versions:
  - plans: [commercial, medicare_advantage, medicaid]
    effective: 2025-01-01
    sites: [infusion_center, office, hospital_outpatient]
    criteria:
      - id: 1
        title: Active bowel inflammation
        any:
          - {fact: ulcers, within: 12 months}
          - {fact: calprotectin, at_least: 150, within: 6 months}
      - {id: 2, title: A negative tuberculosis test, fact: screening}
    exclusions:
      - {id: X1, title: No active serious infection, fact: infection, within: 30 days}
    units:
      # Doses at weeks 0, 2 and 6.
      RX-4010: {mg_per_kg: 5, mg_per_unit: 10, doses: 3, weight: weight}

  - plans: [commercial]
    effective: 2025-07-01
    based_on: 1
    criteria:
      - id: 3
        title: A conventional drug was tried
        any:
          - {fact: budesonide, weeks: 8, within: 12 months, or_intolerant: yes}
          - {fact: azathioprine, weeks: 12, within: 12 months, or_intolerant: yes}
      - {id: 4, title: A reason to infuse at a hospital, only_at: hospital_outpatient, fact: reaction}

  - plans: [commercial]
    effective: 2026-06-01
    based_on: 2
    criteria:
      - id: 1
        title: Active bowel inflammation
        any:
          - {fact: ulcers, within: 6 months}
          - {fact: calprotectin, at_least: 250, within: 90 days}

examples:
  # 73 kg at 5 mg/kg is 365 mg, so 37 units a dose and 111 for three.
  - name: calprotectin of exactly 150, with each dose rounded up
    plan: medicare_advantage
    date: 2026-07-06
    site: hospital_outpatient
    units: 111
    record:
      weight: {days_ago: 7, value: 73}
      calprotectin: {days_ago: 20, value: 150}
      screening: {days_ago: 7, value: yes}
    decision: approve
    approved_units: 111
  - name: calprotectin of 140, and no ulcers
    plan: medicaid
    date: 2026-07-06
    units: 111
    record:
      weight: {days_ago: 7, value: 73}
      calprotectin: {days_ago: 20, value: 140}
      ulcers: {days_ago: 60, value: absent}
      screening: {days_ago: 7, value: yes}
    decision: deny
    not_met: [1]
  # 60 kg is 300 mg, so 30 units a dose and 90 for three.
  - name: milligrams entered as units
    plan: commercial
    date: 2026-05-29
    units: 900
    record: &moderate
      weight: {days_ago: 7, value: 60}
      calprotectin: {days_ago: 20, value: 240}
      ulcers: {days_ago: 60, value: absent}
      screening: {days_ago: 7, value: yes}
      budesonide: {days_ago: [100, 72], value: 28}
    decision: partial
    approved_units: 90
  - name: the same record once the commercial threshold is 250
    plan: commercial
    date: 2026-06-01
    units: 90
    record: *moderate
    decision: deny
    not_met: [1]
  - name: a hospital infusion, with no reason given for it
    plan: commercial
    date: 2026-05-29
    site: hospital_outpatient
    units: 90
    record: *moderate
    decision: pend
    not_documented: [4]
  - name: an active infection
    plan: medicaid
    date: 2026-07-06
    units: 120
    record:
      weight: {days_ago: 7, value: 80}
      ulcers: {days_ago: 60, value: present}
      screening: {days_ago: 7, value: yes}
      infection: {days_ago: 7, value: present}
    decision: deny
    not_met: [X1]
