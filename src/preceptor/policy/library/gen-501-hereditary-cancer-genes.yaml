format: 1
id: GEN-501
title: Gene testing for hereditary breast and ovarian cancer
category: genetics
summary: A blood or saliva test for inherited changes in genes such as BRCA1 and BRCA2, with counseling on the result.
specialty: Medical Genetics
complaint: a specialist consultation
ages: [32, 80]
sex: female

services:
  - {code: GN-5010, name: Inherited BRCA gene test, unit: one test}
  - {code: GN-5020, name: Follow-up session to explain gene results, unit: one session, add_on: yes}
diagnoses:
  - {code: Z13.79, name: Encounter for genetic screening}

facts:
  breast: {type: diagnosis, name: breast cancer, also: [breast carcinoma], code: C50.919}
  ovarian: {type: diagnosis, name: ovarian cancer, also: [ovarian carcinoma], code: C56.9}
  family_variant: {type: finding, name: known BRCA variant in a blood relative, also: [known familial BRCA mutation], source: history}
  family_pancreatic: {type: finding, name: pancreatic cancer in a parent, source: history}
  family_early: {type: finding, name: breast malignancy before age 50 in an aunt, source: history}
  earlier_test: {type: events, name: inherited BRCA gene testing, also: [germline BRCA testing], code: GN-5010}
  counseled: {type: attestation, name: the patient has had pre-test genetic counseling, by: a genetic counselor}

context:
  - {type: measurement, name: resting pulse, also: [resting heart rate], unit: bpm, range: [64, 84]}
  - {type: measurement, name: systolic blood pressure, unit: mmHg, range: [114, 134], step: 2}
  - {type: measurement, name: weekly number of alcoholic drinks, range: [0, 4], source: history}
  - {type: measurement, name: weekly exercise time, unit: minutes, range: [60, 150], step: 10, source: history}
  - {type: finding, name: easily visible arm veins}
  - {type: finding, name: past oral contraceptive use, also: [past use of birth control pills], source: history}
  - {type: finding, name: past breastfeeding, source: history}
  - {type: finding, name: past tobacco use, source: history}
  - {type: finding, name: fear of needles, source: history}
  - {type: finding, name: worry about the cost of testing, source: history}
  - {type: course, name: cholecalciferol, source: pharmacy}
  - {type: attestation, name: the patient prefers a saliva sample to a blood draw}
  - {type: attestation, name: the patient has access to the online results portal}

versions:
  - plans: [medicare_advantage]
    effective: 2025-01-01
    sites: [laboratory, office]
    criteria:
      - id: 1
        title: The patient has had a related cancer
        any:
          - {fact: breast}
          - {fact: ovarian}
      - id: 2
        title: A risk factor for inherited cancer
        any:
          - {fact: age, at_most: 50}
          - {fact: family_variant}
          - {fact: family_pancreatic}
          - {fact: family_early}
      # Inherited genes do not change, so the test is paid for once.
      - {id: 3, title: The test has not been done before, fact: earlier_test, at_most: 0}
    units:
      GN-5020: {max: 2}

  - plans: [commercial, medicaid]
    effective: 2025-01-01
    based_on: 1
    criteria:
      - id: 1
        title: The patient has had a related cancer, or a relative carries a variant
        any:
          - {fact: breast}
          - {fact: ovarian}
          - {fact: family_variant}

  - plans: [commercial]
    effective: 2026-05-01
    based_on: 2
    criteria:
      - {id: 4, title: Counseling came first, fact: counseled, within: 6 months}

examples:
  - name: breast cancer at exactly 50, with no family history
    plan: commercial
    date: 2026-04-30
    age: 50
    record: &no_family_history
      breast: {days_ago: 40, value: confirmed}
      family_variant: {days_ago: 12, value: absent}
      family_pancreatic: {days_ago: 12, value: absent}
      family_early: {days_ago: 12, value: absent}
    decision: approve
  - name: the same record at 51
    plan: commercial
    date: 2026-04-30
    age: 51
    record: *no_family_history
    decision: deny
    not_met: [2]
  - name: no counseling is recorded, on the day it becomes required
    plan: commercial
    date: 2026-05-01
    age: 50
    record: *no_family_history
    decision: pend
    not_documented: [4]
  - name: a family variant without cancer is not enough for Medicare Advantage
    plan: medicare_advantage
    date: 2026-06-08
    age: 68
    record: &unaffected
      breast: {days_ago: 30, value: ruled out}
      ovarian: {days_ago: 30, value: ruled out}
      family_variant: {days_ago: 12, value: present}
    decision: deny
    not_met: [1]
  - name: it is enough for Medicaid, which allows two of three follow-up sessions
    plan: medicaid
    date: 2026-06-08
    age: 58
    service: GN-5020
    units: 3
    record: *unaffected
    decision: partial
    approved_units: 2
  - name: the test was already paid for
    plan: medicare_advantage
    date: 2026-06-08
    age: 70
    record:
      ovarian: {days_ago: 400, value: confirmed}
      family_pancreatic: {days_ago: 12, value: present}
      earlier_test: {days_ago: [350]}
    decision: deny
    not_met: [3]
