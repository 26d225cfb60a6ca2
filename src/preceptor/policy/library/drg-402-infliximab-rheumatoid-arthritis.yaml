format: 1
id: DRG-402
title: Infliximab for rheumatoid arthritis
category: drug
summary: The opening course of infliximab infusions for rheumatoid arthritis. Its use in Crohn's disease falls under DRG-401.
specialty: Rheumatology
complaint: a treatment review
ages: [30, 80]

services:
  - {code: RX-4020, name: Infliximab infusion for rheumatoid arthritis, unit: 10 mg}
diagnoses:
  - {code: M06.9, name: Rheumatoid arthritis}
  - {code: M05.79, name: Seropositive rheumatoid arthritis of multiple sites}

facts:
  weight: {type: measurement, name: body weight, unit: kg, range: [52, 104]}
  swollen: {type: measurement, name: swollen joint count, also: [number of swollen joints], range: [1, 12]}
  stiffness: {type: measurement, name: duration of morning joint stiffness, unit: minutes, range: [10, 90], step: 5, source: history}
  screening: {type: attestation, name: the patient has tested negative for tuberculosis, also: [the patient has tested negative for TB]}
  methotrexate: {type: attestation, name: methotrexate will be given together with infliximab}
  sulfasalazine: {type: course, name: sulfasalazine, also: [Azulfidine], source: pharmacy}
  leflunomide: {type: course, name: leflunomide, also: [Arava], source: pharmacy}
  infection: {type: finding, name: active serious infection}

context:
  - {type: diagnosis, name: rheumatoid arthritis, also: [RA]}
  - {type: measurement, name: grip strength, unit: lb, range: [35, 55]}
  - {type: measurement, name: systolic blood pressure, unit: mmHg, range: [112, 134], step: 2}
  - {type: measurement, name: resting pulse, also: [resting heart rate], unit: beats/min, range: [64, 86]}
  - {type: finding, name: fatigue, also: [tiredness], source: history}
  - {type: finding, name: dry eyes, source: history}
  - {type: finding, name: trouble opening jars, source: history}
  - {type: finding, name: rheumatoid nodules}
  - {type: finding, name: ulnar deviation of the fingers, also: [ulnar drift of the fingers]}
  - {type: finding, name: swan-neck deformity}
  - {type: course, name: diclofenac gel, source: pharmacy}
  - {type: attestation, name: the patient has been given written information about infliximab}
  - {type: attestation, name: the patient has been offered a hand therapy referral}
avoid: [gingivitis, common warts of the fingers]

versions:
  - plans: [commercial, medicare_advantage, medicaid]
    effective: 2025-01-01
    sites: [infusion_center, office, hospital_outpatient]
    criteria:
      - id: 1
        title: Active arthritis
        any:
          - {fact: swollen, at_least: 4, within: 6 months}
          - {fact: stiffness, at_least: 45, within: 6 months}
      - {id: 2, title: A negative tuberculosis test, fact: screening}
      - {id: 3, title: Given with methotrexate, fact: methotrexate}
    exclusions:
      - {id: X1, title: No active serious infection, fact: infection, within: 30 days}
    units:
      # Doses at weeks 0, 2, 6 and 14.
      RX-4020: {mg_per_kg: 3, mg_per_unit: 10, doses: 4, weight: weight}

  - plans: [commercial]
    effective: 2025-07-01
    based_on: 1
    sites: [infusion_center, office, home]
    not_at: [hospital_outpatient]
    criteria:
      - id: 4
        title: Another conventional drug was tried
        any:
          - {fact: sulfasalazine, weeks: 12, within: 2 years, or_intolerant: yes}
          - {fact: leflunomide, weeks: 12, within: 2 years, or_intolerant: yes}

  - plans: [commercial]
    effective: 2026-08-01
    based_on: 2
    criteria:
      - {id: 1, title: Active arthritis, fact: swollen, at_least: 6, within: 90 days}

examples:
  # 71 kg at 3 mg/kg is 213 mg, so 22 units a dose and 88 for four.
  - name: exactly four swollen joints, and exactly twelve weeks of leflunomide
    plan: commercial
    date: 2026-07-31
    units: 88
    record: &four_joints
      weight: {days_ago: 7, value: 71}
      swollen: {days_ago: 7, value: 4}
      screening: {days_ago: 7, value: yes}
      methotrexate: {days_ago: 7, value: yes}
      leflunomide: {days_ago: [150, 122, 94], value: 28}
    decision: approve
    approved_units: 88
  - name: three swollen joints and 40 minutes of stiffness
    plan: medicare_advantage
    date: 2026-03-02
    units: 88
    record:
      weight: {days_ago: 7, value: 71}
      swollen: {days_ago: 7, value: 3}
      stiffness: {days_ago: 7, value: 40}
      screening: {days_ago: 7, value: yes}
      methotrexate: {days_ago: 7, value: yes}
    decision: deny
    not_met: [1]
  - name: four swollen joints once the commercial plan asks for six
    plan: commercial
    date: 2026-08-01
    units: 88
    record: *four_joints
    decision: deny
    not_met: [1]
  - name: a hospital infusion on the commercial plan
    plan: commercial
    date: 2026-03-02
    site: hospital_outpatient
    units: 88
    record: *four_joints
    decision: deny
    not_met: [S]
  - name: a hospital infusion on Medicaid, dosed in error at 5 mg/kg
    plan: medicaid
    date: 2026-03-02
    site: hospital_outpatient
    units: 144
    record: *four_joints
    decision: partial
    approved_units: 88
  - name: nothing is said of methotrexate
    plan: medicare_advantage
    date: 2026-03-02
    units: 96
    record:
      weight: {days_ago: 7, value: 80}
      stiffness: {days_ago: 7, value: 45}
      screening: {days_ago: 7, value: yes}
    decision: pend
    not_documented: [3]
