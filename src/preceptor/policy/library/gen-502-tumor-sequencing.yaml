format: 1
id: GEN-502
title: Tumor sequencing panel
category: genetics
summary: A test of many genes in a sample of tumor, to find changes that a cancer drug could target.
specialty: Medical Oncology
complaint: a specialist follow-up
ages: [42, 84]
physician_review: yes

services:
  - {code: GN-5110, name: Multigene tumor sequencing panel, unit: one test}
diagnoses:
  - {code: C34.90, name: Lung cancer}
  - {code: C18.9, name: Colon cancer}

facts:
  late_stage: {type: diagnosis, name: stage III or IV cancer, also: [stage 3 or 4 cancer]}
  recurrence: {type: diagnosis, name: local tumor recurrence, also: [locally recurrent cancer]}
  refractory: {type: diagnosis, name: chemotherapy-refractory cancer, also: [chemotherapy-resistant cancer]}
  wants_treatment: {type: attestation, name: the patient is seeking cancer treatment}
  certified_lab: {type: attestation, name: the testing laboratory holds a CLIA certificate}
  companion: {type: attestation, name: the chosen panel is an FDA-approved companion diagnostic}
  earlier_panel: {type: events, name: multigene tumor sequencing, also: [tumor genomic profiling], code: GN-5110}
  ecog: {type: measurement, name: ECOG performance status, also: [ECOG score], range: [0, 3]}

context:
  - {type: measurement, name: resting pulse, also: [resting heart rate], unit: bpm, range: [64, 84]}
  - {type: measurement, name: systolic blood pressure, unit: mmHg, range: [114, 134], step: 2}
  - {type: measurement, name: temperature, unit: °C, range: [36.4, 37.1], step: 0.1}
  - {type: measurement, name: resting oxygen saturation, also: [resting SpO2], unit: "%", range: [95, 98]}
  - {type: finding, name: dry skin}
  - {type: finding, name: past tobacco use, also: [past smoking], source: history}
  - {type: finding, name: past dust exposure at work, source: history}
  - {type: finding, name: trouble falling asleep, source: history}
  - {type: finding, name: worry about the cost of testing, source: history}
  - {type: course, name: melatonin, source: pharmacy}
  - {type: course, name: acetaminophen, source: pharmacy}
  - {type: attestation, name: the patient has asked for a copy of the results}
  - {type: attestation, name: the tissue block is stored at another hospital}

avoid: [gastroesophageal reflux, chronic constipation]

versions:
  - plans: [commercial, medicare_advantage, medicaid]
    effective: 2025-01-01
    sites: [laboratory, hospital_outpatient]
    criteria:
      - id: 1
        title: The cancer is advanced, has come back or resists treatment
        any:
          - {fact: late_stage}
          - {fact: recurrence}
          - {fact: refractory}
      - {id: 2, title: The patient wants treatment, fact: wants_treatment}
      - id: 3
        title: The laboratory and the panel qualify
        all:
          - {fact: certified_lab}
          - {fact: companion}
      - {id: 4, title: The panel has not been done before, fact: earlier_panel, at_most: 0}

  - plans: [commercial]
    effective: 2025-07-01
    based_on: 1
    criteria:
      # A lower score means a fitter patient.
      - {id: 5, title: Well enough for treatment, fact: ecog, at_most: 2, within: 60 days}

  - plans: [commercial]
    effective: 2026-06-01
    based_on: 2
    criteria:
      - {id: 5, title: Well enough for treatment, fact: ecog, at_most: 2, within: 30 days}

examples:
  - name: performance status at the limit, on the last day of its window
    plan: commercial
    date: 2026-05-29
    record: &at_the_limit
      late_stage: {days_ago: 70, value: confirmed}
      wants_treatment: {days_ago: 6, value: yes}
      certified_lab: {days_ago: 6, value: yes}
      companion: {days_ago: 6, value: yes}
      ecog: {days_ago: 60, value: 2}
    decision: approve
  - name: the same score is too old once the window shortens
    plan: commercial
    date: 2026-06-01
    record: *at_the_limit
    decision: pend
    not_documented: [5]
  - name: performance status one step past the limit
    plan: commercial
    date: 2026-05-29
    record: &frail
      recurrence: {days_ago: 25, value: confirmed}
      wants_treatment: {days_ago: 6, value: yes}
      certified_lab: {days_ago: 6, value: yes}
      companion: {days_ago: 6, value: yes}
      ecog: {days_ago: 6, value: 3}
    decision: deny
    not_met: [5]
  - name: Medicare Advantage sets no limit on performance status
    plan: medicare_advantage
    date: 2026-05-29
    record: *frail
    decision: approve
  - name: a repeat panel, with no word on the laboratory
    plan: medicaid
    date: 2026-02-17
    record:
      refractory: {days_ago: 20, value: confirmed}
      wants_treatment: {days_ago: 6, value: yes}
      companion: {days_ago: 6, value: yes}
      earlier_panel: {days_ago: [240]}
    decision: deny
    not_met: [4]
    not_documented: [3]
