format: 1
id: SUR-204
title: Lumbar epidural steroid injection
category: surgery
summary: An injection of steroid into the space around the nerves of the lower spine, to ease pain.
specialty: Pain Medicine
complaint: a treatment review
ages: [30, 85]

services:
  - {code: SU-2310, name: Lumbar epidural steroid injection, unit: one session}
diagnoses:
  - {code: M53.86, name: Other specified disorder of the lumbar spine}

facts:
  radicular: {type: finding, name: radicular leg pain lasting 4 weeks or longer, also: [sciatica lasting 4 weeks or longer], source: history}
  compression: {type: finding, name: lumbar nerve root compression, also: [lumbar nerve root impingement], source: imaging}
  therapy: {type: course, name: physical therapy for the lumbar spine, also: [lumbar PT]}
  gabapentin: {type: course, name: gabapentin, also: [Neurontin], source: pharmacy}
  diclofenac: {type: course, name: oral diclofenac, source: pharmacy}
  pain: {type: measurement, name: spine-related pain score, unit: /10, range: [3, 9], source: history}
  defibrillator: {type: finding, name: implanted cardiac defibrillator, source: history}
  bmi: {type: measurement, name: body mass index, also: [BMI], unit: kg/m2, range: [34, 50], step: 0.5}
  infection: {type: finding, name: skin infection over the lumbar spine}

context:
  - {type: diagnosis, name: lumbar spondylosis}
  - {type: measurement, name: lumbar flexion, unit: degrees, range: [40, 55], step: 5}
  - {type: measurement, name: lumbar extension, unit: degrees, range: [15, 25], step: 5}
  - {type: measurement, name: lumbar side bending, unit: degrees, range: [15, 25], step: 5}
  - {type: finding, name: lumbar paraspinal muscle tightness}
  - {type: finding, name: forward pelvic tilt, also: [anterior pelvic tilt]}
  - {type: finding, name: hip flexor tightness}
  - {type: finding, name: brief morning stiffness of the lower back, source: history}
  - {type: measurement, name: daily sitting time, unit: hours, range: [5, 8], source: history}
  - {type: measurement, name: lumbar lordosis angle, unit: degrees, range: [42, 52], source: imaging}
  - {type: finding, name: Schmorl node, source: imaging}
  - {type: course, name: methocarbamol, also: [Robaxin], source: pharmacy}
  - {type: course, name: smoking cessation counseling}

versions:
  - plans: [medicare_advantage, medicaid]
    effective: 2025-01-01
    sites: [office, ambulatory_surgery_center, hospital_outpatient]
    criteria:
      - {id: 1, title: Lasting nerve root pain, fact: radicular, within: 90 days}
      - {id: 2, title: A cause on imaging, fact: compression}
      - id: 3
        title: Conservative care was tried
        any:
          - {fact: therapy, weeks: 4}
          - {fact: gabapentin, weeks: 4, or_intolerant: yes}
          - {fact: diclofenac, weeks: 4, or_intolerant: yes}
    units:
      SU-2310: {max: 4, per: 12 months}

  - plans: [commercial]
    effective: 2025-01-01
    based_on: 1
    criteria:
      - {id: 4, title: Severity of pain, fact: pain, at_least: 5, within: 60 days}
      - id: 5
        title: A reason to use a hospital
        only_at: hospital_outpatient
        any:
          - {fact: defibrillator}
          - {fact: bmi, at_least: 45, within: 6 months}
    exclusions:
      - {id: X1, title: No infection at the injection site, fact: infection, within: 14 days}

  # The commercial plan asks for two kinds of conservative care, and allows one session fewer.
  - plans: [commercial]
    effective: 2026-05-01
    based_on: 2
    criteria:
      - id: 3
        title: Conservative care was tried
        at_least: 2
        of:
          - {fact: therapy, weeks: 4, within: 12 months}
          - {fact: gabapentin, weeks: 4, within: 12 months, or_intolerant: yes}
          - {fact: diclofenac, weeks: 4, within: 12 months, or_intolerant: yes}
    units:
      SU-2310: {max: 3, per: 12 months}

examples:
  - name: pain of 5 after exactly four weeks of gabapentin
    plan: commercial
    date: 2026-04-30
    record: &one_treatment
      radicular: {days_ago: 7, value: present}
      compression: {days_ago: 45, value: present}
      therapy: {days_ago: 7, value: never}
      gabapentin: {days_ago: 50, value: 28}
      diclofenac: {days_ago: 7, value: never}
      pain: {days_ago: 7, value: 5}
    decision: approve
  - name: pain of 4
    plan: commercial
    date: 2026-04-30
    record:
      <<: *one_treatment
      pain: {days_ago: 7, value: 4}
    decision: deny
    not_met: [4]
  - name: one treatment is too few once two are required
    plan: commercial
    date: 2026-05-01
    record: *one_treatment
    decision: deny
    not_met: [3]
  - name: a hospital is asked for with no reason given
    plan: commercial
    date: 2026-02-02
    site: hospital_outpatient
    record: *one_treatment
    decision: pend
    not_documented: [5]
  - name: two sessions asked for, with three paid in the last year and one before it
    plan: medicare_advantage
    date: 2026-06-01
    site: hospital_outpatient
    units: 2
    record: *one_treatment
    used:
      - {days_ago: 400, value: 1}
      - {days_ago: 300, value: 1}
      - {days_ago: 200, value: 1}
      - {days_ago: 100, value: 1}
    decision: partial
    approved_units: 1
